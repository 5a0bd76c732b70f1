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

/**
 * parlor_mark_ref:
 * @self: a mark
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorMark *parlor_mark_ref (ParlorMark *self);

/**
 * parlor_mark_unref:
 * @self: (transfer full): a mark
 *
 * Drops a reference.
 */
void parlor_mark_unref (ParlorMark *self);

/**
 * parlor_mark_get_reason:
 * @self: a mark
 *
 * Returns: (transfer none): the game's fixed word for the reason
 */
const char *parlor_mark_get_reason (ParlorMark *self);

/**
 * parlor_mark_get_shape:
 * @self: a mark
 *
 * Returns: how to draw the mark
 */
ParlorShape parlor_mark_get_shape (ParlorMark *self);

/**
 * parlor_mark_get_player:
 * @self: a mark
 *
 * Returns: whose line or target it is: 1 or 2, or 0 for nobody's
 */
guint parlor_mark_get_player (ParlorMark *self);

/**
 * parlor_mark_is_warning:
 * @self: a mark
 *
 * Returns: whether the reason speaks against the move
 */
gboolean parlor_mark_is_warning (ParlorMark *self);

/**
 * parlor_mark_get_cells:
 * @self: a mark
 *
 * Returns: (transfer none): the names of the cells to mark
 */
const char *const *parlor_mark_get_cells (ParlorMark *self);

/**
 * parlor_mark_get_label:
 * @self: a mark
 *
 * Returns: (transfer none) (nullable): a few characters to draw in the cells
 */
const char *parlor_mark_get_label (ParlorMark *self);

/**
 * parlor_mark_get_text:
 * @self: a mark
 *
 * Returns: (transfer none) (nullable): the reason in words, translated
 */
const char *parlor_mark_get_text (ParlorMark *self);

/**
 * parlor_mark_get_clue:
 * @self: a mark
 *
 * Returns: (transfer none) (nullable): what to look for, translated, in words that do not give the
 *   move away
 *
 * Since: 0.2
 */
const char *parlor_mark_get_clue (ParlorMark *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorMark, parlor_mark_unref)

G_END_DECLS
