/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-state.h"

#include "notation.h"
#include "refusal.h"
#include "table/attempt.h"
#include "table/record.h"
#include "table/rivalry.h"

TableState
table_state_new (const Rules *rules, const char *level)
{
  TableState state = { table_kind_of_level (level), rules_find_opponent (rules, level) };

  round_begin (&state.round, rules->start, PLAYER_ONE);
  table_state_clear_record (&state);
  return state;
}

TableState
table_state_copy (const TableState *state)
{
  snapshot_ref (state->round.now);
  if (state->friendship != NULL)
    friendship_ref (state->friendship);
  return *state;
}

void
table_state_clear (TableState *state)
{
  round_clear (&state->round);
  g_clear_pointer (&state->friendship, friendship_unref);
}

static bool
lacks_friend (const TableState *state)
{
  return state->kind->has_friend && friendship_get_bond (state->friendship) != BOND_JOINED;
}

bool
table_state_is_running (const TableState *state)
{
  return round_get_state (&state->round) == STATE_PLAYING &&
         state->attempt.course == COURSE_ON_TRACK && !lacks_friend (state);
}

static Occupant
get_mover (const TableState *state, size_t ply)
{
  return state->kind->seats[round_get_mover (&state->round, ply) - PLAYER_ONE];
}

static bool
is_persons_ply (const TableState *state, size_t ply)
{
  return get_mover (state, ply) == OCCUPANT_PERSON;
}

/* The last earlier ply at which a person was to move, or -1. A puzzle's given moves stay. */
static int
find_undo_ply (const TableState *state)
{
  int ply = (int) state->round.ply - 1;

  while (ply >= 0 && !is_persons_ply (state, ply))
    ply--;
  return ply >= (int) state->attempt.puzzle.task.start ? ply : -1;
}

bool
table_state_keeps_score (const TableState *state)
{
  return state->kind->keeps_score && state->round.rules->has_score;
}

bool
table_state_is_computers_turn (const TableState *state)
{
  return table_state_is_running (state) && get_mover (state, state->round.ply) == OCCUPANT_COMPUTER;
}

static bool
would_count (const TableState *state)
{
  return table_state_is_running (state) && state->person_moved &&
         state->standing != STANDING_PRACTICE;
}

bool
table_state_is_at_stake (const TableState *state)
{
  if (state->kind->has_puzzles)
    return attempt_is_at_stake (state);
  return state->kind->charges_quitting && would_count (state) && state->fault == NULL &&
         state->presence != PRESENCE_MISMATCH;
}

static bool
minds_advice (const TableState *state)
{
  return state->kind->charges_advice && state->standing == STANDING_COUNTED;
}

static Cost
get_cost_with_friend (const TableState *state, Action action)
{
  switch (action) {
  case ACTION_ADVICE:
    return table_state_is_running (state) ? COST_FORBIDDEN : COST_NONE;
  case ACTION_UNDO:
    return table_state_check_undo (state, NULL) ? COST_CONSENT : COST_NONE;
  case ACTION_RESIGN:
  case ACTION_NEW_ROUND:
    return table_state_is_at_stake (state) ? COST_LOSS : COST_NONE;
  default:
    return COST_FORBIDDEN;
  }
}

Cost
table_state_get_cost (const TableState *state, Action action)
{
  if (state->kind->has_puzzles)
    return attempt_get_cost (state, action);
  if (state->kind->has_friend)
    return get_cost_with_friend (state, action);

  switch (action) {
  case ACTION_ADVICE:
    return table_state_is_running (state) && minds_advice (state) ? COST_ASSISTED : COST_NONE;
  case ACTION_UNDO:
    if (!table_state_check_undo (state, NULL) || state->standing == STANDING_PRACTICE)
      return COST_NONE;
    return table_state_is_running (state) ? table_state_get_cost (state, ACTION_ADVICE)
                                          : COST_PRACTICE;
  case ACTION_RESIGN:
    return would_count (state) ? COST_LOSS : COST_NONE;
  case ACTION_NEW_ROUND:
    if (table_state_is_at_stake (state))
      return COST_LOSS;
    return table_state_is_running (state) && find_undo_ply (state) >= 0 ? COST_DISCARD : COST_NONE;
  default:
    /* Scores are for rounds that the person starts, or they could not be compared. */
    return table_state_keeps_score (state) ? COST_PRACTICE : COST_NONE;
  }
}

