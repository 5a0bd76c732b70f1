/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A family of games to try the general search on. */

#include "line-game.h"

typedef struct {
  uint16_t plies;
  uint16_t blocks[2]; /* those that each side has taken, one bit each */
  uint8_t result;
  uint8_t owners[];
} Board;

#define N_FLAT_DIRECTIONS 4
#define N_DIRECTIONS 13
#define NO_CELL (-1)

static const int8_t directions[N_DIRECTIONS][3] = {
  { 1, 0, 0 }, { 0, 1, 0 },  { 1, 1, 0 }, { 1, -1, 0 }, { 0, 0, 1 },  { 1, 0, 1 },   { -1, 0, 1 },
  { 0, 1, 1 }, { 0, -1, 1 }, { 1, 1, 1 }, { 1, -1, 1 }, { -1, 1, 1 }, { -1, -1, 1 },
};

static LineGame variant;
static int n_cells;
static int n_directions;
static uint8_t blocks[PARLOR_MAX_CELLS];
/* The next cell of the same block in each direction, forward and back. */
static int16_t neighbours[PARLOR_MAX_CELLS][N_DIRECTIONS][2];

static ParlorSide
to_move (const void *position)
{
  return PARLOR_FIRST + ((const Board *) position)->plies % 2;
}

static ParlorResult
result (const void *position)
{
  return ((const Board *) position)->result;
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  return ((const Board *) position)->owners[cell];
}

/* The length of the run that a piece of the side in the cell is part of. */
static int
measure_run (const Board *board, ParlorSide side, int cell, int direction)
{
  int length = 1;

  for (int way = 0; way < 2; way++)
    for (int next = neighbours[cell][direction][way];
         next != NO_CELL && board->owners[next] == side; next = neighbours[next][direction][way])
      length++;
  return length;
}

static bool
completes_line (const Board *board, ParlorSide side, int cell)
{
  for (int direction = 0; direction < n_directions; direction++) {
    int length = measure_run (board, side, cell, direction);

    if (variant.is_exact ? length == variant.line_length : length >= variant.line_length)
      return true;
  }
  return false;
}

static bool
makes_cross (const Board *board, int cell)
{
  int runs = 0;

  for (int direction = 0; direction < n_directions; direction++)
    runs += measure_run (board, PARLOR_FIRST, cell, direction) >= variant.line_length - 2;
  return runs >= 2 && !completes_line (board, PARLOR_FIRST, cell);
}

static bool
completes_square (const Board *board, ParlorSide side, int cell)
{
  for (int corner = 0; corner < 4; corner++) {
    int beside = neighbours[cell][0][corner % 2];
    int above = neighbours[cell][1][corner / 2];

    if (beside != NO_CELL && above != NO_CELL && board->owners[beside] == side &&
        board->owners[above] == side && board->owners[above + beside - cell] == side)
      return true;
  }
  return false;
}

static bool
owns_corners (const Board *board, ParlorSide side)
{
  return board->owners[0] == side && board->owners[variant.columns - 1] == side &&
         board->owners[n_cells - variant.columns] == side && board->owners[n_cells - 1] == side;
}

static bool
makes_near_miss (const Board *board, ParlorSide side, int cell)
{
  for (int direction = 0; direction < n_directions; direction++)
    if (measure_run (board, side, cell, direction) == variant.line_length - 1)
      return true;
  return false;
}

static bool
is_open (const Board *board, int cell)
{
  return board->owners[cell] == PARLOR_NOBODY &&
         ((board->blocks[0] | board->blocks[1]) >> blocks[cell] & 1) == 0 &&
         !(variant.forbids_crosses && to_move (board) == PARLOR_FIRST && makes_cross (board, cell));
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  int first = variant.has_gravity ? n_cells - variant.columns : 0;
  bool is_plain = !variant.needs_two_blocks && !variant.forbids_crosses;
  size_t count = 0;

  if (result (position) != PARLOR_UNDECIDED)
    return 0;

  for (int cell = first; cell < n_cells; cell++)
    if (is_plain ? owner (position, cell) == PARLOR_NOBODY : is_open (position, cell))
      moves[count++] = cell - first;
  return count;
}

static bool
has_move (const Board *board)
{
  for (int cell = n_cells - 1; cell >= 0; cell--)
    if (is_open (board, cell))
      return true;
  return false;
}

static void
play (void *position, ParlorMove move)
{
  Board *board = position;
  ParlorSide side = to_move (board);
  int cell = move;
  bool is_decisive;

  while (board->owners[cell] != PARLOR_NOBODY)
    cell += variant.columns;
  board->owners[cell] = side;
  board->plies++;

  is_decisive = completes_line (board, side, cell) ||
                (variant.square_wins && completes_square (board, side, cell)) ||
                (variant.corners_win && owns_corners (board, side));
  if (is_decisive && variant.needs_two_blocks) {
    is_decisive = board->blocks[side - PARLOR_FIRST] != 0;
    board->blocks[side - PARLOR_FIRST] |= 1U << blocks[cell];
  }

  if (is_decisive)
    board->result = variant.line_loses ? to_move (board) : side;
  else if (variant.near_miss_loses && makes_near_miss (board, side, cell))
    board->result = to_move (board);
  else if (!has_move (board))
    board->result = PARLOR_DRAWN;
}

static int
find_neighbour (int cell, const int8_t direction[3], int way)
{
  int x = cell % variant.columns + way * direction[0];
  int y = cell / variant.columns % variant.rows + way * direction[1];
  int z = cell / variant.columns / variant.rows + way * direction[2];
  int next = (z * variant.rows + y) * variant.columns + x;

  if (x < 0 || x >= variant.columns || y < 0 || y >= variant.rows || next < 0 || next >= n_cells)
    return NO_CELL;
  return blocks[next] == blocks[cell] ? next : NO_CELL;
}

static void
lay_out_board (void)
{
  int size = variant.block_size;

  n_cells = variant.columns * variant.rows * MAX (variant.layers, 1);
  n_directions = variant.layers > 1 ? N_DIRECTIONS : N_FLAT_DIRECTIONS;

  for (int cell = 0; cell < n_cells; cell++)
    blocks[cell] = size == 0 ? 0
                             : cell / variant.columns / size * (variant.columns / size) +
                                   cell % variant.columns / size;
  for (int cell = 0; cell < n_cells; cell++)
    for (int direction = 0; direction < n_directions; direction++)
      for (int way = 0; way < 2; way++)
        neighbours[cell][direction][way] =
            find_neighbour (cell, directions[direction], 1 - 2 * way);
}

const ParlorPlugin *
line_game_get (LineGame game)
{
  static ParlorPlugin plugin;

  variant = game;
  lay_out_board ();
  plugin = (ParlorPlugin) {
    .size = sizeof plugin,
    .abi = PARLOR_PLUGIN_ABI,
    .id = "line-game",
    .name = PARLOR_MESSAGE ("Line Game"),
    .columns = game.columns,
    .rows = game.rows,
    .layers = game.layers,
    .block_columns = game.block_size,
    .block_rows = game.block_size,
    .line_length = game.hides_lines ? 0 : game.line_length,
    .has_gravity = game.has_gravity,
    .position_size = game.is_padded ? PARLOR_MAX_POSITION_SIZE : offsetof (Board, owners) + n_cells,
    .to_move = to_move,
    .result = result,
    .owner = owner,
    .legal_moves = legal_moves,
    .play = play,
  };
  return &plugin;
}
