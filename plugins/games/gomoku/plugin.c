/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Gomoku, omok and renju as Parlor sees them. */

#include "coach/coach.h"
#include "coach/teacher.h"
#include "engine/analysis.h"
#include "engine/embedded.h"
#include "engine/engine.h"
#include "engine/levels.h"
#include "help.h"
#include "rungs.h"

static void
start_gomoku (void *position)
{
  *(Board *) position = board_new (RULES_GOMOKU);
}

static void
start_omok (void *position)
{
  *(Board *) position = board_new (RULES_OMOK);
}

static void
start_renju (void *position)
{
  *(Board *) position = board_new (RULES_RENJU);
}

static ParlorSide
to_move (const void *position)
{
  return colour_to_side (board_mover (position));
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

  if (lines_is_empty (&board->lines, point_from_cell (cell)))
    return PARLOR_NOBODY;
  return lines_has (&board->lines, BLACK, point_from_cell (cell)) ? PARLOR_FIRST : PARLOR_SECOND;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  Point points[N_CELLS];
  size_t n_moves = board_list_moves (position, points);

  for (size_t i = 0; i < n_moves; i++)
    moves[i] = point_to_cell (points[i]);
  return n_moves;
}

static void
play (void *position, ParlorMove move)
{
  board_play (position, point_from_cell (move));
}

/* Not every run of five is one: it may be part of a longer line that does not win. */
static size_t
winning_lines (const void *position, ParlorLine *lines, size_t capacity)
{
  const Board *board = position;
  Stone last = board_stone (board, !board_mover (board), board->recent[0]);
  size_t n_lines = 0;

  if (board->result != PARLOR_FIRST_WON && board->result != PARLOR_SECOND_WON)
    return 0;

  for (Direction direction = 0; direction < N_DIRECTIONS && n_lines < capacity; direction++) {
    Span run = stone_run (last, &board->lines, direction);

    if (rules_is_five (last.rules, last.colour, span_length (run)))
      lines[n_lines++] = cells_on_line (last.point, direction, span_bits (run));
  }
  return n_lines;
}

static void *
new_engine (void)
{
  return engine_new (embedded_weights ());
}

static void
free_engine (void *engine)
{
  engine_free (engine);
}

static ParlorAnswer
can_win (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request)
{
  return engine_can_win (engine, position, n_moves, budget_new (request, BUDGET_UNLIMITED));
}

static const ParlorOpponent opponents[] = {
  { "easy", PARLOR_MESSAGE ("Builds lines without a plan, and overlooks many of yours.") },
  { "normal", PARLOR_MESSAGE ("Sees every four and open three, but does not look ahead.") },
  { "hard", PARLOR_MESSAGE ("Looks far ahead, and finds long chains of threats.") },
};

/* The first three take the places of the host's, whose reasons these games put in their own words.
 */
static const ParlorPuzzleTheme themes[] = {
  { "fork", PARLOR_MESSAGE_IN ("puzzle theme", "Open and double fours"),
    "allows-open-four missed-open-four allows-double-four missed-double-four" },
  { "chain", PARLOR_MESSAGE_IN ("puzzle theme", "Chains of fours"), "allows-fours missed-fours" },
  { "build-up", PARLOR_MESSAGE_IN ("puzzle theme", "Quiet moves"),
    "allows-build-up missed-build-up" },
  { "four-three", PARLOR_MESSAGE_IN ("puzzle theme", "A four and a three"),
    "allows-four-three missed-four-three" },
  { "double-three", PARLOR_MESSAGE_IN ("puzzle theme", "Two open threes"),
    "allows-double-three missed-double-three" },
  { "threes", PARLOR_MESSAGE_IN ("puzzle theme", "Chains of threes and fours"),
    "allows-threes missed-threes" },
  { "forbidden-block", PARLOR_MESSAGE_IN ("puzzle theme", "Aim at a forbidden point"),
    "allows-forbidden-block missed-forbidden-block" },
};

/* clang-format off */
#define FAMILY_MEMBERS \
  .size = sizeof (ParlorPlugin), \
  .abi = PARLOR_PLUGIN_ABI, \
  .family = "gomoku", \
  .text_domain = GETTEXT_PACKAGE, \
  .locale_dir = LOCALEDIR, \
  .columns = BOARD_SIZE, \
  .rows = BOARD_SIZE, \
  .line_length = FIVE_LENGTH, \
  .piece_style = "stones", \
  .position_size = sizeof (Board), \
  .to_move = to_move, \
  .result = result, \
  .owner = owner, \
  .legal_moves = legal_moves, \
  .play = play, \
  .winning_lines = winning_lines, \
  .opponents = opponents, \
  .n_opponents = G_N_ELEMENTS (opponents), \
  .rungs = rungs, \
  .n_rungs = G_N_ELEMENTS (rungs), \
  .plies_are_bounds = true, \
  .engine_new = new_engine, \
  .engine_free = free_engine, \
  .choose = levels_choose, \
  .analyze = analysis_analyze, \
  .forbidden = coach_forbidden, \
  .explain = coach_explain, \
  .overlay = coach_overlay, \
  .teach = teacher_teach, \
  .themes = themes, \
  .n_themes = G_N_ELEMENTS (themes), \
  .can_win = can_win
/* clang-format on */

static const ParlorPlugin omok = {
  FAMILY_MEMBERS,
  .id = "omok",
  .name = PARLOR_MESSAGE ("Omok"),
  .variant = PARLOR_MESSAGE_IN ("rule set", "Omok"),
  .summary = PARLOR_MESSAGE ("Exactly five in a line, with no double threes"),
  .aliases = (const char *const[]) { "omok", "오목", NULL },
  .order = 51,
  .help = omok_help,
  .n_help = N_OMOK_PAGES,
  .start = start_omok,
};

static const ParlorPlugin renju = {
  FAMILY_MEMBERS,
  .id = "renju",
  .name = PARLOR_MESSAGE ("Renju"),
  .variant = PARLOR_MESSAGE_IN ("rule set", "Renju"),
  .summary = PARLOR_MESSAGE ("Five in a line, with limits for black"),
  .aliases = (const char *const[]) { "renju", "렌주", "連珠", "rif", "gomocup4", NULL },
  .order = 52,
  .help = renju_help,
  .n_help = N_RENJU_PAGES,
  .start = start_renju,
};

static const ParlorPlugin gomoku = {
  FAMILY_MEMBERS,
  .id = "gomoku",
  .name = PARLOR_MESSAGE ("Gomoku"),
  .variant = PARLOR_MESSAGE_IN ("rule set", "Freestyle"),
  .summary = PARLOR_MESSAGE ("Five in a line, with nothing forbidden"),
  .aliases = (const char *const[]) { "gomoku", "five in a row", "gobang", "고모쿠", "五目並べ",
                                     "五子棋", "freestyle", "gomocup0", NULL },
  .order = 50,
  .help = gomoku_help,
  .n_help = N_GOMOKU_PAGES,
  .start = start_gomoku,
  .more_games = (const ParlorPlugin *const[]) { &omok, &renju, NULL },
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &gomoku;
}
