/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One line of the sum that makes a score. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_SCORE_PART (parlor_score_part_get_type ())

typedef struct _ParlorScorePart ParlorScorePart;

GType parlor_score_part_get_type (void);

/**
 * parlor_score_part_ref:
 * @self: a score part
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorScorePart *parlor_score_part_ref (ParlorScorePart *self);

/**
 * parlor_score_part_unref:
 * @self: (transfer full): a score part
 *
 * Drops a reference.
 */
void parlor_score_part_unref (ParlorScorePart *self);

/**
 * parlor_score_part_get_text:
 * @self: a score part
 *
 * Returns: (transfer none): what the points are for, translated
 */
const char *parlor_score_part_get_text (ParlorScorePart *self);

/**
 * parlor_score_part_get_points:
 * @self: a score part
 *
 * Returns: the points
 */
guint parlor_score_part_get_points (ParlorScorePart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorScorePart, parlor_score_part_unref)

G_END_DECLS
