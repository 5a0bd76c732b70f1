/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table.h"

#include "crash-guard.h"
#include "game.h"
#include "notation.h"
#include "refusal.h"
#include "table/table-save.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

#define FIRST_RETRY_MS 100
#define LAST_RETRY_MS 2000

struct Table {
  char *name;
  const char *level;
  const TableContext *context;
  const TableObserver *observer;
  gpointer user_data;

  TableState state;
  bool is_loaded;
  bool must_set_aside; /* the saves still hold a round that the table has given up on */

  Job *thinking;
  ParlorMove answer; /* while it waits to be saved */
  guint retry_timer;
  guint retry_interval;
};

/* A change in the making, on a copy of the state. */
typedef struct {
  TableEvent event;
  TableState state;
  SavedRound finished;
  bool clears_history;
} Change;

static void
change_clear (Change *change)
{
  table_state_clear (&change->state);
  saved_round_clear (&change->finished);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static void think_if_due (Table *table);

static char *
name_crash_marker (const Table *table, uint64_t revision)
{
  return g_strdup_printf ("%s/crashed.%s.%s.%" G_GUINT64_FORMAT,
                          store_get_folder (table->context->store),
                          table->state.round.rules->plugin.id, table->level, revision);
}

Table *
table_new (const Rules *rules, const char *level, const TableContext *context)
{
  Table *table = g_new0 (Table, 1);

  table->name = g_strconcat (rules->plugin.id, "/", level, NULL);
  table->level = level;
  table->context = context;
  table->state = table_state_new (rules, level);
  return table;
}

void
table_free (Table *table)
{
  table->observer = NULL;
  table_stop_thinking (table);
  table_state_clear (&table->state);
  g_free (table->name);
  g_free (table);
}

void
table_observe (Table *table, const TableObserver *observer, gpointer user_data)
{
  table->observer = observer;
  table->user_data = user_data;
}

const char *
table_get_name (const Table *table)
{
  return table->name;
}

const char *
table_get_level (const Table *table)
{
  return table->level;
}

const TableState *
table_get_state (const Table *table)
{
  return &table->state;
}

/* The road that every change takes */

static bool
save (Table *table, const Change *change, GError **error)
{
  g_auto (SavedTable) row = { 0 };
  SavedChange saved = {
    .name = table->name,
    .table = &row,
    .finished = change->finished.moves != NULL ? &change->finished : NULL,
    .clears_history = change->clears_history,
    .sets_aside = table->must_set_aside,
  };

  table_save_pack (&change->state, &row);
  if (!saves_write_change (table->context->store, &saved, error))
    return false;
  table->must_set_aside = false;
  return true;
}

static void
announce (Table *table, const Change *change)
{
  g_auto (TableState) before = table->state;

  table->state = table_state_copy (&change->state);
  if (table->observer != NULL)
    table->observer->changed (&before, change->event, table->user_data);

  if (table->state.revision != before.revision) {
    table_stop_thinking (table);
    think_if_due (table);
  }
}

static bool
check_loaded (const Table *table, GError **error)
{
  if (!store_check_open (table->context->store, error))
    return false;
  return table->is_loaded || refuse (error, REFUSAL_STORAGE,
                                     "the save of %s could not be read; try again", table->name);
}

static void
advance_revision (TableState *state)
{
  state->revision++;
  state->updated = g_get_real_time ();
}

static bool commit (Table *table, Change *change, GError **error);

static int
compare_updated (gconstpointer first, gconstpointer second)
{
  int64_t one = (*(Table **) first)->state.updated, other = (*(Table **) second)->state.updated;

  return (one > other) - (one < other);
}

/* Clients take the latest time for the table last played. So after the clock was set back, the
 * times that lie ahead move to just before this one, in their order. */
static void
correct_later_times (const Table *played, int64_t now)
{
  g_autoptr (GPtrArray) later = g_ptr_array_new ();

  for (unsigned i = 0; i < played->context->tables->len; i++) {
    Table *table = played->context->tables->pdata[i];

    if (table != played && table->state.updated >= now)
      g_ptr_array_add (later, table);
  }

  g_ptr_array_sort (later, compare_updated);
  for (unsigned i = 0; i < later->len; i++) {
    Table *table = later->pdata[i];
    g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

    change.state.updated = now - (later->len - i);
    /* If this fails, the next move tries again. */
    commit (table, &change, NULL);
  }
}

static bool
commit (Table *table, Change *change, GError **error)
{
  if (change->event != TABLE_CHANGED)
    advance_revision (&change->state);
  change->finished.ended = change->state.updated;

  if (!check_loaded (table, error) || !save (table, change, error))
    return false;

  if (change->event != TABLE_CHANGED)
    correct_later_times (table, change->state.updated);
  announce (table, change);
  return true;
}

static bool
commit_move (Table *table, ParlorMove move, GError **error)
{
  g_auto (Change) change = { TABLE_MOVED, table_state_copy (&table->state) };

  return table_state_play (&change.state, move, &change.finished, error) &&
         commit (table, &change, error);
}

/* The computer's turn */

static void
tell_answer (const Table *table, const char *move)
{
  if (table->observer != NULL)
    table->observer->answered (move, table->user_data);
}

static void on_retry (gpointer user_data);

static bool
commit_answer (Table *table)
{
  g_autoptr (GError) error = NULL;

  if (commit_move (table, table->answer, &error))
    return true;

  if (error->domain == GAME_ERROR) {
    g_warning ("The computer can't move at %s: %s", table->name, error->message);
    return false;
  }
  if (table->retry_interval == FIRST_RETRY_MS)
    g_message ("The computer's move at %s waits to be saved: %s", table->name, error->message);
  table->retry_timer = g_timeout_add_once (table->retry_interval, on_retry, table);
  table->retry_interval = MIN (2 * table->retry_interval, LAST_RETRY_MS);
  return false;
}

static void
on_retry (gpointer user_data)
{
  Table *table = user_data;

  table->retry_timer = 0;
  commit_answer (table);
}

static void
on_thought (const Search *search, gpointer user_data)
{
  Table *table = user_data;
  Name name = notation_name_move (search->round.rules, search->choice);

  table->thinking = NULL;
  table->answer = search->choice;
  table->retry_interval = FIRST_RETRY_MS;
  tell_answer (table, commit_answer (table) ? name.text : "");
}

static void
think_if_due (Table *table)
{
  static const JobHandlers handlers = { .done = on_thought };

  if (!table_state_is_computers_turn (&table->state))
    return;

  Search *search = search_new (SEARCH_CHOOSE, URGENCY_TABLE, &table->state.round);
  search->level = table->level;
  search->crash_marker = name_crash_marker (table, table->state.revision);
  table->thinking = workers_start (table->context->workers, search, &handlers, table);
}

bool
table_is_thinking (const Table *table)
{
  return table->thinking != NULL;
}

bool
table_has_unsaved_answer (const Table *table)
{
  return table->retry_timer != 0;
}

void
table_stop_thinking (Table *table)
{
  g_clear_handle_id (&table->retry_timer, g_source_remove);
  if (table->thinking != NULL) {
    job_abandon (g_steal_pointer (&table->thinking));
    tell_answer (table, "");
  }
}

/* Loading */

static bool
replay_guarded (TableState *state, const SavedTable *saved, const char *marker, GError **error)
{
  CrashGuard guard;

  if (g_file_test (marker, G_FILE_TEST_EXISTS))
    return refuse (error, REFUSAL_STORAGE, "its plugin crashed on it");

  crash_guard_enter (&guard, marker);
  bool is_replayed = table_save_unpack_round (state, saved, error);
  crash_guard_leave (&guard);
  return is_replayed;
}

static void
restore (Table *table, const SavedTable *saved, Change *change)
{
  g_autofree char *marker = name_crash_marker (table, saved->revision);
  g_autoptr (GError) error = NULL;

  table_save_unpack_record (&change->state, saved);
  if (replay_guarded (&change->state, saved, marker, &error))
    return;

  g_warning ("Setting aside the round at %s: %s", table->name, error->message);
  advance_revision (&change->state);
  /* If this can't be saved now, it goes with the table's next change. */
  table->must_set_aside = true;
  if (save (table, change, NULL))
    g_unlink (marker);
}

static bool
is_same (const TableState *state, const SavedTable *saved)
{
  return state->revision == saved->revision && state->updated == saved->updated &&
         memcmp (&state->statistics, &saved->statistics, sizeof saved->statistics) == 0;
}

static bool
adopt (Table *table, const SavedTable *saved, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED,
                             table_state_new (table->state.round.rules, table->level) };

  table->must_set_aside = false;
  if (saved->moves != NULL)
    restore (table, saved, &change);
  else if (!table_save_recount (&change.state, table->context->store, table->name, error))
    return false;

  /* A revision never comes back, or a call that was meant for the old round would be taken. If
   * this can't be saved now, it goes with the table's next change. */
  if (table->is_loaded && !is_same (&table->state, saved) &&
      change.state.revision <= table->state.revision) {
    change.state.revision = table->state.revision + 1;
    save (table, &change, NULL);
  }

  table->is_loaded = true;
  announce (table, &change);
  return true;
}

