/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/attempt.h"

#include "refusal.h"
#include "table/record.h"

bool
attempt_has_puzzle (const TableState *state)
{
  return state->attempt.puzzle.id[0] != '\0';
}

bool
attempt_is_at_stake (const TableState *state)
{
  return state->attempt.result == ATTEMPT_OPEN && state->person_moved && state->fault == NULL;
}

Cost
attempt_get_cost (const TableState *state, Action action)
{
  switch (action) {
  case ACTION_ADVICE:
  case ACTION_RESIGN:
    return state->attempt.result == ATTEMPT_OPEN ? COST_FAILED : COST_NONE;
  case ACTION_NEW_ROUND:
    return attempt_is_at_stake (state) ? COST_FAILED : COST_NONE;
  case ACTION_SECOND_STARTS:
    return COST_FORBIDDEN;
  default:
    return COST_NONE;
  }
}

bool
attempt_check_on_track (const TableState *state, GError **error)
{
  if (state->attempt.course == COURSE_WRONG)
    return refuse (error, REFUSAL_GAME_OVER,
                   "the last move was wrong; undo it to try again, or start the next puzzle");
  return state->attempt.course == COURSE_ON_TRACK ||
         refuse (error, REFUSAL_GAME_OVER, "the puzzle's goal is reached; start the next puzzle");
}

void
attempt_begin (TableState *state, const Attempt *attempt, const Snapshot *given)
{
  g_auto (Round) round = { 0 };

  /* The person is player 1, and is to move. */
  round_begin (&round, given, given->moves.length % 2 == 0 ? PLAYER_ONE : PLAYER_TWO);
  state->person_moved = false;
  table_state_start (state, &round, 0, NULL);
  state->attempt = *attempt;
}

void
attempt_decide (TableState *state, AttemptResult result)
{
  Attempt *attempt = &state->attempt;

  if (attempt->result != ATTEMPT_OPEN)
    return;
  attempt->result = result;
  if (!attempt->is_rated)
    return;

  Rating rating = rating_after (state->rating, attempt->puzzle.rating, result == ATTEMPT_SOLVED);
  state->rating_change = rating_count_change (state->rating, rating);
  state->rating = rating;
  record_add_attempt (&state->statistics, state->kind, result);
}

void
attempt_judge (TableState *state, Course course)
{
  state->attempt.course = course;
  if (course != COURSE_ON_TRACK)
    attempt_decide (state, course == COURSE_REACHED ? ATTEMPT_SOLVED : ATTEMPT_FAILED);
}

void
attempt_follow_round (TableState *state)
{
  State result = round_get_state (&state->round);
  bool is_held = result == STATE_DRAWN && state->attempt.puzzle.task.goal == PUZZLE_HOLD;

  if (state->round.resigner != PLAYER_NONE)
    attempt_decide (state, ATTEMPT_FAILED);
  else if (result != STATE_PLAYING && state->attempt.course == COURSE_ON_TRACK)
    attempt_judge (state, result == STATE_PLAYER1_WON || is_held ? COURSE_REACHED : COURSE_WRONG);
}

void
attempt_try_again (TableState *state)
{
  state->round.line.length = state->round.ply;
  state->attempt.course = COURSE_ON_TRACK;
}
