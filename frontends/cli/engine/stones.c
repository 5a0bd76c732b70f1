/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "stones.h"

#include "await.h"
#include "output.h"
#include "session-record-board.h"

void
stones_init (Stones *stones)
{
  for (Side side = SIDE_OWN; side <= SIDE_OTHER; side++)
    stones->cells[side] = g_array_new (FALSE, FALSE, sizeof (guint));
}

void
stones_clear (Stones *stones)
{
  for (Side side = SIDE_OWN; side <= SIDE_OTHER; side++)
    g_clear_pointer (&stones->cells[side], g_array_unref);
}

void
stones_remove_all (Stones *stones)
{
  for (Side side = SIDE_OWN; side <= SIDE_OTHER; side++)
    g_array_set_size (stones->cells[side], 0);
}

static gboolean
find (const Stones *stones, guint cell, Side *side, guint *index)
{
  for (*side = SIDE_OWN; *side <= SIDE_OTHER; (*side)++)
    for (*index = 0; *index < stones->cells[*side]->len; (*index)++)
      if (g_array_index (stones->cells[*side], guint, *index) == cell)
        return TRUE;
  return FALSE;
}

gboolean
stones_add (Stones *stones, Side side, guint cell)
{
  Side owner;
  guint index;

  if (find (stones, cell, &owner, &index))
    return FALSE;
  g_array_append_val (stones->cells[side], cell);
  return TRUE;
}

gboolean
stones_remove (Stones *stones, guint cell)
{
  Side owner;
  guint index;

  if (!find (stones, cell, &owner, &index))
    return FALSE;
  g_array_remove_index (stones->cells[owner], index);
  return TRUE;
}

/* The side with more stones began. Of two with as many, it was the one that is to move. */
static Side
get_mover (const Stones *stones, guint ply)
{
  return (stones->cells[SIDE_OWN]->len + stones->cells[SIDE_OTHER]->len + ply) % 2;
}

GStrv
stones_list (const Stones *stones, ParlorGame *game, GError **error)
{
  guint n_own = stones->cells[SIDE_OWN]->len;
  guint n_other = stones->cells[SIDE_OTHER]->len;
  const char *const *names = parlor_game_get_cells (game);
  GStrv moves;

  if (n_other != n_own && n_other != n_own + 1) {
    output_fail (error, "it can't be the engine's turn with %u stones against %u", n_own, n_other);
    return NULL;
  }

  moves = g_new0 (char *, n_own + n_other + 1);
  for (guint ply = 0; ply < n_own + n_other; ply++)
    moves[ply] =
        g_strdup (names[g_array_index (stones->cells[get_mover (stones, ply)], guint, ply / 2)]);
  return moves;
}

static Fen *
new_board (const Stones *stones, ParlorGame *game)
{
  Fen *board = fen_new (parlor_game_get_n_cells (game));

  for (Side side = SIDE_OWN; side <= SIDE_OTHER; side++) {
    const GArray *cells = stones->cells[side];

    for (guint i = 0; i < cells->len; i++)
      board->owners[g_array_index (cells, guint, i)] = side == get_mover (stones, 0) ? 1 : 2;
    board->n_pieces += cells->len;
  }
  return board;
}

gboolean
stones_reorder (Stones *stones, ParlorGame *game)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *list = NULL;
  g_auto (GStrv) moves = NULL;

  session_record_arrange_board (game, new_board (stones, game), NULL, await_keep, &result);
  list = session_record_arrange_finish (await_result (&result), NULL);
  if (list == NULL)
    return FALSE;

  moves = g_strsplit (list, " ", -1);
  for (guint ply = 0; moves[ply] != NULL; ply++)
    g_array_index (stones->cells[get_mover (stones, ply)], guint, ply / 2) =
        parlor_game_find_cell (game, moves[ply]);
  return TRUE;
}
