/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts wins, blocks and forks into words and shapes. */

#include "coach.h"

#include "board.h"
#include "kit/remarks.h"

#include <glib.h>

static const Reason completes_three = { "win", "target", false,
                                        PARLOR_MESSAGE ("It completes three in a line."),
                                        .clue =
                                            PARLOR_MESSAGE ("Look for a move that wins at once.") };
static const Reason completes_four = { "win", "target", false,
                                       PARLOR_MESSAGE ("It completes four in a line."),
                                       .clue =
                                           PARLOR_MESSAGE ("Look for a move that wins at once.") };
static const Reason block = {
  "block",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It blocks the other side’s line at {0}."),
  .clue = PARLOR_MESSAGE ("The other side is about to win. Find the block."),
};
static const Reason makes_fork = {
  "fork",
  "target",
  false,
  /* Translators: {0} and {1} are cells. A fork is two threats at once. */
  PARLOR_MESSAGE ("It makes a fork: it threatens {0} and {1}, and only one can be blocked."),
  .clue = PARLOR_MESSAGE ("Look for a move that makes two threats at once."),
};
static const Reason makes_threat = {
  "threat",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It threatens to win at {0}, which forces the answer."),
  .clue = PARLOR_MESSAGE ("Look for a threat that must be blocked at once."),
};
static const Reason stops_fork = {
  "stops-fork",
  "target",
  false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It prevents the other side’s fork at {0}."),
  .clue = PARLOR_MESSAGE ("The other side is about to make two threats at once."),
};
static const Reason makes_pair = {
  "pair",
  "target",
  false,
  PARLOR_MESSAGE ("It puts a second piece on an open line, which keeps a threat in hand."),
  .clue = PARLOR_MESSAGE ("Look for an open line to build on."),
};
static const Reason spoils_pair = {
  "spoils-pair",
  "target",
  false,
  PARLOR_MESSAGE ("It closes a line on which the other side has two pieces."),
  .clue = PARLOR_MESSAGE ("Look for a line that the other side is building on."),
};
static const Reason takes_centre_of_3x3 = {
  "centre",
  "target",
  false,
  PARLOR_MESSAGE ("It takes the centre, which lies on four lines."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines."),
};
static const Reason takes_centre_of_4x4 = {
  "centre",
  "target",
  false,
  PARLOR_MESSAGE ("It takes one of the centre cells, which lie on three lines each."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines."),
};
static const Reason takes_centre_of_5x5 = {
  "centre",
  "target",
  false,
  PARLOR_MESSAGE ("It takes the centre, which lies on eight lines."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines."),
};
static const Reason takes_inner_cell = {
  "inner",
  "target",
  false,
  PARLOR_MESSAGE ("It takes one of the inner cells, which lie on six lines each."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines."),
};
static const Reason takes_corner = {
  "corner",
  "target",
  false,
  PARLOR_MESSAGE ("It takes a corner, which lies on three lines."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines."),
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

/* What the coach says differently of each size. */
typedef struct {
  void (*name_cell) (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE]);
  const Reason *win;
  struct {
    Cells cells;
    const Reason *reason;
  } good_cells[2];
} Wording;

static void
name_cell (unsigned width, ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%c%u", 'a' + cell % width, 1 + cell / width);
}

static void
name_cell_of_3x3 (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  name_cell (3, cell, name);
}

static void
name_cell_of_4x4 (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  name_cell (4, cell, name);
}

static void
name_cell_of_5x5 (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  name_cell (5, cell, name);
}

#define CENTRE_OF_5X5 (1U << 12)
#define INNER_CELLS_OF_5X5 (0x7U << 6 | 0x5U << 11 | 0x7U << 16)

static const Wording *
get_wording (Board board)
{
  static const Wording wordings[] = {
    { name_cell_of_3x3,
      &completes_three,
      { { 0020, &takes_centre_of_3x3 }, { 0505, &takes_corner } } },
    { name_cell_of_4x4,
      &completes_four,
      { { 0x0660, &takes_centre_of_4x4 }, { 0x9009, &takes_corner } } },
    { name_cell_of_5x5,
      &completes_four,
      { { CENTRE_OF_5X5, &takes_centre_of_5x5 }, { INNER_CELLS_OF_5X5, &takes_inner_cell } } },
  };

  return &wordings[board.width - MIN_WIDTH];
}

static ParlorLine
list_cells (Cells cells)
{
  ParlorLine line = { 0 };

  line.length = cells_list (cells, line.cells);
  return line;
}

/* Draws each line through one of the cells in which the side owns all the others. */
static void
add_lines (Remarks *remarks, Board board, ParlorSide side, Cells cells)
{
  const Grid *grid = board_grid (board);

  for (size_t i = 0; i < grid->n_lines; i++) {
    Cells missing = grid->lines[i] & ~board_pieces (board, side);

    if (cells_count (missing) == 1 && (missing & cells) != 0)
      remarks_extend (remarks, "line", side, list_cells (grid->lines[i]));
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
  return board_forks (board, side) & (must_block != 0 ? must_block : board_empty (board));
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

/* Gives the reason if the cell lies on an open line that holds two pieces of the side. */
static void
add_pair (Remarks *remarks, const Reason *reason, Board board, ParlorSide side, ParlorCell cell)
{
  const Grid *grid = board_grid (board);

  for (size_t i = 0; i < grid->n_lines; i++) {
    Cells line = grid->lines[i];

    if ((line & cells_of (cell)) != 0 && (line & board_pieces (board, other_side (side))) == 0 &&
        cells_count (line & board_pieces (board, side)) == 2) {
      remarks_add (remarks, reason, side, one_cell (cell));
      remarks_extend (remarks, "line", side, list_cells (line));
      return;
    }
  }
}

static void
add_good_cell (Remarks *remarks, Board board, ParlorMove move)
{
  const Wording *wording = get_wording (board);

  for (size_t i = 0; i < G_N_ELEMENTS (wording->good_cells); i++)
    if ((wording->good_cells[i].cells & cells_of (move)) != 0)
      remarks_add (remarks, wording->good_cells[i].reason, board_to_move (board), one_cell (move));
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

  /* Where three win, a pair is a threat, and has been told. */
  if (remarks->length == 0) {
    add_pair (remarks, &makes_pair, next, side, move);
    add_pair (remarks, &spoils_pair, board, other, move);
  }
  if (remarks->length == 0)
    add_good_cell (remarks, board, move);
}

size_t
coach_explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity)
{
  Board board = *(const Board *) position;
  ParlorSide side = board_to_move (board);
  Remarks list = { remarks, capacity, get_wording (board)->name_cell };
  bool is_faulty;

  if ((board_threats (board, side) & cells_of (move)) != 0) {
    add_threats (&list, get_wording (board)->win, board, side, cells_of (move));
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
  Remarks list = { remarks, capacity, get_wording (board)->name_cell };

  if (board_result (board) != PARLOR_UNDECIDED)
    return 0;

  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
    mark_each (&list, &threat_cell, side, board_threats (board, side));
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
    mark_each (&list, &fork_cell, side, board_forks (board, side));
  return list.length;
}
