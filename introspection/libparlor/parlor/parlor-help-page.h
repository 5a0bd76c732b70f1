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
ParlorHelpPage *parlor_help_page_ref (ParlorHelpPage *self);
void parlor_help_page_unref (ParlorHelpPage *self);

const char *parlor_help_page_get_topic (ParlorHelpPage *self);
const char *parlor_help_page_get_title (ParlorHelpPage *self);
const char *parlor_help_page_get_body (ParlorHelpPage *self);
const char *parlor_help_page_get_moves (ParlorHelpPage *self);
const char *const *parlor_help_page_get_cells (ParlorHelpPage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorHelpPage, parlor_help_page_unref)

G_END_DECLS
