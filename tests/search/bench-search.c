/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Times the search provider beside an empty GIO service, which is this program with --empty. */

#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>

#define EMPTY "org.parlor.Empty"
#define EMPTY_PATH "/org/parlor/Empty"
#define SEARCH "org.parlor.Search"
#define SEARCH_PATH "/org/parlor/Search"
#define DAEMON "org.parlor.Games1"
#define SHELL "org.gnome.Shell.SearchProvider2"

#define WARM_RUNS 2000
#define WARM_BATCH 50
#define COLD_RUNS 60
#define WARM_GOAL 5
#define COLD_GOAL 6
#define SETTLING_TIME (30 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  const char *title;
  void (*run) (const char *query);
  const char *query;
  GArray *times;
} Case;

static GDBusConnection *bus;

static void
answer_nothing (GDBusConnection *connection,
                const char *sender,
                const char *path,
                const char *interface,
                const char *method,
                GVariant *arguments,
                GDBusMethodInvocation *invocation,
                gpointer data)
{
  g_dbus_method_invocation_return_value (invocation, NULL);
}

G_NORETURN static void
serve_empty (void)
{
  static const GDBusInterfaceVTable table = { answer_nothing };
  GDBusNodeInfo *node = g_dbus_node_info_new_for_xml (
      "<node><interface name='" EMPTY "'><method name='Nothing'/></interface></node>", NULL);

  g_dbus_connection_register_object (bus, EMPTY_PATH, node->interfaces[0], &table, NULL, NULL,
                                     NULL);
  g_bus_own_name_on_connection (bus, EMPTY, G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL, NULL);
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

static GVariant *
call (const char *name, const char *path, const char *interface, const char *method, GVariant *body)
{
  g_autoptr (GError) error = NULL;
  GVariant *reply = g_dbus_connection_call_sync (bus, name, path, interface, method, body, NULL,
                                                 G_DBUS_CALL_FLAGS_NONE, -1, NULL, &error);

  g_assert_no_error (error);
  return reply;
}

static void
call_empty (const char *query)
{
  g_variant_unref (call (EMPTY, EMPTY_PATH, EMPTY, "Nothing", NULL));
}

static GVariant *
find_ids (const char *query)
{
  g_auto (GStrv) terms = g_strsplit (query, " ", -1);

  return call (SEARCH, SEARCH_PATH, SHELL, "GetInitialResultSet", g_variant_new ("(^as)", terms));
}

static void
assert_found (GVariant *reply, gboolean expected)
{
  g_autoptr (GVariant) rows = g_variant_get_child_value (reply, 0);

  g_assert_cmpint (g_variant_n_children (rows) > 0, ==, expected);
  g_variant_unref (reply);
}

static void
shell_nothing (const char *query)
{
  assert_found (find_ids (query), FALSE);
}

static void
shell_ids (const char *query)
{
  assert_found (find_ids (query), TRUE);
}

static void
shell_rows (const char *query)
{
  g_autoptr (GVariant) ids = find_ids (query);

  assert_found (call (SEARCH, SEARCH_PATH, SHELL, "GetResultMetas", ids), TRUE);
}

static void
krunner_rows (const char *query)
{
  assert_found (
      call (SEARCH, SEARCH_PATH, "org.kde.krunner1", "Match", g_variant_new ("(s)", query)), TRUE);
}

static guint
find_pid (const char *name)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
      "GetConnectionUnixProcessID", g_variant_new ("(s)", name), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      NULL, NULL);
  guint pid = 0;

  if (reply != NULL)
    g_variant_get (reply, "(u)", &pid);
  return pid;
}

/* The provider goes first, or it would start the daemon again. */
static void
stop_services (void)
{
  const char *const names[] = { EMPTY, SEARCH, DAEMON };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    guint pid = find_pid (names[i]);

    if (pid != 0)
      kill (pid, SIGTERM);
    while (find_pid (names[i]) != 0)
      g_usleep (G_TIME_SPAN_MILLISECOND);
  }
  g_usleep (SETTLING_TIME);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The time at a fraction of the way from the fastest run to the slowest. */
static double
quantile_ms (GArray *times, double fraction)
{
  g_array_sort (times, compare_times);
  return g_array_index (times, int, (guint) (times->len * fraction)) / 1000.0;
}

static void
time_once (Case *self)
{
  gint64 start = g_get_monotonic_time ();

  self->run (self->query);
  int time = (int) (g_get_monotonic_time () - start);
  g_array_append_val (self->times, time);
}

/* The cases take turns, so that a busy spell slows all alike. The first is the floor. */
static void
measure (Case *cases, guint runs, gboolean is_cold)
{
  guint batch = is_cold ? 1 : WARM_BATCH;

  for (Case *each = cases; each->title != NULL; each++)
    each->times = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint run = 0; run < runs; run += batch) {
    for (Case *each = cases; each->title != NULL; each++) {
      if (is_cold)
        stop_services ();
      for (guint i = 0; i < batch; i++)
        time_once (each);
    }
  }

  double median_floor = quantile_ms (cases->times, 0.5);
  double fastest_floor = quantile_ms (cases->times, 0);
  g_print ("%s, %u runs; the goal is %d times the floor. Median, then fastest:\n",
           is_cold ? "Cold" : "Warm", runs, is_cold ? COLD_GOAL : WARM_GOAL);
  for (Case *each = cases; each->title != NULL; each++) {
    double median = quantile_ms (each->times, 0.5);
    double fastest = quantile_ms (each->times, 0);

    g_print ("  %-34s %-8s %7.3f ms %4.1f times %9.3f ms %4.1f times\n", each->title, each->query,
             median, median / median_floor, fastest, fastest / fastest_floor);
    g_array_unref (each->times);
  }
}

int
main (int argc, char **argv)
{
  Case warm[] = {
    { "floor: a call to an empty service", call_empty, "" },
    { "an unrelated query", shell_nothing, "firefox" },
    { "GNOME, the ids", shell_ids, "four" },
    { "GNOME, the ids and then the rows", shell_rows, "four" },
    { "GNOME, the ids and then the rows", shell_rows, "four 4" },
    { "KRunner", krunner_rows, "four" },
    { "KRunner", krunner_rows, "four 4" },
    { "KRunner", krunner_rows, "parlor" },
    { NULL },
  };
  Case cold[] = {
    { "floor: starting an empty service", call_empty, "" },
    { "an unrelated query", shell_nothing, "firefox" },
    { "GNOME, the ids", shell_ids, "four" },
    { "GNOME, the ids and then the rows", shell_rows, "four" },
    { "KRunner", krunner_rows, "four" },
    { NULL },
  };

  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_assert_nonnull (bus);
  if (argc > 1)
    serve_empty ();

  measure (warm, WARM_RUNS, FALSE);
  measure (cold, COLD_RUNS, TRUE);
  return EXIT_SUCCESS;
}
