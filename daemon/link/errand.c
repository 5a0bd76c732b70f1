/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/errand.h"

#include "link/address.h"
#include "link/identity.h"

static unsigned n_running;

static void
errand_free (Errand *self)
{
  if (self->is_watching)
    peer_watch (self->peer, NULL, NULL);
  g_clear_handle_id (&self->deadline, g_source_remove);
  g_clear_pointer (&self->dial, dial_free);
  g_clear_pointer (&self->channel, channel_free);
  g_clear_pointer (&self->door, door_release);
  g_clear_pointer (&self->peer, peer_unref);
  invitation_clear (&self->invitation);
  g_free (self->dialled_address);
  g_free (self->pairing);
  g_free (self->host);
  g_free (self);
  n_running--;
}

Errand *
errand_new (GDBusMethodInvocation *call, const char *address)
{
  Errand *self = g_new (Errand, 1);
  g_autoptr (GError) error = NULL;

  *self = (Errand) { call, identity_get (&error) };
  n_running++;
  if (error == NULL && address[0] != '\0')
    self->host = address_split (address, &self->port, &error);
  if (error == NULL)
    return self;
  errand_fail (self, error);
  return NULL;
}

void
errand_succeed (Errand *self, GVariant *reply)
{
  g_dbus_method_invocation_return_value (self->call, reply);
  errand_free (self);
}

void
errand_fail (Errand *self, const GError *error)
{
  link_error_return (self->call, error);
  errand_free (self);
}

void
errand_refuse (Errand *self, LinkError code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (LINK_ERROR, code, message);

  errand_fail (self, error);
}

bool
errand_check_free (Errand *self)
{
  g_autoptr (GError) error = NULL;

  if (peer_get_table (self->peer)->bond != BOND_JOINED)
    return true;
  link_fail (&error, LINK_ERROR_NOT_ALLOWED, "you already play %s with a friend; leave first",
             peer_get_game (self->peer));
  errand_fail (self, error);
  return false;
}

static void
go_on (Errand *self, const GError *error)
{
  if (error != NULL)
    errand_fail (self, error);
  else
    self->next (self);
}

static void
on_peer_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Errand *self = user_data;
  g_autoptr (GError) error = NULL;

  self->peer = hub_find_peer_finish (result, &error);
  go_on (self, error);
}

void
errand_find_peer (Errand *self, Hub *hub, const char *game, ErrandStep next)
{
  self->next = next;
  hub_find_peer (hub, game, on_peer_found, self);
}

static void
on_service_reply (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  go_on (user_data, reply != NULL ? NULL : error);
}

void
errand_call_service (Errand *self, const char *method, GVariant *arguments, ErrandStep next)
{
  self->next = next;
  peer_call (self->peer, method, arguments, on_service_reply, self);
}

GStrv
errand_list_typed_address (const Errand *self)
{
  GStrv addresses = g_new0 (char *, 2);

  addresses[0] = address_join (self->host, self->port != 0 ? self->port : DEFAULT_PORT);
  return addresses;
}

bool
errands_are_running (void)
{
  return n_running > 0;
}
