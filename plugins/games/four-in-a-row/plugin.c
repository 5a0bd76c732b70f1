/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Four in a row as Parlor sees it: the description, and the rules in the host's terms. */

#include "plugin.h"

#include "coach/coach.h"
#include "coach/teacher.h"
#include "coach/themes.h"
#include "help.h"
#include "opponents/levels.h"
#include "opponents/root.h"
#include "rungs.h"

#include <glib.h>

#define FAMILY "four-in-a-row"

/* The standard size stands for the family: it alone has other names, a score and ranks. */
#if IS_STANDARD_SIZE
enum {
  POINTS_FOR_WIN = 100,
  POINTS_FOR_SPARE_DISC = 100,
};

static const char *const aliases[] = {
  "four",         "four in a row", "4 in a row",     "connect 4", "connect four",    "four in line",
  "vier gewinnt", "puissance 4",   "cuatro en raya", "forza 4",   "vier op een rij", "четыре в ряд",
  "四目並べ",     "四子棋",        "사목",           NULL,
};

extern const ParlorPlugin four_in_a_row_5x4, four_in_a_row_6x5, four_in_a_row_8x7;

static const ParlorPlugin *const other_sizes[] = {
  &four_in_a_row_5x4,
  &four_in_a_row_6x5,
  &four_in_a_row_8x7,
  NULL,
};
#endif

#define RANK_SCORE(points) (IS_STANDARD_SIZE ? (points) : 0)

static const ParlorOpponent opponents[] = {
  {
      .id = "easy",
      .description = PARLOR_MESSAGE (
          "Looks one move ahead for each side, and drops one disc in three at random."),
      .expert_score = RANK_SCORE (900),
      .pro_score = RANK_SCORE (1400),
  },
  {
      .id = "normal",
      .description = PARLOR_MESSAGE (
          "Looks five moves ahead and varies its play. It never misses a win or a block."),
      .expert_score = RANK_SCORE (300),
      .pro_score = RANK_SCORE (900),
  },
  {
      .id = "hard",
      .description = PARLOR_MESSAGE (
          "Looks far ahead, and knows odd threats from even ones. A patient plan can beat it."),
      .expert_score = RANK_SCORE (100),
      .pro_score = RANK_SCORE (500),
  },
#if IS_STANDARD_SIZE
  {
      .id = "perfect",
      .description = PARLOR_MESSAGE (
          "Never makes a mistake. To beat it, start in the centre and make none yourself."),
      .pro_score = 100,
  },
#elif !SIZE_IS(8, 7)
  {
      .id = "perfect",
      .description = PARLOR_MESSAGE ("Never makes a mistake. A draw is the best that you can get."),
  },
#endif
};

static Board
board_of (const void *position)
{
  return *(const Board *) position;
}

static ParlorSide
to_move (const void *position)
{
  return board_starter_moves (board_of (position)) ? PARLOR_FIRST : PARLOR_SECOND;
}

static Cells
discs_of (const void *position, ParlorSide side)
{
  return side == to_move (position) ? board_of (position).mover : board_of (position).waiter;
}

static ParlorResult
result (const void *position)
{
  Board board = board_of (position);

  if (cells_hold_line (board.waiter))
    return board_starter_moves (board) ? PARLOR_SECOND_WON : PARLOR_FIRST_WON;
  return board_empty (board) == 0 ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

static ParlorSide
owner (const void *position, ParlorCell index)
{
  Cells cell = cell_at (index % COLUMNS, index / COLUMNS);

  if ((board_occupied (board_of (position)) & cell) == 0)
    return PARLOR_NOBODY;
  return (discs_of (position, PARLOR_FIRST) & cell) != 0 ? PARLOR_FIRST : PARLOR_SECOND;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  Board board = board_of (position);
  size_t n_moves = 0;

  if (board_is_over (board))
    return 0;
  for (Cells rest = board_playable (board); rest != 0; rest ^= cells_first (rest))
    moves[n_moves++] = cell_column (rest);
  return n_moves;
}

static void
play (void *position, ParlorMove move)
{
  Board *board = position;

  *board = board_after (*board, board_landing (*board, move));
}

#if IS_STANDARD_SIZE
static size_t
score (const void *position, ParlorSide side, ParlorPoints *parts, size_t capacity)
{
  Cells discs = discs_of (position, side);
  int needed = cells_count (discs) + (cells_hold_line (discs) ? 0 : 1);
  uint32_t spare = DISCS_A_SIDE - CLAMP (needed, LINE_LENGTH, DISCS_A_SIDE);
  const ParlorPoints earned[] = {
    /* Translators: a line of the score, followed by its points. */
    { { PARLOR_MESSAGE_IN ("score", "Four in a row") }, POINTS_FOR_WIN },
    /* Translators: a line of the score, followed by its points. */
    { { PARLOR_PLURAL ("{n} disc to spare", "{n} discs to spare"), spare },
      spare * POINTS_FOR_SPARE_DISC },
  };
  size_t n_parts = spare > 0 ? 2 : 1;

  n_parts = MIN (n_parts, capacity);
  for (size_t i = 0; i < n_parts; i++)
    parts[i] = earned[i];
  return n_parts;
}
#endif

static void *
engine_new (void)
{
  return solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);
}

