/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "notation.h"
#include "refusal.h"
#include "search.h"
#include "table/attempt.h"
#include "table/table-private.h"
#include "table/table-save.h"

#include <inttypes.h>

#define FIRST_RETRY_MS 100
#define LAST_RETRY_MS 2000

static void think_if_due (Table *table);

Table *
table_new (const Rules *rules, const char *level, const TableContext *context)
{
  Table *table = g_new0 (Table, 1);

  table->name = g_strconcat (rules->plugin.id, "/", level, NULL);
  table->level = level;
  table->context = context;
  table->state = table_state_new (rules, level);
  if (table->state.kind->has_puzzles)
    table->dealer = dealer_new (rules, context->store, table->name);
  return table;
}

void
table_free (Table *table)
{
  table->observer = NULL;
  table_stop_thinking (table);
  g_clear_pointer (&table->replaying, task_free);
  saved_table_clear (&table->unplayed);
  table_state_clear (&table->state);
  g_clear_pointer (&table->dealer, dealer_free);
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

const Rules *
table_get_rules (const Table *table)
{
  return table->state.round.rules;
}

const TableState *
table_get_state (const Table *table)
{
  return &table->state;
}

/* The road that every change takes */

bool
table_write (Table *table, const Change *change, GError **error)
{
  g_auto (SavedTable) row = { 0 };
  SavedChange saved = {
    .name = table->name,
    .table = &row,
    .finished = change->finished.moves != NULL ? &change->finished : NULL,
    .attempt = change->attempt.puzzle != NULL ? &change->attempt : NULL,
    .clears_history = change->clears_history,
    .sets_aside = table->must_set_aside,
    .is_told = table->has_told,
  };

  table_save_pack (&change->state, &row);
  if (!saves_write_change (table->context->store, &saved, error))
    return false;
  table->must_set_aside = false;
  return true;
}

void
table_announce (Table *table, const Change *change)
{
  g_auto (TableState) before = table->state;

  table->state = table_state_copy (&change->state);
  if (table->observer != NULL)
    table->observer->changed (&before, change->event, table->user_data);

  if (table->state.revision != before.revision || (before.fault && !table->state.fault)) {
    table_stop_thinking (table);
    think_if_due (table);
  }
}

bool
table_check_loaded (const Table *table, GError **error)
{
  if (!store_check_open (table->context->store, error))
    return false;
  if (!table->is_loaded || table->replaying != NULL)
    return refuse (error, REFUSAL_STORAGE, "the save of %s could not be read; try again",
                   table->name);
  return !table->is_held_up || refuse (error, REFUSAL_PLUGIN, "%s", table->state.fault);
}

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
    table_commit (table, &change, NULL);
  }
}

bool
table_commit (Table *table, Change *change, GError **error)
{
  if (change->event != TABLE_CHANGED)
    change_advance_revision (change);
  change->finished.ended = change->state.updated;
  if (table->state.attempt.result == ATTEMPT_OPEN && change->state.attempt.result != ATTEMPT_OPEN)
    table_save_pack_attempt (&change->state, &change->attempt);

  if (!table_check_loaded (table, error) || !table_write (table, change, error))
    return false;

  if (change->event != TABLE_CHANGED)
    correct_later_times (table, change->state.updated);
  table_announce (table, change);
  if (change->event != TABLE_CHANGED)
    table->context->played (table, change->finished.moves != NULL, table->context->user_data);
  return true;
}

static bool
commit_move (Table *table, const Snapshot *after, Course verdict, GError **error)
{
  g_auto (Change) change = { TABLE_JUDGED, table_state_copy (&table->state) };

  if (verdict != COURSE_ON_TRACK)
    attempt_judge (&change.state, verdict);
  if (after->moves.length > table->state.round.ply) {
    change.event = TABLE_MOVED;
    table_state_play (&change.state, after, &change.finished);
  }
  return table_commit (table, &change, error);
}