const GArray *
table_state_get_score_parts (const TableState *state)
{
  const Round *round = &state->round;

  if (!table_state_keeps_score (state) || state->standing != STANDING_COUNTED ||
      (!table_state_is_running (state) && round_get_state (round) != STATE_PLAYER1_WON))
    return NULL;
  return round->now->scores[round_side_of (round, PLAYER_ONE) - PARLOR_FIRST];
}

uint32_t
table_state_get_score (const TableState *state)
{
  const GArray *parts = table_state_is_running (state) ? NULL : table_state_get_score_parts (state);
  uint32_t score = 0;

  for (size_t i = 0; parts != NULL && i < parts->len; i++)
    score += g_array_index (parts, ParlorPoints, i).points;
  return score;
}

Player
table_state_get_next_starter (const TableState *state)
{
  if (!state->kind->alternates_start)
    return PLAYER_ONE;
  return state->person_moved ? player_opponent (state->round.starter) : state->round.starter;
}

/* Checks */

bool
table_state_check_friend (const TableState *state, GError **error)
{
  if (!lacks_friend (state))
    return true;
  return refuse (error, REFUSAL_NOT_ALLOWED, "%s",
                 friendship_get_bond (state->friendship) == BOND_INVITED
                     ? "your friend has not joined yet; wait until the invitation is opened"
                     : "no friend is at this table; invite one, or join an invitation");
}

bool
table_state_check_running (const TableState *state, GError **error)
{
  if (!attempt_check_on_track (state, error) || !table_state_check_friend (state, error))
    return false;
  return table_state_is_running (state) ||
         refuse (error, REFUSAL_GAME_OVER, "the round is over (%s); start a new round",
                 state_words[round_get_state (&state->round)]);
}

bool
table_state_check_persons_turn (const TableState *state, GError **error)
{
  if (state->fault != NULL)
    return refuse (error, REFUSAL_PLUGIN, "%s", state->fault);
  if (table_state_is_computers_turn (state))
    return refuse (error, REFUSAL_NOT_YOUR_TURN, "the computer is thinking; wait for its move");
  if (!table_state_check_running (state, error))
    return false;
  return is_persons_ply (state, state->round.ply) ||
         refuse (error, REFUSAL_NOT_YOUR_TURN, "it is your friend's turn; wait for their move");
}

bool
table_state_check_advice (const TableState *state, GError **error)
{
  if (table_state_get_cost (state, ACTION_ADVICE) == COST_FORBIDDEN)
    return refuse (error, REFUSAL_NOT_ALLOWED,
                   "there are no hints in a round with a friend; review it once it is over");
  return table_state_check_persons_turn (state, error);
}

static bool
check_undo_with_friend (const TableState *state, GError **error)
{
  Player asker = friendship_get_asker (state->friendship);

  if (!table_state_check_running (state, error))
    return false;
  if (asker == PLAYER_ONE)
    return refuse (error, REFUSAL_NOTHING_TO_UNDO, "you have asked already; wait for the answer");
  if (asker == PLAYER_TWO)
    return refuse (error, REFUSAL_NOT_ALLOWED,
                   "your friend has asked to take a move back; answer that first");
  if (find_undo_ply (state) < 0)
    return refuse (error, REFUSAL_NOTHING_TO_UNDO,
                   "no move of yours is on the board; play one first");
  return match_has_room (&state->friendship->match, PLAYER_ONE, ACT_ASK) ||
         refuse (error, REFUSAL_LIMITS_EXCEEDED,
                 "you may ask to take back %d times in a round; play on", MATCH_MAX_ASKS);
}

bool
table_state_check_undo (const TableState *state, GError **error)
{
  if (state->kind->has_friend)
    return check_undo_with_friend (state, error);
  return state->round.resigner != PLAYER_NONE || find_undo_ply (state) >= 0 ||
         refuse (error, REFUSAL_NOTHING_TO_UNDO,
                 "no person's move is on the board; play one first");
}

bool
table_state_check_redo (const TableState *state, GError **error)
{
  if (!table_state_check_persons_turn (state, error))
    return false;
  return state->round.ply < state->round.line.length ||
         refuse (error, REFUSAL_NOTHING_TO_REDO,
                 "no move has been taken back since the last was played; undo one first");
}

/* Changes */

static void
lower_standing (TableState *state, Standing standing)
{
  state->standing = MAX (state->standing, standing);
}

