/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What an invitation leads to. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_INVITATION (parlor_invitation_get_type ())

typedef struct _ParlorInvitation ParlorInvitation;

GType parlor_invitation_get_type (void);

/**
 * parlor_invitation_ref:
 * @self: an invitation
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorInvitation *parlor_invitation_ref (ParlorInvitation *self);

/**
 * parlor_invitation_unref:
 * @self: (transfer full): an invitation
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_invitation_unref (ParlorInvitation *self);

/**
 * parlor_invitation_get_game_id:
 * @self: an invitation
 *
 * Returns: (transfer none): the id of its game, which need not be installed
 *
 * Since: 0.2
 */
const char *parlor_invitation_get_game_id (ParlorInvitation *self);

/**
 * parlor_invitation_get_addresses:
 * @self: an invitation
 *
 * Returns: (transfer none): where joining would connect to, each as HOST:PORT
 *
 * Since: 0.2
 */
const char *const *parlor_invitation_get_addresses (ParlorInvitation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorInvitation, parlor_invitation_unref)

G_END_DECLS
