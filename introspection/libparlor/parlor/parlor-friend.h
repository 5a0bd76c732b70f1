/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a remote table is linked to a friend, and what is on its way between them. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_FRIEND (parlor_friend_get_type ())

typedef struct _ParlorFriend ParlorFriend;

GType parlor_friend_get_type (void);

/**
 * parlor_friend_ref:
 * @self: a friend
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorFriend *parlor_friend_ref (ParlorFriend *self);

/**
 * parlor_friend_unref:
 * @self: (transfer full): a friend
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_friend_unref (ParlorFriend *self);

/**
 * parlor_friend_get_link:
 * @self: a friend
 *
 * Returns: how the friend is linked
 *
 * Since: 0.2
 */
ParlorFriendLink parlor_friend_get_link (ParlorFriend *self);

/**
 * parlor_friend_is_linked:
 * @self: a friend
 *
 * Returns: whether there is a friend to play with, connected or away
 *
 * Since: 0.2
 */
gboolean parlor_friend_is_linked (ParlorFriend *self);

/**
 * parlor_friend_get_trouble:
 * @self: a friend
 *
 * Returns: why waiting alone will not connect the friend
 *
 * Since: 0.2
 */
ParlorFriendTrouble parlor_friend_get_trouble (ParlorFriend *self);

/**
 * parlor_friend_get_expires:
 * @self: a friend
 *
 * Returns: (transfer none) (nullable): when the open invitation ends; `NULL` without one
 *
 * Since: 0.2
 */
GDateTime *parlor_friend_get_expires (ParlorFriend *self);

/**
 * parlor_friend_get_asker:
 * @self: a friend
 *
 * Returns: who has asked to take a move back, and waits for the answer: 1 or 2; else 0
 *
 * Since: 0.2
 */
guint parlor_friend_get_asker (ParlorFriend *self);

/**
 * parlor_friend_is_delivered:
 * @self: a friend
 *
 * Returns: whether the friend's machine has saved everything that the person did
 *
 * Since: 0.2
 */
gboolean parlor_friend_is_delivered (ParlorFriend *self);

/**
 * parlor_friend_get_next_round:
 * @self: a friend
 *
 * Returns: whether the person has asked for a new round, which waits for the friend's machine
 *
 * Since: 0.2
 */
gboolean parlor_friend_get_next_round (ParlorFriend *self);

/**
 * parlor_friend_get_variant:
 * @self: a friend
 *
 * Returns: (transfer none): the friend as the service gave it, of type `a{sv}`
 *
 * Since: 0.2
 */
GVariant *parlor_friend_get_variant (ParlorFriend *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorFriend, parlor_friend_unref)

G_END_DECLS
