/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-verdicts.h"

#define KEY "session-verdicts"

typedef struct {
  guint starter;
  guint n_given;
  GStrv moves;
  GPtrArray *steps;
} Verdicts;

static void
verdicts_free (gpointer data)
{
  g_autofree Verdicts *verdicts = data;

  g_strfreev (verdicts->moves);
  g_ptr_array_unref (verdicts->steps);
}

static void
forget (GObject *game)
{
  g_signal_handlers_disconnect_by_func (game, forget, NULL);
  g_object_set_data (game, KEY, NULL);
}

void
session_verdicts_keep (const SessionRound *round, GPtrArray *steps)
{
  Verdicts verdicts = { round->starter, round->n_given, g_strdupv (round->moves),
                        g_ptr_array_ref (steps) };
  GObject *game = G_OBJECT (round->game);

  forget (game);
  g_object_set_data_full (game, KEY, g_memdup2 (&verdicts, sizeof verdicts), verdicts_free);
  /* Its plugin was rebuilt. */
  g_signal_connect (game, "notify::name", G_CALLBACK (forget), NULL);
}

const GPtrArray *
session_verdicts_find (const SessionRound *round)
{
  const Verdicts *verdicts = g_object_get_data (G_OBJECT (round->game), KEY);

  return verdicts != NULL && verdicts->starter == round->starter &&
                 verdicts->n_given == round->n_given &&
                 g_strv_equal ((const char *const *) verdicts->moves,
                               (const char *const *) round->moves)
             ? verdicts->steps
             : NULL;
}
