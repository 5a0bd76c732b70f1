/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What an invitation leads to. */

#include "private/values.h"

/**
 * ParlorInvitation:
 *
 * What an invitation leads to, without its secret. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorInvitation {
  char *game_id;
  GStrv addresses;
};

gpointer
parlor_invitation_read (GVariant *variant, const char *domain)
{
  ParlorInvitation *self = g_atomic_rc_box_new0 (ParlorInvitation);

  g_variant_get (variant, "(s^as)", &self->game_id, &self->addresses);
  return self;
}

static void
clear (gpointer data)
{
  ParlorInvitation *self = data;

  g_free (self->game_id);
  g_strfreev (self->addresses);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorInvitation, parlor_invitation, clear)

const char *
parlor_invitation_get_game_id (ParlorInvitation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->game_id;
}

const char *const *
parlor_invitation_get_addresses (ParlorInvitation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->addresses;
}
