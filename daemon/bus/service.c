/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/service.h"

#include "bus/bus-source.h"
#include "bus/object-tree.h"

#include <glib-unix.h>
#include <systemd/sd-daemon.h>

/* The next service may already be starting when this one gives up its name. It waits for the saves
 * longer than this one may keep them. */
#define GRACE_MS 1000
#define LOCK_PATIENCE (2 * G_TIME_SPAN_SECOND)

typedef enum {
  PHASE_SERVING,
  PHASE_RELEASING, /* calls to the name may still be on their way */
  PHASE_FINISHING, /* searches have the grace period to end */
  PHASE_LINGERING, /* the saves are handed over; searches that need none go on */
  PHASE_GONE,
} Phase;

typedef struct {
  sd_bus *bus;
  Lobby *lobby;
  Workers *workers;
  unsigned idle_timeout_ms;

  Callers *callers;
  SearchQueue *searches;
  ObjectTree *objects;

  Phase phase;
  bool must_hurry; /* it was told to stop, or it keeps the next service waiting */
  bool had_open_saves;
  guint timer; /* the idle timeout, and later the grace period */
} Service;

/* Leaving */

static void
on_grace_over (gpointer user_data)
{
  Service *service = user_data;

  service->timer = 0;
  service->phase = PHASE_LINGERING;
  lobby_close (service->lobby);
}

/* The bus keeps order, so every call that it sent to the name came before this reply. */
static int
on_name_released (sd_bus_message *reply, void *userdata, sd_bus_error *error)
{
  Service *service = userdata;

  service->phase = PHASE_FINISHING;
  service->timer = g_timeout_add_once (GRACE_MS, on_grace_over, service);
  return 0;
}

static void
begin_leaving (Service *service)
{
  g_clear_handle_id (&service->timer, g_source_remove);
  service->phase = PHASE_RELEASING;

  /* Or else systemd would take the loss of the name for the end, and kill the service. It starts
   * the next one only when this one has gone. */
  if (sd_notify (false, "STOPPING=1") > 0)
    service->must_hurry = true;
  if (sd_bus_release_name_async (service->bus, NULL, BUS_NAME, on_name_released, service) < 0)
    service->phase = PHASE_GONE;
}

static void
on_idle (gpointer user_data)
{
  Service *service = user_data;

  g_debug ("Leaving, since nobody needs the service");
  service->timer = 0;
  begin_leaving (service);
}

static gboolean
on_stop_signal (gpointer user_data)
{
  Service *service = user_data;

  service->must_hurry = true;
  if (service->phase == PHASE_SERVING)
    begin_leaving (service);
  return G_SOURCE_CONTINUE;
}

/* Serving */

static void
refresh_saves (Service *service)
{
  if (lobby_refresh (service->lobby, 0))
    object_announce (object_tree_find (service->objects, BUS_PATH));
  service->had_open_saves = lobby_get_store_status (service->lobby) == STORE_OPEN;
}

static void
watch_for_idleness (Service *service)
{
  if (callers_are_present (service->callers) || workers_are_busy (service->workers))
    g_clear_handle_id (&service->timer, g_source_remove);
  else if (service->timer == 0)
    service->timer = g_timeout_add_once (service->idle_timeout_ms, on_idle, service);
}

/* Decides what comes next, after anything has happened. */
static void
settle (Service *service)
{
  /* Saves that have just failed, or that the computer's move waits for, can't wait for a call. */
  if (lobby_get_store_status (service->lobby) != STORE_OPEN &&
      (service->had_open_saves || lobby_has_unsaved_answer (service->lobby)))
    refresh_saves (service);

  bool is_finished = service->phase >= PHASE_FINISHING && !workers_are_busy (service->workers);
  bool is_out_of_time = service->phase == PHASE_LINGERING && service->must_hurry;

  if (is_finished || is_out_of_time || sd_bus_is_open (service->bus) <= 0)
    service->phase = PHASE_GONE;
  else if (service->phase == PHASE_SERVING)
    watch_for_idleness (service);
}

/* A filter, since a client that only reads properties never reaches a method handler. */
static int
on_message (sd_bus_message *message, void *userdata, sd_bus_error *error)
{
  Service *service = userdata;

  if (sd_bus_message_is_method_call (message, NULL, NULL) <= 0)
    return 0;

  if (service->phase == PHASE_SERVING)
    g_clear_handle_id (&service->timer, g_source_remove);
  callers_add (service->callers, message);
  refresh_saves (service);
  return 0;
}

static void
on_caller_left (const Caller *caller, gpointer user_data)
{
  search_queue_drop_caller (((Service *) user_data)->searches, caller);
}

static void
serve (Service *service)
{
  g_autoptr (GSource) source = bus_source_new (service->bus);
  g_autoptr (sd_bus_slot) filter = NULL;

  if (sd_bus_add_filter (service->bus, &filter, on_message, service) < 0)
    g_error ("Out of memory");

  g_source_attach (source, NULL);
  for (settle (service); service->phase != PHASE_GONE; settle (service))
    g_main_context_iteration (NULL, TRUE);

  g_source_destroy (source);
  g_clear_handle_id (&service->timer, g_source_remove);
}

int
service_run (sd_bus *bus, Lobby *lobby, Workers *workers, unsigned idle_timeout_ms)
{
  Service service = { bus, lobby, workers, idle_timeout_ms };
  int result;

  /* For good: a second signal must not cut short the closing of the saves. */
  g_unix_signal_add (SIGTERM, on_stop_signal, &service);
  g_unix_signal_add (SIGINT, on_stop_signal, &service);

  /* The name comes first, so that a second service on this bus never touches the saves. Calls wait
   * in the socket meanwhile. */
  result = sd_bus_request_name (bus, BUS_NAME, 0);
  if (result < 0)
    return result;

  lobby_refresh (lobby, LOCK_PATIENCE);
  service.callers = callers_new (on_caller_left, &service);
  service.searches = search_queue_new (service.callers, workers);
  service.objects = object_tree_new (bus, lobby, service.searches);

  serve (&service);
  lobby_close (lobby);
  search_queue_free (service.searches);
  object_tree_free (service.objects);
  callers_free (service.callers);
  return 0;
}