bool
table_load (Table *table, bool *is_replaced, GError **error)
{
  g_auto (SavedTable) saved = { 0 };

  if (!saves_read_table (table->context->store, table->name, &saved, error))
    return false;
  if (table->is_loaded && !is_same (&table->state, &saved))
    *is_replaced = true;
  return adopt (table, &saved, error);
}

bool
table_load_salvaged (Table *table, GError **error)
{
  g_auto (SavedTable) saved = { 0 };

  if (!saves_read_table (table->context->store, table->name, &saved, error))
    return false;
  if (table->state.revision > saved.revision)
    return save (table, &(Change){ TABLE_CHANGED, table->state }, error);
  return adopt (table, &saved, error);
}

/* What a person can do */

/* Without its save, a table can't tell what is stale, or that there is nothing to undo. */
static bool
check_known (const Table *table, GError **error)
{
  return table->is_loaded || check_loaded (table, error);
}

bool
table_check_revision (const Table *table, uint64_t revision, GError **error)
{
  if (!check_known (table, error))
    return false;
  if (revision == table->state.revision)
    return true;
  return refuse (error, REFUSAL_STALE,
                 "the table is at revision %" PRIu64 ", not %" PRIu64 "; read it again",
                 table->state.revision, revision);
}

bool
table_play (Table *table, const char *move, GError **error)
{
  ParlorMove chosen;

  return table_state_check_persons_turn (&table->state, error) &&
         notation_read_move (table->state.round.now, move, &chosen, error) &&
         commit_move (table, chosen, error);
}

