/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tic-tac-toe on four columns and three rows. This file gives only the rules: Parlor adds the
 * opponents, hints, analysis, saves and every front end. */

#include <parlor-plugin.h>

enum {
  COLUMNS = 4,
  ROWS = 3,
  CELLS = COLUMNS * ROWS,
  LINE_LENGTH = 3,
};

/* All zeros is the empty board, so there is no need for start(). */
typedef struct {
  uint8_t owners[CELLS]; /* each a ParlorSide */
  uint8_t plies;
  uint8_t result; /* a ParlorResult */
} Board;

static ParlorSide
to_move (const void *position)
{
  const Board *board = position;

  return board->plies % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND;
}

static ParlorResult
result (const void *position)
{
  const Board *board = position;

  return board->result;
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  const Board *board = position;

  return board->owners[cell];
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  const Board *board = position;
  size_t count = 0;

  if (board->result != PARLOR_UNDECIDED)
    return 0;

  for (int cell = 0; cell < CELLS; cell++)
    if (board->owners[cell] == PARLOR_NOBODY)
      moves[count++] = cell;
  return count;
}

/* How many pieces like the one in the cell follow it in a direction. */
static int
count_run (const Board *board, ParlorCell cell, int right, int up)
{
  int column = cell % COLUMNS + right;
  int row = cell / COLUMNS + up;

  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ||
      board->owners[row * COLUMNS + column] != board->owners[cell])
    return 0;
  return 1 + count_run (board, row * COLUMNS + column, right, up);
}

static bool
is_in_line (const Board *board, ParlorCell cell, int right, int up)
{
  return count_run (board, cell, right, up) + 1 + count_run (board, cell, -right, -up) >=
         LINE_LENGTH;
}

static void
play (void *position, ParlorMove move)
{
  Board *board = position;
  ParlorSide side = to_move (board);

  board->owners[move] = side;
  board->plies++;

  if (is_in_line (board, move, 1, 0) || is_in_line (board, move, 0, 1) ||
      is_in_line (board, move, 1, 1) || is_in_line (board, move, 1, -1))
    board->result = side == PARLOR_FIRST ? PARLOR_FIRST_WON : PARLOR_SECOND_WON;
  else if (board->plies == CELLS)
    board->result = PARLOR_DRAWN;
}

static const ParlorPage help = {
  .topic = "rules",
  .title = PARLOR_MESSAGE ("One more column"),
  .body = PARLOR_MESSAGE ("Take turns to mark an empty cell. Three in a line wins."),
  .moves = "b2 c2 b1 b3 c1 a1 d1",
};

static const ParlorPlugin plugin = {
  .size = sizeof plugin,
  .abi = PARLOR_PLUGIN_ABI,
  .id = "tic-tac-toe-4x3",
  .name = PARLOR_MESSAGE ("Tic-Tac-Toe 4×3"),
  .summary = PARLOR_MESSAGE ("Three in a line, with one more column"),

  .columns = COLUMNS,
  .rows = ROWS,
  .line_length = LINE_LENGTH,
  .help = &help,
  .n_help = 1,

  .position_size = sizeof (Board),
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &plugin;
}
