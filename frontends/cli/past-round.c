/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round to look back on: the table's own, or one from its history. */

#include "config.h"

#include "past-round.h"

#include "input/positions.h"
#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>

static PastRound *
new_with_moves (ParlorTable *table, guint starter, const char *const *moves)
{
  PastRound *past = g_new0 (PastRound, 1);

  past->table = g_object_ref (table);
  past->starter = starter;
  past->moves = g_strdupv ((GStrv) moves);
  past->n_moves = g_strv_length (past->moves);
  return past;
}

PastRound *
past_round_new (ParlorTable *table, ParlorRound *round)
{
  PastRound *past =
      new_with_moves (table, parlor_round_get_starter (round), parlor_round_get_moves (round));

  past->id = parlor_round_get_id (round);
  past->state = parlor_round_get_state (round);
  past->resigned = parlor_round_get_resigned (round);
  return past;
}

PastRound *
past_round_find (ParlorTable *table, guint64 id, GError **error)
{
  g_autoptr (GPtrArray) page = NULL;

  if (id == 0 && parlor_table_get_state (table) != PARLOR_STATE_PLAYING) {
    PastRound *past =
        new_with_moves (table, parlor_table_get_starter (table), parlor_table_get_moves (table));

    past->state = parlor_table_get_state (table);
    past->resigned = parlor_table_get_resigned (table);
    return past;
  }

  page = parlor_table_history_sync (table, id != 0 ? id + 1 : 0, 1, NULL, error);
  if (page == NULL)
    return NULL;
  if (page->len > 0 && (id == 0 || parlor_round_get_id (page->pdata[0]) == id))
    return past_round_new (table, page->pdata[0]);

  if (id == 0)
    output_fail (error, _ ("No round has been finished yet."));
  else
    output_fail (error, _ ("This table has no such round. “parlor history” lists those it has."));
  return NULL;
}

void
past_round_free (PastRound *round)
{
  g_object_unref (round->table);
  g_strfreev (round->moves);
  g_free (round);
}

ParlorPosition *
past_round_describe (const PastRound *round, guint n_moves, GError **error)
{
  g_autofree char *moves = positions_join ((const char *const *) round->moves, n_moves);

  return parlor_game_describe_sync (parlor_table_get_game (round->table), round->starter, moves,
                                    NULL, error);
}

const char *
past_round_word_result (const PastRound *round)
{
  return wording_result (round->state, round->resigned, parlor_table_get_two_player (round->table));
}

GPtrArray *
past_round_pick_reasons (ParlorReviewStep *step)
{
  ParlorVerdict verdict = parlor_review_step_get_verdict (step);
  gboolean is_sound = verdict == PARLOR_VERDICT_BEST || verdict == PARLOR_VERDICT_GOOD;
  GPtrArray *all = parlor_review_step_get_reasons (step);
  GPtrArray *picked = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_mark_unref);

  for (guint i = 0; i < all->len; i++)
    if (is_sound || parlor_mark_is_warning (all->pdata[i]))
      g_ptr_array_add (picked, parlor_mark_ref (all->pdata[i]));
  return picked;
}

char *
past_round_word_advice (const PastRound *round, ParlorReviewStep *step)
{
  g_autoptr (GPtrArray) marks = past_round_pick_reasons (step);
  g_autofree char *reasons = wording_marks (marks);
  g_autofree char *better = wording_better_moves (parlor_table_get_game (round->table), step);
  g_autofree char *why = wording_marks (parlor_review_step_get_best_reasons (step));
  g_autofree char *advice = NULL;

  if (better == NULL)
    return g_steal_pointer (&reasons);
  advice = g_strjoin (" ", better, why, NULL);
  return reasons != NULL ? g_strjoin ("\n", reasons, advice, NULL) : g_steal_pointer (&advice);
}
