/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "preferences.h"

#include <gio/gio.h>

/* An older app may lack the key. */
static gboolean
read_flag (GSettingsSchema *schema, const char *key)
{
  g_autoptr (GSettings) settings = NULL;

  if (schema == NULL || !g_settings_schema_has_key (schema, key))
    return FALSE;
  settings = g_settings_new_full (schema, NULL, NULL);
  return g_settings_get_boolean (settings, key);
}

const Preferences *
preferences_get (void)
{
  static Preferences preferences;
  static gboolean is_known;

  if (!is_known) {
    GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
    g_autoptr (GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup (source, "org.parlor.Parlor", TRUE) : NULL;

    preferences =
        (Preferences) { read_flag (schema, "swap-signs"), read_flag (schema, "move-numbers") };
    is_known = TRUE;
  }
  return &preferences;
}
