/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opens the preferences, wherever the app is installed. */

#include "app-settings.h"

static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *installed;
  GSettingsSchema *schema = NULL;
  g_autoptr (GError) error = NULL;

  if (system != NULL)
    schema = g_settings_schema_source_lookup (system, APP_ID, TRUE);
  if (schema != NULL)
    return schema;

  /* GLib looks only in XDG_DATA_DIRS, which need not name this prefix. */
  installed = g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, FALSE, &error);
  if (installed != NULL) {
    schema = g_settings_schema_source_lookup (installed, APP_ID, FALSE);
    g_settings_schema_source_unref (installed);
  }
  if (schema == NULL)
    g_error ("The schema " APP_ID " is not compiled; run: glib-compile-schemas " SCHEMADIR);
  return schema;
}

GSettings *
app_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autoptr (GSettingsSchema) schema = find_schema ();

    settings = g_settings_new_full (schema, NULL, NULL);
  }
  return settings;
}

const PainterPalette *
app_settings_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return painter_palette_get (g_settings_get_enum (app_settings_get (), "board-theme"),
                              adw_style_manager_get_dark (style),
                              adw_style_manager_get_high_contrast (style));
}

Painter
app_settings_make_painter (GtkWidget *widget, ParlorGame *game, PainterTrim trim)
{
  Painter painter = {
    .game = game,
    .palette = app_settings_get_palette (),
    .swaps_signs = g_settings_get_boolean (app_settings_get (), "swap-signs"),
  };

  painter_geometry_init (&painter.geometry, game, trim, gtk_widget_get_width (widget),
                         gtk_widget_get_height (widget));
  return painter;
}

void
app_settings_watch_look (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GCallback callback = G_CALLBACK (changed);

  g_signal_connect_object (style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (app_settings_get (), "changed", callback, widget, G_CONNECT_SWAPPED);
}
