/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A shape to draw on the board, and the reason that it shows. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_MARK (parlor_mark_get_type ())

typedef struct _ParlorMark ParlorMark;

GType parlor_mark_get_type (void);
ParlorMark *parlor_mark_ref (ParlorMark *self);
void parlor_mark_unref (ParlorMark *self);

const char *parlor_mark_get_reason (ParlorMark *self);
ParlorShape parlor_mark_get_shape (ParlorMark *self);
guint parlor_mark_get_player (ParlorMark *self);
gboolean parlor_mark_is_warning (ParlorMark *self);
const char *const *parlor_mark_get_cells (ParlorMark *self);
const char *parlor_mark_get_label (ParlorMark *self);
const char *parlor_mark_get_text (ParlorMark *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorMark, parlor_mark_unref)

G_END_DECLS
