/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The house rules: turns, undo, advice, and when a round counts. Everything here works on a
 * copied value, and knows nothing of saving, thinking or time. */

#pragma once

#include "puzzles/puzzle.h"
#include "remote/friendship.h"
#include "round.h"
#include "store/saves.h"
#include "table/table-kind.h"

/* The puzzle on the board, and how the person fares with it. */
typedef struct {
  Puzzle puzzle; /* without an id where there is none */
  Source source;
  AttemptResult result;
  Course course;
  bool is_rated;
  const char *theme; /* interned: the one that the next puzzles keep to; or NULL */
} Attempt;

typedef struct {
  const TableKind *kind;
  const ParlorOpponent *opponent; /* the fixed level at which the computer plays, if any */
  Round round;
  size_t n_given; /* how many moves of its line were set up */
  Standing standing;
  bool person_moved; /* in this round, even if that was taken back */
  bool is_recorded;  /* this round has gone into the history */
  unsigned achievements;
  Statistics statistics;
  Names names;

  Rating rating;          /* zeros unless the kind is rated */
  int rating_change;      /* by this round or puzzle */
  unsigned strength;      /* of the rival, for this whole round */
  unsigned held_strength; /* 0 while it follows the person */
  Attempt attempt;
  const Friendship *friendship; /* NULL until the table has had an invitation */
  Presence presence;

  uint64_t revision;
  int64_t updated;
  const char *fault; /* interned: why the plugin keeps the table from going on; or NULL */
} TableState;

/* A new table of that level, with an empty round. */
TableState table_state_new (const Rules *rules, const char *level);
TableState table_state_copy (const TableState *state);
void table_state_clear (TableState *state);

bool table_state_keeps_score (const TableState *state);
/* The round is not over, and neither a puzzle's verdict nor the lack of a friend has stopped it. */
bool table_state_is_running (const TableState *state);
bool table_state_is_computers_turn (const TableState *state);
/* Giving up the round would record a loss against the computer, or fail the puzzle. */
bool table_state_is_at_stake (const TableState *state);
Cost table_state_get_cost (const TableState *state, Action action);
uint32_t table_state_get_score (const TableState *state);
/* The ParlorPoints that the score is made of, or while the round runs would be; or NULL. */
const GArray *table_state_get_score_parts (const TableState *state);
/* Who starts the next round, unless told otherwise. */
Player table_state_get_next_starter (const TableState *state);

bool table_state_check_friend (const TableState *state, GError **error);
bool table_state_check_running (const TableState *state, GError **error);
bool table_state_check_persons_turn (const TableState *state, GError **error);
bool table_state_check_advice (const TableState *state, GError **error);
bool table_state_check_undo (const TableState *state, GError **error);
bool table_state_check_redo (const TableState *state, GError **error);

/* Each change must have passed its check. One that records a round fills in *finished, all but its
 * time, and otherwise leaves finished->moves NULL. Only a FAULT makes one fail. A move comes as the
 * snapshot after it, and takes the place of any that were undone. */
void table_state_play (TableState *state, const Snapshot *after, SavedRound *finished);
void table_state_resign (TableState *state, SavedRound *finished);
/* The held strength is for the new round and those after it. */
void table_state_start (TableState *state,
                        const Round *round,
                        unsigned held_strength,
                        SavedRound *finished);
/* Makes the round what the acts in the friendship add up to. */
bool table_state_follow_match (TableState *state, SavedRound *finished, GError **error);
bool table_state_undo (TableState *state, GError **error);
bool table_state_redo (TableState *state, GError **error);
void table_state_assist (TableState *state);
void table_state_clear_record (TableState *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TableState, table_state_clear)
