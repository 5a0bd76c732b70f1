/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts into words and shapes what a move does in its block, and where it sends the opponent. */

#include "coach.h"

#include "marks.h"

/* clang-format off */
static const Reason win = { "win", "target", false,
  PARLOR_MESSAGE ("It wins a third small board in a line, and the round."),
  .clue = PARLOR_MESSAGE ("Look for a move that wins at once.") };
static const Reason missed_win = { "missed-win", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It passes up a win at {0}.") };
static const Reason allows_win = { "allows-win", "danger", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side win at {0}.") };
static const Reason takes_board = { "takes-board", "target", false,
  PARLOR_MESSAGE ("It wins this small board."),
  .clue = PARLOR_MESSAGE ("Look for a move that wins a small board.") };
static const Reason large_threat = { "large-threat", "target", false,
  /* Translators: {0} is the middle cell of a small board, such as b2. */
  PARLOR_MESSAGE ("The small board around {0} would then win the round.") };
static const Reason block_threat = { "block", "target", false,
  PARLOR_MESSAGE ("It blocks a line with which the other side would win this small board."),
  .clue = PARLOR_MESSAGE ("The other side is about to win a small board.") };
static const Reason makes_threat = { "threat", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It threatens to win this small board at {0}."),
  .clue = PARLOR_MESSAGE ("Look for two in a line on a small board.") };
static const Reason free_move = { "free-move", "danger", true,
  PARLOR_MESSAGE ("It points to a finished small board, so the other side may play anywhere.") };
static const Reason gives_board = { "gives-board", "danger", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side win a small board at {0}.") };
static const Reason safe_board = { "safe-board", "target", false,
  /* Translators: {0} is the middle cell of a small board, such as b2. */
  PARLOR_MESSAGE ("It sends the other side to the small board around {0}, which cannot be won at once."),
  .clue = PARLOR_MESSAGE ("Think of where each move sends the other side.") };
static const Reason winning_cells = { "winning-cell", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("One cell would win the round: {0}.",
                 "{n} cells would each win the round, among them {0}."), "!" };
static const Reason threat_cells = { "threat", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("One cell would win a small board: {0}.",
                 "{n} cells would each win a small board, among them {0}.") };
/* clang-format on */

#define MIDDLE_SPOT 4

/* What the move does in its own block. */
static void
add_merits (Remarks *remarks, const Board *board, const Board *after, Move move)
{
  int side = board->side;
  int block = move_block (move);
  unsigned new_threats = board_threats (after, side, block) & ~board_threats (board, side, block);
  unsigned new_decisive =
      board_decisive_blocks (after, side) & ~board_decisive_blocks (board, side);

  if (board_wins_block (board, side, move)) {
    marks_add_threat (remarks, &takes_board, board, side, move);
    if (new_decisive != 0)
      marks_add_cell (remarks, &large_threat, side,
                      move_new (grid_first (new_decisive), MIDDLE_SPOT));
    return;
  }

  if (board_wins_block (board, !side, move))
    marks_add_threat (remarks, &block_threat, board, !side, move);
  if (new_threats != 0)
    marks_add_threat (remarks, &makes_threat, after, side,
                      move_new (block, grid_first (new_threats)));
}

/* What the opponent can do where the move sends it. */
static void
add_destination (Remarks *remarks, const Board *after, Move move)
{
  int other = after->side;
  unsigned threats;

  if (after->next == ANY_BLOCK) {
    marks_add_cell (remarks, &free_move, !other, move);
    return;
  }

  threats = board_threats (after, other, after->next);
  if (threats != 0)
    marks_add_threat (remarks, &gives_board, after, other,
                      move_new (after->next, grid_first (threats)));
  else
    marks_add_cell (remarks, &safe_board, other, move_new (after->next, MIDDLE_SPOT));
}

size_t
coach_explain (const void *position, ParlorMove cell, ParlorRemark *items, size_t capacity)
{
  const Board *board = position;
  Remarks remarks = marks_begin (items, capacity);
  Move move = move_from_cell (cell);
  Board after = *board;
  bool is_over;
  bool is_fatal;
  Move winner;

  board_play (&after, move);
  if (grid_has_line (after.won[board->side])) {
    marks_add_threat (&remarks, &win, board, board->side, move);
    return remarks.length;
  }

  if (board_find_win (board, &winner))
    marks_add_threat (&remarks, &missed_win, board, board->side, winner);
  is_over = board_result (&after) != PARLOR_UNDECIDED;
  is_fatal = !is_over && board_find_win (&after, &winner);
  if (is_fatal)
    marks_add_threat (&remarks, &allows_win, &after, after.side, winner);

  add_merits (&remarks, board, &after, move);
  if (!is_over && !is_fatal)
    add_destination (&remarks, &after, move);
  return remarks.length;
}

static void
add_threats_in (
    Remarks *remarks, const Reason *reason, const Board *board, int side, unsigned blocks)
{
  ParlorCell cells[N_CELLS];
  size_t n_cells = 0;

  for (; blocks != 0; blocks &= blocks - 1) {
    int block = grid_first (blocks);

    for (unsigned spots = board_threats (board, side, block); spots != 0; spots &= spots - 1)
      cells[n_cells++] = move_to_cell (move_new (block, grid_first (spots)));
  }
  remarks_sum_up (remarks, reason, PARLOR_FIRST + side, cells, n_cells);
}

size_t
coach_overlay (const void *position, ParlorRemark *items, size_t capacity)
{
  const Board *board = position;
  Remarks remarks = marks_begin (items, capacity);

  if (board_result (board) != PARLOR_UNDECIDED)
    return 0;

  for (int side = 0; side < 2; side++)
    add_threats_in (&remarks, &winning_cells, board, side, board_decisive_blocks (board, side));
  for (int side = 0; side < 2; side++) {
    unsigned others = board_open_blocks (board) & ~board_decisive_blocks (board, side);

    add_threats_in (&remarks, &threat_cells, board, side, others);
  }
  return remarks.length;
}
