/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "learning/progress.h"

#include "rival/scale.h"

#define MAX_RATING_POINTS 1000
/* What was missed longer ago than this may have been learnt since. */
#define RECENT_ATTEMPTS 200

static ThemeTally
tally_theme (const PuzzleTheme *theme, const GArray *attempts)
{
  ThemeTally tally = { *theme };

  for (unsigned i = 0; i < attempts->len; i++) {
    const SavedAttempt *attempt = &g_array_index (attempts, SavedAttempt, i);

    if (puzzle_themes_contain (attempt->themes, theme->theme->id)) {
      tally.n_tried++;
      tally.n_missed += attempt->result == ATTEMPT_FAILED;
    }
  }
  return tally;
}

/* Of two that were missed equally often, the one that was tried less went worse. */
static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  const ThemeTally *one = first, *other = second;

  if (one->n_missed != other->n_missed)
    return (int) other->n_missed - (int) one->n_missed;
  return (int) one->n_tried - (int) other->n_tried;
}

static bool
read_themes (Progress *progress, Store *store, const char *name, const Rules *rules, GError **error)
{
  g_autoptr (GArray) attempts = learning_read_attempts (store, name, false, RECENT_ATTEMPTS, error);
  g_autoptr (GArray) themes = themes_list (rules);

  if (attempts == NULL)
    return false;

  progress->missed_themes = g_array_new (FALSE, FALSE, sizeof (ThemeTally));
  for (unsigned i = 0; i < themes->len; i++) {
    ThemeTally tally = tally_theme (&g_array_index (themes, PuzzleTheme, i), attempts);

    if (tally.n_missed > 0)
      g_array_append_val (progress->missed_themes, tally);
  }
  g_array_sort (progress->missed_themes, compare_tallies);
  return true;
}

static bool
count_mistakes (Progress *progress, Store *store, const char *name, GError **error)
{
  g_autoptr (GArray) mistakes = learning_read_mistakes (store, name, error);

  if (mistakes == NULL)
    return false;

  progress->n_mistakes = mistakes->len;
  for (unsigned i = 0; i < mistakes->len; i++)
    progress->n_mistakes_due += g_array_index (mistakes, SavedMistake, i).is_due;
  return true;
}

bool
progress_read (Progress *progress, const TableContext *context, const Rules *rules, GError **error)
{
  g_autofree char *rival = g_strconcat (rules->plugin.id, "/" RIVAL_LEVEL, NULL);
  g_autofree char *puzzles = g_strconcat (rules->plugin.id, "/" PUZZLE_LEVEL, NULL);
  Store *store = context->store;

  progress->rival_ratings = learning_read_ratings (store, rival, MAX_RATING_POINTS, error);
  if (progress->rival_ratings != NULL)
    progress->puzzle_ratings = learning_read_ratings (store, puzzles, MAX_RATING_POINTS, error);
  if (progress->puzzle_ratings != NULL)
    progress->rounds = recent_rounds_read (context, rules, error);
  return progress->rounds != NULL && read_themes (progress, store, puzzles, rules, error) &&
         count_mistakes (progress, store, puzzles, error);
}

void
progress_clear (Progress *progress)
{
  g_clear_pointer (&progress->rival_ratings, g_array_unref);
  g_clear_pointer (&progress->puzzle_ratings, g_array_unref);
  g_clear_pointer (&progress->rounds, g_array_unref);
  g_clear_pointer (&progress->missed_themes, g_array_unref);
}