bool
table_start (Table *table, Player starter, const char *moves, GError **error)
{
  g_auto (Change) change = { TABLE_STARTED, table_state_copy (&table->state) };
  g_auto (Round) round = { 0 };

  if (starter == PLAYER_NONE)
    starter = moves != NULL ? PLAYER_ONE : table_state_get_next_starter (&table->state);
  if (!round_begin_with_text (&round, table->state.round.rules, starter, moves ? moves : "",
                              error) ||
      !round_check_unfinished (&round, error))
    return false;

  table_state_start (&change.state, &round, &change.finished);
  return commit (table, &change, error);
}

bool
table_resign (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_RESIGNED, table_state_copy (&table->state) };

  if (!table_state_check_running (&table->state, error))
    return false;
  table_state_resign (&change.state, &change.finished);
  return commit (table, &change, error);
}

bool
table_undo (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_UNDONE, table_state_copy (&table->state) };

  return check_known (table, error) && table_state_check_undo (&table->state, error) &&
         table_state_undo (&change.state, error) && commit (table, &change, error);
}

bool
table_redo (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_MOVED, table_state_copy (&table->state) };

  return check_known (table, error) && table_state_check_redo (&table->state, error) &&
         table_state_redo (&change.state, error) && commit (table, &change, error);
}

bool
table_clear_record (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state),
                             .clears_history = true };

  table_state_clear_record (&change.state);
  return commit (table, &change, error);
}

bool
table_check_help (const Table *table, GError **error)
{
  return check_known (table, error) && table_state_check_persons_turn (&table->state, error);
}

bool
table_note_help (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  if (table_state_get_cost (&table->state, ACTION_HELP) == COST_NONE)
    return true;
  table_state_help (&change.state);
  return commit (table, &change, error);
}

GArray *
table_read_history (Table *table, uint64_t before, uint32_t limit, GError **error)
{
  return saves_read_history (table->context->store, table->name, before, limit, error);
}
