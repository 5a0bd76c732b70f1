/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A friend on another machine: how the link stands, what goes wrong with it, and what to try. */

#include "wording-friend.h"

#include <glib/gi18n-lib.h>

static const char *const troubles[] = {
  [PARLOR_FRIEND_TROUBLE_RELEASE] = N_ ("Your friend has a version of Parlor that can’t play with "
                                        "yours. Whoever has the older one should update it."),
  [PARLOR_FRIEND_TROUBLE_NO_GAME] =
      N_ ("Your friend’s Parlor does not have this game. Ask them to install it."),
  [PARLOR_FRIEND_TROUBLE_MISMATCH] =
      N_ ("The two computers disagree about this round, as they do after a backup is restored. "
          "Leave, and then invite your friend again."),
  [PARLOR_FRIEND_TROUBLE_NO_LINK] =
      N_ ("Playing a friend needs parlor-link, which is missing or does not start. Install the "
          "package of that name."),
};

static const char *const failures[] = {
  [PARLOR_ERROR_INVALID_ARGUMENT] =
      N_ ("That is not an address. Type a computer’s name or IP address, with a port if you need "
          "one, such as 192.168.1.5 or 192.168.1.5:7465."),
  [PARLOR_ERROR_INVALID_INVITATION] =
      N_ ("That is not a whole invitation. Copy all of it, from “parlor:” to its end."),
  [PARLOR_ERROR_OWN_INVITATION] =
      N_ ("This is your own invitation. Send it to your friend, who opens it on their computer."),
  [PARLOR_ERROR_EXPIRED] = N_ ("This invitation has expired. Ask your friend for a new one."),
  [PARLOR_ERROR_REFUSED] =
      N_ ("This invitation has been used or withdrawn. Ask your friend for a new one."),
  [PARLOR_ERROR_UNREACHABLE] =
      N_ ("Your friend’s computer does not answer. You must both be on the same network or VPN, "
          "and their firewall must allow Parlor’s TCP port, usually 7465. If they have another "
          "address, enter that."),
  [PARLOR_ERROR_IMPOSTOR] =
      N_ ("The computer that answered is not your friend’s, so nothing was sent to it. Check that "
          "you are on the same network or VPN, or enter your friend’s current address."),
  [PARLOR_ERROR_NO_GAME] =
      N_ ("This invitation is for a game that you don’t have. Install its plugin, and try again."),
  [PARLOR_ERROR_CANNOT_LISTEN] =
      N_ ("Parlor can’t wait for a friend there. Check that you are on a network and that the "
          "address is this computer’s, or add another port, as in 192.168.1.5:7466."),
};

static const char *
get_name (ParlorTable *table)
{
  return wording_player (2, table);
}

const char *
wording_vacancy (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL || parlor_friend_is_linked (friend))
    return NULL;
  if (parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_LEFT)
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s has left"), get_name (table));
  return parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_INVITED
             ? _ ("Waiting for your friend")
             : _ ("Nobody is invited");
}

const char *
wording_connection (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL || !parlor_friend_is_linked (friend))
    return NULL;
  return wording_intern (parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_CONNECTED
                             /* Translators: %s is a friend's name, or "Your friend". */
                             ? _ ("%s is connected")
                             /* Translators: %s is a friend's name, or "Your friend". */
                             : _ ("%s is not connected"),
                         get_name (table));
}

const char *
wording_arrival (ParlorTable *table)
{
  /* Translators: %s is a friend's name, or "Your friend". */
  return wording_intern (_ ("%s has joined."), get_name (table));
}

const char *
wording_link_trouble (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);
  ParlorFriendTrouble trouble = friend != NULL ? parlor_friend_get_trouble (friend) : 0;

  return trouble != PARLOR_FRIEND_TROUBLE_NONE ? _ (troubles[trouble]) : NULL;
}

const char *
wording_delivery (ParlorTable *table, gboolean is_overdue)
{
  ParlorFriend *friend = parlor_table_get_friend (table);
  gboolean is_away = friend != NULL && parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_AWAY;

  if (wording_link_trouble (table) != NULL || (!is_away && !is_overdue))
    return wording_link_trouble (table);
  if (parlor_friend_get_next_round (friend))
    return _ ("The next round begins once your friend’s computer answers.");
  if (parlor_friend_is_delivered (friend))
    return _ ("The round is saved, and goes on when you are both on the same network or VPN.");
  if (parlor_table_get_resigned (table) || parlor_friend_get_asker (friend) == 1 ||
      parlor_table_get_to_move (table) == 1)
    return _ ("What you did is saved, and waits to be delivered.");
  return _ ("Your move is saved, and waits to be delivered.");
}

char *
wording_link (ParlorTable *table)
{
  const char *title =
      wording_connection (table) != NULL ? wording_connection (table) : wording_vacancy (table);

  if (title == NULL)
    return NULL;

  GString *text = g_string_new (NULL);

  g_string_printf (text, C_ ("sentence", "%s."), title);
  wording_append (text, " ", wording_delivery (table, FALSE));
  return g_string_free (text, FALSE);
}

const char *
wording_request (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL || parlor_friend_get_asker (friend) == 0)
    return NULL;
  if (parlor_friend_get_asker (friend) == 1)
    return _ ("You have asked to take back your last move.");
  /* Translators: %s is a friend's name, or "Your friend". */
  return wording_intern (_ ("%s asks to take back their last move."), get_name (table));
}

