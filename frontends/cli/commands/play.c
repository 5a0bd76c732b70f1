/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor play: picks the game that the terminal can show. */

#include "commands.h"
#include "output.h"
#include "plain-game.h"
#include "terminal/screen.h"
#include "terminal/terminal-game.h"

#include <unistd.h>

gboolean
command_play (Invocation *invocation, GError **error)
{
  /* Where the saves can't be written this fails, and the games say why. The board still shows. */
  if (invocation->names_table)
    parlor_client_select_sync (invocation->client, invocation->table, NULL, NULL);

  if (!invocation_has (invocation, OPTION_PLAIN) && output_is_terminal (STDIN_FILENO) &&
      output_is_terminal (STDOUT_FILENO) && screen_is_possible ())
    return terminal_game_run (invocation->client, invocation->table, error);
  return plain_game_run (invocation->client, invocation->table, error);
}
