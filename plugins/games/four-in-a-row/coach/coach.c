/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds which reasons are true of a move, and the cells and lines that show them. */

#include "coach.h"

#include "reasons.h"

#include <glib.h>

static const int steps[] = { STEP_UP, STEP_FALLING, STEP_ACROSS, STEP_RISING };

/* One side's discs. */
typedef struct {
  ParlorSide side;
  Cells discs;
} Party;

static Party
mover_of (Board board)
{
  return (Party){ board_starter_moves (board) ? PARLOR_FIRST : PARLOR_SECOND, board.mover };
}

static Party
waiter_of (Board board)
{
  return (Party){ board_starter_moves (board) ? PARLOR_SECOND : PARLOR_FIRST, board.waiter };
}

/* The rows that a side tends to get, and what is said of its threats. */
typedef struct {
  Cells own;
  ReasonId threat_on_own_row;
  ReasonId threat_on_other_row;
  ReasonId allowed_threat;
} Rows;

static const Rows *
rows_of (ParlorSide side)
{
  static const Rows starters[] = {
    { ODD_ROWS, REASON_STARTERS_ODD_THREAT, REASON_UNSUITED_EVEN_THREAT,
      REASON_ALLOWS_STARTERS_ODD_THREAT },
    { EVEN_ROWS, REASON_STARTERS_EVEN_THREAT, REASON_UNSUITED_ODD_THREAT,
      REASON_ALLOWS_STARTERS_EVEN_THREAT },
  };
  static const Rows seconds[] = {
    { EVEN_ROWS, REASON_SECONDS_EVEN_THREAT, REASON_UNSUITED_ODD_THREAT,
      REASON_ALLOWS_SECONDS_EVEN_THREAT },
    { ODD_ROWS, REASON_SECONDS_ODD_THREAT, REASON_UNSUITED_EVEN_THREAT,
      REASON_ALLOWS_SECONDS_ODD_THREAT },
  };

  return &(side == PARLOR_FIRST ? starters : seconds)[(STARTERS_ROWS & EVEN_ROWS) != 0];
}

/* Drawing */

static void
name_cell (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%c%d", 'a' + cell % COLUMNS, 1 + cell / COLUMNS);
}

/* From left to right, and upwards. */
static ParlorLine
list_cells (Cells cells)
{
  ParlorLine list = { 0 };

  for (; cells != 0; cells ^= cells_first (cells))
    list.cells[list.length++] = cell_row (cells) * COLUMNS + cell_column (cells);
  return list;
}

/* Fills in the lines that lie within room and pass through cell, and returns their count. */
static int
find_lines (Cells room, Cells cell, Cells lines[G_N_ELEMENTS (steps) * LINE_LENGTH])
{
  int n_lines = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    for (Cells starts = cells_line_starts (room, steps[i]); starts != 0;
         starts ^= cells_first (starts)) {
      Cells pair = cells_first (starts) | cells_first (starts) << steps[i];
      Cells line = pair | pair << (2 * steps[i]);

      if ((line & cell) != 0)
        lines[n_lines++] = line;
    }
  }
  return n_lines;
}

/* Marks the cells, and draws the party's lines that a disc in each would complete. Says nothing
 * without a cell. */
static void
tell (Remarks *remarks, ReasonId id, Party party, Cells cells)
{
  if (cells == 0)
    return;

  remarks_add (remarks, &reasons[id], party.side, list_cells (cells));
  for (; cells != 0; cells ^= cells_first (cells)) {
    Cells lines[G_N_ELEMENTS (steps) * LINE_LENGTH];
    int n_lines = find_lines (party.discs | cells_first (cells), cells_first (cells), lines);

    for (int i = 0; i < n_lines; i++)
      remarks_extend (remarks, "line", party.side, list_cells (lines[i]));
  }
}

/* Marks the cells alone. Returns the remark, or NULL if there is no room for it. */
static ParlorRemark *
mark (Remarks *remarks, ReasonId id, ParlorSide side, Cells cells)
{
  size_t index = remarks->length;

  remarks_add (remarks, &reasons[id], side, list_cells (cells));
  return remarks->length > index ? &remarks->items[index] : NULL;
}

