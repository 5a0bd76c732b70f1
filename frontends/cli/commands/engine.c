/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor engine: plays for a program that runs matches. */

#include "commands.h"
#include "engine/protocol.h"
#include "output.h"
#include "session-record-game.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The level that was named, or else the strongest. */
static const char *
choose_level (const Invocation *invocation)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  const char *const *levels = parlor_game_get_levels (game);

  if (invocation_has (invocation, OPTION_ENGINE_RATING))
    return "rival";
  if (invocation->names_level &&
      parlor_table_get_kind (invocation->table) == PARLOR_TABLE_KIND_COMPUTER)
    return g_intern_string (parlor_table_get_level (invocation->table));
  return g_intern_string (levels[MAX (g_strv_length ((GStrv) levels), 2) - 2]);
}

gboolean
command_engine (Invocation *invocation, GError **error)
{
  g_autoptr (ParlorGame) game = g_object_ref (parlor_table_get_game (invocation->table));
  Protocol protocol = invocation_number (invocation, OPTION_PROTOCOL, PROTOCOL_UGI);
  Entrant entrant = {
    .client = invocation->client,
    .game = game,
    .level = choose_level (invocation),
    .threads = invocation_number (invocation, OPTION_THREADS, 1),
    .rating = invocation_number (invocation, OPTION_ENGINE_RATING, 0),
  };

  if (protocol == PROTOCOL_GOMOCUP && !session_record_has_plain_board (game))
    return output_fail (error,
                        /* Translators: %s is the name of a game. */
                        _ ("The Gomocup protocol can’t play %s: it is for a plain board, without "
                           "gravity, layers or small boards. Use UGI."),
                        parlor_game_get_name (game));

  setlocale (LC_MESSAGES, "C");
  return protocol == PROTOCOL_GOMOCUP ? protocol_speak_gomocup (&entrant, error)
                                      : protocol_speak_ugi (&entrant, error);
}
