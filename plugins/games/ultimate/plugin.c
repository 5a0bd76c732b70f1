/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Ultimate tic-tac-toe as Parlor sees it. */

#include <glib.h>

#include "board.h"
#include "coach.h"
#include "engine.h"
#include "help.h"
#include "rungs.h"
#include "teacher.h"

static void
start (void *position)
{
  board_start (position);
}

static ParlorSide
to_move (const void *position)
{
  const Board *board = position;

  return PARLOR_FIRST + board->side;
}

static ParlorResult
result (const void *position)
{
  return board_result (position);
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  const Board *board = position;
  Move move = move_from_cell (cell);

  for (int side = 0; side < 2; side++) {
    if (grid_has (board->marks[side][move_block (move)], move_spot (move)))
      return PARLOR_FIRST + side;
  }
  return PARLOR_NOBODY;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  const Board *board = position;
  size_t n_moves = 0;

  if (board_result (board) != PARLOR_UNDECIDED)
    return 0;

  for (ParlorCell cell = 0; cell < N_CELLS; cell++) {
    Move move = move_from_cell (cell);

    if (grid_has (board_playable_blocks (board), move_block (move)) &&
        grid_has (board_empty_spots (board, move_block (move)), move_spot (move)))
      moves[n_moves++] = cell;
  }
  return n_moves;
}

static void
play (void *position, ParlorMove move)
{
  board_play (position, move_from_cell (move));
}

static bool
owns_line (unsigned grid, int line)
{
  return (grid & grid_lines[line]) == grid_lines[line];
}

/* The small lines that won the blocks of the large one. */
static size_t
winning_lines (const void *position, ParlorLine *lines, size_t capacity)
{
  const Board *board = position;
  int winner = !board->side;
  unsigned blocks = grid_facts[board->won[winner]].lined;
  size_t n_lines = 0;

  for (; blocks != 0; blocks &= blocks - 1) {
    int block = grid_first (blocks);

    for (int line = 0; line < N_GRID_LINES && n_lines < capacity; line++) {
      if (owns_line (board->marks[winner][block], line))
        lines[n_lines++] = block_cells (block, grid_lines[line]);
    }
  }
  return n_lines;
}

static ParlorResult
block_result (const void *position, uint16_t block)
{
  const Board *board = position;

  if (grid_has (board->won[0], block))
    return PARLOR_FIRST_WON;
  if (grid_has (board->won[1], block))
    return PARLOR_SECOND_WON;
  return grid_has (board->closed, block) ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

static const char *const aliases[] = {
  "ultimate tic-tac-toe",
  "ultimate tictactoe",
  "ultimate noughts and crosses",
  "super tic-tac-toe",
  "uttt",
  "궁극 틱택토",
  "얼티밋 틱택토",
  "슈퍼 틱택토",
  NULL,
};

static const ParlorOpponent opponents[] = {
  { "easy", PARLOR_MESSAGE ("Grabs small boards, and often forgets where it sends you.") },
  { "normal", PARLOR_MESSAGE ("Looks a few moves ahead, and minds where it sends you.") },
  { "hard", PARLOR_MESSAGE ("Looks far ahead with a trained eye, and plays endings exactly.") },
};

static const ParlorPuzzleTheme themes[] = {
  { "trap", PARLOR_MESSAGE_IN ("puzzle theme", "Every answer loses"), "allows-trap missed-trap" },
  { "finish", PARLOR_MESSAGE_IN ("puzzle theme", "Forced finishes"),
    "allows-finish missed-finish" },
  { "sending", PARLOR_MESSAGE_IN ("puzzle theme", "Look where you send them"),
    "sends-to-win frees-to-win", "safe-board" },
  { "take-board", PARLOR_MESSAGE_IN ("puzzle theme", "Take a small board"), NULL, "takes-board" },
  { "sacrifice", PARLOR_MESSAGE_IN ("puzzle theme", "Give up a small board"), NULL, "gives-board" },
  { "free-move", PARLOR_MESSAGE_IN ("puzzle theme", "Give a free move"), NULL, "free-move" },
};

static const ParlorPlugin plugin = {
  .size = sizeof (ParlorPlugin),
  .abi = PARLOR_PLUGIN_ABI,

  .id = "ultimate",
  .name = PARLOR_MESSAGE ("Ultimate Tic-Tac-Toe"),
  .summary = PARLOR_MESSAGE ("Nine boards in one, where each move picks the next board"),
  .aliases = aliases,
  .text_domain = GETTEXT_PACKAGE,
  .locale_dir = LOCALEDIR,
  .order = 30,

  .columns = 9,
  .rows = 9,
  .block_columns = 3,
  .block_rows = 3,
  .line_length = 3,
  .board_style = "blocks",
  .piece_style = "strokes",

  .help = help_pages,
  .n_help = N_HELP_PAGES,

  .position_size = sizeof (Board),
  .start = start,
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,
  .winning_lines = winning_lines,
  .block_result = block_result,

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
  .teach = teacher_teach,

  .themes = themes,
  .n_themes = G_N_ELEMENTS (themes),
  .can_win = engine_can_win,
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  return &plugin;
}
