/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Writes a round down. */

#include "pgn.h"
#include "session-record.h"

char *
session_record_write (const SessionRound *round)
{
  static const ListResult results[] = {
    [PARLOR_STATE_PLAYING] = LIST_RESULT_OPEN,
    [PARLOR_STATE_PLAYER1_WON] = LIST_RESULT_FIRST_WON,
    [PARLOR_STATE_PLAYER2_WON] = LIST_RESULT_SECOND_WON,
    [PARLOR_STATE_DRAWN] = LIST_RESULT_DRAWN,
  };
  Record record = {
    .game = (char *) parlor_game_get_id (round->game),
    .names = { round->names[0], round->names[1] },
    .date = round->date,
    .starter = round->starter,
    .result = results[round->state],
    .resigned = round->resigned,
  };

  return pgn_write (&record, (const char *const *) round->moves);
}

char *
session_record_name_file (const SessionRound *round)
{
  g_autofree char *date = round->date != NULL ? g_date_time_format (round->date, "-%F") : NULL;

  return g_strconcat (parlor_game_get_id (round->game), date != NULL ? date : "", ".pgn", NULL);
}
