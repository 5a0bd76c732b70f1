/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "plain-review.h"

#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>

#define UNTOLD "untold"

static const struct {
  const char *word;
  const char *action;
  const char *description;
  const char *table_word; /* which does the like at the table */
} orders[] = {
  { "lesson", "lesson", N_ ("Go to the next lesson") },
  { "find", "find", N_ ("Look for a better move, and type it") },
  { "best", "best", N_ ("Tell the best move"), "hint" },
  { "next", "next", N_ ("Go one move on"), "redo" },
  { "back", "previous", N_ ("Go one move back"), "undo" },
  { "start", "first", N_ ("Go to the start") },
  { "study", "study", N_ ("Play on from here for both sides") },
  { "round", "leave", N_ ("Return to the round as it was played") },
  { "retry", "try-again", N_ ("Start a practice round from here") },
};

/* Only the last word on a scene is told, since all of it is waited for. */
static void
on_changed (GObject *review, const char *spoken)
{
  if (spoken != NULL)
    g_object_set_data_full (review, UNTOLD, g_strdup (spoken), g_free);
}

static void
tell_scene (SessionReview *review)
{
  g_autoptr (SessionReview) kept = g_object_ref (review);

  while (session_review_is_busy (kept))
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *untold = g_object_steal_data (G_OBJECT (kept), UNTOLD);
  output_line (untold);
}

SessionReview *
plain_review_open (SessionSeat *seat, SessionRound *round)
{
  SessionReview *review = session_review_new (seat, round);

  g_signal_connect (review, "changed", G_CALLBACK (on_changed), NULL);
  tell_scene (review);
  /* Translators: "help" and "done" are typed as they are. */
  output_line (_ ("Type a move to study it, “help” for more, or “done” to return to the table."));
  return review;
}

static void
tell_orders (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    g_autofree char *line =
        g_strdup_printf (C_ ("listing", "%1$s: %2$s."), orders[i].word, _ (orders[i].description));

    output_line (line);
  }
  /* Translators: The words in quotes are typed as they are. */
  output_line (_ ("“board” reads the board, and “done” returns to the table."));
}

static void
tell_board (SessionReview *review)
{
  const SessionRound *round = session_review_get_round (review);
  const SessionScene *scene = session_review_get_scene (review);
  g_autofree char *text =
      scene != NULL ? wording_board (round->game, scene->position, session_round_get_cast (round))
                    : NULL;

  output_line (text);
}

gboolean
plain_review_obey (SessionReview *review, const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    if (g_str_equal (word, orders[i].word) || g_strcmp0 (word, orders[i].table_word) == 0) {
      g_autoptr (SessionReview) kept = g_object_ref (review);

      session_review_act (kept, orders[i].action);
      tell_scene (kept);
      return TRUE;
    }
  }

  if (g_str_equal (word, "help"))
    tell_orders ();
  else if (g_str_equal (word, "board"))
    tell_board (review);
  else
    return FALSE;
  return TRUE;
}

void
plain_review_play (SessionReview *review, const char *typed)
{
  session_review_play (review, typed);
  tell_scene (review);
}
