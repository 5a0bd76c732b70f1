/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round to look back on: the table's own, or one from its history. */

#include "config.h"

#include "past-round.h"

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

static PastRound *
new_from_history (ParlorTable *table, ParlorRound *round)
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
    return new_from_history (table, page->pdata[0]);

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

const char *
past_round_word_result (const PastRound *round)
{
  return wording_result (round->state, round->resigned, round->table);
}
