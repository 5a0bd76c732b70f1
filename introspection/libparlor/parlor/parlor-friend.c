/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a remote table is linked to a friend, and what is on its way between them. */

#include "private/values.h"

/**
 * ParlorFriend:
 *
 * How a remote table is linked to a friend, and what is on its way between them. It never changes.
 *
 * The friend is player 2, so [method@Table.get_name_of] gives their name. That comes from another
 * machine: show it as text, and never as markup.
 *
 * Since: 0.2
 */
struct _ParlorFriend {
  GVariant *variant;
  GDateTime *expires;
};

gpointer
parlor_friend_read (GVariant *variant, const char *domain)
{
  ParlorFriend *self = g_atomic_rc_box_new0 (ParlorFriend);
  guint64 expires;

  self->variant = g_variant_ref (variant);
  if (g_variant_lookup (variant, "Expires", "t", &expires) && expires != 0)
    self->expires = parlor_read_time (expires);
  return self;
}

static void
clear (gpointer data)
{
  ParlorFriend *self = data;

  g_variant_unref (self->variant);
  g_clear_pointer (&self->expires, g_date_time_unref);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorFriend, parlor_friend, clear)

ParlorFriendLink
parlor_friend_get_link (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "Link", PARLOR_TYPE_FRIEND_LINK);
}

gboolean
parlor_friend_is_linked (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  ParlorFriendLink link = parlor_friend_get_link (self);

  return link == PARLOR_FRIEND_LINK_CONNECTED || link == PARLOR_FRIEND_LINK_AWAY;
}

ParlorFriendTrouble
parlor_friend_get_trouble (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "Trouble", PARLOR_TYPE_FRIEND_TROUBLE);
}

GDateTime *
parlor_friend_get_expires (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->expires;
}

guint
parlor_friend_get_asker (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Asker");
}

gboolean
parlor_friend_is_delivered (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return parlor_lookup_boolean (self->variant, "Delivered");
}

gboolean
parlor_friend_get_next_round (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return parlor_lookup_boolean (self->variant, "NextRound");
}

GVariant *
parlor_friend_get_variant (ParlorFriend *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
