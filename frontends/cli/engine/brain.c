/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "brain.h"

#include "await.h"
#include "notation.h"

#define WARMING_INTERVAL_MS 1000
#define SHARE_FOR_SPARE 24
#define LONGEST_SPARE_MS 50

static ParlorSearch *
new_search (const Brain *brain, int time_limit)
{
  ParlorSearch *search = parlor_search_new ();

  parlor_search_set_threads (search, brain->entrant.threads);
  parlor_search_set_rating (search, brain->entrant.rating);
  if (time_limit != CLOCK_UNLIMITED)
    parlor_search_set_time_limit (search, time_limit);
  return search;
}

/* A failure is left for the next move to meet and to report. */
static void
on_warmed (GObject *game, GAsyncResult *result, gpointer data)
{
  Brain *brain = data;

  brain->is_warming = FALSE;
}

/* It asks about the empty board, since thinking in the opponent's time is not allowed. */
static gboolean
warm (gpointer data)
{
  Brain *brain = data;
  g_autoptr (ParlorSearch) search = new_search (brain, 1);

  if (!brain->is_warming)
    parlor_game_choose (brain->entrant.game, brain->entrant.level, "", search, NULL, on_warmed,
                        brain);
  brain->is_warming = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
keep_warm (Brain *brain)
{
  g_clear_handle_id (&brain->timer, g_source_remove);
  brain->timer = g_timeout_add (WARMING_INTERVAL_MS, warm, brain);
}

void
brain_prepare (Brain *brain, ParlorGame *game)
{
  if (!g_set_object (&brain->entrant.game, game) && brain->timer != 0)
    return;
  brain_wait_until_ready (brain);
  warm (brain);
  keep_warm (brain);
}

void
brain_wait_until_ready (Brain *brain)
{
  while (brain->is_warming)
    g_main_context_iteration (NULL, TRUE);
}

static gint64
measure_since (gint64 time)
{
  return (g_get_monotonic_time () - time) / G_TIME_SPAN_MILLISECOND;
}

static char *
search_for (
    const Brain *brain, const char *list, int time_limit, GCancellable *cancellable, GError **error)
{
  ParlorGame *game = brain->entrant.game;
  g_autoptr (ParlorSearch) search = new_search (brain, time_limit);
  g_autoptr (GAsyncResult) result = NULL;

  parlor_search_set_work_limit (search, brain->work_limit);
  parlor_game_choose (game, brain->entrant.level, list, search, cancellable, await_keep, &result);
  return parlor_game_choose_finish (game, await_result (&result), error);
}

static gboolean
on_deadline (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

/* NULL if the search fails, or has not answered within the patience. */
static char *
search_or_give_up (const Brain *brain, const char *list, int time_limit, gint64 patience)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint timer = g_timeout_add (MAX (patience, 0), on_deadline, cancellable);
  char *move = search_for (brain, list, time_limit, cancellable, NULL);

  g_source_remove (timer);
  return move;
}

/* A busy machine can hold up a search at its very end, and a search tells its move only then. So a
 * short one first finds a spare move. It costs little, since the long one reuses its tables. */
char *
brain_choose (Brain *brain, const char *const *moves, gint64 began, GError **error)
{
  guint n_empty = parlor_game_get_n_cells (brain->entrant.game) - g_strv_length ((GStrv) moves);
  guint n_moves = (n_empty + 1) / 2;
  g_autofree char *list = notation_join (moves, G_MAXUINT);
  g_autofree char *spare = NULL;
  char *move;
  int planned;
  gint64 due;

  g_clear_handle_id (&brain->timer, g_source_remove);
  brain_wait_until_ready (brain);

  planned = clock_plan (&brain->clock, measure_since (began), n_moves);
  if (planned >= SHARE_FOR_SPARE && planned != CLOCK_UNLIMITED) {
    spare = search_for (brain, list, MIN (planned / SHARE_FOR_SPARE, LONGEST_SPARE_MS), NULL, NULL);
    planned = clock_plan (&brain->clock, measure_since (began), n_moves);
  }

  due = measure_since (began) + planned;
  if (spare == NULL)
    move = search_for (brain, list, planned, NULL, error);
  else
    move = search_or_give_up (brain, list, planned,
                              clock_get_deadline (&brain->clock) - measure_since (began));

  clock_charge (&brain->clock, measure_since (began), measure_since (began) - due);
  keep_warm (brain);
  return move != NULL ? move : g_steal_pointer (&spare);
}

void
brain_clear (Brain *brain)
{
  g_clear_handle_id (&brain->timer, g_source_remove);
  brain_wait_until_ready (brain);
  g_clear_object (&brain->entrant.game);
}
