/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game that no front end has heard of: the largest board, styles that do not exist, and a name
 * in wide characters. Whoever takes the top right corner wins, and the computer thinks
 * until it is stopped. */

#include "parlor-plugin.h"

#include <unistd.h>

enum {
  SIDE = PARLOR_MAX_SIDE_LENGTH,
  CELLS = SIDE * SIDE,
};

typedef struct {
  uint8_t owners[CELLS];
  bool is_seconds_turn;
} Meadow;

static ParlorSide
to_move (const void *position)
{
  return ((const Meadow *) position)->is_seconds_turn ? PARLOR_SECOND : PARLOR_FIRST;
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  return ((const Meadow *) position)->owners[cell];
}

static ParlorResult
result (const void *position)
{
  return (ParlorResult) owner (position, CELLS - 1);
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  size_t count = 0;

  for (int cell = 0; cell < CELLS && result (position) == PARLOR_UNDECIDED; cell++)
    if (owner (position, cell) == PARLOR_NOBODY)
      moves[count++] = cell;
  return count;
}

static void
play (void *position, ParlorMove move)
{
  Meadow *meadow = position;

  meadow->owners[move] = to_move (meadow);
  meadow->is_seconds_turn = !meadow->is_seconds_turn;
}

static ParlorMove
choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  ParlorMove moves[CELLS] = { 0 };

  while (!request->should_stop (request))
    usleep (5000);
  legal_moves (position, moves);
  return moves[0];
}

const ParlorPlugin *
parlor_plugin_get (void)
{
  static const ParlorPlugin plugin = {
    .size = sizeof plugin,
    .abi = PARLOR_PLUGIN_ABI,
    .id = "meadow",
    .name = PARLOR_MESSAGE ("넓은 풀밭"),
    .columns = SIDE,
    .rows = SIDE,
    .board_style = "hexagons",
    .piece_style = "sheep",
    .position_size = sizeof (Meadow),
    .to_move = to_move,
    .result = result,
    .owner = owner,
    .legal_moves = legal_moves,
    .play = play,
    .choose = choose,
  };

  return &plugin;
}
