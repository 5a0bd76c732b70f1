/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A file in a plugin folder, and what the service made of it. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_PLUGIN_FILE (parlor_plugin_file_get_type ())

typedef struct _ParlorPluginFile ParlorPluginFile;

GType parlor_plugin_file_get_type (void);

/**
 * parlor_plugin_file_ref:
 * @self: a plugin file
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorPluginFile *parlor_plugin_file_ref (ParlorPluginFile *self);

/**
 * parlor_plugin_file_unref:
 * @self: (transfer full): a plugin file
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_plugin_file_unref (ParlorPluginFile *self);

/**
 * parlor_plugin_file_get_path:
 * @self: a plugin file
 *
 * Returns: (transfer none): where the file is, in UTF-8
 *
 * Since: 0.2
 */
const char *parlor_plugin_file_get_path (ParlorPluginFile *self);

/**
 * parlor_plugin_file_get_state:
 * @self: a plugin file
 *
 * Returns: what came of loading and using it
 *
 * Since: 0.2
 */
ParlorPluginState parlor_plugin_file_get_state (ParlorPluginFile *self);

/**
 * parlor_plugin_file_get_ids:
 * @self: a plugin file
 *
 * Returns: (transfer none): the ids of the games that it gives
 *
 * Since: 0.2
 */
const char *const *parlor_plugin_file_get_ids (ParlorPluginFile *self);

/**
 * parlor_plugin_file_get_reason:
 * @self: a plugin file
 *
 * Returns: (transfer none) (nullable): in English, why it or one of its games was refused, or what
 *   its first fault was
 *
 * Since: 0.2
 */
const char *parlor_plugin_file_get_reason (ParlorPluginFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorPluginFile, parlor_plugin_file_unref)

G_END_DECLS
