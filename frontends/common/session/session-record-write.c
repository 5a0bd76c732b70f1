/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Writes a round down. */

#include "list-words.h"
#include "pgn.h"
#include "session-record-game.h"
#include "session-record.h"
#include "sgf.h"
#include "typed-move.h"

#include <glib/gi18n.h>

char *
session_record_name_player (const SessionRound *round, guint player)
{
  if (round->names[player - 1] != NULL || round->table == NULL)
    return record_clean_name (round->names[player - 1]);
  if (parlor_table_get_occupant (round->table, player) == PARLOR_OCCUPANT_COMPUTER)
    return g_strdup_printf ("Parlor (%s)", parlor_table_get_level (round->table));
  return g_strdup_printf ("Player %u", player);
}

static Record *
new_record (const SessionRound *round)
{
  static const ListResult results[] = {
    [PARLOR_STATE_PLAYING] = LIST_RESULT_OPEN,
    [PARLOR_STATE_PLAYER1_WON] = LIST_RESULT_FIRST_WON,
    [PARLOR_STATE_PLAYER2_WON] = LIST_RESULT_SECOND_WON,
    [PARLOR_STATE_DRAWN] = LIST_RESULT_DRAWN,
  };
  Record record = {
    .game.text = g_strdup (parlor_game_get_id (round->game)),
    .names = { session_record_name_player (round, 1), session_record_name_player (round, 2) },
    .date = round->date != NULL ? g_date_time_ref (round->date) : NULL,
    .starter = round->starter,
    .result = results[round->state],
    .resigned = round->resigned,
  };

  return g_memdup2 (&record, sizeof record);
}

char *
session_record_write (const SessionRound *round)
{
  g_autoptr (Record) record = new_record (round);

  return pgn_write (record, (const char *const *) round->moves);
}

char *
session_record_write_sgf (const SessionRound *round, GError **error)
{
  g_autoptr (Record) record = new_record (round);
  Notation notation = typed_move_get_notation (round->game);

  if (session_record_has_plain_board (round->game))
    return sgf_write (record, &notation, (const char *const *) round->moves);
  list_fail (error, 0,
             /* Translators: %s is the name of a game. */
             _ ("SGF can’t hold a round of %s: it is for a plain board, without gravity, layers or "
                "small boards. Use PGN."),
             parlor_game_get_name (round->game));
  return NULL;
}

char *
session_record_write_for_file (const SessionRound *round, const char *name, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (name, -1);

  return g_str_has_suffix (folded, ".sgf") ? session_record_write_sgf (round, error)
                                           : session_record_write (round);
}

char *
session_record_name_file (const SessionRound *round)
{
  g_autofree char *date = round->date != NULL ? g_date_time_format (round->date, "-%F") : NULL;

  return g_strconcat (parlor_game_get_id (round->game), date != NULL ? date : "", ".pgn", NULL);
}
