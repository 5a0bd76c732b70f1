/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-button.h"

#include "toolkit/app-speech.h"

struct _AppButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (AppButton, app_button, GTK_TYPE_BUTTON)

static void
set_title (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkButton *button = GTK_BUTTON (object);
  const char *title = g_value_get_string (value);

  if (gtk_button_get_icon_name (button) != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (button), title);
  else
    gtk_button_set_child (button, g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE,
                                                "justify", GTK_JUSTIFY_CENTER, NULL));
  app_speech_set_name (GTK_WIDGET (button), title);
}

static void
app_button_class_init (AppButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = set_title;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
app_button_init (AppButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}
