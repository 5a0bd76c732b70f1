/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-notices.h"

#include "wording.h"

struct _SessionNotices {
  GObject parent_instance;

  GQueue open; /* of OpenNotice */
  guint64 last_id;
};

G_DEFINE_FINAL_TYPE (SessionNotices, session_notices, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  char *text;
  char *fault; /* its detail, if that is how a plugin stood when the notice came */
} OpenNotice;

static void
open_notice_free (gpointer data)
{
  OpenNotice *notice = data;

  g_free (notice->text);
  g_free (notice->fault);
  g_free (notice);
}

static gboolean
is_present_fault (ParlorClient *client, const char *detail)
{
  GPtrArray *plugins = parlor_client_get_plugins (client);

  for (guint i = 0; i < plugins->len; i++) {
    g_autofree char *fault = g_strjoin (": ", parlor_plugin_file_get_path (plugins->pdata[i]),
                                        parlor_plugin_file_get_reason (plugins->pdata[i]), NULL);

    if (g_str_equal (fault, detail))
      return TRUE;
  }
  return FALSE;
}

static OpenNotice *
open_notice_new (ParlorClient *client, ParlorNotice *notice)
{
  const char *detail = parlor_notice_get_detail (notice);
  OpenNotice *open = g_new (OpenNotice, 1);

  open->text = wording_notice (client, notice);
  open->fault = is_present_fault (client, detail) ? g_strdup (detail) : NULL;
  return open;
}

static void
drop_mended_faults (ParlorClient *client, GParamSpec *unused, SessionNotices *self)
{
  GList *next;

  for (GList *link = self->open.head; link != NULL; link = next) {
    OpenNotice *notice = link->data;

    next = link->next;
    if (notice->fault != NULL && !is_present_fault (client, notice->fault)) {
      open_notice_free (notice);
      g_queue_delete_link (&self->open, link);
    }
  }
  g_signal_emit (self, changed_signal, 0);
}

/* A notice is dismissed as soon as it is taken, so that no other front end tells it again. */
static void
take_notices (ParlorClient *client, GParamSpec *unused, SessionNotices *self)
{
  GPtrArray *notices = parlor_client_get_notices (client);

  for (guint i = 0; i < notices->len; i++) {
    if (parlor_notice_get_id (notices->pdata[i]) <= self->last_id)
      continue;
    self->last_id = parlor_notice_get_id (notices->pdata[i]);
    g_queue_push_head (&self->open, open_notice_new (client, notices->pdata[i]));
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
  g_queue_clear_full (&SESSION_NOTICES (object)->open, open_notice_free);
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
  g_signal_connect_object (client, "notify::plugins", G_CALLBACK (drop_mended_faults), self, 0);
  take_notices (client, NULL, self);
  return self;
}

const char *
session_notices_peek (SessionNotices *self)
{
  const OpenNotice *notice = g_queue_peek_head (&self->open);

  return notice != NULL ? notice->text : NULL;
}

void
session_notices_close (SessionNotices *self)
{
  if (self->open.length > 0)
    open_notice_free (g_queue_pop_head (&self->open));
  g_signal_emit (self, changed_signal, 0);
}
