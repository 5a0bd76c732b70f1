/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The search provider: started by the bus, and gone when idle. */

#include "bus-names.h"
#include "provider.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#define DEFAULT_IDLE_SECONDS 30
#define LONGEST_IDLE_SECONDS 86400
#define EXIT_USAGE 2

typedef struct {
  Provider provider;
  guint owner;
  gboolean is_done;
  int status;
} Program;

static gboolean
on_terminate (gpointer data)
{
  Program *self = data;

  self->is_done = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
on_name_lost (GDBusConnection *connection, const char *name, gpointer data)
{
  Program *self = data;

  if (connection != NULL && !g_dbus_connection_is_closed (connection)) {
    g_printerr (_ ("Another program already has the name %s.\n"), name);
    self->status = EXIT_FAILURE;
  }
  self->is_done = TRUE;
}

/* Calls may be on their way until the bus has taken the name back, so it takes a second idle
 * spell to leave. By then they are all in the main context, ahead of the timer. */
static void
retire (gpointer data)
{
  Program *self = data;
  Idle *idle = &self->provider.idle;

  g_clear_handle_id (&self->owner, g_bus_unown_name);
  idle->milliseconds = 0;
  idle_hold (idle);
  idle_release (idle);
}

/* Without the name, the friend's next move would go to another provider, which could not replace
 * the notification that this one shows. */
static void
on_service_unused (gpointer data)
{
  Program *self = data;

  if (!notifier_awaits_friend (self->provider.notifier))
    retire (self);
}

static void
on_idle (gpointer data)
{
  Program *self = data;

  if (self->owner != 0)
    retire (self);
  else
    self->is_done = TRUE;
}

static void
serve (Program *self)
{
  Provider *provider = &self->provider;

  self->owner = g_bus_own_name_on_connection (provider->connection, SEARCH_NAME,
                                              G_BUS_NAME_OWNER_FLAGS_DO_NOT_QUEUE, NULL,
                                              on_name_lost, self, NULL);
  idle_hold (&provider->idle);
  idle_release (&provider->idle);
  while (!self->is_done)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&self->owner, g_bus_unown_name);
}

static gboolean
run (Program *self, GError **error)
{
  Provider *provider = &self->provider;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GDBusConnection) connection = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, error);

  if (connection == NULL)
    return FALSE;

  provider->connection = connection;
  provider->cancellable = cancellable;
  guint shell = shell_provider_register (provider, error);
  guint krunner = shell != 0 ? krunner_provider_register (provider, error) : 0;
  guint news = krunner != 0 ? friend_news_register (provider, error) : 0;
  if (news == 0)
    return FALSE;

  provider->finder = finder_new (connection, &provider->idle, on_service_unused, self);
  provider->notifier = notifier_new (connection, &provider->idle);
  serve (self);

  g_dbus_connection_unregister_object (connection, shell);
  g_dbus_connection_unregister_object (connection, krunner);
  g_dbus_connection_unregister_object (connection, news);
  g_cancellable_cancel (cancellable);
  finder_free (provider->finder);
  while (provider->n_changes > 0)
    g_main_context_iteration (NULL, TRUE);
  notifier_free (provider->notifier);
  g_clear_pointer (&provider->next_token, g_free);
  idle_clear (&provider->idle);
  g_dbus_connection_flush_sync (connection, NULL, NULL);
  return TRUE;
}

static gboolean
parse_options (int argc, char **argv, double *idle_seconds, GError **error)
{
  const GOptionEntry entries[] = {
    { "idle-timeout", 0, 0, G_OPTION_ARG_DOUBLE, idle_seconds,
      N_ ("Leave after this long without a search"), N_ ("SECONDS") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (context,
                                _ ("Lets GNOME Shell and KRunner search Parlor’s tables."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (argc > 1) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Only options are allowed; see --help"));
    return FALSE;
  }
  if (*idle_seconds > 0 && *idle_seconds <= LONGEST_IDLE_SECONDS)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("The idle timeout must be more than 0 and at most %d seconds."),
               LONGEST_IDLE_SECONDS);
  return FALSE;
}

int
main (int argc, char **argv)
{
  static Program program;
  double idle_seconds = DEFAULT_IDLE_SECONDS;
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (!parse_options (argc, argv, &idle_seconds, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_USAGE;
  }

  program.provider.idle = (Idle) { (guint) (idle_seconds * 1000), on_idle, &program };
  g_unix_signal_add (SIGTERM, on_terminate, &program);
  g_unix_signal_add (SIGINT, on_terminate, &program);
  if (!run (&program, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }
  return program.status;
}
