/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Ratings, and how the person's play has gone. */

#include "wording.h"

#include <glib/gi18n-lib.h>

char *
wording_rating (ParlorTable *table)
{
  if (parlor_table_get_rating (table) <= 0)
    return NULL;
  return g_strdup_printf ("%.0f%s", parlor_table_get_rating (table),
                          parlor_table_get_provisional (table) ? "?" : "");
}

char *
wording_player_figure (guint player, ParlorTable *table)
{
  ParlorStatistics *statistics = parlor_table_get_statistics (table);
  g_autofree char *rating = wording_rating (table);
  guint strength = parlor_table_get_strength (table);
  guint wins = player == 1 ? parlor_statistics_get_wins (statistics)
                           : parlor_statistics_get_losses (statistics);

  if (!wording_says_you (table) || parlor_table_get_friend (table) != NULL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%'u win", "%'u wins", wins), wins);
  if (player == 1)
    /* Translators: %s is a number, with a question mark while it is still uncertain. */
    return rating != NULL ? g_strdup_printf (_ ("Rating %s"), rating) : NULL;
  if (strength == 0)
    return NULL;
  /* Translators: The rating at which the rival plays, or at which it was told to stay. */
  return g_strdup_printf (
      parlor_table_get_held_strength (table) > 0 ? _ ("Held at %u") : _ ("Strength %u"), strength);
}

char *
wording_rating_change (ParlorTable *table)
{
  if (parlor_table_get_rating_change (table) == 0)
    return NULL;
  /* A first result moves it by hundreds, which says more of the guess before than of the person. */
  if (parlor_table_get_provisional (table))
    return g_strdup_printf (_ ("Your rating is about %.0f so far."),
                            parlor_table_get_rating (table));
  /* Translators: A rating, and by how much it has changed. */
  return g_strdup_printf (_ ("Your rating is now %1$.0f (%2$+d)."), parlor_table_get_rating (table),
                          parlor_table_get_rating_change (table));
}

/* The swings of a provisional rating are no progress. */
char *
wording_rating_trend (GPtrArray *points)
{
  guint first = 0;

  if (points->len == 0)
    return g_strdup (_ ("Not rated yet"));
  while (first < points->len - 1 && parlor_rating_point_is_provisional (points->pdata[first]))
    first++;

  ParlorRatingPoint *last = points->pdata[points->len - 1];
  double now = parlor_rating_point_get_rating (last);
  double change = now - parlor_rating_point_get_rating (points->pdata[first]);
  g_autofree char *since =
      /* Translators: A day, in the format of g_date_time_format(). */
      g_date_time_format (parlor_rating_point_get_time (points->pdata[first]), _ ("%-e %b %Y"));

  if (parlor_rating_point_is_provisional (last))
    /* Translators: %.0f is a rating that rests on few results. */
    return g_strdup_printf (_ ("About %.0f so far"), now);
  if (ABS (change) < 1)
    return g_strdup_printf ("%.0f", now);
  /* Translators: A rating, by how much it has changed, and a day. */
  return g_strdup_printf (change > 0 ? _ ("%1$.0f, up %2$.0f since %3$s")
                                     : _ ("%1$.0f, down %2$.0f since %3$s"),
                          now, ABS (change), since);
}

char *
wording_recent_accuracy (ParlorProgress *progress)
{
  GPtrArray *rounds = parlor_progress_get_rounds (progress);
  guint n_waiting = parlor_progress_get_unreviewed (progress), sum = 0;
  g_autofree char *waiting =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u round is still being reviewed.",
                                    "%u rounds are still being reviewed.", n_waiting),
                       n_waiting);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rounds->len; i++)
    sum += parlor_reviewed_round_get_accuracy (rounds->pdata[i]);
  if (rounds->len > 0)
    g_string_printf (text,
                     g_dngettext (GETTEXT_PACKAGE, "%1$u%% accuracy in the last round.",
                                  "%1$u%% accuracy in the last %2$u rounds.", rounds->len),
                     (sum + rounds->len / 2) / rounds->len, rounds->len);
  else if (n_waiting == 0)
    g_string_assign (text, _ ("Finish a round against the computer to see how well you played."));
  wording_append (text, " ", n_waiting > 0 ? waiting : NULL);
  return g_string_free (text, FALSE);
}

char *
wording_progress (ParlorGame *game, ParlorProgress *progress)
{
  g_autofree char *rival = wording_rating_trend (parlor_progress_get_rival_ratings (progress));
  g_autofree char *puzzles = wording_rating_trend (parlor_progress_get_puzzle_ratings (progress));
  g_autofree char *accuracy = wording_recent_accuracy (progress);
  GString *text = g_string_new (NULL);

  g_string_printf (text, C_ ("listing", "%1$s: %2$s."), _ ("Against the Rival"), rival);
  if (parlor_game_get_puzzle_table (game) != NULL)
    g_string_append_printf (g_string_append_c (text, '\n'), C_ ("listing", "%1$s: %2$s."),
                            _ ("At Puzzles"), puzzles);
  wording_append (text, "\n", accuracy);
  return g_string_free (text, FALSE);
}

char *
wording_misses (ParlorTheme *theme)
{
  /* Translators: Puzzles of one theme: how many were missed, and how many tried. */
  return g_strdup_printf (_ ("Missed %1$u of %2$u"), parlor_theme_get_missed (theme),
                          parlor_theme_get_tried (theme));
}

char *
wording_mistakes (ParlorProgress *progress)
{
  guint n_kept = parlor_progress_get_mistakes (progress);
  guint n_due = parlor_progress_get_mistakes_due (progress);

  if (n_kept == 0)
    return g_strdup (_ ("The lessons from your rounds come back here as puzzles"));
  if (n_due == 0)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u will come back later", "%u will come back later", n_kept),
        n_kept);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u to try now", "%u to try now", n_due),
                          n_due);
}
