/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* An idea that puzzles turn on. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_THEME (parlor_theme_get_type ())

typedef struct _ParlorTheme ParlorTheme;

GType parlor_theme_get_type (void);

/**
 * parlor_theme_ref:
 * @self: a theme
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorTheme *parlor_theme_ref (ParlorTheme *self);

/**
 * parlor_theme_unref:
 * @self: (transfer full): a theme
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_theme_unref (ParlorTheme *self);

/**
 * parlor_theme_get_id:
 * @self: a theme
 *
 * Returns: (transfer none): its fixed name
 *
 * Since: 0.2
 */
const char *parlor_theme_get_id (ParlorTheme *self);

/**
 * parlor_theme_get_title:
 * @self: a theme
 *
 * Returns: (transfer none): its name, translated
 *
 * Since: 0.2
 */
const char *parlor_theme_get_title (ParlorTheme *self);

/**
 * parlor_theme_get_count:
 * @self: a theme
 *
 * Returns: how many of the collection's puzzles have it
 *
 * Since: 0.2
 */
guint parlor_theme_get_count (ParlorTheme *self);

/**
 * parlor_theme_get_tried:
 * @self: a theme
 *
 * Returns: in a [struct@Progress], how many recent attempts were at such puzzles; else 0
 *
 * Since: 0.2
 */
guint parlor_theme_get_tried (ParlorTheme *self);

/**
 * parlor_theme_get_missed:
 * @self: a theme
 *
 * Returns: how many of those attempts failed
 *
 * Since: 0.2
 */
guint parlor_theme_get_missed (ParlorTheme *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorTheme, parlor_theme_unref)

G_END_DECLS
