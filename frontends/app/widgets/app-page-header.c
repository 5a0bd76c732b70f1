/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Wraps a header bar, which can't be derived from. */

#include "app-page-header.h"

#include "app-games-button.h"
#include "app-title.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-narrow.h"
#include "toolkit/app-speech.h"

#include <glib/gi18n.h>

struct _AppPageHeader {
  AdwBin parent_instance;

  AdwHeaderBar *bar;
  AppTitle *title;
  GtkWidget *back;
};

G_DEFINE_FINAL_TYPE (AppPageHeader, app_page_header, ADW_TYPE_BIN)

static void
app_page_header_class_init (AppPageHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (APP_TYPE_TITLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/app-page-header.ui");
  gtk_widget_class_bind_template_child (widget_class, AppPageHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, AppPageHeader, title);
  gtk_widget_class_bind_template_child (widget_class, AppPageHeader, back);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_page_header_init (AppPageHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_header_bar_adapt (self->bar);
}

void
app_page_header_set_title (AppPageHeader *self, const char *title, const char *subtitle)
{
  app_title_set (self->title, title, subtitle);
}

void
app_page_header_lead_to_games (AppPageHeader *self)
{
  gtk_widget_set_visible (self->back, FALSE);
  adw_header_bar_pack_start (self->bar, g_object_new (APP_TYPE_GAMES_BUTTON, NULL));
}

void
app_page_header_add_menu (AppPageHeader *self, GMenuModel *menu)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic", "primary", TRUE,
                    "focus-on-click", FALSE, "tooltip-text", _ ("Main Menu"), NULL);

  app_speech_set_name (button, _ ("Main Menu"));
  app_menu_button_set_model (GTK_MENU_BUTTON (button), menu);
  adw_header_bar_pack_end (self->bar, button);
}
