/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Times calls and commits for benchmark.py. It reads one order a line, carries it out, and prints
 * the nanoseconds that it took:
 *
 *   ping NAME                    a bare round trip, which starts the service if need be
 *   commit                       a bare commit of one row to the database named in its argument
 *   get TABLE PROPERTY           TABLE is an object path
 *   call TABLE METHOD [STRING]
 *   history TABLE                the newest twenty rounds */

#include <glib.h>
#include <sqlite3.h>
#include <stdio.h>
#include <systemd/sd-bus.h>
#include <time.h>

#define SERVICE "org.parlor.Games1"
#define TABLE SERVICE ".Table"

static int64_t
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * INT64_C (1000000000) + time.tv_nsec;
}

static sqlite3_stmt *
prepare_commit (const char *path)
{
  sqlite3 *database = NULL;
  sqlite3_stmt *update = NULL;

  if (sqlite3_open (path, &database) != SQLITE_OK ||
      sqlite3_exec (database,
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
                    "CREATE TABLE counter (value); INSERT INTO counter VALUES (0)",
                    NULL, NULL, NULL) != SQLITE_OK ||
      sqlite3_prepare_v2 (database, "UPDATE counter SET value = value + 1", -1, &update, NULL) !=
          SQLITE_OK)
    g_error ("%s: %s", path, sqlite3_errmsg (database));
  return update;
}

static int
call (sd_bus *bus, char **words, sd_bus_error *error)
{
  if (g_str_equal (words[0], "ping"))
    return sd_bus_call_method (bus, words[1], "/", "org.freedesktop.DBus.Peer", "Ping", error, NULL,
                               "");
  if (g_str_equal (words[0], "get"))
    return sd_bus_call_method (bus, SERVICE, words[1], "org.freedesktop.DBus.Properties", "Get",
                               error, NULL, "ss", TABLE, words[2]);
  if (g_str_equal (words[0], "history"))
    return sd_bus_call_method (bus, SERVICE, words[1], TABLE, "History", error, NULL, "tu",
                               UINT64_C (0), 20);
  return sd_bus_call_method (bus, SERVICE, words[1], TABLE, words[2], error, NULL,
                             words[3] != NULL ? "s" : "", words[3]);
}

static int64_t
time_order (sd_bus *bus, sqlite3_stmt *update, char **words)
{
  sd_bus_error error = SD_BUS_ERROR_NULL;
  int64_t start = now ();

  if (g_str_equal (words[0], "commit")) {
    if (sqlite3_step (update) != SQLITE_DONE || sqlite3_reset (update) != SQLITE_OK)
      g_error ("The commit failed");
  } else if (call (bus, words, &error) < 0) {
    g_error ("%s: %s", words[0], error.message);
  }
  return now () - start;
}

int
main (int argc, char **argv)
{
  const char *own_name = NULL;
  sd_bus *bus = NULL;
  char line[256];

  if (argc != 2)
    g_error ("Usage: stopwatch DATABASE");
  /* Asking for the name waits until the connection is up. */
  if (sd_bus_open_user (&bus) < 0 || sd_bus_get_unique_name (bus, &own_name) < 0)
    g_error ("There is no bus");

  sqlite3_stmt *update = prepare_commit (argv[1]);
  sqlite3 *database = sqlite3_db_handle (update);

  while (fgets (line, sizeof line, stdin) != NULL) {
    g_auto (GStrv) words = g_strsplit (g_strstrip (line), " ", -1);

    printf ("%" PRId64 "\n", time_order (bus, update, words));
    fflush (stdout);
  }

  sqlite3_finalize (update);
  sqlite3_close (database);
  sd_bus_flush_close_unref (bus);
  return 0;
}
