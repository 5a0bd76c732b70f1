/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Qubic as Parlor sees it. */

#include <glib.h>

#include "coach.h"
#include "cube.h"
#include "engine.h"
#include "help.h"
#include "rungs.h"

static ParlorSide
to_move (const void *position)
{
  return cube_to_move (*(const Cube *) position);
}

static ParlorResult
result (const void *position)
{
  return cube_result (*(const Cube *) position);
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  const Cube *cube = position;
  bool is_own = (cube->own & cell_bit (cell)) != 0;

  if ((cube_empty (*cube) & cell_bit (cell)) != 0)
    return PARLOR_NOBODY;
  return is_own == (cube_to_move (*cube) == PARLOR_FIRST) ? PARLOR_FIRST : PARLOR_SECOND;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  const Cube *cube = position;
  size_t n_moves = 0;

  if (cube_result (*cube) != PARLOR_UNDECIDED)
    return 0;

  for (Cells cells = cube_empty (*cube); cells != 0; cells &= cells - 1)
    moves[n_moves++] = (ParlorMove) cells_first (cells);
  return n_moves;
}

static void
play (void *position, ParlorMove move)
{
  Cube *cube = position;

  *cube = cube_play (*cube, move);
}

static const char *const aliases[] = {
  "qubic", "3D tic-tac-toe", "3D noughts and crosses", "4x4x4", "큐빅", "3D 틱택토", "입체 틱택토",
  NULL,
};

static const ParlorOpponent opponents[] = {
  { "easy", PARLOR_MESSAGE ("Builds lines without a plan, and overlooks some of yours.") },
  { "normal", PARLOR_MESSAGE ("Always takes a win and blocks one, and sees a fork coming.") },
  { "hard", PARLOR_MESSAGE ("Sees every chain of threats, and wins every round that it starts.") },
};

static const ParlorPlugin plugin = {
  .size = sizeof (ParlorPlugin),
  .abi = PARLOR_PLUGIN_ABI,

  .id = "qubic",
  .name = PARLOR_MESSAGE ("Qubic"),
  .summary = PARLOR_MESSAGE ("Four in a line, in any direction through a cube"),
  .aliases = aliases,
  .text_domain = GETTEXT_PACKAGE,
  .locale_dir = LOCALEDIR,
  .order = 40,

  .columns = 4,
  .rows = 4,
  .layers = 4,
  .line_length = 4,
  .board_style = "layers",
  .piece_style = "strokes",

  .help = help_pages,
  .n_help = N_HELP_PAGES,

  .position_size = sizeof (Cube),
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,

  .opponents = opponents,
  .n_opponents = G_N_ELEMENTS (opponents),
  .rungs = rungs,
  .n_rungs = G_N_ELEMENTS (rungs),
  .plies_are_bounds = true,
  .engine_new = engine_new,
  .engine_free = engine_free,
  .choose = engine_choose,
  .analyze = engine_analyze,

  .explain = coach_explain,
  .overlay = coach_overlay,

  .can_win = engine_can_win,
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &plugin;
}
