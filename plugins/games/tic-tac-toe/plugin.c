/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tic-tac-toe, as Parlor sees it. */

#include "coach.h"
#include "help.h"
#include "kit/random.h"
#include "levels.h"

#include <glib.h>

static Board
get_board (const void *position)
{
  return *(const Board *) position;
}

static ParlorSide
to_move (const void *position)
{
  return board_to_move (get_board (position));
}

static ParlorResult
result (const void *position)
{
  return board_result (get_board (position));
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
    if ((board_pieces (get_board (position), side) & cells_of (cell)) != 0)
      return side;
  return PARLOR_NOBODY;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  if (result (position) != PARLOR_UNDECIDED)
    return 0;
  return cells_list (board_empty (get_board (position)), moves);
}

static void
play (void *position, ParlorMove move)
{
  *(Board *) position = board_after (get_board (position), move);
}

static void *
engine_new (void)
{
  return solver_new ();
}

static void
engine_free (void *engine)
{
  solver_free (engine);
}

static ParlorMove
choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  ParlorCell candidates[N_CELLS];
  size_t n_candidates =
      cells_list (levels_get_candidates (engine, get_board (position), level), candidates);
  Random random = { request->seed };

  request->progress (request, cells_count (board_empty (get_board (position))), 1.0);
  return candidates[random_below (&random, n_candidates)];
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  ParlorMove moves[N_CELLS];
  size_t n_moves = legal_moves (position, moves);

  for (size_t i = 0; i < n_moves; i++)
    values[i] = solver_value (engine, get_board (position), moves[i]);

  request->progress (request, n_moves, 1.0);
  return n_moves;
}

static const char *const aliases[] = {
  "tic", "tictactoe", "tic tac toe", "noughts and crosses", "xs and os", "틱택토", "삼목", NULL,
};

/* Translators: the names of the cells of tic-tac-toe. */
#define CORNER_TITLE PARLOR_MESSAGE_IN ("cell", "corner")
#define EDGE_TITLE PARLOR_MESSAGE_IN ("cell", "edge")
#define CENTRE_TITLE PARLOR_MESSAGE_IN ("cell", "centre")

static const ParlorMessage cell_titles[N_CELLS] = {
  CORNER_TITLE, EDGE_TITLE,   CORNER_TITLE, /* row 1 */
  EDGE_TITLE,   CENTRE_TITLE, EDGE_TITLE,   /* row 2 */
  CORNER_TITLE, EDGE_TITLE,   CORNER_TITLE, /* row 3 */
};

static const ParlorOpponent opponents[] = {
  { "easy", PARLOR_MESSAGE ("Takes a win that it sees, and otherwise plays at random.") },
  { "normal", PARLOR_MESSAGE ("Wins or blocks when it can, and otherwise likes the centre and the "
                              "corners. A fork can beat it.") },
  { "perfect", PARLOR_MESSAGE ("Never loses, takes the fastest win, and leaves you as many ways to "
                               "go wrong as it can.") },
};

static const ParlorPlugin plugin = {
  .size = sizeof plugin,
  .abi = PARLOR_PLUGIN_ABI,

  .id = "tic-tac-toe",
  .name = PARLOR_MESSAGE ("Tic-Tac-Toe"),
  .summary = PARLOR_MESSAGE ("Three in a line on a board of nine cells"),
  .aliases = aliases,
  .text_domain = GETTEXT_PACKAGE,
  .locale_dir = LOCALEDIR,
  .order = 20,

  .columns = 3,
  .rows = 3,
  .line_length = 3,
  .board_style = "grid",
  .piece_style = "strokes",
  .cell_titles = cell_titles,
  .help = help_pages,
  .n_help = G_N_ELEMENTS (help_pages),

  .position_size = sizeof (Board),
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,

  .opponents = opponents,
  .n_opponents = G_N_ELEMENTS (opponents),
  .engine_new = engine_new,
  .engine_free = engine_free,
  .choose = choose,
  .analyze = analyze,

  .explain = coach_explain,
  .overlay = coach_overlay,
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &plugin;
}
