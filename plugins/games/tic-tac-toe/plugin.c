/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tic-tac-toe in its three sizes, as Parlor sees it. */

#include "coach.h"
#include "help.h"
#include "kit/random.h"
#include "levels.h"
#include "rungs.h"

#include <glib.h>

static Board
get_board (const void *position)
{
  return *(const Board *) position;
}

static void
start_3x3 (void *position)
{
  *(Board *) position = (Board) { .width = 3 };
}

static void
start_4x4 (void *position)
{
  *(Board *) position = (Board) { .width = 4 };
}

static void
start_5x5 (void *position)
{
  *(Board *) position = (Board) { .width = 5 };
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
  Board board = get_board (position);
  ParlorCell candidates[MAX_CELLS];
  size_t n_candidates;
  Random random = { request->seed };

  solver_begin (engine, board, request);
  n_candidates = cells_list (levels_get_candidates (engine, board, level), candidates);
  solver_end (engine);
  return candidates[random_below (&random, n_candidates)];
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  Board board = get_board (position);
  ParlorMove moves[MAX_CELLS];
  size_t n_moves = legal_moves (position, moves);

  solver_begin (engine, board, request);
  for (size_t i = 0; i < n_moves; i++)
    values[i] = solver_value (engine, board, moves[i]);
  solver_end (engine);
  return n_moves;
}

static const char *const aliases[] = {
  "tic", "tictactoe", "tic tac toe", "noughts and crosses", "xs and os", "틱택토", "삼목", NULL,
};

/* Translators: the names of the cells of tic-tac-toe. */
#define CORNER PARLOR_MESSAGE_IN ("cell", "corner")
#define EDGE PARLOR_MESSAGE_IN ("cell", "edge")
#define CENTRE PARLOR_MESSAGE_IN ("cell", "centre")
/* Translators: one of the eight cells around the centre of a board of 5 by 5. */
#define INNER PARLOR_MESSAGE_IN ("cell", "inner")

static const ParlorMessage cell_titles_3x3[] = {
  CORNER, EDGE,   CORNER, /* row 1 */
  EDGE,   CENTRE, EDGE,   /* row 2 */
  CORNER, EDGE,   CORNER, /* row 3 */
};

static const ParlorMessage cell_titles_4x4[] = {
  CORNER, EDGE,   EDGE,   CORNER, /* row 1 */
  EDGE,   CENTRE, CENTRE, EDGE,   /* row 2 */
  EDGE,   CENTRE, CENTRE, EDGE,   /* row 3 */
  CORNER, EDGE,   EDGE,   CORNER, /* row 4 */
};

static const ParlorMessage cell_titles_5x5[] = {
  CORNER, EDGE,  EDGE,   EDGE,  CORNER, /* row 1 */
  EDGE,   INNER, INNER,  INNER, EDGE,   /* row 2 */
  EDGE,   INNER, CENTRE, INNER, EDGE,   /* row 3 */
  EDGE,   INNER, INNER,  INNER, EDGE,   /* row 4 */
  CORNER, EDGE,  EDGE,   EDGE,  CORNER, /* row 5 */
};

#define EASY PARLOR_MESSAGE ("Takes a win that it sees, and otherwise plays at random.")
#define NORMAL                                                                                     \
  PARLOR_MESSAGE ("Wins or blocks when it can, and otherwise likes the centre and the corners. A " \
                  "fork can beat it.")
#define LARGER_PERFECT PARLOR_MESSAGE ("Never loses, takes the fastest win, and sets traps.")

static const ParlorOpponent opponents_3x3[] = {
  { "easy", EASY },
  { "normal", NORMAL },
  { "perfect", PARLOR_MESSAGE ("Never loses, takes the fastest win, and leaves you as many ways to "
                               "go wrong as it can.") },
};

static const ParlorOpponent opponents_4x4[] = {
  { "easy", EASY },
  { "normal", NORMAL },
  { "perfect", LARGER_PERFECT },
};

