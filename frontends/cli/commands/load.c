/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor load: sets up the round in a file, to play on. */

#include "commands.h"
#include "input/rounds.h"
#include "output.h"

#include <glib/gi18n.h>

static gboolean
check_playable (const SessionRound *round, GError **error)
{
  if (round->state != PARLOR_STATE_PLAYING)
    return output_fail (error, _ ("This round is finished. Review it with “parlor review --file "
                                  "FILE”, or add --retry N to play on from before move N."));
  /* A failed export should not cost the running round. */
  return round->moves[0] != NULL ||
         output_fail (error, _ ("It holds no moves. For an empty board, use “parlor new”."));
}

/* It must not replace the round at another table than the one that was asked for. */
static gboolean
check_table (const Invocation *invocation, GError **error)
{
  if (!invocation->names_level || session_takes_practice (invocation->table))
    return TRUE;
  /* Translators: %s is the id of a table, such as "qubic/puzzle". */
  return output_fail (error, _ ("A round can’t be set up at %s. Name another level."),
                      parlor_table_get_id (invocation->table));
}

gboolean
command_load (Invocation *invocation, GError **error)
{
  const char *path = invocation->arguments[0];
  g_autoptr (SessionRound) round = rounds_read_file (invocation, path, 0, error);
  g_autofree char *moves = NULL;

  if (round == NULL)
    return FALSE;
  if (!check_playable (round, error) || !check_table (invocation, error) ||
      !rounds_choose_table (invocation, round, error)) {
    rounds_locate_error (error, path);
    return FALSE;
  }

  moves = g_strjoinv (" ", round->moves);
  return command_set_up (invocation, invocation_number (invocation, OPTION_STARTER, round->starter),
                         moves, error);
}
