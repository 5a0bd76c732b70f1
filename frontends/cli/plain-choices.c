/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "plain-choices.h"

#include "decode.h"
#include "output.h"
#include "session-choices.h"
#include "session-progress.h"
#include "wording.h"

#include <glib/gi18n.h>

gboolean
plain_choices_choose (SessionSeat *seat, const char *typed, GError **error)
{
  g_autoptr (GArray) choices = session_choices_list (session_seat_get_table (seat));
  guint64 number;

  if (choices->len == 0)
    return output_fail (error, _ ("There is nothing to choose at this table."));
  if (decode_number (typed, 1, choices->len, &number)) {
    session_choices_take (seat, &g_array_index (choices, SessionChoice, number - 1));
    return TRUE;
  }

  for (guint i = 0; i < choices->len; i++) {
    const SessionChoice *choice = &g_array_index (choices, SessionChoice, i);

    /* Translators: The number of a choice, and its title. */
    g_print (choice->is_current ? _ ("%1$u: %2$s, the current choice.\n") : _ ("%1$u: %2$s.\n"),
             i + 1, choice->title);
  }
  /* Translators: "options" is typed as it is. */
  output_line (_ ("Type “options” and a number to choose one."));
  return TRUE;
}

void
plain_choices_tell_progress (SessionSeat *seat)
{
  g_autoptr (ParlorGame) game =
      g_object_ref (parlor_table_get_game (session_seat_get_table (seat)));
  g_autoptr (SessionProgress) reader = session_progress_new (seat, game);

  while (session_progress_is_reading (reader))
    g_main_context_iteration (NULL, TRUE);
  if (session_progress_get (reader) == NULL)
    return;

  g_autofree char *text = wording_progress (game, session_progress_get (reader));
  g_autoptr (GArray) choices = session_choices_list_practice (game, session_progress_get (reader));

  output_line (text);
  for (guint i = 0; i < choices->len; i++) {
    const SessionChoice *choice = &g_array_index (choices, SessionChoice, i);
    g_autofree char *line =
        g_strdup_printf (C_ ("listing", "%1$s: %2$s."), choice->title, choice->detail);

    output_line (line);
  }
}
