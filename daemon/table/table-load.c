/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-private.h"
#include "table/table-save.h"

#include <string.h>

static bool
is_same (const Table *table, const SavedTable *saved)
{
  const TableState *state = &table->state;

  /* Giving up a round took a revision that is not saved yet. */
  return state->revision - (table->must_set_aside && table->has_told) == saved->revision &&
         state->updated == saved->updated &&
         memcmp (&state->statistics, &saved->statistics, sizeof saved->statistics) == 0;
}

/* An outside plugin's next build may take the round again, so it stays until the table changes. */
static void
give_up_round (Table *table, Change *change)
{
  g_autofree char *revision = g_strdup_printf ("%" G_GUINT64_FORMAT, change->state.revision);
  Announcement notice = { "round-set-aside", table->name, table->name, revision };

  table->has_told = game_get_tasks (table_get_rules (table)) != NULL &&
                    saves_add_notice_once (table->context->store, &notice, NULL);
  if (table->has_told) {
    change->state.revision++;
  } else {
    change_advance_revision (change);
    table_write (table, change, NULL);
  }
}

/* If what this changes can't be saved now, it goes with the table's next change. The failure is
 * that of the saved round, and the lack that of a puzzle to take its place. */
static void
adopt (Table *table,
       const SavedTable *saved,
       Change *change,
       const GError *failure,
       const GError *lack)
{
  bool is_other = table->is_loaded && !is_same (table, saved);

  table->is_held_up = failure != NULL && failure->domain == FAULT;
  table->must_set_aside = failure != NULL && !table->is_held_up;

  if (table->is_held_up) {
    change->state.fault =
        table_word_fault (failure, "the saved round waits for a plugin that works");
  } else if (lack != NULL) {
    table->must_set_aside = false;
    table_hold_up_without_puzzle (table, &change->state, lack);
  } else if (table->must_set_aside) {
    g_warning ("Setting aside the round at %s: %s", table->name, failure->message);
    give_up_round (table, change);
  }

  /* A revision never comes back, or a call that was meant for the old round would be taken. */
  if (is_other && !table->is_held_up && change->state.revision <= table->state.revision) {
    change->state.revision = table->state.revision + 1;
    table_write (table, change, NULL);
  }

  if (!is_other)
    change->state.presence = table->state.presence;
  table->is_loaded = true;
  table_announce (table, change);
}

static Change
begin_afresh (const Table *table)
{
  return (Change) { TABLE_CHANGED, table_state_new (table->state.round.rules, table->level) };
}

/* A round that is set aside must have a successor to be saved in its place. */
static bool
needs_puzzle_now (const Table *table, const GError *failure)
{
  if (failure != NULL)
    return failure->domain != FAULT;
  return table->is_awake || game_get_tasks (table_get_rules (table)) != NULL;
}

static bool
replay (Table *table, GError **error)
{
  g_auto (Change) change = begin_afresh (table);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GError) lack = NULL;

  if (table->unplayed.moves != NULL) {
    table_save_unpack_record (&change.state, &table->unplayed);
    table_save_unpack_round (&change.state, &table->unplayed, &failure);
  } else if (!table_save_recount (&change.state, table->context->store, table->name, error)) {
    return false;
  }
  if (needs_puzzle_now (table, failure))
    table_deal_first (table, &change.state, &lack);
  if (fault_is_pending (failure) || fault_is_pending (lack))
    return true;

  g_clear_pointer (&table->replaying, task_free);
  adopt (table, &table->unplayed, &change, failure, lack);
  saved_table_clear (&table->unplayed);
  return true;
}

/* If the saves fail, they are opened anew, and every table is loaded again. */
static void
attempt_replay (gpointer user_data)
{
  Table *table = user_data;

  if (!replay (table, NULL))
    g_clear_pointer (&table->replaying, task_free);
}

static bool
read_row (Table *table, GError **error)
{
  g_clear_pointer (&table->replaying, task_free);
  saved_table_clear (&table->unplayed);
  return saves_read_table (table->context->store, table->name, &table->unplayed, error);
}

static bool
take_up_row (Table *table, GError **error)
{
  TaskQueue *tasks = game_get_tasks (table->state.round.rules);

  /* The empty board needs no rules. */
  if (tasks == NULL || (table->unplayed.moves == NULL && table->dealer == NULL))
    return replay (table, error);
  table->replaying = task_new (tasks, TASK_LOADING, attempt_replay, table);
  return true;
}

bool
table_load (Table *table, bool *is_replaced, GError **error)
{
  if (!read_row (table, error))
    return false;
  if (table->is_loaded && !is_same (table, &table->unplayed))
    *is_replaced = true;
  return take_up_row (table, error);
}

bool
table_load_salvaged (Table *table, GError **error)
{
  if (!read_row (table, error))
    return false;
  if (table->state.revision > table->unplayed.revision && !table->is_held_up &&
      !is_same (table, &table->unplayed))
    return table_write (table, &(Change) { TABLE_CHANGED, table->state }, error);
  return take_up_row (table, error);
}
