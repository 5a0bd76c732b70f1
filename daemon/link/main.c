/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor-link: the only part of Parlor that uses the network. */

#include "link-interface.h"
#include "link/errand.h"
#include "link/methods.h"
#include "remote/courier-api.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>

#define EXIT_USAGE 2
#define DEFAULT_LIFETIME_SECONDS (24 * 60 * 60)
/* Longer than a last message is given to arrive. */
#define IDLE_MS 3000

typedef struct {
  GDBusConnection *bus;
  Hub *hub;
  int lifetime;
  guint owner;
  guint idle_timer;
  bool is_done;
  int status;
} Program;

static void
method_inspect (GDBusMethodInvocation *call, const char *text)
{
  g_auto (Invitation) invitation = { 0 };
  g_autoptr (GError) error = NULL;

  if (invitation_read (&invitation, text, &error))
    g_dbus_method_invocation_return_value (
        call, g_variant_new ("(s^as)", invitation.game, invitation.addresses));
  else
    link_error_return (call, error);
}

static void
on_call (GDBusConnection *bus,
         const char *sender,
         const char *path,
         const char *interface,
         const char *method,
         GVariant *arguments,
         GDBusMethodInvocation *call,
         gpointer user_data)
{
  Program *self = user_data;
  const char *subject, *address = "";

  g_clear_handle_id (&self->idle_timer, g_source_remove);
  g_variant_get_child (arguments, 0, "&s", &subject);
  if (g_variant_n_children (arguments) > 1)
    g_variant_get_child (arguments, 1, "&s", &address);

  if (g_str_equal (method, "Invite"))
    method_invite (self->hub, call, subject, address, self->lifetime);
  else if (g_str_equal (method, "Join"))
    method_join (self->hub, call, subject, address);
  else if (g_str_equal (method, "Reach"))
    method_reach (self->hub, call, subject, address);
  else
    method_inspect (call, subject);
}

/* Coming and going */

static gboolean
on_stop_signal (gpointer user_data)
{
  ((Program *) user_data)->is_done = true;
  return G_SOURCE_CONTINUE;
}

static void
on_name_lost (GDBusConnection *bus, const char *name, gpointer user_data)
{
  Program *self = user_data;

  if (bus != NULL && !g_dbus_connection_is_closed (bus)) {
    g_message ("Another program already owns %s on this bus", name);
    self->status = EXIT_FAILURE;
  }
  self->is_done = true;
}

static void
own_name (Program *self)
{
  self->owner = g_bus_own_name_on_connection (
      self->bus, LINK_NAME, G_BUS_NAME_OWNER_FLAGS_DO_NOT_QUEUE, NULL, on_name_lost, self, NULL);
}

static bool
is_needed (const Program *self)
{
  return errands_are_running () || hub_is_needed (self->hub);
}

/* Calls may be on their way until the bus has taken the name back. */
static void
on_idle (gpointer user_data)
{
  Program *self = user_data;

  self->idle_timer = 0;
  g_bus_unown_name (self->owner);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  if (is_needed (self))
    own_name (self);
  else
    self->is_done = true;
}

static void
serve (Program *self)
{
  own_name (self);
  while (!self->is_done) {
    if (is_needed (self))
      g_clear_handle_id (&self->idle_timer, g_source_remove);
    else if (self->idle_timer == 0)
      self->idle_timer = g_timeout_add_once (IDLE_MS, on_idle, self);
    g_main_context_iteration (NULL, TRUE);
  }
}

static bool
run (Program *self, GError **error)
{
  static const GDBusInterfaceVTable vtable = { on_call };

  self->bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, error);
  if (self->bus == NULL)
    return false;

  g_dbus_connection_set_exit_on_close (self->bus, FALSE);
  guint object = g_dbus_connection_register_object (
      self->bus, LINK_PATH, (GDBusInterfaceInfo *) &link_org_parlor_link1_interface, &vtable, self,
      NULL, error);
  if (object == 0)
    return false;

  self->hub = hub_new (self->bus);
  serve (self);
  g_dbus_connection_flush_sync (self->bus, NULL, NULL);
  return true;
}

static bool
parse_options (Program *self, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "invitation-lifetime", 0, 0, G_OPTION_ARG_INT, &self->lifetime,
      N_ ("Let invitations expire after this long (default: a day)"), N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (
      context, _ ("Connects Parlor to friends on other machines. The session bus starts it."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;

  if (argc > 1 || self->lifetime <= 0) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         argc > 1 ? _ ("Only options are allowed; see --help")
                                  : _ ("The lifetime must be at least 1 second."));
    return false;
  }
  return true;
}

int
main (int argc, char **argv)
{
  static Program program = { .lifetime = DEFAULT_LIFETIME_SECONDS };
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  if (!parse_options (&program, argc, argv, &error)) {
    g_printerr ("parlor-link: %s\n", error->message);
    return EXIT_USAGE;
  }
  /* Every message on the bus is in English. */
  setlocale (LC_ALL, "C");

  umask (S_IRWXG | S_IRWXO);
  link_error_quark ();
  g_unix_signal_add (SIGTERM, on_stop_signal, &program);
  g_unix_signal_add (SIGINT, on_stop_signal, &program);
  if (!run (&program, &error)) {
    g_printerr ("parlor-link: %s\n", error->message);
    return EXIT_FAILURE;
  }
  return program.status;
}