const char *
wording_answer (ParlorTable *table, WordingAnswer answer)
{
  switch (answer) {
  case WORDING_ALLOWED:
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s let you take back your move."), get_name (table));
  case WORDING_DECLINED:
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s declined, so your move stays."), get_name (table));
  case WORDING_LAPSED:
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s played on, so your move stays."), get_name (table));
  case WORDING_WITHDRAWN:
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s no longer asks to take back a move."), get_name (table));
  default:
    /* Translators: %s is a friend's name, or "Your friend". */
    return wording_intern (_ ("%s has answered your request to take back a move."),
                           get_name (table));
  }
}

char *
wording_expiry (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);
  GDateTime *expires = friend != NULL ? parlor_friend_get_expires (friend) : NULL;

  if (expires == NULL)
    return NULL;

  /* Translators: When an invitation ends, within a day, as for g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *time = g_date_time_format (expires, _ ("%A at %H:%M"));
  /* Translators: %s is a day and a time, such as "Friday at 18:30". */
  return g_strdup_printf (_ ("The invitation works once, until %s."), time);
}

static char *
word_last_result (const char *result)
{
  /* Translators: %s is a result, such as "You won" or "Draw". */
  return g_strdup_printf (_ ("Last round: %s."), result);
}

char *
wording_last_round (ParlorRound *round, ParlorTable *table)
{
  return word_last_result (wording_round_result (round, table));
}

char *
wording_parting_result (ParlorTable *table)
{
  ParlorState state = parlor_table_get_state (table);

  if (wording_vacancy (table) == NULL || state == PARLOR_STATE_PLAYING ||
      parlor_friend_get_link (parlor_table_get_friend (table)) == PARLOR_FRIEND_LINK_INVITED)
    return NULL;
  return word_last_result (wording_result (state, parlor_table_get_resigned (table), table));
}

const char *
wording_invitation_advice (void)
{
  return _ ("Send the invitation to your friend in any chat. Whoever opens it first can join, so "
            "send it to nobody else.");
}

char *
wording_own_name (const char *name)
{
  return g_strdup_printf (_ ("Your friend sees you as “%s”."), name);
}

const char *
wording_paste_request (void)
{
  return _ ("Paste the invitation that you were sent.");
}

const char *
wording_address_request (void)
{
  return _ ("Type the address of your friend’s computer, such as 192.168.1.5.");
}

const char *
wording_invitation_unknown (void)
{
  return _ ("You have already made an invitation, and it can’t be shown again. If you have lost "
            "it, make a new one to replace it.");
}

const char *
wording_no_remote_table (void)
{
  return _ ("This game can’t be played with a friend now.");
}

const char *
wording_network_advice (void)
{
  return _ ("You must both be on the same network or VPN. There is no account and no server.");
}

char *
wording_leave_cost (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);
  g_autoptr (GString) text = g_string_new (NULL);

  if (friend == NULL || !parlor_friend_is_linked (friend))
    return NULL;
  if (parlor_table_get_at_stake (table))
    g_string_assign (text, _ ("Leaving resigns this round, which counts as a loss."));
  wording_append (text, " ", _ ("To play each other again, you will need a new invitation."));
  return g_strdup (text->str);
}

const char *
wording_no_friend (void)
{
  return _ ("No friend has joined this table. Invite one, or join with an invitation.");
}

const char *
wording_friends_turn (ParlorTable *table)
{
  /* Translators: %s is a friend's name, or "Your friend". */
  return wording_intern (_ ("%s has not moved yet."), get_name (table));
}

static const char *
word_refusal (ParlorTable *table, const GError *error)
{
  if (table == NULL || parlor_table_get_friend (table) == NULL)
    return NULL;
  if (g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NOT_YOUR_TURN))
    return wording_friends_turn (table);
  if (g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NOTHING_TO_UNDO))
    return wording_request (table);
  if (!g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NOT_ALLOWED))
    return NULL;
  return wording_vacancy (table) != NULL ? wording_no_friend () : wording_link_trouble (table);
}

char *
wording_table_error (ParlorClient *client, ParlorTable *table, const GError *error)
{
  const char *refusal = word_refusal (table, error);

  return refusal != NULL ? g_strdup (refusal) : wording_error (client, error);
}

char *
wording_link_error (ParlorClient *client, const GError *error)
{
  if (error->domain != PARLOR_ERROR)
    return wording_error (client, error);
  if ((gsize) error->code < G_N_ELEMENTS (failures) && failures[error->code] != NULL)
    return g_strdup (_ (failures[error->code]));

  switch (error->code) {
  case PARLOR_ERROR_NOT_ALLOWED:
    return g_strdup (_ ("You already play this game with a friend. Leave that table first."));
  case PARLOR_ERROR_OTHER_RELEASE:
    return g_strdup (_ (troubles[PARLOR_FRIEND_TROUBLE_RELEASE]));
  case PARLOR_ERROR_FRIEND_LACKS_GAME:
    return g_strdup (_ (troubles[PARLOR_FRIEND_TROUBLE_NO_GAME]));
  case PARLOR_ERROR_NO_LINK:
    return g_strdup (_ (troubles[PARLOR_FRIEND_TROUBLE_NO_LINK]));
  default:
    return wording_error (client, error);
  }
}
