/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A file in a plugin folder, and what the service made of it. */

#include "private/values.h"

/**
 * ParlorPluginFile:
 *
 * A file in a plugin folder, and what the service made of it. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorPluginFile {
  char *path;
  ParlorPluginState state;
  GStrv ids;
  char *reason;
};

gpointer
parlor_plugin_file_read (GVariant *variant, const char *domain)
{
  ParlorPluginFile *self = g_atomic_rc_box_new0 (ParlorPluginFile);

  self->path = parlor_lookup_string (variant, "Path");
  self->state = parlor_lookup_word (variant, "State", PARLOR_TYPE_PLUGIN_STATE);
  self->ids = parlor_lookup_strv (variant, "Ids");
  self->reason = parlor_lookup_string (variant, "Reason");
  return self;
}

static void
clear (gpointer data)
{
  ParlorPluginFile *self = data;

  g_free (self->path);
  g_strfreev (self->ids);
  g_free (self->reason);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorPluginFile, parlor_plugin_file, clear)

const char *
parlor_plugin_file_get_path (ParlorPluginFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->path != NULL ? self->path : "";
}

ParlorPluginState
parlor_plugin_file_get_state (ParlorPluginFile *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->state;
}

const char *const *
parlor_plugin_file_get_ids (ParlorPluginFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->ids;
}

const char *
parlor_plugin_file_get_reason (ParlorPluginFile *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->reason;
}
