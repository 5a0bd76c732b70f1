/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-record-rules.h"

#include "wording.h"

#include <glib/gi18n.h>

/* The service does not say which move it refused, so a refused list is bisected. */
typedef struct {
  guint starter;
  const MoveList *list;
  MoveListSource source;
  guint n_asked;
  guint n_legal;         /* so many moves can be played, if there is a position */
  guint n_refused;       /* and so many can't */
  ParlorPosition *legal; /* after n_legal moves */
} Trial;

static void ask (GTask *task, guint n_moves);

static void
trial_free (gpointer data)
{
  g_autofree Trial *trial = data;

  g_clear_pointer (&trial->legal, parlor_position_unref);
}

gboolean
session_record_is_refusal (const GError *error)
{
  return g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_INVALID_MOVE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_ILLEGAL_MOVE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_GAME_OVER);
}

static GError *
explain (ParlorGame *game, const Trial *trial)
{
  const ListItem *move = move_list_get (trial->list, trial->n_legal);
  g_autofree char *cause =
      parlor_position_get_state (trial->legal) == PARLOR_STATE_PLAYING
          ? wording_refusal (game, trial->legal, move->text)
          : g_strdup_printf (_ ("“%s” comes after the end of the round."), move->text);
  GError *error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);

  move_list_locate_error (&error, trial->source, move->line, trial->n_legal);
  return error;
}

static void
on_described (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Trial *trial = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  ParlorPosition *position = parlor_game_describe_finish (PARLOR_GAME (game), result, &error);

  if (position != NULL) {
    g_clear_pointer (&trial->legal, parlor_position_unref);
    trial->legal = position;
    trial->n_legal = trial->n_asked;
  } else if (trial->n_asked > 0 && session_record_is_refusal (error)) {
    trial->n_refused = trial->n_asked;
  } else {
    g_task_return_error (task, g_steal_pointer (&error));
    return;
  }

  if (position != NULL && trial->n_legal == trial->list->moves->len)
    g_task_return_pointer (task, g_steal_pointer (&trial->legal),
                           (GDestroyNotify) parlor_position_unref);
  else if (trial->legal != NULL && trial->n_legal + 1 == trial->n_refused)
    g_task_return_error (task, explain (PARLOR_GAME (game), trial));
  else
    ask (task, (trial->n_legal + trial->n_refused) / 2);
}

static void
ask (GTask *task, guint n_moves)
{
  Trial *trial = g_task_get_task_data (task);
  g_autofree char *moves = move_list_join (trial->list, n_moves);

  trial->n_asked = n_moves;
  parlor_game_describe (g_task_get_source_object (task), trial->starter, moves,
                        g_task_get_cancellable (task), on_described, g_object_ref (task));
}

void
session_record_play (ParlorGame *game,
                     guint starter,
                     const MoveList *list,
                     MoveListSource source,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (game, cancellable, callback, data);
  Trial trial = { .starter = starter, .list = list, .source = source };

  g_task_set_task_data (task, g_memdup2 (&trial, sizeof trial), trial_free);
  ask (task, list->moves->len);
}

ParlorPosition *
session_record_play_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
