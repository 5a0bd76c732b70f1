/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the players are called, and titles that speak of them. */

#include "wording.h"

#include <glib/gi18n-lib.h>

gboolean
wording_says_you (ParlorTable *table)
{
  return table != NULL && !parlor_table_is_person (table, 2);
}

static gboolean
has_friend (ParlorTable *table)
{
  return table != NULL && parlor_table_get_occupant (table, 2) == PARLOR_OCCUPANT_FRIEND;
}

/* Against a friend, the person's name is for the friend's sake. */
static const char *
pick_name (guint player, const char *given, ParlorTable *table)
{
  if (!has_friend (table))
    return given;
  if (player == 1)
    return NULL;
  return given != NULL ? given : wording_role (player, table);
}

const char *
wording_name (guint player, ParlorTable *table)
{
  return table != NULL ? pick_name (player, parlor_table_get_name_of (table, player), table) : NULL;
}

const char *
wording_role (guint player, ParlorTable *table)
{
  if (!wording_says_you (table))
    return player == 1 ? C_ ("player", "Player 1") : C_ ("player", "Player 2");
  if (player == 2 && has_friend (table))
    return C_ ("player", "Your friend");
  return player == 1 ? C_ ("player", "You") : C_ ("player", "Computer");
}

const char *
wording_player (guint player, ParlorTable *table)
{
  const char *name = table != NULL ? parlor_table_get_name_of (table, player) : NULL;

  /* Two accounts often have one name. */
  if (name == NULL || (player == 1 && has_friend (table) &&
                       g_strcmp0 (name, parlor_table_get_name_of (table, 2)) == 0))
    return wording_role (player, table);
  return g_intern_string (name);
}

const char *
wording_intern (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_intern_string (text);
}

const char *
wording_thinking (void)
{
  return _ ("The computer is thinking…");
}

const char *
wording_turn (guint player, ParlorTable *table)
{
  if (wording_name (player, table) != NULL)
    /* Translators: %s is a person's name. */
    return wording_intern (_ ("%s’s turn"), wording_name (player, table));
  if (!wording_says_you (table))
    return player == 1 ? _ ("Player 1’s turn") : _ ("Player 2’s turn");
  return player == 1 ? _ ("Your turn") : wording_thinking ();
}

const char *
wording_named_result (ParlorState state,
                      gboolean resigned,
                      const char *const names[2],
                      ParlorTable *table)
{
  gboolean first_won = state == PARLOR_STATE_PLAYER1_WON;
  guint player = first_won == resigned ? 2 : 1;
  const char *name = pick_name (player, names[player - 1], table);

  if (state == PARLOR_STATE_PLAYING)
    return C_ ("result", "Unfinished");
  if (state == PARLOR_STATE_DRAWN)
    return C_ ("result", "Draw");
  if (name != NULL)
    /* Translators: %s is a person's name. */
    return wording_intern (resigned ? _ ("%s resigned") : _ ("%s won"), name);
  if (!wording_says_you (table) && resigned)
    return first_won ? _ ("Player 2 resigned") : _ ("Player 1 resigned");
  if (!wording_says_you (table))
    return first_won ? _ ("Player 1 won") : _ ("Player 2 won");
  if (first_won)
    return _ ("You won");
  return resigned ? _ ("You resigned") : _ ("The computer won");
}

const char *
wording_result (ParlorState state, gboolean resigned, ParlorTable *table)
{
  const char *const names[] = { wording_name (1, table), wording_name (2, table) };

  return wording_named_result (state, resigned, names, table);
}

const char *
wording_round_result (ParlorRound *round, ParlorTable *table)
{
  const char *const names[] = { parlor_round_get_name_of (round, 1),
                                parlor_round_get_name_of (round, 2) };

  return wording_named_result (parlor_round_get_state (round), parlor_round_get_resigned (round),
                               names, table);
}
