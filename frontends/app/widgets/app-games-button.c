/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Gives up its label only where very large text would leave the game's title no room. */

#include "app-games-button.h"

#include "toolkit/app-narrow.h"
#include "toolkit/app-speech.h"

#include <glib/gi18n.h>

/* In ems. */
#define NARROWEST_LABELLED_WINDOW 19

struct _AppGamesButton {
  GtkButton parent_instance;

  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (AppGamesButton, app_games_button, GTK_TYPE_BUTTON)

static void
fit_label (GtkWidget *widget)
{
  gtk_widget_set_visible (APP_GAMES_BUTTON (widget)->label,
                          app_widget_get_window_ems (widget) >= NARROWEST_LABELLED_WINDOW);
}

static void
app_games_button_class_init (AppGamesButtonClass *klass)
{
}

static void
app_games_button_init (AppGamesButton *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  /* Hidden at first, or it could make the window open wider than was asked. */
  self->label = g_object_new (GTK_TYPE_LABEL, "label", _ ("Games"), "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("parlor-games-symbolic"));
  gtk_box_append (GTK_BOX (box), self->label);
  g_object_set (self, "child", box, "action-name", "app.show-games", "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  app_speech_set_name (GTK_WIDGET (self), _ ("Games"));
  app_widget_watch_window_width (GTK_WIDGET (self), fit_label);
}
