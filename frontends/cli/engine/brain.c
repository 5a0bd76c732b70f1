/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "brain.h"

#include "await.h"
#include "notation.h"

#define WARMING_INTERVAL_MS 1000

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

char *
brain_choose (Brain *brain, const char *const *moves, gint64 began, GError **error)
{
  ParlorGame *game = brain->entrant.game;
  guint n_empty = parlor_game_get_n_cells (game) - g_strv_length ((GStrv) moves);
  g_autofree char *list = notation_join (moves, G_MAXUINT);
  g_autoptr (ParlorSearch) search = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  gint64 asked;
  int planned;

  g_clear_handle_id (&brain->timer, g_source_remove);
  brain_wait_until_ready (brain);

  asked = g_get_monotonic_time ();
  planned = clock_plan (&brain->clock, measure_since (began), (n_empty + 1) / 2);
  search = new_search (brain, planned);
  parlor_search_set_work_limit (search, brain->work_limit);
  parlor_game_choose (game, brain->entrant.level, list, search, NULL, await_keep, &result);
  await_result (&result);

  clock_charge (&brain->clock, measure_since (began), measure_since (asked) - planned);
  keep_warm (brain);
  return parlor_game_choose_finish (game, result, error);
}

void
brain_clear (Brain *brain)
{
  g_clear_handle_id (&brain->timer, g_source_remove);
  brain_wait_until_ready (brain);
  g_clear_object (&brain->entrant.game);
}
