/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "learning/reviewer.h"

#include "notation.h"
#include "search.h"
#include "store/learning.h"

/* A script that plays round after round never leaves such a pause, and a person always does. */
#define PAUSE_MS 1000
/* The round itself, and one that was left over from before. */
#define REVIEWS_PER_ROUND 2

struct Reviewer {
  const TableContext *context;
  GHashTable *allowances; /* by Rules: how many more of that game's rounds to review */
  GHashTable *given_up;   /* rounds not to try again, by their time, since ids come back */
  GHashTable *watchers;   /* ReviewerFunc by user data */
  guint timer;

  /* The review under way. A task replays the round if its rules run in a host. */
  const Rules *rules;
  SavedRound round;
  Task *replaying;
  Job *job;
};

static void begin_next (gpointer user_data);

static void
begin_next_in (Reviewer *reviewer, guint milliseconds)
{
  g_clear_handle_id (&reviewer->timer, g_source_remove);
  if (reviewer->rules == NULL && g_hash_table_size (reviewer->allowances) > 0)
    reviewer->timer = g_timeout_add_once (milliseconds, begin_next, reviewer);
}

static void
end_review (Reviewer *reviewer)
{
  g_clear_pointer (&reviewer->replaying, task_free);
  g_clear_pointer (&reviewer->job, job_abandon);
  saved_round_clear (&reviewer->round);
  reviewer->rules = NULL;
  begin_next_in (reviewer, 0);
}

static void
conclude (Reviewer *reviewer, const GError *error)
{
  if (error != NULL) {
    g_debug ("A round of %s stays unreviewed: %s", reviewer->rules->plugin.id, error->message);
    g_hash_table_add (reviewer->given_up, g_memdup2 (&reviewer->round.ended, sizeof (int64_t)));
  }
  end_review (reviewer);

  /* A watcher may stop watching. */
  g_autofree gpointer *watchers = g_hash_table_get_keys_as_array (reviewer->watchers, NULL);
  for (size_t i = 0; watchers[i] != NULL; i++)
    ((ReviewerFunc) g_hash_table_lookup (reviewer->watchers, watchers[i])) (watchers[i]);
}

static ParlorSide
get_persons_side (const SavedRound *round)
{
  return round->starter == PLAYER_ONE ? PARLOR_FIRST : PARLOR_SECOND;
}

static bool
save (const Reviewer *reviewer, const Harvest *harvest, GError **error)
{
  const SavedRound *round = &reviewer->round;
  g_autofree char *name = g_strconcat (reviewer->rules->plugin.id, "/" PUZZLE_LEVEL, NULL);
  g_autoptr (GArray) mistakes = learning_new_mistakes ();
  int accuracy = MAX (harvest->accuracy[get_persons_side (round) - PARLOR_FIRST], 0);

  for (size_t i = 0; i < harvest->n_puzzles; i++) {
    const Puzzle *puzzle = &harvest->puzzles[i];
    SavedMistake mistake = { g_strdup (puzzle->id), puzzle_write (reviewer->rules, puzzle) };

    g_array_append_val (mistakes, mistake);
  }
  return learning_write_review (reviewer->context->store,
                                &(SavedReview) { round, accuracy, name, mistakes }, error);
}

static void
on_reviewed (const Findings *findings, gpointer user_data)
{
  Reviewer *reviewer = user_data;
  g_autoptr (GError) error = NULL;

  reviewer->job = NULL;
  if (findings->error == NULL)
    save (reviewer, findings->harvest, &error);
  conclude (reviewer, findings->error != NULL ? findings->error : error);
}

static void
attempt_review (gpointer user_data)
{
  static const JobHandlers handlers = { .done = on_reviewed };
  Reviewer *reviewer = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (Snapshot) end = notation_read_moves (reviewer->rules, reviewer->round.moves, &error);

  if (end == NULL) {
    if (!fault_is_pending (error))
      conclude (reviewer, error);
    return;
  }

  Question question = search_make_question (QUESTION_HARVEST, URGENCY_SPARE_TIME);
  question.options.threads = 1;
  question.first = MIN (reviewer->round.n_given, end->moves.length);
  if (dealer_has_collection (reviewer->rules))
    question.side = get_persons_side (&reviewer->round);

  g_clear_pointer (&reviewer->replaying, task_free);
  reviewer->job = game_search (end, &question, &handlers, reviewer);
}

