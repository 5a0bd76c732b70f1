/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-state.h"

#include "notation.h"
#include "refusal.h"
#include "table/record.h"

#include <string.h>

void
table_state_init (TableState *state, const Rules *rules, const ParlorOpponent *opponent)
{
  *state = (TableState){ .opponent = opponent };
  round_init (&state->round, rules, PLAYER_ONE);
}

static bool
is_running (const TableState *state)
{
  return round_get_state (&state->round) == STATE_PLAYING;
}

static bool
is_persons_ply (const TableState *state, size_t ply)
{
  return state->opponent == NULL || round_get_mover (&state->round, ply) == PLAYER_ONE;
}

static bool
keeps_score (const TableState *state)
{
  return state->opponent != NULL && state->round.rules->plugin.score != NULL;
}

bool
table_state_is_computers_turn (const TableState *state)
{
  return is_running (state) && !is_persons_ply (state, state->round.ply);
}

bool
table_state_is_at_stake (const TableState *state)
{
  return state->opponent != NULL && is_running (state) && state->person_moved &&
         state->standing != STANDING_PRACTICE;
}

bool
table_state_minds_help (const TableState *state)
{
  return state->opponent != NULL && state->standing == STANDING_COUNTED;
}

size_t
table_state_list_score_parts (const TableState *state, ParlorPoints parts[PARLOR_MAX_SCORE_PARTS])
{
  const Round *round = &state->round;

  if (!keeps_score (state) || state->standing != STANDING_COUNTED ||
      (!is_running (state) && round_get_state (round) != STATE_PLAYER1_WON))
    return 0;

  memset (parts, 0, PARLOR_MAX_SCORE_PARTS * sizeof *parts);
  return round->rules->plugin.score (&round->position, round_side_of (round, PLAYER_ONE), parts,
                                     PARLOR_MAX_SCORE_PARTS);
}

uint32_t
table_state_get_score (const TableState *state)
{
  ParlorPoints parts[PARLOR_MAX_SCORE_PARTS];
  size_t n_parts = is_running (state) ? 0 : table_state_list_score_parts (state, parts);
  uint32_t score = 0;

  for (size_t i = 0; i < n_parts; i++)
    score += parts[i].points;
  return score;
}

Player
table_state_get_next_starter (const TableState *state)
{
  if (state->opponent != NULL)
    return PLAYER_ONE;
  return state->person_moved ? player_opponent (state->round.starter) : state->round.starter;
}

/* Checks */

bool
table_state_check_running (const TableState *state, GError **error)
{
  return is_running (state) ||
         refuse (error, REFUSAL_GAME_OVER, "the round is over (%s); start a new round",
                 state_words[round_get_state (&state->round)]);
}

bool
table_state_check_persons_turn (const TableState *state, GError **error)
{
  if (table_state_is_computers_turn (state))
    return refuse (error, REFUSAL_NOT_YOUR_TURN, "the computer is thinking; wait for its move");
  return table_state_check_running (state, error);
}

/* The last earlier ply at which a person was to move, or -1. */
static int
find_undo_ply (const TableState *state)
{
  int ply = (int) state->round.ply - 1;

  while (ply >= 0 && !is_persons_ply (state, ply))
    ply--;
  return ply;
}

bool
table_state_check_undo (const TableState *state, GError **error)
{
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

  if (is_running (state) || state->is_recorded || !state->person_moved)
    return;

  *finished = (SavedRound){
    .starter = round->starter,
    .moves = notation_write_moves (round->rules, round->line.moves, round->ply),
    .state = round_get_state (round),
    .resigned = round->resigner != PLAYER_NONE,
    .standing = state->standing,
    .score = table_state_get_score (state),
  };
  state->achievements = record_add (&state->statistics, state->opponent, finished);
  state->is_recorded = true;
}

void
table_state_play (TableState *state, ParlorMove move, SavedRound *finished)
{
  if (is_persons_ply (state, state->round.ply))
    state->person_moved = true;
  round_play (&state->round, move);
  record_if_over (state, finished);
}

void
table_state_resign (TableState *state, SavedRound *finished)
{
  Round *round = &state->round;

  round->resigner = state->opponent != NULL ? PLAYER_ONE : round_get_player_to_move (round);
  record_if_over (state, finished);
}

void
table_state_start (TableState *state, const Round *round, SavedRound *finished)
{
  /* Scores are for rounds that the person starts, or they could not be compared. */
  bool is_practice = round->ply > 0 || (keeps_score (state) && round->starter != PLAYER_ONE);

  if (table_state_is_at_stake (state))
    table_state_resign (state, finished);

  state->round = *round;
  state->standing = is_practice ? STANDING_PRACTICE : STANDING_COUNTED;
  state->person_moved = false;
  state->is_recorded = false;
  state->achievements = 0;
}

void
table_state_undo (TableState *state)
{
  table_state_help (state);
  if (!is_running (state))
    lower_standing (state, STANDING_PRACTICE);
  state->achievements = 0;

  if (state->round.resigner != PLAYER_NONE)
    state->round.resigner = PLAYER_NONE;
  else
    round_seek (&state->round, find_undo_ply (state));
}

void
table_state_redo (TableState *state)
{
  size_t ply = state->round.ply + 1;

  while (ply < state->round.line.length && !is_persons_ply (state, ply))
    ply++;
  round_seek (&state->round, ply);
}

void
table_state_help (TableState *state)
{
  if (table_state_minds_help (state))
    lower_standing (state, STANDING_ASSISTED);
}

void
table_state_clear_record (TableState *state)
{
  state->statistics = (Statistics){ 0 };
  state->achievements = 0;
}
