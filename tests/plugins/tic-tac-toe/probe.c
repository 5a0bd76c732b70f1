/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks the tic-tac-toe plugin questions, through its public interface alone. */

#include "probe.h"

#include <string.h>

#define N_SEEDS 96

const ParlorPlugin *game;
static void *engine;

void
probe_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  game = parlor_plugin_get ();
  engine = game->engine_new ();
}

static ParlorCell
parse_cell (const char *name)
{
  g_assert_true (name[0] >= 'a' && name[0] <= 'c' && name[1] >= '1' && name[1] <= '3');
  return (name[1] - '1') * 3 + name[0] - 'a';
}

CellSet
cells_named (const char *names)
{
  CellSet cells = 0;

  for (size_t i = 0; i < strlen (names); i += strlen ("a1 "))
    cells |= 1U << parse_cell (names + i);
  return cells;
}

unsigned
count_cells (CellSet cells)
{
  return __builtin_popcount (cells);
}

const CellSet *
get_lines (void)
{
  static const char *const names[] = {
    "a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "a3 b2 c1",
  };
  static CellSet lines[G_N_ELEMENTS (names) + 1];

  for (size_t i = 0; i < G_N_ELEMENTS (names) && lines[G_N_ELEMENTS (names) - 1] == 0; i++)
    lines[i] = cells_named (names[i]);
  return lines;
}

Position
play (Position position, ParlorMove move)
{
  g_assert_true ((get_legal (position) >> move & 1) != 0);
  game->play (&position, move);
  return position;
}

Position
position_after (const char *moves)
{
  Position position = { 0 };

  for (size_t i = 0; i < strlen (moves); i += strlen ("a1 "))
    position = play (position, parse_cell (moves + i));
  return position;
}

bool
is_over (Position position)
{
  return game->result (&position) != PARLOR_UNDECIDED;
}

CellSet
get_legal (Position position)
{
  ParlorMove moves[9];
  CellSet cells = 0;

  for (size_t n = game->legal_moves (&position, moves); n > 0; n--)
    cells |= 1U << moves[n - 1];
  return cells;
}

CellSet
get_pieces (Position position, ParlorSide side)
{
  CellSet cells = 0;

  for (ParlorCell cell = 0; cell < 9; cell++)
    cells |= (CellSet) (game->owner (&position, cell) == side) << cell;
  return cells;
}

static CellSet
get_threats (Position position, ParlorSide side)
{
  CellSet own = get_pieces (position, side);
  CellSet threats = 0;

  for (const CellSet *line = get_lines (); *line != 0; line++)
    if (count_cells (*line & own) == 2)
      threats |= *line;
  return threats & get_legal (position);
}

CellSet
get_wins (Position position)
{
  return get_threats (position, game->to_move (&position));
}

CellSet
get_blocks (Position position)
{
  return get_threats (position, PARLOR_FIRST + PARLOR_SECOND - game->to_move (&position));
}

CellSet
get_forks (Position position)
{
  CellSet forks = 0;

  FOR_EACH_CELL (move, get_legal (position)) {
    Position next = play (position, move);

    if (!is_over (next) && count_cells (get_blocks (next)) >= 2 && get_wins (next) == 0)
      forks |= 1U << move;
  }
  return forks;
}

ParlorValue
get_value (Position position, ParlorMove move)
{
  ParlorRequest request = kit_request (0);
  ParlorValue values[9];

  for (size_t n = game->analyze (engine, &position, &request, values); n > 0; n--)
    if (values[n - 1].move == move)
      return values[n - 1];
  g_assert_not_reached ();
}

CellSet
get_moves_proved (Position position, ParlorProof proof)
{
  CellSet cells = 0;

  FOR_EACH_CELL (move, get_legal (position))
    cells |= (CellSet) (get_value (position, move).proof == proof) << move;
  return cells;
}

ParlorMove
choose (Position position, const char *level, uint64_t seed)
{
  ParlorRequest request = kit_request (seed);

  return game->choose (engine, &position, level, &request);
}

CellSet
get_choices (Position position, const char *level)
{
  CellSet cells = 0;

  for (uint64_t seed = 0; seed < N_SEEDS; seed++)
    cells |= 1U << choose (position, level, seed);
  return cells;
}

GArray *
list_positions (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *positions = g_array_new (FALSE, TRUE, sizeof (Position));

  g_array_set_size (positions, 1);
  for (size_t i = 0; i < positions->len; i++) {
    Position position = g_array_index (positions, Position, i);

    FOR_EACH_CELL (move, get_legal (position)) {
      Position next = play (position, move);
      unsigned key = get_pieces (next, PARLOR_FIRST) << 9 | get_pieces (next, PARLOR_SECOND);

      if (g_hash_table_add (seen, GUINT_TO_POINTER (key)))
        g_array_append_val (positions, next);
    }
  }
  return positions;
}

void
for_each_undecided (void (*check) (Position position))
{
  g_autoptr (GArray) positions = list_positions ();

  for (size_t i = 0; i < positions->len; i++)
    if (!is_over (g_array_index (positions, Position, i)))
      check (g_array_index (positions, Position, i));
}
