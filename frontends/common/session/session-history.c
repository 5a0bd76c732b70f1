/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-history.h"

#define PAGE_ROUNDS 40

struct _SessionHistory {
  GObject parent_instance;

  SessionSeat *seat;
  ParlorTable *table;
  GPtrArray *rounds;
  gboolean has_more;
  GCancellable *reading; /* NULL between calls */
  guint64 before;        /* that is being read from */
};

G_DEFINE_FINAL_TYPE (SessionHistory, session_history, G_TYPE_OBJECT)

static guint grown_signal;

static void
on_page (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) page = parlor_table_history_finish (PARLOR_TABLE (table), result, &error);
  SessionHistory *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->reading);
  if (page == NULL) {
    session_seat_report (self->seat, error);
    return;
  }

  if (self->before == 0) {
    g_clear_pointer (&self->rounds, g_ptr_array_unref);
    self->rounds = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_round_unref);
  }

  guint first = self->rounds->len;
  for (guint i = 0; i < MIN (page->len, PAGE_ROUNDS); i++)
    g_ptr_array_add (self->rounds, parlor_round_ref (page->pdata[i]));
  self->has_more = page->len > PAGE_ROUNDS;
  g_signal_emit (self, grown_signal, 0, first);
}

static void
stop_reading (SessionHistory *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* One round more than a page tells whether there is another page. */
static void
read_page (SessionHistory *self, guint64 before)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  self->before = before;
  parlor_table_history (self->table, before, PAGE_ROUNDS + 1, self->reading, on_page, self);
}

static void
reread (SessionHistory *self)
{
  read_page (self, 0);
}

static void
session_history_finalize (GObject *object)
{
  SessionHistory *self = SESSION_HISTORY (object);

  stop_reading (self);
  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  g_object_unref (self->table);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_history_parent_class)->finalize (object);
}

static void
session_history_class_init (SessionHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_history_finalize;
  grown_signal = g_signal_new ("grown", SESSION_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
session_history_init (SessionHistory *self)
{
}

SessionHistory *
session_history_new (SessionSeat *seat, ParlorTable *table)
{
  SessionHistory *self = g_object_new (SESSION_TYPE_HISTORY, NULL);

  self->seat = g_object_ref (seat);
  self->table = g_object_ref (table);
  /* A practice round joins and leaves the history without changing the statistics. */
  g_signal_connect_object (table, "notify::statistics", G_CALLBACK (reread), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "ended", G_CALLBACK (reread), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "record-cleared", G_CALLBACK (reread), self, G_CONNECT_SWAPPED);
  /* Damage can take rounds away and leave the statistics. */
  g_signal_connect_object (session_seat_get_client (seat), "notify::notices", G_CALLBACK (reread),
                           self, G_CONNECT_SWAPPED);
  reread (self);
  return self;
}

GPtrArray *
session_history_get_rounds (SessionHistory *self)
{
  return self->rounds;
}

gboolean
session_history_is_reading (SessionHistory *self)
{
  return self->reading != NULL;
}

gboolean
session_history_has_more (SessionHistory *self)
{
  return self->has_more;
}

void
session_history_read_more (SessionHistory *self)
{
  if (self->has_more && self->reading == NULL)
    read_page (self, parlor_round_get_id (self->rounds->pdata[self->rounds->len - 1]));
}
