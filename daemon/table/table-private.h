/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What table.c, which changes a table, shares with table-load.c, which reads it from the saves,
 * and with table-puzzle.c and table-remote.c. */

#pragma once

#include "game.h"
#include "table/table.h"

struct Table {
  char *name;
  const char *level;
  const TableContext *context;
  const TableObserver *observer;
  gpointer user_data;

  TableState state;
  bool is_loaded;
  bool must_set_aside; /* the saves still hold a round that the table has given up on */
  bool has_told;       /* the person so */
  bool is_held_up;     /* they hold one that the plugin fails on, which must stay as it is */

  Dealer *dealer; /* NULL but at a puzzle table */
  bool is_awake;

  unsigned n_renamings; /* by the friend, since joining or since the service started */

  SavedTable unplayed; /* as read, until the task has replayed it */
  Task *replaying;

  Job *thinking;
  Snapshot *answer; /* while it waits to be saved; it has no new move if a hold is done */
  Course verdict;   /* that comes with it, at a puzzle */
  guint retry_timer;
  guint retry_interval;
};

/* A change in the making, on a copy of the state. */
typedef struct {
  TableEvent event;
  TableState state;
  SavedRound finished;
  SavedAttempt attempt; /* if it has a puzzle */
  bool clears_history;
} Change;

static inline void
change_clear (Change *change)
{
  table_state_clear (&change->state);
  saved_round_clear (&change->finished);
  saved_attempt_clear (&change->attempt);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static inline void
change_advance_revision (Change *change)
{
  change->state.revision++;
  change->state.updated = g_get_real_time ();
  change->state.fault = NULL;
}

bool table_commit (Table *table, Change *change, GError **error);

/* The two halves of a commit. */
bool table_write (Table *table, const Change *change, GError **error);
void table_announce (Table *table, const Change *change);

/* For a state's fault. */
const char *table_word_fault (const GError *error, const char *consequence);

/* The person's part at a remote table. */
bool table_remote_act (Table *table, Act act, GError **error);
bool table_remote_start (Table *table, GError **error);

/* Gives the state a puzzle, if it needs one. */
bool table_deal_first (Table *table, TableState *state, GError **error);
void table_hold_up_without_puzzle (Table *table, TableState *state, const GError *error);
