/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game that no front end has seen: its board is whatever the build defines, and nobody wins. */

#include "parlor-plugin.h"

#define N_CELLS (COLUMNS * ROWS * LAYERS)

typedef struct {
  uint16_t n_moves;
  uint8_t owners[N_CELLS];
} Position;

static ParlorSide
to_move (const void *data)
{
  const Position *position = data;

  return position->n_moves % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND;
}

static ParlorResult
result (const void *data)
{
  const Position *position = data;

  return position->n_moves == N_CELLS ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

static ParlorSide
owner (const void *data, ParlorCell cell)
{
  const Position *position = data;

  return position->owners[cell];
}

/* With gravity a column can be played while its top cell is empty. */
static size_t
legal_moves (const void *data, ParlorMove *moves)
{
  int first = GRAVITY ? N_CELLS - COLUMNS : 0;
  size_t n_moves = 0;

  for (int cell = first; cell < N_CELLS; cell++)
    if (owner (data, cell) == PARLOR_NOBODY)
      moves[n_moves++] = cell - first;
  return n_moves;
}

static void
play (void *data, ParlorMove move)
{
  Position *position = data;

  while (position->owners[move] != PARLOR_NOBODY)
    move += COLUMNS;
  position->owners[move] = to_move (position);
  position->n_moves++;
}

const ParlorPlugin *
parlor_plugin_get (void)
{
  static const ParlorPlugin plugin = {
    .size = sizeof (ParlorPlugin),
    .abi = PARLOR_PLUGIN_ABI,
    .id = ID,
    .name = PARLOR_MESSAGE ("<b>Odd</b> & " ID),
    .columns = COLUMNS,
    .rows = ROWS,
    .layers = LAYERS,
    .has_gravity = GRAVITY,
    .counts_pieces = true,
    .board_style = BOARD_STYLE,
    .piece_style = PIECE_STYLE,
    .position_size = sizeof (Position),
    .to_move = to_move,
    .result = result,
    .owner = owner,
    .legal_moves = legal_moves,
    .play = play,
  };

  return &plugin;
}
