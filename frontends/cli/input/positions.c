/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns move lists into positions, with the service as the judge of the rules. */

#include "positions.h"

#include "await.h"
#include "session-record-rules.h"
#include "typed-move.h"

ParlorPosition *
positions_after_list (ParlorGame *game, const MoveList *list, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  session_record_play (game, 1, list, MOVE_LIST_ARGUMENT, NULL, await_keep, &result);
  return session_record_play_finish (await_result (&result), error);
}

ParlorPosition *
positions_after_text (ParlorGame *game, const char *text, GError **error)
{
  Notation notation = typed_move_get_notation (game);
  g_autoptr (MoveList) list =
      move_list_read (text, strlen (text), &notation, MOVE_LIST_ARGUMENT, error);

  return list != NULL ? positions_after_list (game, list, error) : NULL;
}

char *
positions_to_list (ParlorPosition *position)
{
  return notation_join (parlor_position_get_moves (position), G_MAXUINT);
}
