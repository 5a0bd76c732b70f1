/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts wins, blocks and forks into words and shapes. */

#include "coach.h"

#include "board.h"
#include "kit/remarks.h"

#include <glib.h>

static const Reason win = { "win", "target", false,
                            PARLOR_MESSAGE ("It completes three in a line.") };
static const Reason block = {
  "block",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It blocks the other side’s line at {0}."),
};
static const Reason makes_fork = {
  "fork",
  "target",
  false,
  /* Translators: {0} and {1} are cells. A fork is two threats at once. */
  PARLOR_MESSAGE ("It makes a fork: it threatens {0} and {1}, and only one can be blocked."),
};
static const Reason makes_threat = {
  "threat",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It threatens to win at {0}, which forces the answer."),
};
static const Reason stops_fork = {
  "stops-fork",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It prevents the other side’s fork at {0}."),
};
static const Reason takes_centre = {
  "centre",
  "target",
  false,
  PARLOR_MESSAGE ("It takes the centre, which lies on four lines."),
};
static const Reason takes_corner = {
  "corner",
  "target",
  false,
  PARLOR_MESSAGE ("It takes a corner, which lies on three lines."),
};
static const Reason missed_win = {
  "missed-win",
  "target",
  true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It passes up a win at {0}."),
};
static const Reason allows_win = {
  "allows-win",
  "danger",
  true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side win at {0}."),
};
static const Reason allows_fork = {
  "allows-fork",
  "danger",
  true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side make a fork at {0}."),
};
static const Reason threat_cell = {
  "threat",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("A piece at {0} would complete a line."),
  "!",
};
static const Reason fork_cell = {
  "fork",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("A piece at {0} would make a fork."),
  "2",
};

static void
name_cell (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%c%d", 'a' + cell % 3, 1 + cell / 3);
}

static ParlorLine
list_cells (Cells cells)
{
  ParlorLine line = { 0 };

  line.length = cells_list (cells, line.cells);
  return line;
}

/* Draws each line through one of the cells in which the side owns the other two. */
static void
add_lines (Remarks *remarks, Board board, ParlorSide side, Cells cells)
{
  for (size_t i = 0; i < N_LINES; i++) {
    Cells missing = board_lines[i] & ~board_pieces (board, side);

    if (cells_count (missing) == 1 && (missing & cells) != 0)
      remarks_extend (remarks, "line", side, list_cells (board_lines[i]));
  }
}

static void
add_threats (Remarks *remarks, const Reason *reason, Board board, ParlorSide side, Cells cells)
{
  remarks_add (remarks, reason, side, list_cells (cells));
  add_lines (remarks, board, side, cells);
}

static void
add_fork (Remarks *remarks, const Reason *reason, Board board, ParlorSide side, ParlorCell cell)
{
  Board forked = board_with (board, side, cell);

  remarks_add (remarks, reason, side, one_cell (cell));
  add_lines (remarks, forked, side, board_threats (forked, side));
}

/* The forks that the side to move can make without leaving the other side a win. */
static Cells
find_winning_forks (Board board)
{
  ParlorSide side = board_to_move (board);
  Cells must_block = board_threats (board, other_side (side));

  if (cells_count (must_block) > 1)
    return 0;
  return board_forks (board, side) & (must_block != 0 ? must_block : ALL_CELLS);
}

/* Returns whether anything speaks against the move. */
static bool
add_warnings (Remarks *remarks, Board board, ParlorMove move)
{
  ParlorSide side = board_to_move (board);
  ParlorSide other = other_side (side);
  Board next = board_after (board, move);
  Cells own_wins = board_threats (board, side);
  Cells other_wins = board_threats (next, other);
  Cells other_forks = find_winning_forks (next);

  if (own_wins != 0)
    add_threats (remarks, &missed_win, board, side, cells_of (cells_first (own_wins)));
  if (other_wins != 0)
    add_threats (remarks, &allows_win, next, other, cells_of (cells_first (other_wins)));
  else if (other_forks != 0)
    add_fork (remarks, &allows_fork, next, other, cells_first (other_forks));

  return (own_wins | other_wins | other_forks) != 0;
}

/* For a move that nothing speaks against. */
static void
add_merits (Remarks *remarks, Board board, ParlorMove move)
{
  ParlorSide side = board_to_move (board);
  ParlorSide other = other_side (side);
  Board next = board_after (board, move);
  Cells threats = board_threats (next, side);

  if (cells_count (threats) > 1)
    add_threats (remarks, &makes_fork, next, side, threats);
  else if (threats != 0)
    add_threats (remarks, &makes_threat, next, side, threats);
  else if ((board_forks (board, other) & cells_of (move)) != 0)
    add_fork (remarks, &stops_fork, board, other, move);

  if (remarks->length == 0 && (cells_of (move) & EDGES) == 0)
    remarks_add (remarks, cells_of (move) == CENTRE ? &takes_centre : &takes_corner, side,
                 one_cell (move));
}

size_t
coach_explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity)
{
  Board board = *(const Board *) position;
  ParlorSide side = board_to_move (board);
  Remarks list = { remarks, capacity, name_cell };
  bool is_faulty;

  if ((board_threats (board, side) & cells_of (move)) != 0) {
    add_threats (&list, &win, board, side, cells_of (move));
    return list.length;
  }

  is_faulty = add_warnings (&list, board, move);
  if ((board_threats (board, other_side (side)) & cells_of (move)) != 0)
    add_threats (&list, &block, board, other_side (side), cells_of (move));
  if (!is_faulty)
    add_merits (&list, board, move);
  return list.length;
}

static void
mark_each (Remarks *remarks, const Reason *reason, ParlorSide side, Cells cells)
{
  for (; cells != 0; cells &= cells - 1)
    remarks_add (remarks, reason, side, one_cell (cells_first (cells)));
}

size_t
coach_overlay (const void *position, ParlorRemark *remarks, size_t capacity)
{
  Board board = *(const Board *) position;
  Remarks list = { remarks, capacity, name_cell };

  if (board_result (board) != PARLOR_UNDECIDED)
    return 0;

  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
    mark_each (&list, &threat_cell, side, board_threats (board, side));
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
    mark_each (&list, &fork_cell, side, board_forks (board, side));
  return list.length;
}
