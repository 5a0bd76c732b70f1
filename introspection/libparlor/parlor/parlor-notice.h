/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Something that the person should be told once. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_NOTICE (parlor_notice_get_type ())

typedef struct _ParlorNotice ParlorNotice;

GType parlor_notice_get_type (void);

/**
 * parlor_notice_ref:
 * @self: a notice
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorNotice *parlor_notice_ref (ParlorNotice *self);

/**
 * parlor_notice_unref:
 * @self: (transfer full): a notice
 *
 * Drops a reference.
 */
void parlor_notice_unref (ParlorNotice *self);

/**
 * parlor_notice_get_id:
 * @self: a notice
 *
 * Returns: a number that tells this notice from the others
 */
guint64 parlor_notice_get_id (ParlorNotice *self);

/**
 * parlor_notice_get_kind:
 * @self: a notice
 *
 * "saves-recovered" means that the saves were damaged, and what could be read was kept.
 * "round-set-aside" means that a round could not be played on, and a new one replaced it. "plugin"
 * means that a plugin was refused or has failed. Later releases may add kinds.
 *
 * Returns: (transfer none): a fixed word
 */
const char *parlor_notice_get_kind (ParlorNotice *self);

/**
 * parlor_notice_get_detail:
 * @self: a notice
 *
 * Returns: (transfer none): the path of the damaged saves; the id of the table whose round was
 *   set aside; or the plugin's path, a colon and the reason
 */
const char *parlor_notice_get_detail (ParlorNotice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorNotice, parlor_notice_unref)

G_END_DECLS
