/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor play: picks the game that the terminal can show. */

#include "commands.h"
#include "output.h"
#include "plain-game.h"
#include "session-presence.h"
#include "terminal/screen.h"
#include "terminal/terminal-game.h"

#include <unistd.h>

gboolean
command_play (Invocation *invocation, GError **error)
{
  g_autoptr (SessionSeat) seat = session_seat_new ();
  g_autoptr (GDBusConnection) bus = NULL;
  gboolean succeeded;

  session_seat_set_client (seat, invocation->client);
  if (invocation->names_table)
    session_seat_select (seat, invocation->table);
  else
    session_seat_set_table (seat, invocation->table);

  SessionPresence *presence = session_presence_new (seat);

  if (!invocation_has (invocation, OPTION_PLAIN) && output_is_terminal (STDIN_FILENO) &&
      output_is_terminal (STDOUT_FILENO) && screen_is_possible ())
    succeeded = terminal_game_run (seat, error);
  else
    succeeded = plain_game_run (seat, error);
  session_presence_free (presence);

  /* The last calls need no answer, but must be on their way. */
  g_object_get (invocation->client, "connection", &bus, NULL);
  g_dbus_connection_flush_sync (bus, NULL, NULL);
  return succeeded;
}
