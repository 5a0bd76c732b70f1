/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/callers.h"

struct Callers {
  GHashTable *by_name;
  CallerLeftFunc on_left;
  gpointer user_data;
};

struct Caller {
  Callers *callers;
  char *name;
  sd_bus_track *track;
};

static void
caller_free (gpointer data)
{
  Caller *caller = data;

  sd_bus_track_unref (caller->track);
  g_free (caller->name);
  g_free (caller);
}

Callers *
callers_new (CallerLeftFunc on_left, gpointer user_data)
{
  Callers *callers = g_new0 (Callers, 1);

  callers->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, caller_free);
  callers->on_left = on_left;
  callers->user_data = user_data;
  return callers;
}

void
callers_free (Callers *callers)
{
  g_hash_table_unref (callers->by_name);
  g_free (callers);
}

static int
on_caller_left (sd_bus_track *track, void *userdata)
{
  Caller *caller = userdata;
  Callers *callers = caller->callers;

  callers->on_left (caller, callers->user_data);
  g_hash_table_remove (callers->by_name, caller->name);
  return 1;
}

void
callers_add (Callers *callers, sd_bus_message *call)
{
  sd_bus *bus = sd_bus_message_get_bus (call);
  const char *name = sd_bus_message_get_sender (call);

  if (name == NULL || g_hash_table_contains (callers->by_name, name))
    return;

  Caller *caller = g_new0 (Caller, 1);
  caller->callers = callers;
  caller->name = g_strdup (name);

  /* This fails for one that sent its call and left at once. */
  if (sd_bus_track_new (bus, &caller->track, on_caller_left, caller) < 0 ||
      sd_bus_track_add_name (caller->track, name) < 0)
    caller_free (caller);
  else
    g_hash_table_insert (callers->by_name, caller->name, caller);
}

const Caller *
callers_find (const Callers *callers, sd_bus_message *call)
{
  const char *name = sd_bus_message_get_sender (call);

  return name != NULL ? g_hash_table_lookup (callers->by_name, name) : NULL;
}

bool
callers_are_present (const Callers *callers)
{
  return g_hash_table_size (callers->by_name) > 0;
}
