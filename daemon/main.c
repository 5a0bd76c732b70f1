/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlord: the service that owns every game, opponent and save. */

#include "bus/service.h"
#include "catalog/name-cache.h"
#include "host-main.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#define EXIT_USAGE 2
#define DEFAULT_IDLE_SECONDS 30
#define MAX_IDLE_SECONDS (G_MAXUINT / 1000)

typedef struct {
  double idle_seconds;
  gboolean shows_version;
} Settings;

static bool
parse_arguments (Settings *settings, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "idle-timeout", 0, 0, G_OPTION_ARG_DOUBLE, &settings->idle_seconds,
      N_ ("Leave after this long without a client (default: 30)"), N_ ("SECONDS") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &settings->shows_version, N_ ("Show the version") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (context, _ ("Parlor’s game service. The session bus starts it."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;

  if (argc > 1) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Only options are allowed; see --help"));
    return false;
  }
  if (!(settings->idle_seconds >= 0 && settings->idle_seconds <= MAX_IDLE_SECONDS)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--idle-timeout must be from 0 to %u seconds"), MAX_IDLE_SECONDS);
    return false;
  }
  return true;
}

static GStrv
list_plugin_folders (void)
{
  g_autoptr (GStrvBuilder) folders = g_strv_builder_new ();
  const char *path = g_getenv ("PARLOR_PLUGIN_PATH");
  g_auto (GStrv) listed = g_strsplit (path != NULL ? path : "", G_SEARCHPATH_SEPARATOR_S, -1);
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "parlor", "plugins", NULL);

  /* An empty entry must not stand for the working directory. */
  for (size_t i = 0; listed[i] != NULL; i++)
    if (listed[i][0] != '\0')
      g_strv_builder_add (folders, listed[i]);
  g_strv_builder_add_many (folders, own, PLUGINDIR, NULL);
  return g_strv_builder_end (folders);
}

static int
run (sd_bus *bus, unsigned idle_timeout_ms)
{
  static const char *const shipped[] = { SHIPPED_PLUGINS, NULL };
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "parlor", NULL);
  g_auto (GStrv) folders = list_plugin_folders ();
  g_auto (GStrv) hung = name_cache_read_hung ();
  CatalogSettings settings = { (const char *const *) folders, shipped, (const char *const *) hung };
  g_autoptr (Catalog) catalog = catalog_new (&settings);
  g_autoptr (Lobby) lobby = lobby_new (catalog, folder);

  return service_run (bus, lobby, idle_timeout_ms);
}

int
main (int argc, char **argv)
{
  Settings settings = { .idle_seconds = DEFAULT_IDLE_SECONDS };
  g_autoptr (GError) error = NULL;
  g_autoptr (sd_bus) bus = NULL;
  int result;

  host_main_run_if_asked (argc, argv);

  /* Only a person gives arguments. Without them the locale is never loaded, which saves time and
   * memory, and keeps every message on the bus in English. */
  if (argc > 1) {
    setlocale (LC_ALL, "");
    bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
    textdomain (GETTEXT_PACKAGE);
    if (!parse_arguments (&settings, argc, argv, &error)) {
      g_printerr ("parlord: %s\n", error->message);
      return EXIT_USAGE;
    }
    setlocale (LC_ALL, "C");
  }
  if (settings.shows_version) {
    g_print ("parlord %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  g_set_prgname ("parlord");
  umask (S_IRWXG | S_IRWXO);
  /* A file size limit, or a log that nobody reads any more, is to fail the write and no more. */
  signal (SIGXFSZ, SIG_IGN);
  signal (SIGPIPE, SIG_IGN);

  result = sd_bus_open_user (&bus);
  if (result >= 0)
    result = run (bus, (unsigned) (settings.idle_seconds * 1000));

  if (result == -EEXIST)
    g_warning ("Another service already owns %s on this bus", BUS_NAME);
  else if (result < 0)
    g_warning ("Could not join the session bus: %s", g_strerror (-result));
  return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
