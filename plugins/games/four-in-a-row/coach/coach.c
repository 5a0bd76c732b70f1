/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds which reasons are true of a move, and the cells and lines that show them. */

#include "coach.h"

#include "marks.h"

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
    marks_tell (remarks, REASON_POISONED_COLUMN, mover_of (after), wins & (move << STEP_UP));
    marks_tell (remarks, REASON_MISSED_BLOCK, mover_of (after),
                cells_first (wins & ~(move << STEP_UP)));
    return true;
  }

  reply = find_double_threat_move (after);
  if (reply != 0) {
    Board later = board_after (after, reply);

    marks_tell (remarks, REASON_ALLOWS_DOUBLE_THREAT, waiter_of (later), double_threat (later));
    return true;
  }

  reply = find_stacked_threat_move (after);
  if (reply != 0) {
    Board later = board_after (after, reply);

    marks_tell (remarks, REASON_ALLOWS_STACKED_THREAT, waiter_of (later),
                first_stack (stacked_threats (later) & board_playable (later)));
  }
  return reply != 0;
}

static void
tell_of_defence (Remarks *remarks, Board board, Cells move)
{
  Cells others = board_playable (board) ^ move;

  marks_tell (remarks, REASON_BLOCK, waiter_of (board), board_blocking_moves (board) & move);
  if (board_blocking_moves (board) == 0 && board_winning_moves (board) == 0 &&
      board_safe_moves (board) == move && others != 0)
    marks_add (remarks, REASON_ONLY_SAFE_MOVE, waiter_of (board).side, others);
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
    marks_tell (remarks, REASON_DOUBLE_THREAT, party, forcing);
    return true;
  }
  if ((stacked_threats (after) & forcing) != 0) {
    marks_tell (remarks, REASON_STACKED_THREAT, party, first_stack (forcing));
    return true;
  }

  marks_tell (remarks, REASON_STACKED_THREAT, party, first_stack (new_stacks));
  marks_tell (remarks, rows->threat_on_own_row, party, cells_first (waiting & rows->own));
  marks_tell (remarks, rows->threat_on_other_row, party, cells_first (waiting & ~rows->own));
  marks_tell (remarks, REASON_FORCING_THREAT, party, forcing & ~old_threats);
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

    marks_tell (remarks, REASON_STOPS_DOUBLE_THREAT, party,
                double_threat (board_after (passed, move)));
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
  marks_tell (remarks, REASON_SPOILS_THREAT, mover_of (board), reply & board_mover_threats (board));
  marks_tell (remarks, rows->allowed_threat, party,
              cells_first (new_waiting_threats (after, reply) & rows->own));
}

size_t
coach_explain (Board board, int column, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity };
  Cells move = board_landing (board, column);
  Cells wins = board_winning_moves (board);
  bool is_lost;

  if ((wins & move) != 0) {
    marks_tell (&remarks, REASON_WIN, mover_of (board), move);
    return remarks.length;
  }

  marks_tell (&remarks, REASON_MISSED_WIN, mover_of (board), cells_first (wins));
  is_lost = tell_of_defeat (&remarks, board, move);
  tell_of_defence (&remarks, board, move);
  if (is_lost || tell_of_attack (&remarks, board, move))
    return remarks.length;

  if (board_blocking_moves (board_after (board, move)) == 0)
    tell_of_prevention (&remarks, board);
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

    remark = marks_add (remarks, (cell & board_playable (board)) != 0 ? SIGHT_PLAYABLE_THREAT : id,
                        party.side, cell);
    if (remark != NULL)
      remark->label[0] = '1' + cell_row (cell);
  }
}

size_t
coach_show_threats (Board board, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity };
  Cells poisoned = board_playable (board) & (board_waiter_threats (board) >> STEP_UP) &
                   ~board_mover_threats (board);

  if (board_is_over (board))
    return 0;

  show_threats (&remarks, board, mover_of (board));
  show_threats (&remarks, board, waiter_of (board));
  for (; poisoned != 0; poisoned ^= cells_first (poisoned))
    marks_add (&remarks, SIGHT_POISONED_COLUMN, waiter_of (board).side, cells_first (poisoned));
  return remarks.length;
}
