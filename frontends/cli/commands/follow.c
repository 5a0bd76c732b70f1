/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "follow.h"

#include "output.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
on_interrupt (gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
on_reader_left (int fd, GIOCondition condition, gpointer is_done)
{
  return on_interrupt (is_done);
}

gboolean
follow (FollowFunc begin, FollowFunc tick, gpointer data, GError **error)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, error);
  guint sources[3];
  gboolean is_done = FALSE;
  gboolean is_written = TRUE;

  if (bus == NULL)
    return FALSE;

  g_dbus_connection_set_exit_on_close (bus, FALSE);
  g_signal_connect_swapped (bus, "closed", G_CALLBACK (on_interrupt), &is_done);
  sources[0] = g_unix_signal_add (SIGINT, on_interrupt, &is_done);
  sources[1] = g_unix_signal_add (SIGTERM, on_interrupt, &is_done);
  sources[2] = g_unix_fd_add (STDOUT_FILENO, G_IO_ERR | G_IO_HUP, on_reader_left, &is_done);

  begin (data);
  while (!is_done && (is_written = output_flush (error))) {
    g_main_context_iteration (NULL, TRUE);
    if (tick != NULL)
      tick (data);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  g_signal_handlers_disconnect_by_data (bus, &is_done);
  if (is_written && g_dbus_connection_is_closed (bus))
    return output_fail (error, _ ("The session bus has closed."));
  return is_written;
}
