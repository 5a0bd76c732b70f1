/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes the client, and gathers its failures. */

#include "app-service.h"

#include "app-news.h"
#include "session-family.h"
#include "wording.h"

/* An attempt to connect that fails later than this met a service that is stuck, not one that dies.
 */
#define SLOW_FAILURE (10 * G_TIME_SPAN_SECOND)

struct _AppService {
  GObject parent_instance;

  GDBusConnection *bus;
  ParlorClient *client;
  SessionSeat *seat;
  GCancellable *cancellable;
  gboolean is_connecting;
  gint64 attempted_at;
  char *failure; /* of the last attempt to make a client */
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

static void
adopt_client (AppService *self)
{
  ParlorClient *client = self->client;
  g_autoptr (GPtrArray) tables = session_list_tables (client, NULL);

  for (guint i = 0; i < tables->len; i++)
    app_news_mark_seen (tables->pdata[i]);

  session_seat_set_client (self->seat, client);
  g_signal_connect_object (client, "notify::failure", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::stalled", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::saves", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "reloaded", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  emit_changed (self);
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
app_service_set_seat (AppService *self, SessionSeat *seat)
{
  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::failure", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  if (!self->is_connecting)
    tell_outcome (self);
}

char *
app_service_dup_trouble (AppService *self)
{
  if (self->client != NULL)
    return session_seat_dup_trouble (self->seat);
  return self->failure != NULL ? wording_unreachable (self->failure) : NULL;
}

void
app_service_retry (AppService *self)
{
  if (self->client != NULL) {
    parlor_client_refresh (self->client, self->cancellable, NULL, NULL);
    session_seat_retry (self->seat);
  } else if (!self->is_connecting) {
    start_connecting (self);
  }
}
