/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The least that a service with saves can be: it opens a database, reads its version and owns a
 * name. The benchmarks measure the daemon against it. */

#include <sqlite3.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <systemd/sd-bus.h>

int
main (int argc, char **argv)
{
  sqlite3 *database = NULL;
  sd_bus *bus = NULL;
  int status;

  if (argc != 3) {
    fputs ("Usage: floor-service NAME DATABASE\n", stderr);
    return EXIT_FAILURE;
  }

  if (sqlite3_open (argv[2], &database) != SQLITE_OK ||
      sqlite3_exec (database, "PRAGMA journal_mode=WAL; PRAGMA user_version", NULL, NULL, NULL) !=
          SQLITE_OK ||
      sd_bus_open_user (&bus) < 0 || sd_bus_request_name (bus, argv[1], 0) < 0) {
    fputs ("floor-service: can't start\n", stderr);
    return EXIT_FAILURE;
  }

  /* sd-bus answers Ping by itself. */
  while ((status = sd_bus_process (bus, NULL)) >= 0)
    if (status == 0)
      sd_bus_wait (bus, UINT64_MAX);

  sd_bus_unref (bus);
  sqlite3_close (database);
  return EXIT_SUCCESS;
}
