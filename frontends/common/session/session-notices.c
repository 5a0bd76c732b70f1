/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-notices.h"

#include "wording.h"

struct _SessionNotices {
  GObject parent_instance;

  GQueue texts;
  guint64 last_id;
};

G_DEFINE_FINAL_TYPE (SessionNotices, session_notices, G_TYPE_OBJECT)

static guint changed_signal;

/* A notice is dismissed as soon as it is taken, so that no other front end tells it again. */
static void
take_notices (ParlorClient *client, GParamSpec *unused, SessionNotices *self)
{
  GPtrArray *notices = parlor_client_get_notices (client);

  for (guint i = 0; i < notices->len; i++) {
    if (parlor_notice_get_id (notices->pdata[i]) <= self->last_id)
      continue;
    self->last_id = parlor_notice_get_id (notices->pdata[i]);
    g_queue_push_head (&self->texts, wording_notice (client, notices->pdata[i]));
    parlor_client_dismiss (client, notices->pdata[i], NULL, NULL, NULL);
  }
  /* Other saves count their notices anew. */
  if (notices->len == 0)
    self->last_id = 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
session_notices_finalize (GObject *object)
{
  g_queue_clear_full (&SESSION_NOTICES (object)->texts, g_free);
  G_OBJECT_CLASS (session_notices_parent_class)->finalize (object);
}

static void
session_notices_class_init (SessionNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_notices_finalize;
  changed_signal = g_signal_new ("changed", SESSION_TYPE_NOTICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
session_notices_init (SessionNotices *self)
{
}

SessionNotices *
session_notices_new (ParlorClient *client)
{
  SessionNotices *self = g_object_new (SESSION_TYPE_NOTICES, NULL);

  g_signal_connect_object (client, "notify::notices", G_CALLBACK (take_notices), self, 0);
  take_notices (client, NULL, self);
  return self;
}

const char *
session_notices_peek (SessionNotices *self)
{
  return g_queue_peek_head (&self->texts);
}

void
session_notices_close (SessionNotices *self)
{
  g_free (g_queue_pop_head (&self->texts));
  g_signal_emit (self, changed_signal, 0);
}
