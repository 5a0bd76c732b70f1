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
ParlorScorePart *parlor_score_part_ref (ParlorScorePart *self);
void parlor_score_part_unref (ParlorScorePart *self);

const char *parlor_score_part_get_text (ParlorScorePart *self);
guint parlor_score_part_get_points (ParlorScorePart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorScorePart, parlor_score_part_unref)

G_END_DECLS
