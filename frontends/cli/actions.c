/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Calls and sentences that the commands and both games share. */

#include "config.h"

#include "actions.h"

#include "draw/text.h"
#include "input/decode.h"
#include "input/positions.h"
#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* No move is nearly as long, and the service would only say that a limit was passed. */
#define MAX_MOVE_BYTES 256

char *
actions_play (ParlorTable *table, gint64 revision, const char *move, GError **error)
{
  g_autofree char *folded = g_strstrip (decode_fold (move));
  g_autoptr (GError) failure = NULL;
  g_autofree char *cause = NULL;

  /* The bus can't carry every character, and no move has any beyond ASCII. */
  if (g_str_is_ascii (folded) && strlen (folded) <= MAX_MOVE_BYTES) {
    char *answer = parlor_table_play_at_sync (table, revision, folded, NULL, &failure);

    if (answer != NULL)
      return answer;
    if (!positions_is_refusal (failure)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }

  cause = wording_refusal (parlor_table_get_game (table), parlor_table_get_position (table), move);
  output_fail (error, "%s", cause);
  return NULL;
}

GPtrArray *
actions_explain (ParlorGame *game, ParlorPosition *position, const char *move)
{
  g_autofree char *moves = positions_to_list (position);
  GPtrArray *marks = parlor_game_explain_sync (game, parlor_position_get_starter (position), moves,
                                               move, NULL, NULL);

  return marks != NULL ? marks : g_ptr_array_new ();
}

char *
actions_word_hint (ParlorGame *game, const char *move, GPtrArray *reasons)
{
  g_autofree char *name = wording_move_name (game, move);
  /* Translators: %s is a move, such as "b2" or "column 4". */
  g_autofree char *hint = g_strdup_printf (_ ("Hint: %s."), name);
  g_autofree char *why = wording_marks (reasons);

  return g_strjoin (" ", hint, why, NULL);
}

gboolean
actions_check_overlay (ParlorGame *game, GError **error)
{
  return parlor_game_get_has_overlay (game) ||
         output_fail (error, _ ("This game can’t show threats."));
}

void
actions_tell_notices (ParlorClient *client,
                      void (*tell) (const char *text, gpointer data),
                      gpointer data)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_ref (parlor_client_get_notices (client));

  for (guint i = 0; i < notices->len; i++) {
    g_autofree char *text = wording_notice (client, notices->pdata[i]);

    tell (text, data);
    /* If this fails the notice is told again, which is all that could be done about it. */
    parlor_client_dismiss_sync (client, notices->pdata[i], NULL, NULL);
  }
}

gboolean
actions_is_yes (const char *answer)
{
  g_autofree char *folded = g_strstrip (decode_fold (answer));
  g_autofree char *local = text_to_locale (folded);

  if (g_str_is_ascii (folded) && *folded == 'y')
    return g_str_equal (folded, "y") || g_str_equal (folded, "yes");
  return rpmatch (local) == 1;
}
