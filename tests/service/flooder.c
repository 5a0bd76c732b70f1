/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A greedy client for benchmark.py: it keeps as many short analyses waiting as the service allows,
 * and prints a line once the first is answered. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <systemd/sd-bus.h>

enum {
  MOST_SEARCHES = 64,
  TIME_LIMIT_MS = 1
};

static int on_reply (sd_bus_message *reply, void *user_data, sd_bus_error *error);

static int
ask (sd_bus *bus)
{
  return sd_bus_call_method_async (bus, NULL, "org.parlor.Games1",
                                   "/org/parlor/Games1/four_in_a_row", "org.parlor.Games1.Game",
                                   "Analyze", on_reply, NULL, "sa{sv}", "", 2, "time-limit", "u",
                                   TIME_LIMIT_MS, "book", "b", false);
}

static int
on_reply (sd_bus_message *reply, void *user_data, sd_bus_error *error)
{
  static bool has_begun;

  if (sd_bus_message_is_method_error (reply, NULL)) {
    fprintf (stderr, "flooder: %s\n", sd_bus_message_get_error (reply)->message);
    exit (EXIT_FAILURE);
  }
  if (!has_begun) {
    puts ("flooding");
    fflush (stdout);
    has_begun = true;
  }
  return ask (sd_bus_message_get_bus (reply));
}

int
main (void)
{
  sd_bus *bus = NULL;
  int status = sd_bus_open_user (&bus);

  for (int i = 0; i < MOST_SEARCHES && status >= 0; i++)
    status = ask (bus);
  while (status >= 0) {
    status = sd_bus_process (bus, NULL);
    if (status == 0)
      status = sd_bus_wait (bus, UINT64_MAX);
  }
  sd_bus_unref (bus);
  return EXIT_FAILURE;
}
