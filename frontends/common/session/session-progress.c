/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-progress.h"

#define REVIEW_WAIT_MS 1500

struct _SessionProgress {
  GObject parent_instance;

  SessionSeat *seat;
  ParlorGame *game;
  ParlorProgress *progress;
  GCancellable *call;
  guint timer;
};

G_DEFINE_FINAL_TYPE (SessionProgress, session_progress, G_TYPE_OBJECT)

static guint changed_signal;

static void read_progress (SessionProgress *self);

static void
on_waited (gpointer user_data)
{
  SESSION_PROGRESS (user_data)->timer = 0;
  read_progress (user_data);
}

static void
on_read (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorProgress) progress =
      parlor_game_read_progress_finish (PARLOR_GAME (game), result, &error);
  SessionProgress *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->call);
  if (progress == NULL) {
    session_seat_report (self->seat, error);
    return;
  }

  if (parlor_progress_get_unreviewed (progress) > 0)
    self->timer = g_timeout_add_once (REVIEW_WAIT_MS, on_waited, self);
  if (self->progress != NULL && g_variant_equal (parlor_progress_get_variant (progress),
                                                 parlor_progress_get_variant (self->progress)))
    return;
  g_clear_pointer (&self->progress, parlor_progress_unref);
  self->progress = g_steal_pointer (&progress);
  g_signal_emit (self, changed_signal, 0);
}

static void
call_off (SessionProgress *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->call);
  g_clear_object (&self->call);
}

static void
read_progress (SessionProgress *self)
{
  call_off (self);
  self->call = g_cancellable_new ();
  parlor_game_read_progress (self->game, self->call, on_read, self);
}

ParlorProgress *
session_progress_get (SessionProgress *self)
{
  return self->progress;
}

gboolean
session_progress_is_reading (SessionProgress *self)
{
  return self->call != NULL;
}

static void
session_progress_finalize (GObject *object)
{
  SessionProgress *self = SESSION_PROGRESS (object);

  call_off (self);
  g_clear_pointer (&self->progress, parlor_progress_unref);
  g_object_unref (self->game);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_progress_parent_class)->finalize (object);
}

static void
session_progress_class_init (SessionProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_progress_finalize;
  changed_signal = g_signal_new ("changed", SESSION_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
session_progress_init (SessionProgress *self)
{
}

SessionProgress *
session_progress_new (SessionSeat *seat, ParlorGame *game)
{
  SessionProgress *self = g_object_new (SESSION_TYPE_PROGRESS, NULL);
  GListModel *tables = parlor_game_get_all_tables (game);

  self->seat = g_object_ref (seat);
  self->game = g_object_ref (game);
  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    g_signal_connect_object (table, "notify::statistics", G_CALLBACK (read_progress), self,
                             G_CONNECT_SWAPPED);
  }
  read_progress (self);
  return self;
}

GArray *
session_progress_list_ratings (GPtrArray *points)
{
  GArray *values = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (double)), points->len);

  for (guint i = 0; i < points->len; i++)
    g_array_index (values, double, i) = parlor_rating_point_get_rating (points->pdata[i]);
  return values;
}

GArray *
session_progress_list_accuracies (ParlorProgress *progress)
{
  GPtrArray *rounds = parlor_progress_get_rounds (progress);
  GArray *values = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (double)), rounds->len);

  for (guint i = 0; i < rounds->len; i++)
    g_array_index (values, double, i) = parlor_reviewed_round_get_accuracy (rounds->pdata[i]);
  return values;
}
