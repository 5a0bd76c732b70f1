/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "plain-friend.h"

#include "await.h"
#include "output.h"
#include "session-link.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

static void
tell_answers (ParlorTable *table)
{
  if (session_find_objection (table, "allow") == NULL)
    /* Translators: "allow" and "decline" are typed as they are. */
    output_line (_ ("Type “allow” or “decline”."));
}

static void
on_news (SessionSeat *seat, const char *spoken)
{
  if (spoken == NULL)
    return;
  output_line (spoken);
  tell_answers (session_seat_get_table (seat));
  output_flush (NULL);
}

SessionFriend *
plain_friend_follow (SessionSeat *seat)
{
  SessionFriend *friend = session_friend_new (seat);

  g_signal_connect_swapped (friend, "changed", G_CALLBACK (on_news), seat);
  return friend;
}

void
plain_friend_tell (SessionSeat *seat)
{
  ParlorTable *table = session_seat_get_table (seat);
  g_autofree char *link = wording_link (table);

  output_line (link);
  output_line (wording_request (table));
  tell_answers (table);
  if (session_is_vacant (table))
    /* Translators: "invite" and "join" are typed as they are. */
    output_line (_ ("Type “invite” for an invitation, or “join” and the one that you were sent."));
}

gboolean
plain_friend_invite (SessionSeat *seat, const char *address, GError **error)
{
  g_autoptr (SessionLink) link = session_link_new (seat);

  if (parlor_table_get_friend (session_seat_get_table (seat)) == NULL &&
      !session_go_to_friend (seat))
    return TRUE;
  session_link_invite (link, NULL, address);
  if (!await_link (seat, link, error))
    return FALSE;

  g_autofree char *expiry = wording_expiry (session_seat_get_table (seat));

  output_line (session_link_get_invitation (link));
  output_line (wording_invitation_advice ());
  output_line (expiry);
  return TRUE;
}

/* As in "join INVITATION at ADDRESS". An invitation may come with any other words around it. */
gboolean
plain_friend_join (SessionSeat *seat, const char *words, GError **error)
{
  g_autoptr (SessionLink) link = session_link_new (seat);
  g_auto (GStrv) parts = g_regex_split_simple (" at (?=[^ /]+$)", words, 0, 0);

  session_link_join (link, parts[0], NULL, parts[0] != NULL ? parts[1] : NULL);
  return await_link (seat, link, error);
}

gboolean
plain_friend_reach (SessionSeat *seat, const char *address, GError **error)
{
  g_autoptr (SessionLink) link = session_link_new (seat);

  session_link_reach (link, address);
  return await_link (seat, link, error);
}
