/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor export: writes a round down. */

#include "commands.h"
#include "input/rounds.h"
#include "record.h"
#include "report.h"
#include "session-record.h"

#include <stdio.h>

static char *
write_round (const SessionRound *round, Format format, GError **error)
{
  g_autofree char *moves = g_strjoinv (" ", round->moves);

  if (format == FORMAT_MOVES)
    return g_strconcat (*moves != '\0' ? moves : "-", "\n", NULL);
  return format == FORMAT_SGF ? session_record_write_sgf (round, error)
                              : session_record_write (round);
}

static GVariant *
report_round (const SessionRound *round, Format format, const char *text)
{
  g_autofree char *first = session_record_name_player (round, 1);
  g_autofree char *second = session_record_name_player (round, 2);
  g_autofree char *date = record_spell_date (round->date, '-');

  return g_variant_new_parsed (
      "{'game': <%s>, 'players': <[%s, %s]>, 'date': <%s>, 'starter': <%u>, 'moves': <%^as>,"
      " 'state': <%s>, 'resigned': <%b>, 'format': <%s>, 'record': <%s>}",
      parlor_game_get_id (round->game), first != NULL ? first : "", second != NULL ? second : "",
      date != NULL ? date : "", round->starter, round->moves, parlor_state_to_string (round->state),
      round->resigned, options[OPTION_FORMAT].choices[format], text);
}

gboolean
command_export (Invocation *invocation, GError **error)
{
  g_autoptr (SessionRound) round = rounds_find (invocation, FALSE, error);
  Format format = invocation_number (invocation, OPTION_FORMAT, FORMAT_PGN);
  g_autofree char *text = round != NULL ? write_round (round, format, error) : NULL;

  if (text == NULL)
    return FALSE;
  if (invocation_has (invocation, OPTION_JSON))
    report_print (report_round (round, format, text));
  else /* A record is UTF-8 in every locale. */
    fputs (text, stdout);
  return TRUE;
}