static void
record_if_over (TableState *state, SavedRound *finished)
{
  const Round *round = &state->round;

  if (state->kind->has_puzzles) {
    attempt_follow_round (state);
    return;
  }
  if (round_get_state (round) == STATE_PLAYING || state->is_recorded || !state->person_moved)
    return;

  *finished = (SavedRound) {
    .starter = round->starter,
    .moves = notation_write_moves (round->rules, round->line.moves, round->ply),
    .state = round_get_state (round),
    .resigned = round->resigner != PLAYER_NONE,
    .standing = state->standing,
    .score = table_state_get_score (state),
    .n_given = MIN (state->n_given, round->ply),
    .names = state->names,
    .strength = state->strength,
  };
  if (state->kind->has_rival)
    rivalry_rate (state, finished);
  state->achievements = record_add (&state->statistics, state->kind, state->opponent, finished);
  state->is_recorded = true;
}

void
table_state_play (TableState *state, const Snapshot *after, SavedRound *finished)
{
  if (is_persons_ply (state, state->round.ply))
    state->person_moved = true;
  state->n_given = MIN (state->n_given, state->round.ply);
  round_begin (&state->round, after, state->round.starter);
  record_if_over (state, finished);
}

void
table_state_resign (TableState *state, SavedRound *finished)
{
  Round *round = &state->round;

  /* The person to move, or else the one who waits. */
  round->resigner = round_get_mover (round, round->ply + !is_persons_ply (state, round->ply));
  record_if_over (state, finished);
}

void
table_state_start (TableState *state,
                   const Round *round,
                   unsigned held_strength,
                   SavedRound *finished)
{
  bool is_practice = (round->ply > 0 && !state->kind->has_puzzles) ||
                     (round->starter == PLAYER_TWO &&
                      table_state_get_cost (state, ACTION_SECOND_STARTS) == COST_PRACTICE);

  if (table_state_is_at_stake (state))
    table_state_resign (state, finished);

  round_assign (&state->round, round);
  state->standing = is_practice ? STANDING_PRACTICE : STANDING_COUNTED;
  state->person_moved = false;
  state->is_recorded = false;
  state->achievements = 0;
  state->n_given = round->ply;
  state->rating_change = 0;
  if (state->kind->has_rival)
    rivalry_choose_strength (state, held_strength);
}

bool
table_state_follow_match (TableState *state, SavedRound *finished, GError **error)
{
  const Friendship *friendship = state->friendship;
  Round *round = &state->round;
  MatchView view;

  match_view (&friendship->match, &view);

  g_autofree char *moves = match_view_write_moves (&view);
  if (!round_begin_with_text (round, round->rules, view.starter, moves, error))
    return false;
  /* A move that ends the round outranks a resignation that it crossed. */
  if (round_get_state (round) == STATE_PLAYING)
    round->resigner = view.resigner;
  state->person_moved = round->ply > 0;

  /* Only then is the result sure to be the same at both ends. */
  if (friendship_is_delivered (friendship) || friendship->bond != BOND_JOINED)
    record_if_over (state, finished);
  return true;
}

bool
table_state_undo (TableState *state, GError **error)
{
  Round *round = &state->round;

  if (!state->kind->has_puzzles) {
    table_state_assist (state);
    if (!table_state_is_running (state))
      lower_standing (state, STANDING_PRACTICE);
    state->achievements = 0;
    state->rating_change = 0;
  }

  if (round->resigner != PLAYER_NONE) {
    round->resigner = PLAYER_NONE;
    return true;
  }
  if (!round_seek (round, find_undo_ply (state), error))
    return false;
  if (state->kind->has_puzzles)
    attempt_try_again (state);
  return true;
}

bool
table_state_redo (TableState *state, GError **error)
{
  size_t ply = state->round.ply + 1;

  while (ply < state->round.line.length && !is_persons_ply (state, ply))
    ply++;
  return round_seek (&state->round, ply, error);
}

void
table_state_assist (TableState *state)
{
  if (state->kind->has_puzzles)
    attempt_decide (state, ATTEMPT_FAILED);
  else if (minds_advice (state))
    lower_standing (state, STANDING_ASSISTED);
}

void
table_state_clear_record (TableState *state)
{
  state->statistics = (Statistics) { 0 };
  state->achievements = 0;
  state->rating = state->kind->is_rated ? RATING_NEW : (Rating) { 0 };
  state->rating_change = 0;

  /* A round keeps its strength once it has a move. */
  if (state->kind->has_rival && state->round.line.length == 0)
    rivalry_choose_strength (state, state->held_strength);
  if (state->kind->has_puzzles && state->attempt.result == ATTEMPT_OPEN)
    state->attempt.is_rated = state->attempt.source != SOURCE_MISTAKE;
}
