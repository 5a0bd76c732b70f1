/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/link-keeper.h"

#include "remote/courier-api.h"

struct LinkKeeper {
  sd_bus *bus;
  LinkGoneFunc on_gone;
  gpointer user_data;
  sd_bus_slot *match;
  sd_bus_slot *starting;
  guint timer;
};

static int
on_started (sd_bus_message *reply, void *userdata, sd_bus_error *error)
{
  LinkKeeper *self = userdata;
  const sd_bus_error *failure = sd_bus_message_get_error (reply);

  if (failure != NULL) {
    g_message ("Could not start %s: %s", LINK_NAME, failure->message);
    self->on_gone (false, self->user_data);
  }
  return 0;
}

static void
start (gpointer user_data)
{
  LinkKeeper *self = user_data;

  self->timer = 0;
  self->starting = sd_bus_slot_unref (self->starting);
  sd_bus_call_method_async (self->bus, &self->starting, DBUS_NAME, DBUS_PATH, DBUS_NAME,
                            "StartServiceByName", on_started, self, "su", LINK_NAME, 0);
}

static int
on_owner_changed (sd_bus_message *signal, void *userdata, sd_bus_error *error)
{
  LinkKeeper *self = userdata;
  const char *owner;

  if (sd_bus_message_read (signal, "sss", NULL, NULL, &owner) < 0)
    return 0;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (owner[0] == '\0')
    self->timer = g_timeout_add_once (RESTART_DELAY_MS, start, self);
  self->on_gone (true, self->user_data);
  return 0;
}

LinkKeeper *
link_keeper_new (sd_bus *bus, LinkGoneFunc on_gone, gpointer user_data)
{
  LinkKeeper *self = g_new (LinkKeeper, 1);

  *self = (LinkKeeper) { bus, on_gone, user_data };
  sd_bus_add_match_async (bus, &self->match,
                          "type='signal',sender='" DBUS_NAME "',member='NameOwnerChanged',"
                          "arg0='" LINK_NAME "'",
                          on_owner_changed, NULL, self);
  start (self);
  return self;
}

void
link_keeper_free (LinkKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  sd_bus_slot_unref (self->starting);
  sd_bus_slot_unref (self->match);
  g_free (self);
}