/* An array of RecentRound, newest first. */
static GArray *
list_unreviewed (const Reviewer *reviewer, const Rules *rules)
{
  GArray *rounds = recent_rounds_read (reviewer->context, rules, NULL);

  if (rounds == NULL)
    return g_array_new (FALSE, FALSE, sizeof (RecentRound));
  for (unsigned i = rounds->len; i > 0; i--) {
    const SavedRound *round = &g_array_index (rounds, RecentRound, i - 1).round;

    if (round->accuracy >= 0 || g_hash_table_contains (reviewer->given_up, &round->ended))
      g_array_remove_index (rounds, i - 1);
  }
  return rounds;
}

/* Spends one of a game's allowance. */
static bool
take_round (Reviewer *reviewer)
{
  GHashTableIter iter;
  gpointer rules, allowance;

  g_hash_table_iter_init (&iter, reviewer->allowances);
  while (reviewer->rules == NULL && g_hash_table_iter_next (&iter, &rules, &allowance)) {
    g_autoptr (GArray) rounds = list_unreviewed (reviewer, rules);

    if (rounds->len > 0) {
      reviewer->rules = rules;
      reviewer->round = g_array_index (rounds, RecentRound, 0).round;
      reviewer->round.moves = g_strdup (reviewer->round.moves);
    }
    if (MIN (rounds->len, GPOINTER_TO_UINT (allowance)) > 1)
      g_hash_table_iter_replace (&iter, GUINT_TO_POINTER (GPOINTER_TO_UINT (allowance) - 1));
    else
      g_hash_table_iter_remove (&iter);
  }
  return reviewer->rules != NULL;
}

static void
begin_next (gpointer user_data)
{
  Reviewer *reviewer = user_data;

  reviewer->timer = 0;
  if (!take_round (reviewer))
    return;

  TaskQueue *tasks = game_get_tasks (reviewer->rules);
  if (tasks != NULL)
    reviewer->replaying = task_new (tasks, TASK_CALL, attempt_review, reviewer);
  else
    attempt_review (reviewer);
}

static void
allow (Reviewer *reviewer, const Rules *rules, unsigned n_reviews)
{
  unsigned allowance = GPOINTER_TO_UINT (g_hash_table_lookup (reviewer->allowances, rules));

  g_hash_table_insert (reviewer->allowances, (gpointer) rules,
                       GUINT_TO_POINTER (MIN (allowance + n_reviews, RECENT_ROUNDS)));
}

void
reviewer_note_play (const Table *table, bool is_recorded, gpointer reviewer)
{
  if (is_recorded && table_get_state (table)->kind->is_reviewed)
    allow (reviewer, table_get_rules (table), REVIEWS_PER_ROUND);
  begin_next_in (reviewer, PAUSE_MS);
}

unsigned
reviewer_catch_up (Reviewer *reviewer, const Rules *rules)
{
  g_autoptr (GArray) rounds = list_unreviewed (reviewer, rules);

  if (rounds->len > 0) {
    allow (reviewer, rules, rounds->len);
    begin_next_in (reviewer, 0);
  }
  return rounds->len;
}

void
reviewer_watch (Reviewer *reviewer, ReviewerFunc func, gpointer user_data)
{
  g_hash_table_insert (reviewer->watchers, user_data, (gpointer) func);
}

void
reviewer_unwatch (Reviewer *reviewer, gpointer user_data)
{
  g_hash_table_remove (reviewer->watchers, user_data);
}

void
reviewer_stop (Reviewer *reviewer, const Rules *rules)
{
  if (rules == NULL) {
    g_hash_table_remove_all (reviewer->allowances);
    g_hash_table_remove_all (reviewer->given_up);
  } else {
    g_hash_table_remove (reviewer->allowances, rules);
  }
  if (rules == NULL || rules == reviewer->rules)
    end_review (reviewer);
}

Reviewer *
reviewer_new (const TableContext *context)
{
  Reviewer *reviewer = g_new0 (Reviewer, 1);

  reviewer->context = context;
  reviewer->allowances = g_hash_table_new (NULL, NULL);
  reviewer->given_up = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  reviewer->watchers = g_hash_table_new (NULL, NULL);
  return reviewer;
}

void
reviewer_free (Reviewer *reviewer)
{
  reviewer_stop (reviewer, NULL);
  g_hash_table_unref (reviewer->allowances);
  g_hash_table_unref (reviewer->given_up);
  g_hash_table_unref (reviewer->watchers);
  g_free (reviewer);
}
