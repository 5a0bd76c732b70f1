/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/bus-source.h"

typedef struct {
  GSource source;
  sd_bus *bus;
  gpointer descriptor;
  int events;
  uint64_t deadline; /* on the monotonic clock; 0 while messages wait in sd-bus's own queue */
} BusSource;

static gboolean
prepare (GSource *source, int *timeout)
{
  BusSource *self = (BusSource *) source;
  int events = sd_bus_get_events (self->bus);
  uint64_t now = g_source_get_time (source);

  /* A closed bus is ready, so that the loop wakes to see it. */
  if (events < 0 || sd_bus_get_timeout (self->bus, &self->deadline) < 0 || self->deadline <= now)
    return TRUE;

  /* Every change wakes the loop, so make none without need. */
  if (events != self->events)
    g_source_modify_unix_fd (source, self->descriptor, (GIOCondition) events);
  self->events = events;

  if (self->deadline != UINT64_MAX)
    *timeout = (int) MIN ((self->deadline - now) / G_TIME_SPAN_MILLISECOND + 1, G_MAXINT);
  return FALSE;
}

static gboolean
check (GSource *source)
{
  return ((BusSource *) source)->deadline <= (uint64_t) g_source_get_time (source);
}

/* One message at a time, so that a flood of calls can't starve the other sources. */
static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  BusSource *self = (BusSource *) source;
  int result = sd_bus_process (self->bus, NULL);

  if (result < 0)
    g_debug ("Could not process the bus: %s", g_strerror (-result));
  if (callback != NULL)
    callback (user_data);
  return sd_bus_is_open (self->bus) > 0;
}

static void
finalize (GSource *source)
{
  sd_bus_unref (((BusSource *) source)->bus);
}

GSource *
bus_source_new (sd_bus *bus)
{
  static GSourceFuncs funcs = { prepare, check, dispatch, finalize };
  GSource *source = g_source_new (&funcs, sizeof (BusSource));
  BusSource *self = (BusSource *) source;

  self->bus = sd_bus_ref (bus);
  self->descriptor = g_source_add_unix_fd (source, sd_bus_get_fd (bus), 0);
  g_source_set_static_name (source, "sd-bus");
  return source;
}
