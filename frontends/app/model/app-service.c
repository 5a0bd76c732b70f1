/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes the client, and gathers its failures and its notices. */

#include "config.h"

#include "app-service.h"

#include "app-news.h"
#include "wording.h"

#include <glib/gi18n.h>

/* An attempt to connect that fails later than this met a service that is stuck, not one that dies.
 */
#define SLOW_FAILURE (10 * G_TIME_SPAN_SECOND)

struct _AppService {
  GObject parent_instance;

  GDBusConnection *bus;
  ParlorClient *client;
  AppSeat *seat;
  GCancellable *cancellable;
  gboolean is_connecting;
  gint64 attempted_at;
  char *failure;  /* of the last attempt to make a client */
  GQueue notices; /* their texts */
};

G_DEFINE_FINAL_TYPE (AppService, app_service, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void start_connecting (AppService *self);

static void
emit_changed (AppService *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A notice is dismissed as soon as it is taken, so that no other front end tells it again. */
static void
take_notices (AppService *self)
{
  GPtrArray *notices = parlor_client_get_notices (self->client);

  for (guint i = 0; i < notices->len; i++) {
    g_autofree char *text = wording_notice (self->client, notices->pdata[i]);

    if (g_queue_find_custom (&self->notices, text, (GCompareFunc) g_strcmp0) != NULL)
      continue;
    g_queue_push_tail (&self->notices, g_steal_pointer (&text));
    parlor_client_dismiss (self->client, notices->pdata[i], NULL, NULL, NULL);
  }
  emit_changed (self);
}

static void
adopt_client (AppService *self)
{
  ParlorClient *client = self->client;
  GListModel *tables = parlor_client_get_tables (client);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    app_news_mark_seen (table);
  }

  app_seat_set_client (self->seat, client);
  g_signal_connect_object (client, "notify::failure", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::stalled", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::saves", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "reloaded", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::notices", G_CALLBACK (take_notices), self,
                           G_CONNECT_SWAPPED);
  take_notices (self);
}

static void
tell_outcome (AppService *self)
{
  if (self->client != NULL)
    adopt_client (self);
  else
    emit_changed (self);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorClient) client = parlor_client_new_finish (result, &error);
  AppService *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->is_connecting = FALSE;
  g_clear_pointer (&self->failure, g_free);
  if (client == NULL)
    self->failure = g_strdup (error->message);
  g_set_object (&self->client, client);
  if (self->seat != NULL)
    tell_outcome (self);

  /* A stuck service may go on at any time. */
  if (client == NULL && g_get_monotonic_time () - self->attempted_at > SLOW_FAILURE)
    start_connecting (self);
}

static void
start_connecting (AppService *self)
{
  self->attempted_at = g_get_monotonic_time ();
  self->is_connecting = TRUE;
  g_async_initable_new_async (PARLOR_TYPE_CLIENT, G_PRIORITY_DEFAULT, self->cancellable,
                              on_connected, self, "connection", self->bus, NULL);
}

static void
app_service_finalize (GObject *object)
{
  AppService *self = APP_SERVICE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->seat);
  g_clear_object (&self->client);
  g_clear_object (&self->bus);
  g_queue_clear_full (&self->notices, g_free);
  g_free (self->failure);
  G_OBJECT_CLASS (app_service_parent_class)->finalize (object);
}

static void
app_service_class_init (AppServiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_service_finalize;

  signals[CHANGED] = g_signal_new ("changed", APP_TYPE_SERVICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
app_service_init (AppService *self)
{
  self->cancellable = g_cancellable_new ();
}

AppService *
app_service_new (GDBusConnection *bus)
{
  AppService *self = g_object_new (APP_TYPE_SERVICE, NULL);

  g_set_object (&self->bus, bus);
  start_connecting (self);
  return self;
}

void
app_service_set_seat (AppService *self, AppSeat *seat)
{
  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::failure", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  if (!self->is_connecting)
    tell_outcome (self);
}

gboolean
app_service_is_stalled (AppService *self)
{
  return self->client != NULL && parlor_client_get_stalled (self->client);
}

char *
app_service_dup_trouble (AppService *self)
{
  ParlorClient *client = self->client;
  const char *failure = client != NULL ? parlor_client_get_failure (client) : self->failure;

  if (failure != NULL) {
    g_autoptr (GError) error =
        g_error_new_literal (PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE, failure);

    return wording_error (client, error);
  }
  if (client == NULL)
    return NULL;
  if (parlor_client_get_current (client) == NULL)
    return g_strdup (_ ("No games are installed."));
  if (parlor_client_get_saves (client) != PARLOR_SAVES_OPEN)
    return g_strdup (wording_saves (parlor_client_get_saves (client)));
  return g_strdup (app_seat_get_failure (self->seat));
}

void
app_service_retry (AppService *self)
{
  if (self->client != NULL) {
    parlor_client_refresh (self->client, self->cancellable, NULL, NULL);
    app_seat_retry (self->seat);
  } else if (!self->is_connecting) {
    start_connecting (self);
  }
}

const char *
app_service_get_notice (AppService *self)
{
  return g_queue_peek_head (&self->notices);
}

void
app_service_close_notice (AppService *self)
{
  g_free (g_queue_pop_head (&self->notices));
  emit_changed (self);
}
