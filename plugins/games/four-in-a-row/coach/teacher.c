/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Against best defence a round is won in one of three ways, which show two plies before its end:
 * by two threats that can both be played, by one above another, or by one that the loser must open
 * for want of another move. */

#include "teacher.h"

#include "kit/lesson.h"
#include "marks.h"

/* Three moves of each side. */
#define THREAT_SETTING_PLIES 6

/* A way to win, as a loss that was walked into and as a win that was missed. */
typedef ReasonId Ending[2];

static const Ending double_threat = { LESSON_ALLOWS_DOUBLE, LESSON_MISSED_DOUBLE };
static const Ending later_double = { LESSON_ALLOWS_LATER_DOUBLE, LESSON_MISSED_LATER_DOUBLE };
static const Ending chain_to_double = { LESSON_ALLOWS_CHAIN_TO_DOUBLE,
                                        LESSON_MISSED_CHAIN_TO_DOUBLE };
static const Ending stack = { LESSON_ALLOWS_STACK, LESSON_MISSED_STACK };
static const Ending chain_to_stack = { LESSON_ALLOWS_CHAIN_TO_STACK, LESSON_MISSED_CHAIN_TO_STACK };
static const Ending waiting_threat = { LESSON_ALLOWS_WAITING_WIN, LESSON_MISSED_WAITING_WIN };

/* The decisive variation, played out. */
typedef struct {
  ParlorLesson *lesson;
  Remarks *remarks;
  size_t length;
  size_t opening;            /* the number of moves up to the winner's first */
  Board boards[N_CELLS + 1]; /* after so many moves */
} Proof;

static Board
play (Board board, ParlorMove column)
{
  return board_after (board, board_landing (board, column));
}

/* The proof ends with a move of the winner's, after so many in all. */
static void
tell (const Proof *proof, ReasonId id, size_t n_shown, Cells cells)
{
  ParlorRemark *remark = marks_tell (proof->remarks, id, waiter_of (proof->boards[n_shown]), cells);

  if (remark != NULL)
    remark->text.count = (n_shown + 1) / 2;
  proof->lesson->proof = variation_cut (proof->lesson->decisive, n_shown);
}

static void
tell_ending (const Proof *proof, const Ending ending, size_t n_shown, Cells cells)
{
  tell (proof, ending[lesson_is_missed_win (proof->lesson)], n_shown, cells);
}

/* Whether the winner makes several moves before the last, each of which must be answered. */
static bool
is_chain (const Proof *proof)
{
  for (size_t n_played = proof->opening; n_played < proof->length; n_played += 2)
    if (board_blocking_moves (proof->boards[n_played]) == 0)
      return false;
  return proof->length > proof->opening + 2;
}

/* Whether the other variation is won by the same side, with a disc in one of the cells. */
static bool
wins_there_anyway (const Proof *proof, Cells cells)
{
  const ParlorLesson *lesson = proof->lesson;
  ParlorVariation other = lesson_is_missed_win (lesson) ? lesson->played : lesson->better;
  Board board = proof->boards[0];
  Cells last = 0;

  for (size_t i = 0; i < other.length; i++) {
    last = board_landing (board, other.moves[i]);
    board = board_after (board, last);
  }
  return other.length % 2 == proof->length % 2 && cells_hold_line (board.waiter) &&
         (last & cells) != 0;
}

/* A long wait is shown until the threats stand that end it, if that is soon. */
static void
tell_of_wait (const Proof *proof, const Ending ending, size_t n_shown, Cells cells)
{
  if (proof->length > TEACHABLE_PLIES) {
    for (n_shown = proof->opening; n_shown <= THREAT_SETTING_PLIES; n_shown += 2)
      if ((cells & ~board_waiter_threats (proof->boards[n_shown])) == 0)
        break;
    if (n_shown > THREAT_SETTING_PLIES || wins_there_anyway (proof, cells))
      return;
  }
  tell_ending (proof, ending, n_shown, cells);
}

static void
tell_of_last_move (const Proof *proof, Cells winning)
{
  Board start = proof->boards[0];

  if (lesson_is_missed_win (proof->lesson))
    tell (proof, LESSON_MISSED_WIN, 1, winning);
  else if ((winning & board_playable (start)) != 0)
    tell (proof, LESSON_MISSED_BLOCK, 2, winning);
  else
    tell (proof, LESSON_POISONED_COLUMN, 2, winning);
}

static void
tell_of_proof (const Proof *proof)
{
  Cells winning = proof->boards[proof->length].waiter ^ proof->boards[proof->length - 1].mover;

  if (proof->length <= proof->opening) {
    tell_of_last_move (proof, winning);
    return;
  }

  size_t n_shown = proof->length - 2;
  Board lost = proof->boards[n_shown];
  Cells forcing = board_blocking_moves (lost);

  if (cells_are_several (forcing)) {
    if (is_chain (proof))
      tell_ending (proof, chain_to_double, n_shown, forcing);
    else if (proof->length <= TEACHABLE_PLIES)
      tell_ending (proof, n_shown == proof->opening ? double_threat : later_double, n_shown,
                   forcing);
  } else if (forcing << STEP_UP == winning) {
    if (is_chain (proof))
      tell_ending (proof, chain_to_stack, n_shown, forcing | winning);
    else
      tell_of_wait (proof, stack, n_shown, forcing | winning);
  } else if (forcing == 0 && board_safe_moves (lost) == 0) {
    tell_of_wait (proof, waiting_threat, proof->length, winning);
  }
}

/* The best answer lands on the mover's own threat, which the better move would have kept. */
static void
tell_of_spoiled_threat (Remarks *remarks, Board board, ParlorLesson *lesson)
{
  ParlorVariation played = lesson->played;
  Cells above = board_landing (board, played.moves[0]) << STEP_UP;

  if (played.length < 2 || played.moves[1] != played.moves[0])
    return;
  marks_tell (remarks, LESSON_SPOILS_THREAT, mover_of (board), above & board_mover_threats (board));
  lesson->proof = variation_cut (played, 2);
}

size_t
teacher_teach (Board board, ParlorLesson *lesson, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity };
  Proof proof = {
    lesson, &remarks, lesson->decisive.length, lesson_is_missed_win (lesson) ? 1 : 2, { board },
  };

  for (size_t i = 0; i < proof.length; i++)
    proof.boards[i + 1] = play (proof.boards[i], lesson->decisive.moves[i]);
  if (proof.length > 0)
    tell_of_proof (&proof);
  if (remarks.length == 0)
    tell_of_spoiled_threat (&remarks, board, lesson);
  return remarks.length;
}
