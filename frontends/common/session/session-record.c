/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a round: the bytes, then the record, then its moves by the rules. */

#include "session-record.h"

#include "record.h"
#include "session-record-rules.h"
#include "wording.h"

#include <glib/gi18n.h>

typedef struct {
  ParlorGame *game;
  Record *record;
  MoveList *list;
  char buffer[MOVE_LIST_MAX_BYTES + 1]; /* a byte more than the limit shows an endless input */
} Reading;

static void
reading_free (gpointer data)
{
  g_autofree Reading *reading = data;

  g_object_unref (reading->game);
  g_clear_pointer (&reading->record, record_free);
  g_clear_pointer (&reading->list, move_list_free);
}

static GTask *
new_task (ParlorClient *client,
          ParlorGame *fallback,
          GCancellable *cancellable,
          GAsyncReadyCallback callback,
          gpointer data)
{
  GTask *task = g_task_new (client, cancellable, callback, data);
  Reading *reading = g_new0 (Reading, 1);

  reading->game = g_object_ref (fallback);
  g_task_set_task_data (task, reading, reading_free);
  return task;
}

static void
fail (GTask *task, const GError *error)
{
  g_autofree char *text = wording_error (g_task_get_source_object (task), error);

  g_task_return_new_error (
      task, G_IO_ERROR, error->domain == G_IO_ERROR ? error->code : G_IO_ERROR_FAILED, "%s", text);
}

static void
on_played (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorPosition) position = session_record_play_finish (result, &error);
  SessionRound *round;

  if (position == NULL) {
    fail (task, error);
    return;
  }
  round = session_round_new (PARLOR_GAME (game), parlor_position_get_starter (position),
                             parlor_position_get_moves (position));
  round->state = parlor_position_get_state (position);
  g_task_return_pointer (task, round, (GDestroyNotify) session_round_unref);
}

static void
read_bytes (GTask *task, const char *bytes, gsize length)
{
  Reading *reading = g_task_get_task_data (task);
  ParlorClient *client = g_task_get_source_object (task);
  g_autoptr (GError) error = NULL;
  Notation notation;

  reading->record = record_open (bytes, length, &error);
  if (reading->record != NULL) {
    if (reading->record->game != NULL && parlor_client_get_game (client, reading->record->game))
      g_set_object (&reading->game, parlor_client_get_game (client, reading->record->game));
    notation = typed_move_get_notation (reading->game);
    reading->list = record_read_moves (reading->record, &notation, &error);
  }
  if (reading->list == NULL)
    fail (task, error);
  else
    session_record_play (reading->game, MAX (reading->record->starter, 1), reading->list,
                         MOVE_LIST_FILE, g_task_get_cancellable (task), on_played,
                         g_object_ref (task));
}

void
session_record_read (ParlorClient *client,
                     ParlorGame *fallback,
                     GBytes *bytes,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = new_task (client, fallback, cancellable, callback, data);

  read_bytes (task, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  Reading *reading = g_task_get_task_data (task);
  gsize length;

  if (g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &length, &error))
    read_bytes (task, reading->buffer, length);
  else
    fail (task, error);
}

static void
on_opened (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read_finish (G_FILE (file), result, &error);
  Reading *reading = g_task_get_task_data (task);

  if (stream == NULL)
    fail (task, error);
  else
    g_input_stream_read_all_async (G_INPUT_STREAM (stream), reading->buffer, sizeof reading->buffer,
                                   G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_read,
                                   g_object_ref (task));
}

void
session_record_read_file (ParlorClient *client,
                          ParlorGame *fallback,
                          GFile *file,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  g_file_read_async (file, G_PRIORITY_DEFAULT, cancellable, on_opened,
                     new_task (client, fallback, cancellable, callback, data));
}

SessionRound *
session_record_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
