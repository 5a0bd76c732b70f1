/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/service.h"

#include "bus/bus-source.h"
#include "bus/gate.h"
#include "bus/manager-object.h"
#include "catalog/name-cache.h"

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
  Catalog *catalog;
  unsigned idle_timeout_ms;

  Callers *callers;
  SearchQueue *searches;
  ObjectTree *objects;
  Gate *gate;

  Phase phase;
  bool must_hurry; /* it was told to stop, or it keeps the next service waiting */
  bool had_open_saves;
  bool was_loading; /* plugins or their rounds */
  guint timer;      /* the idle timeout, and later the grace period */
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

static Object *
get_manager (const Service *service)
{
  return object_tree_find (service->objects, BUS_PATH);
}

static void
on_game_added (const Rules *rules, gpointer user_data)
{
  object_tree_add_game (((Service *) user_data)->objects, rules);
}

static void
on_game_leaving (const Rules *rules, gpointer user_data)
{
  Service *service = user_data;

  gate_forget_game (service->gate, rules);
  object_tree_remove_game (service->objects, rules);
}

static void
follow_plugins (Service *service)
{
  static const LobbyObserver observer = { on_game_added, on_game_leaving };
  bool has_changed = lobby_follow_catalog (service->lobby, &observer, service);
  bool is_loading = catalog_is_loading (service->catalog);
  bool has_loaded = (service->was_loading || has_changed) && !is_loading;

  service->was_loading = is_loading;
  if (has_changed || has_loaded) {
    lobby_update_notices (service->lobby);
    object_announce (get_manager (service));
  }
  if (has_loaded) {
    name_cache_write (service->catalog);
    manager_object_end_reloads (get_manager (service));
  }
}

static bool
is_busy (const Service *service)
{
  return catalog_is_busy (service->catalog) || gate_holds_calls (service->gate);
}

static void
refresh_saves (Service *service)
{
  if (lobby_refresh (service->lobby, 0))
    object_announce (get_manager (service));
  service->had_open_saves = lobby_get_store_status (service->lobby) == STORE_OPEN;
}

static void
watch_for_idleness (Service *service)
{
  if (callers_are_present (service->callers) || is_busy (service))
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
  follow_plugins (service);
  gate_settle (service->gate);

  bool is_finished = service->phase >= PHASE_FINISHING && !is_busy (service);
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
  /* Looking at the file costs a tenth of a call that only reads a property. */
  if (sd_bus_message_is_method_call (message, PROPERTIES_INTERFACE, NULL) <= 0 ||
      lobby_may_be_stale (service->lobby))
    refresh_saves (service);
  catalog_catch_up (service->catalog);
  follow_plugins (service);
  return !gate_admit (service->gate, message);
}

static gboolean
on_processed (gpointer user_data)
{
  gate_end_call (((Service *) user_data)->gate);
  return G_SOURCE_CONTINUE;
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

  g_source_set_callback (source, on_processed, service, NULL);
  g_source_attach (source, NULL);
  for (settle (service); service->phase != PHASE_GONE; settle (service))
    g_main_context_iteration (NULL, TRUE);

  g_source_destroy (source);
  g_clear_handle_id (&service->timer, g_source_remove);
}

/* An outside plugin may take a shipped game's id, and the first list of games should be whole. */
static void
await_plugins (Lobby *lobby)
{
  while (catalog_is_worth_waiting_for (lobby_get_catalog (lobby))) {
    g_main_context_iteration (NULL, TRUE);
    if (lobby_follow_catalog (lobby, NULL, NULL))
      lobby_update_notices (lobby);
  }
}

int
service_run (sd_bus *bus, Lobby *lobby, unsigned idle_timeout_ms)
{
  Service service = { bus, lobby, lobby_get_catalog (lobby), idle_timeout_ms, .was_loading = true };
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
  await_plugins (lobby);
  service.callers = callers_new (on_caller_left, &service);
  service.searches = search_queue_new (service.callers);
  service.objects = object_tree_new (bus, lobby, service.searches);
  service.gate = gate_new (service.catalog, service.objects, service.searches);

  serve (&service);
  lobby_close (lobby);
  gate_free (service.gate);
  search_queue_free (service.searches);
  object_tree_free (service.objects);
  callers_free (service.callers);
  return 0;
}
