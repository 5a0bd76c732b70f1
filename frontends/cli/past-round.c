/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round to look back on: the table's own, or one from its history. */

#include "past-round.h"

#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>

static PastRound *
past_round_new (
    ParlorTable *table, guint64 id, guint starter, const char *const *moves, const char *result)
{
  PastRound *past = g_new (PastRound, 1);

  *past = (PastRound){ g_object_ref (table),          id,    starter, g_strdupv ((GStrv) moves),
                       g_strv_length ((GStrv) moves), result };
  return past;
}

static PastRound *
new_from_history (ParlorTable *table, ParlorRound *round)
{
  return past_round_new (table, parlor_round_get_id (round), parlor_round_get_starter (round),
                         parlor_round_get_moves (round), wording_round_result (round, table));
}

PastRound *
past_round_find (ParlorTable *table, guint64 id, GError **error)
{
  g_autoptr (GPtrArray) page = NULL;

  if (id == 0 && parlor_table_get_state (table) != PARLOR_STATE_PLAYING)
    return past_round_new (table, 0, parlor_table_get_starter (table),
                           parlor_table_get_moves (table), wording_table_state (table));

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
