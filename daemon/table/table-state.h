/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The house rules: turns, undo, help, and when a round counts. Everything here works on a plain
 * value, and knows nothing of saving, thinking or time. */

#pragma once

#include "round.h"
#include "store/saves.h"

typedef struct {
  const ParlorOpponent *opponent; /* NULL with two players */
  Round round;
  Standing standing;
  bool person_moved; /* in this round, even if that was taken back */
  bool is_recorded;  /* this round has gone into the history */
  unsigned achievements;
  Statistics statistics;
  uint64_t revision;
  int64_t updated;
} TableState;

void table_state_init (TableState *state, const Rules *rules, const ParlorOpponent *opponent);

bool table_state_is_computers_turn (const TableState *state);
/* Giving up the round would record a loss against the computer. */
bool table_state_is_at_stake (const TableState *state);
/* Help would lower the round's standing. */
bool table_state_minds_help (const TableState *state);
uint32_t table_state_get_score (const TableState *state);
/* What the score is made of, or while the round runs would be. Returns the count. */
size_t table_state_list_score_parts (const TableState *state,
                                     ParlorPoints parts[PARLOR_MAX_SCORE_PARTS]);
/* Who starts the next round, unless told otherwise. */
Player table_state_get_next_starter (const TableState *state);

bool table_state_check_running (const TableState *state, GError **error);
bool table_state_check_persons_turn (const TableState *state, GError **error);
bool table_state_check_undo (const TableState *state, GError **error);
bool table_state_check_redo (const TableState *state, GError **error);

/* Each change must have passed its check. One that records a round fills in *finished, all but its
 * time, and otherwise leaves finished->moves NULL. */
void table_state_play (TableState *state, ParlorMove move, SavedRound *finished);
void table_state_resign (TableState *state, SavedRound *finished);
void table_state_start (TableState *state, const Round *round, SavedRound *finished);
void table_state_undo (TableState *state);
void table_state_redo (TableState *state);
void table_state_help (TableState *state);
void table_state_clear_record (TableState *state);