/* Patterns, each among the threats of the side that has just moved */

static Cells
double_threat (Board board)
{
  Cells threats = board_blocking_moves (board);

  return cells_are_several (threats) ? threats : 0;
}

/* The lower cells. One that is the other side's threat too does not count: the block would win. */
static Cells
stacked_threats (Board board)
{
  Cells threats = board_waiter_threats (board);

  return threats & (threats >> STEP_UP) & ~board_mover_threats (board);
}

static Cells
first_stack (Cells lower_cells)
{
  return cells_first (lower_cells) | cells_first (lower_cells) << STEP_UP;
}

/* Those that move made, and that cannot be played yet. */
static Cells
new_waiting_threats (Board before, Cells move)
{
  Board after = board_after (before, move);

  return board_waiter_threats (after) & ~board_mover_threats (before) & ~board_playable (after);
}

/* The first safe move that makes a double threat; or, if there is none, no cell. */
static Cells
find_double_threat_move (Board board)
{
  for (Cells rest = board_safe_moves (board); rest != 0; rest ^= cells_first (rest)) {
    if (double_threat (board_after (board, cells_first (rest))) != 0)
      return cells_first (rest);
  }
  return 0;
}

/* The same for a stacked threat that must be blocked at once. */
static Cells
find_stacked_threat_move (Board board)
{
  for (Cells rest = board_safe_moves (board); rest != 0; rest ^= cells_first (rest)) {
    Board after = board_after (board, cells_first (rest));

    if ((stacked_threats (after) & board_playable (after)) != 0)
      return cells_first (rest);
  }
  return 0;
}

/* Reasons */

/* Returns whether the other side now wins with its next disc or the one after. */
static bool
tell_of_defeat (Remarks *remarks, Board board, Cells move)
{
  Board after = board_after (board, move);
  Cells wins = board_winning_moves (after);
  Cells reply;

  if (wins != 0) {
    tell (remarks, REASON_POISONED_COLUMN, mover_of (after), wins & (move << STEP_UP));
    tell (remarks, REASON_MISSED_BLOCK, mover_of (after), cells_first (wins & ~(move << STEP_UP)));
    return true;
  }

  reply = find_double_threat_move (after);
  if (reply != 0) {
    Board later = board_after (after, reply);

    tell (remarks, REASON_ALLOWS_DOUBLE_THREAT, waiter_of (later), double_threat (later));
    return true;
  }

  reply = find_stacked_threat_move (after);
  if (reply != 0) {
    Board later = board_after (after, reply);

    tell (remarks, REASON_ALLOWS_STACKED_THREAT, waiter_of (later),
          first_stack (stacked_threats (later) & board_playable (later)));
  }
  return reply != 0;
}

static void
tell_of_defence (Remarks *remarks, Board board, Cells move)
{
  Cells others = board_playable (board) ^ move;

  tell (remarks, REASON_BLOCK, waiter_of (board), board_blocking_moves (board) & move);
  if (board_blocking_moves (board) == 0 && board_winning_moves (board) == 0 &&
      board_safe_moves (board) == move && others != 0)
    mark (remarks, REASON_ONLY_SAFE_MOVE, waiter_of (board).side, others);
}

/* Returns whether the move wins with the next disc. */
static bool
tell_of_attack (Remarks *remarks, Board board, Cells move)
{
  Board after = board_after (board, move);
  Party party = waiter_of (after);
  Cells forcing = board_blocking_moves (after);
  Cells old_threats = board_mover_threats (board);
  Cells new_stacks = stacked_threats (after) & ~(old_threats & (old_threats >> STEP_UP));
  Cells waiting = new_waiting_threats (board, move);
  const Rows *rows = rows_of (party.side);

  if (double_threat (after) != 0) {
    tell (remarks, REASON_DOUBLE_THREAT, party, forcing);
    return true;
  }
  if ((stacked_threats (after) & forcing) != 0) {
    tell (remarks, REASON_STACKED_THREAT, party, first_stack (forcing));
    return true;
  }

  tell (remarks, REASON_STACKED_THREAT, party, first_stack (new_stacks));
  tell (remarks, rows->threat_on_own_row, party, cells_first (waiting & rows->own));
  tell (remarks, rows->threat_on_other_row, party, cells_first (waiting & ~rows->own));
  tell (remarks, REASON_FORCING_THREAT, party, forcing & ~old_threats);
  return false;
}

