/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Binds each row to its setting. */

#include "app-preferences.h"

#include "toolkit/app-settings.h"

/* The rows of the list are in the order of the setting's values. */
static void
on_style_selected (AdwComboRow *row)
{
  g_settings_set_enum (app_settings_get (), "style", adw_combo_row_get_selected (row));
}

GtkWindow *
app_preferences_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/window/app-preferences.ui");
  AdwComboRow *style = ADW_COMBO_ROW (gtk_builder_get_object (builder, "style"));
  GSettings *settings = app_settings_get ();

  g_settings_bind (settings, "sound", gtk_builder_get_object (builder, "sound"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "swap-signs", gtk_builder_get_object (builder, "swap_signs"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "move-numbers", gtk_builder_get_object (builder, "move_numbers"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (style, g_settings_get_enum (settings, "style"));
  g_signal_connect (style, "notify::selected", G_CALLBACK (on_style_selected), NULL);

  return GTK_WINDOW (gtk_builder_get_object (builder, "preferences"));
}
