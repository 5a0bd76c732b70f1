/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One page of a game's help. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_HELP_PAGE (parlor_help_page_get_type ())

typedef struct _ParlorHelpPage ParlorHelpPage;

GType parlor_help_page_get_type (void);

/**
 * parlor_help_page_ref:
 * @self: a help page
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorHelpPage *parlor_help_page_ref (ParlorHelpPage *self);

/**
 * parlor_help_page_unref:
 * @self: (transfer full): a help page
 *
 * Drops a reference.
 */
void parlor_help_page_unref (ParlorHelpPage *self);

/**
 * parlor_help_page_get_topic:
 * @self: a help page
 *
 * Returns: (transfer none): "rules", "scoring", "strategy" or "questions"
 */
const char *parlor_help_page_get_topic (ParlorHelpPage *self);

/**
 * parlor_help_page_get_title:
 * @self: a help page
 *
 * Returns: (transfer none): the title
 */
const char *parlor_help_page_get_title (ParlorHelpPage *self);

/**
 * parlor_help_page_get_body:
 * @self: a help page
 *
 * Returns: (transfer none): plain text, with an empty line between paragraphs
 */
const char *parlor_help_page_get_body (ParlorHelpPage *self);

/**
 * parlor_help_page_get_moves:
 * @self: a help page
 *
 * Returns: (transfer none) (nullable): the diagram's move list, for [method@Game.describe]; `NULL`
 *   without a diagram
 */
const char *parlor_help_page_get_moves (ParlorHelpPage *self);

/**
 * parlor_help_page_get_cells:
 * @self: a help page
 *
 * Returns: (transfer none): the cells to point out in the diagram
 */
const char *const *parlor_help_page_get_cells (ParlorHelpPage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorHelpPage, parlor_help_page_unref)

G_END_DECLS