static void
engine_free (void *engine)
{
  solver_free (engine);
}

static ParlorMove
choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  if (g_str_equal (level, "easy"))
    return choose_easy (board_of (position), request);
  if (g_str_equal (level, "normal"))
    return choose_normal (board_of (position), request);
  if (g_str_equal (level, "hard"))
    return choose_hard (board_of (position), request);
  return choose_perfect (engine, board_of (position), request);
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  if (request->best_only) {
    values[0] = analyze_best_move (engine, board_of (position), request);
    return 1;
  }
  return analyze_all_moves (engine, board_of (position), request, values);
}

static ParlorAnswer
can_win (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request)
{
  return root_can_win (engine, board_of (position), (int) MIN (n_moves, N_CELLS), request);
}

static size_t
explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity)
{
  return coach_explain (board_of (position), move, remarks, capacity);
}

static size_t
overlay (const void *position, ParlorRemark *remarks, size_t capacity)
{
  return coach_show_threats (board_of (position), remarks, capacity);
}

static size_t
teach (const void *position, ParlorLesson *lesson, ParlorRemark *remarks, size_t capacity)
{
  return teacher_teach (board_of (position), lesson, remarks, capacity);
}

const ParlorPlugin four_in_a_row = {
  .size = sizeof (ParlorPlugin),
  .abi = PARLOR_PLUGIN_ABI,

#if IS_STANDARD_SIZE
  .id = FAMILY,
  .name = PARLOR_MESSAGE ("Four in a Row"),
  .variant = PARLOR_MESSAGE ("7 × 6"),
  .order = 10,
  .aliases = aliases,
  .more_games = other_sizes,
  .score = score,
#elif SIZE_IS(5, 4)
  .id = FAMILY "-5x4",
  .name = PARLOR_MESSAGE ("Four in a Row 5×4"),
  .variant = PARLOR_MESSAGE ("5 × 4"),
  .order = 11,
#elif SIZE_IS(6, 5)
  .id = FAMILY "-6x5",
  .name = PARLOR_MESSAGE ("Four in a Row 6×5"),
  .variant = PARLOR_MESSAGE ("6 × 5"),
  .order = 12,
#elif SIZE_IS(8, 7)
  .id = FAMILY "-8x7",
  .name = PARLOR_MESSAGE ("Four in a Row 8×7"),
  .variant = PARLOR_MESSAGE ("8 × 7"),
  .order = 13,
#else
#error "This size has no name, and no help"
#endif
  .family = FAMILY,
  .summary = PARLOR_MESSAGE ("Drop discs into columns, and be the first to line up four"),
  .text_domain = GETTEXT_PACKAGE,
  .locale_dir = LOCALEDIR,

  .columns = COLUMNS,
  .rows = ROWS,
  .line_length = LINE_LENGTH,
  .has_gravity = true,
  .counts_pieces = true,
  .board_style = "drop",
  .piece_style = "discs",

  .help = help_pages,
  .n_help = N_HELP_PAGES,

  .position_size = sizeof (Board),
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,

  .opponents = opponents,
  .n_opponents = G_N_ELEMENTS (opponents),
  .rungs = rungs,
  .n_rungs = G_N_ELEMENTS (rungs),
  .default_level = "normal",
  .engine_new = engine_new,
  .engine_free = engine_free,
  .choose = choose,
  .analyze = analyze,

  .explain = explain,
  .overlay = overlay,
  .teach = teach,

  .themes = puzzle_themes,
  .n_themes = N_PUZZLE_THEMES,
  .can_win = can_win,
};

#if IS_STANDARD_SIZE
const ParlorPlugin *
parlor_plugin_get (void)
{
  return &four_in_a_row;
}
#endif
