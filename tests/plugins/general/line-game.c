/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A family of games to try the general search on. */

#include "line-game.h"

typedef struct {
  uint16_t plies;
  uint8_t result;
  uint8_t owners[];
} Board;

static LineGame variant;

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

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  int first = variant.has_gravity ? variant.columns * (variant.rows - 1) : 0;
  size_t count = 0;

  if (result (position) != PARLOR_UNDECIDED)
    return 0;

  for (int cell = first; cell < variant.columns * variant.rows; cell++)
    if (owner (position, cell) == PARLOR_NOBODY)
      moves[count++] = cell - first;
  return count;
}

static bool
completes_line (const Board *board, int cell)
{
  static const int steps[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    int length = -1; /* both ways count the cell itself */

    for (int way = -1; way <= 1; way += 2)
      for (int x = cell % variant.columns, y = cell / variant.columns;
           x >= 0 && x < variant.columns && y >= 0 && y < variant.rows &&
           board->owners[y * variant.columns + x] == board->owners[cell];
           x += way * steps[i][0], y += way * steps[i][1])
        length++;
    if (length >= variant.line_length)
      return true;
  }
  return false;
}

static void
play (void *position, ParlorMove move)
{
  Board *board = position;
  ParlorSide side = to_move (board);
  int cell = move;

  while (board->owners[cell] != PARLOR_NOBODY)
    cell += variant.columns;
  board->owners[cell] = side;
  board->plies++;

  if (completes_line (board, cell))
    board->result = variant.line_loses ? to_move (board) : side;
  else if (board->plies == variant.columns * variant.rows)
    board->result = PARLOR_DRAWN;
}

const ParlorPlugin *
line_game_get (LineGame game)
{
  static ParlorPlugin plugin;
  size_t size = offsetof (Board, owners) + (size_t) game.columns * game.rows;

  variant = game;
  plugin = (ParlorPlugin){
    .size = sizeof plugin,
    .abi = PARLOR_PLUGIN_ABI,
    .id = "line-game",
    .name = PARLOR_MESSAGE ("Line Game"),
    .columns = game.columns,
    .rows = game.rows,
    .has_gravity = game.has_gravity,
    .position_size = game.is_padded ? PARLOR_MAX_POSITION_SIZE : size,
    .to_move = to_move,
    .result = result,
    .owner = owner,
    .legal_moves = legal_moves,
    .play = play,
  };
  return &plugin;
}
