/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a round from a file. */

#include "echo.h"
#include "move-list.h"
#include "session-record.h"

#include <glib/gi18n.h>

typedef struct {
  ParlorGame *fallback;
  char bytes[MOVE_LIST_MAX_BYTES + 1]; /* one past the limit shows that there are too many */
} Load;

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  g_object_unref (load->fallback);
}

/* The system's message may hold the file's name, which can be anything. */
static void
fail (GTask *task, const GError *error)
{
  g_autofree char *text = echo_printable (error->message);

  g_task_return_new_error (task, error->domain, error->code, "%s", text);
}

static void
on_round (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  SessionRound *round = session_record_read_finish (result, &error);

  if (round != NULL)
    g_task_return_pointer (task, round, (GDestroyNotify) session_round_unref);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  Load *load = g_task_get_task_data (task);
  gsize length;

  if (!g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &length, &error)) {
    fail (task, error);
    return;
  }
  bytes = g_bytes_new (load->bytes, length);
  session_record_read (g_task_get_source_object (task), load->fallback, bytes,
                       g_task_get_cancellable (task), on_round, g_object_ref (task));
}

static void
on_opened (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read_finish (G_FILE (file), result, &error);
  Load *load = g_task_get_task_data (task);

  if (stream == NULL)
    fail (task, error);
  else
    g_input_stream_read_all_async (G_INPUT_STREAM (stream), load->bytes, sizeof load->bytes,
                                   G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_read,
                                   g_object_ref (task));
}

/* Opening a pipe or a terminal could wait for ever. */
static void
on_queried (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);

  if (info == NULL)
    fail (task, error);
  else if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY,
                             _ ("This is a folder, not a saved round."));
  else if (g_file_info_get_file_type (info) == G_FILE_TYPE_SPECIAL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                             _ ("This is a device or a pipe, not a saved round."));
  else
    g_file_read_async (G_FILE (file), G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_opened,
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
  GTask *task = g_task_new (client, cancellable, callback, data);
  Load *load = g_new (Load, 1);

  load->fallback = g_object_ref (fallback);
  g_task_set_task_data (task, load, load_free);
  g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, cancellable, on_queried, task);
}