/* For a move after which the other side has no double threat to make. */
static void
tell_of_prevention (Remarks *remarks, Board board)
{
  Board passed = { .mover = board.waiter, .waiter = board.mover };
  Cells move = board_blocking_moves (board) == 0 ? find_double_threat_move (passed) : 0;

  if (move != 0) {
    Party party = { waiter_of (board).side, board.waiter | move };

    tell (remarks, REASON_STOPS_DOUBLE_THREAT, party, double_threat (board_after (passed, move)));
  }
}

/* What the cell above the move is good for to the other side. */
static void
tell_of_opened_cell (Remarks *remarks, Board board, Cells move)
{
  Board after = board_after (board, move);
  Cells reply = board_safe_moves (after) & (move << STEP_UP);
  Party party = waiter_of (board_after (after, reply));
  const Rows *rows = rows_of (party.side);

  if (reply == 0)
    return;
  tell (remarks, REASON_SPOILS_THREAT, mover_of (board), reply & board_mover_threats (board));
  tell (remarks, rows->allowed_threat, party,
        cells_first (new_waiting_threats (after, reply) & rows->own));
}

static void
tell_of_open_lines (Remarks *remarks, Board board, Cells move)
{
  Cells lines[G_N_ELEMENTS (steps) * LINE_LENGTH];
  int n_lines = find_lines (ALL_CELLS ^ board.waiter, move, lines);
  ParlorRemark *remark;

  if (n_lines == 0)
    return;
  remark = mark (remarks, REASON_OPEN_LINES, mover_of (board).side, move);
  if (remark != NULL)
    remark->text.count = n_lines;
}

size_t
coach_explain (Board board, int column, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity, name_cell };
  Cells move = board_landing (board, column);
  Cells wins = board_winning_moves (board);
  size_t n_before_merits;
  bool is_lost;

  if ((wins & move) != 0) {
    tell (&remarks, REASON_WIN, mover_of (board), move);
    return remarks.length;
  }

  tell (&remarks, REASON_MISSED_WIN, mover_of (board), cells_first (wins));
  is_lost = tell_of_defeat (&remarks, board, move);
  n_before_merits = remarks.length;
  tell_of_defence (&remarks, board, move);
  if (is_lost || tell_of_attack (&remarks, board, move))
    return remarks.length;

  if (board_blocking_moves (board_after (board, move)) == 0)
    tell_of_prevention (&remarks, board);
  if (remarks.length == n_before_merits)
    tell_of_open_lines (&remarks, board, move);
  tell_of_opened_cell (&remarks, board, move);
  return remarks.length;
}

/* Each is labelled with its row. */
static void
show_threats (Remarks *remarks, Board board, Party party)
{
  for (Cells rest = cells_threats (party.discs, board_empty (board)); rest != 0;
       rest ^= cells_first (rest)) {
    Cells cell = cells_first (rest);
    ReasonId id = (cell & ODD_ROWS) != 0 ? SIGHT_ODD_THREAT : SIGHT_EVEN_THREAT;
    ParlorRemark *remark;

    remark = mark (remarks, (cell & board_playable (board)) != 0 ? SIGHT_PLAYABLE_THREAT : id,
                   party.side, cell);
    if (remark != NULL)
      remark->label[0] = '1' + cell_row (cell);
  }
}

size_t
coach_show_threats (Board board, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity, name_cell };
  Cells poisoned = board_playable (board) & (board_waiter_threats (board) >> STEP_UP) &
                   ~board_mover_threats (board);

  if (board_is_over (board))
    return 0;

  show_threats (&remarks, board, mover_of (board));
  show_threats (&remarks, board, waiter_of (board));
  for (; poisoned != 0; poisoned ^= cells_first (poisoned))
    mark (&remarks, SIGHT_POISONED_COLUMN, waiter_of (board).side, cells_first (poisoned));
  return remarks.length;
}