static const ParlorOpponent opponents_5x5[] = {
  { "easy", EASY },
  { "normal", PARLOR_MESSAGE ("Wins or blocks when it can, and otherwise likes the middle of the "
                              "board. A fork can beat it.") },
  { "perfect", LARGER_PERFECT },
};

/* clang-format off */
#define SHARED_MEMBERS \
  .size = sizeof (ParlorPlugin), \
  .abi = PARLOR_PLUGIN_ABI, \
  .text_domain = GETTEXT_PACKAGE, \
  .locale_dir = LOCALEDIR, \
  .board_style = "grid", \
  .piece_style = "strokes", \
  .position_size = sizeof (Board), \
  .to_move = to_move, \
  .result = result, \
  .owner = owner, \
  .legal_moves = legal_moves, \
  .play = play, \
  .engine_new = engine_new, \
  .engine_free = engine_free, \
  .choose = choose, \
  .analyze = analyze, \
  .explain = coach_explain, \
  .overlay = coach_overlay
/* clang-format on */

static const ParlorPlugin game_4x4 = {
  SHARED_MEMBERS,
  .id = "tic-tac-toe-4x4",
  .family = "tic-tac-toe",
  .name = PARLOR_MESSAGE ("Tic-Tac-Toe 4×4"),
  .variant = PARLOR_MESSAGE ("4 × 4"),
  .summary = PARLOR_MESSAGE ("Four in a line on a board of sixteen cells"),
  .order = 21,

  .columns = 4,
  .rows = 4,
  .line_length = 4,
  .start = start_4x4,
  .cell_titles = cell_titles_4x4,
  .help = help_pages_4x4,
  .n_help = G_N_ELEMENTS (help_pages_4x4),
  .opponents = opponents_4x4,
  .n_opponents = G_N_ELEMENTS (opponents_4x4),
  .rungs = rungs_4x4,
  .n_rungs = G_N_ELEMENTS (rungs_4x4),
};

static const ParlorPlugin game_5x5 = {
  SHARED_MEMBERS,
  .id = "tic-tac-toe-5x5",
  .family = "tic-tac-toe",
  .name = PARLOR_MESSAGE ("Tic-Tac-Toe 5×5"),
  .variant = PARLOR_MESSAGE ("5 × 5"),
  .summary = PARLOR_MESSAGE ("Four in a line on a board of twenty-five cells"),
  .order = 22,

  .columns = 5,
  .rows = 5,
  .line_length = 4,
  .start = start_5x5,
  .cell_titles = cell_titles_5x5,
  .help = help_pages_5x5,
  .n_help = G_N_ELEMENTS (help_pages_5x5),
  .opponents = opponents_5x5,
  .n_opponents = G_N_ELEMENTS (opponents_5x5),
  .rungs = rungs_5x5,
  .n_rungs = G_N_ELEMENTS (rungs_5x5),
};

static const ParlorPlugin *const larger_games[] = { &game_4x4, &game_5x5, NULL };

static const ParlorPlugin game_3x3 = {
  SHARED_MEMBERS,
  .id = "tic-tac-toe",
  .name = PARLOR_MESSAGE ("Tic-Tac-Toe"),
  .variant = PARLOR_MESSAGE ("3 × 3"),
  .summary = PARLOR_MESSAGE ("Three in a line on a board of nine cells"),
  .aliases = aliases,
  .order = 20,
  .more_games = larger_games,

  .columns = 3,
  .rows = 3,
  .line_length = 3,
  .start = start_3x3,
  .cell_titles = cell_titles_3x3,
  .help = help_pages_3x3,
  .n_help = G_N_ELEMENTS (help_pages_3x3),
  .opponents = opponents_3x3,
  .n_opponents = G_N_ELEMENTS (opponents_3x3),
  .rungs = rungs_3x3,
  .n_rungs = G_N_ELEMENTS (rungs_3x3),
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &game_3x3;
}
