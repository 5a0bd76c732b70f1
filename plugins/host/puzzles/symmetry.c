/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "symmetry.h"

#include "board.h"
#include "kit/random.h"

#include <string.h>

#define N_AXES 3
#define ID_LENGTH 6
/* Without vowels an id spells no word, and without 0, 1 and l it can be read out. */
#define ID_CHARACTERS "23456789bcdfghjkmnpqrstvwxz"

typedef struct {
  ParlorCell cells[PARLOR_MAX_CELLS];
} Symmetry;

/* Besides turning and mirroring, a small board can be folded: on every axis alike, the two outer
 * places at each end change with each other, or the two inner ones do. */
typedef struct {
  const int *axes;
  unsigned mirrored; /* a bit for each axis */
  bool swaps_outer;
  bool swaps_inner;
} Transform;

static int
transform_place (const Transform *transform, int axis, int length, int place)
{
  int from_end = MIN (place, length - 1 - place);

  if (transform->swaps_outer && length >= 4 && from_end < 2)
    place = place == from_end ? 1 - from_end : length - 2 + from_end;
  from_end = MIN (place, length - 1 - place);
  if (transform->swaps_inner && from_end == 1)
    place = length - 1 - place;
  return (transform->mirrored >> axis) & 1 ? length - 1 - place : place;
}

/* False if that would not fit the board, or its gravity. */
static bool
make_symmetry (const Rules *rules, const Transform *transform, Symmetry *symmetry)
{
  const int lengths[] = { rules->plugin.columns, rules->plugin.rows, rules->plugin.layers };

  *symmetry = (Symmetry) { 0 };
  for (unsigned cell = 0; cell < rules->n_cells; cell++) {
    Place place = board_place_of (rules, cell);
    const int from[] = { place.column, place.row, place.layer };
    int to[N_AXES];

    for (int axis = 0; axis < N_AXES; axis++) {
      if (lengths[transform->axes[axis]] != lengths[axis])
        return false;
      to[axis] = transform_place (transform, axis, lengths[axis], from[transform->axes[axis]]);
    }
    if (rules->plugin.has_gravity && to[1] != place.row)
      return false;
    symmetry->cells[cell] = board_cell_at (rules, (Place) { to[0], to[1], to[2] });
  }
  return true;
}

/* A hash of the set of lines, whatever their order and that of their cells. */
static uint64_t
hash_lines (const GArray *lines, const Symmetry *symmetry)
{
  uint64_t hash = 0;

  for (unsigned i = 0; i < lines->len; i++) {
    const ParlorLine *line = &g_array_index (lines, ParlorLine, i);
    uint64_t cells = 0;

    for (size_t j = 0; j < line->length; j++)
      cells += random_mix (symmetry->cells[line->cells[j]] + 1);
    hash += random_mix (cells);
  }
  return hash;
}

static bool
is_listed (const GArray *list, const Symmetry *symmetry)
{
  for (unsigned i = 0; i < list->len; i++)
    if (memcmp (&g_array_index (list, Symmetry, i), symmetry, sizeof *symmetry) == 0)
      return true;
  return false;
}

GArray *
symmetry_list (const Rules *rules)
{
  static const int orders[][N_AXES] = { { 0, 1, 2 }, { 1, 0, 2 }, { 0, 2, 1 },
                                        { 2, 1, 0 }, { 1, 2, 0 }, { 2, 0, 1 } };
  g_autoptr (GArray) lines = board_list_lines (rules);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Symmetry));
  /* Only lines can show that a fold changes nothing, and small boards make it matter. */
  unsigned n_folds = lines->len > 0 && rules->n_blocks == 0 ? 4 : 1;
  Symmetry symmetry;

  for (unsigned fold = 0; fold < n_folds; fold++) {
    for (size_t order = 0; order < G_N_ELEMENTS (orders); order++) {
      for (unsigned mirrored = 0; mirrored < 1 << N_AXES; mirrored++) {
        Transform transform = { orders[order], mirrored, fold & 1, fold & 2 };

        if (make_symmetry (rules, &transform, &symmetry) && !is_listed (list, &symmetry) &&
            (list->len == 0 ||
             hash_lines (lines, &symmetry) == hash_lines (lines, (Symmetry *) list->data)))
          g_array_append_val (list, symmetry);
      }
    }
  }
  return list;
}

uint64_t
symmetry_get_key (const Rules *rules, const GArray *symmetries, const MoveList *moves)
{
  enum {
    PLAYABLE = PARLOR_SECOND + 1,
    N_STATES
  };
  unsigned states[PARLOR_MAX_CELLS];
  uint64_t least = UINT64_MAX;
  Position position;
  MoveList legal;

  rules_replay (rules, moves->moves, moves->length, &position);
  rules_list_moves (rules, &position, &legal);
  for (unsigned cell = 0; cell < rules->n_cells; cell++)
    states[cell] = rules->plugin.owner (&position, cell);
  for (size_t i = 0; i < legal.length; i++)
    states[board_landing_cell (rules, &position, legal.moves[i])] = PLAYABLE;

  for (unsigned i = 0; i < symmetries->len; i++) {
    const Symmetry *symmetry = &g_array_index (symmetries, Symmetry, i);
    uint64_t key = 0;

    for (unsigned cell = 0; cell < rules->n_cells; cell++)
      key += random_mix (symmetry->cells[cell] * N_STATES + states[cell] + 1);
    least = MIN (least, key);
  }
  return random_mix (least);
}

void
symmetry_name_puzzle (const Rules *rules,
                      const GArray *symmetries,
                      const char *prefix,
                      Puzzle *puzzle)
{
  uint64_t key = symmetry_get_key (rules, symmetries, &puzzle->moves);
  char name[ID_LENGTH + 1] = "";

  for (size_t i = 0; i < ID_LENGTH; i++, key /= strlen (ID_CHARACTERS))
    name[i] = ID_CHARACTERS[key % strlen (ID_CHARACTERS)];
  g_snprintf (puzzle->id, sizeof puzzle->id, "%s%s", prefix, name);
}
