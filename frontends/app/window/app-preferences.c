/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Binds each row to its setting. */

#include "app-preferences.h"

#include "toolkit/app-settings.h"

struct _AppPreferences {
  AdwPreferencesWindow parent_instance;

  GtkSwitch *sound;
  GtkSwitch *swap_signs;
  AdwComboRow *style;
};

G_DEFINE_FINAL_TYPE (AppPreferences, app_preferences, ADW_TYPE_PREFERENCES_WINDOW)

/* The rows of the list are in the order of the setting's values. */
static void
on_style_selected (AdwComboRow *row)
{
  g_settings_set_enum (app_settings_get (), "style", adw_combo_row_get_selected (row));
}

static void
app_preferences_class_init (AppPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/app-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, AppPreferences, sound);
  gtk_widget_class_bind_template_child (widget_class, AppPreferences, swap_signs);
  gtk_widget_class_bind_template_child (widget_class, AppPreferences, style);
}

static void
app_preferences_init (AppPreferences *self)
{
  GSettings *settings = app_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "swap-signs", self->swap_signs, "active", G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (self->style, g_settings_get_enum (settings, "style"));
  g_signal_connect (self->style, "notify::selected", G_CALLBACK (on_style_selected), NULL);
}

GtkWindow *
app_preferences_new (void)
{
  return g_object_new (APP_TYPE_PREFERENCES, NULL);
}
