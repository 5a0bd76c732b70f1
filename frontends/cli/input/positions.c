/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns move lists into positions, with the service as the judge of the rules. */

#include "positions.h"

#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>

MoveList *
positions_read_list (
    ParlorGame *game, const char *bytes, gsize length, MoveListSource source, GError **error)
{
  Notation notation = typed_move_get_notation (game);

  return move_list_read (bytes, length, &notation, source, error);
}

gboolean
positions_is_refusal (const GError *error)
{
  return g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_INVALID_MOVE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_ILLEGAL_MOVE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_GAME_OVER);
}

/* The longest start of a refused list that can be played. */
static ParlorPosition *
find_last_legal (ParlorGame *game, guint starter, const MoveList *list, GError **error)
{
  g_autoptr (ParlorPosition) last = NULL;
  guint low = 0;
  guint high = list->moves->len; /* so many are refused */

  while (low < high) {
    guint n_moves = (low + high) / 2;
    g_autofree char *moves = move_list_join (list, n_moves);
    g_autoptr (GError) failure = NULL;
    ParlorPosition *position = parlor_game_describe_sync (game, starter, moves, NULL, &failure);

    if (position != NULL) {
      g_clear_pointer (&last, parlor_position_unref);
      last = position;
      low = n_moves + 1;
    } else if (n_moves > 0 && positions_is_refusal (failure)) {
      high = n_moves;
    } else {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }
  return g_steal_pointer (&last);
}

ParlorPosition *
positions_after_list (
    ParlorGame *game, guint starter, const MoveList *list, MoveListSource source, GError **error)
{
  g_autofree char *moves = move_list_join (list, list->moves->len);
  g_autoptr (GError) failure = NULL;
  g_autoptr (ParlorPosition) position =
      parlor_game_describe_sync (game, starter, moves, NULL, &failure);
  g_autofree char *cause = NULL;
  guint index;

  if (position != NULL)
    return g_steal_pointer (&position);
  if (!positions_is_refusal (failure) || list->moves->len == 0) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  position = find_last_legal (game, starter, list, error);
  if (position == NULL)
    return NULL;

  index = parlor_position_get_n_moves (position);
  cause = wording_refusal (game, position, move_list_get (list, index)->text);
  if (parlor_position_get_state (position) == PARLOR_STATE_PLAYING)
    output_fail (error, "%s", cause);
  else
    output_fail (error, _ ("“%s” comes after the end of the round."),
                 move_list_get (list, index)->text);
  move_list_locate_error (error, source, move_list_get (list, index)->line, index);
  return NULL;
}

ParlorPosition *
positions_after_text (ParlorGame *game, const char *text, GError **error)
{
  g_autoptr (MoveList) list =
      positions_read_list (game, text, strlen (text), MOVE_LIST_ARGUMENT, error);

  return list != NULL ? positions_after_list (game, 1, list, MOVE_LIST_ARGUMENT, error) : NULL;
}

char *
positions_to_list (ParlorPosition *position)
{
  return notation_join (parlor_position_get_moves (position), G_MAXUINT);
}
