/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Binds each row to its setting. */

#include "app-preferences.h"

#include "toolkit/app-settings.h"

static void
on_selected (AdwComboRow *row, GParamSpec *spec, const char *key)
{
  g_settings_set_enum (app_settings_get (), key, adw_combo_row_get_selected (row));
}

/* The items of the row are in the order of the setting's values. */
static void
bind_choice (const char *key, GObject *row)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), g_settings_get_enum (app_settings_get (), key));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), (gpointer) key);
}

GtkWindow *
app_preferences_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/window/app-preferences.ui");
  GSettings *settings = app_settings_get ();

  g_settings_bind (settings, "sound", gtk_builder_get_object (builder, "sound"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "swap-signs", gtk_builder_get_object (builder, "swap_signs"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "move-numbers", gtk_builder_get_object (builder, "move_numbers"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  bind_choice ("style", gtk_builder_get_object (builder, "style"));
  bind_choice ("board-theme", gtk_builder_get_object (builder, "board_theme"));

  return GTK_WINDOW (gtk_builder_get_object (builder, "preferences"));
}