const char *
table_word_fault (const GError *error, const char *consequence)
{
  g_autofree char *text = g_strconcat (error->message, "; ", consequence, NULL);

  return g_intern_string (text);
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
  g_autoptr (Snapshot) answer = g_steal_pointer (&table->answer);
  g_autoptr (GError) error = NULL;

  if (commit_move (table, answer, table->verdict, &error))
    return true;

  table->answer = g_steal_pointer (&answer);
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
stall (Table *table, const GError *error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  change.state.fault =
      table_word_fault (error, "the round is saved, but the computer can't move in it");
  table_announce (table, &change);
  tell_answer (table, "");
}

static void
on_thought (const Findings *findings, gpointer user_data)
{
  static const Course verdicts[] = {
    [PUZZLE_GOING_ON] = COURSE_ON_TRACK,
    [PUZZLE_GONE_WRONG] = COURSE_WRONG,
    [PUZZLE_REACHED] = COURSE_REACHED,
  };
  Table *table = user_data;
  const Round *round = &table->state.round;
  Name name = { "" };

  table->thinking = NULL;
  if (findings->error != NULL) {
    stall (table, findings->error);
    return;
  }

  if (findings->after != NULL)
    name = notation_name_move (round->rules, findings->after->moves.moves[round->ply]);
  table->answer = snapshot_ref (findings->after != NULL ? findings->after : round->now);
  table->verdict = table->dealer != NULL ? verdicts[findings->state] : COURSE_ON_TRACK;
  table->retry_interval = FIRST_RETRY_MS;
  tell_answer (table, commit_answer (table) ? name.text : "");
}

static Question
make_question (const TableState *state)
{
  if (state->kind->has_puzzles)
    return search_make_judgement (&state->attempt.puzzle.task, URGENCY_TABLE);
  if (state->kind->has_rival)
    return search_make_rivals_choice (state->strength, URGENCY_TABLE);
  return search_make_choice (state->round.rules, state->opponent, URGENCY_TABLE);
}

static void
think_if_due (Table *table)
{
  static const JobHandlers handlers = { .done = on_thought };
  const TableState *state = &table->state;

  if (!table_state_is_computers_turn (state))
    return;

  Question question = make_question (state);
  table->thinking = game_search (state->round.now, &question, &handlers, table);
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
  g_clear_pointer (&table->answer, snapshot_unref);
  if (table->thinking != NULL) {
    job_abandon (g_steal_pointer (&table->thinking));
    tell_answer (table, "");
  }
}

/* What a person can do */

/* Without its save, a table can't tell what is stale, or that there is nothing to undo. */
static bool
check_known (const Table *table, GError **error)
{
  return (table->is_loaded && !table->is_held_up) || table_check_loaded (table, error);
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
  const Round *round = &table->state.round;
  ParlorMove chosen;

  if ((table->state.kind->has_friend && !check_known (table, error)) ||
      !table_state_check_persons_turn (&table->state, error) ||
      !notation_read_move (round->now, move, &chosen, error))
    return false;
  if (table->state.kind->has_friend)
    return table_remote_act (
        table, (Act) { ACT_MOVE, .move = notation_name_move (round->rules, chosen) }, error);

  g_autoptr (Snapshot) after = round_describe_after (round, chosen, error);
  return after != NULL && commit_move (table, after, COURSE_ON_TRACK, error);
}

bool
table_start (Table *table, Player starter, const char *moves, GError **error)
{
  const TableKind *kind = table->state.kind;

  if (!kind->has_puzzles && !kind->has_friend)
    return table_start_held (table, starter, moves, table->state.held_strength, error);
  if (starter != PLAYER_NONE || moves != NULL)
    return refuse (error, REFUSAL_NOT_ALLOWED, "%s; set those up at another table",
                   kind->has_friend ? "a round with a friend takes no moves and no starter"
                                    : "a puzzle brings its own moves and starter");
  if (kind->has_friend)
    return table_remote_start (table, error);
  return table_set_puzzle (table, &(PuzzleOrder) { 0 }, error);
}

bool
table_start_held (
    Table *table, Player starter, const char *moves, unsigned strength, GError **error)
{
  g_auto (Change) change = { TABLE_STARTED, table_state_copy (&table->state) };
  g_auto (Round) round = { 0 };

  if (starter == PLAYER_NONE)
    starter = moves != NULL ? PLAYER_ONE : table_state_get_next_starter (&table->state);
  if (!round_begin_with_text (&round, table->state.round.rules, starter, moves ? moves : "",
                              error) ||
      !round_check_unfinished (&round, error))
    return false;

  table_state_start (&change.state, &round, strength, &change.finished);
  return table_commit (table, &change, error);
}

bool
table_set_names (Table *table, const char *first, const char *second, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };
  const char *friend = table->state.names.texts[1];

  if (table->state.kind->has_friend) {
    if (second[0] != '\0' && !g_str_equal (second, friend))
      return refuse (error, REFUSAL_NOT_ALLOWED,
                     "your friend chooses their own name; leave the second empty");
    second = friend;
  }
  return names_set (&change.state.names, PLAYER_ONE, first, error) &&
         names_set (&change.state.names, PLAYER_TWO, second, error) &&
         table_commit (table, &change, error);
}

bool
table_resign (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_RESIGNED, table_state_copy (&table->state) };

  if (table->state.kind->has_friend)
    return table_remote_act (table, (Act) { ACT_RESIGN }, error);
  if (!table_state_check_running (&table->state, error))
    return false;
  table_state_resign (&change.state, &change.finished);
  return table_commit (table, &change, error);
}

bool
table_undo (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_UNDONE, table_state_copy (&table->state) };

  if (!check_known (table, error) || !table_state_check_undo (&table->state, error))
    return false;
  if (table->state.kind->has_friend)
    return table_remote_act (table, (Act) { ACT_ASK }, error);
  return table_state_undo (&change.state, error) && table_commit (table, &change, error);
}

bool
table_redo (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_MOVED, table_state_copy (&table->state) };

  return check_known (table, error) && table_state_check_redo (&table->state, error) &&
         table_state_redo (&change.state, error) && table_commit (table, &change, error);
}

bool
table_clear_record (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state),
                             .clears_history = true };

  table_state_clear_record (&change.state);
  return table_commit (table, &change, error);
}

bool
table_check_advice (const Table *table, GError **error)
{
  return check_known (table, error) && table_state_check_advice (&table->state, error);
}

bool
table_note_advice (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  if (table_state_get_cost (&table->state, ACTION_ADVICE) == COST_NONE)
    return true;
  table_state_assist (&change.state);
  return table_commit (table, &change, error);
}

GArray *
table_read_history (Table *table, uint64_t before, uint32_t limit, GError **error)
{
  return saves_read_history (table->context->store, table->name, before, limit, error);
}
