/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A dot under the title marks a running round, and a bar one that has changed elsewhere. */

#include "app-level-tab.h"

#include "model/app-news.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppLevelTab {
  GtkToggleButton parent_instance;

  GtkLabel *title;
  GtkWidget *marker;
  ParlorTable *table;
};

G_DEFINE_FINAL_TYPE (AppLevelTab, app_level_tab, GTK_TYPE_TOGGLE_BUTTON)

static void
update (AppLevelTab *self)
{
  gboolean is_running = parlor_table_get_running (self->table);
  gboolean has_news = !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)) &&
                      app_news_has_changed (self->table);
  g_autoptr (GString) name = g_string_new (gtk_label_get_label (self->title));

  if (is_running)
    wording_append (name, ", ", _ ("round running"));
  if (has_news)
    wording_append (name, ", ", _ ("changed elsewhere"));

  app_widget_set_css_class (self->marker, "running", is_running);
  app_widget_set_css_class (self->marker, "news", has_news);
  /* On X11 even an unchanged tooltip costs a question to the server. */
  if (is_running || has_news || gtk_widget_get_has_tooltip (GTK_WIDGET (self)))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), is_running || has_news ? name->str : NULL);
  app_speech_set_name (GTK_WIDGET (self), name->str);
}

static void
app_level_tab_finalize (GObject *object)
{
  g_clear_object (&APP_LEVEL_TAB (object)->table);
  G_OBJECT_CLASS (app_level_tab_parent_class)->finalize (object);
}

static void
app_level_tab_class_init (AppLevelTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_level_tab_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/app-level-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, AppLevelTab, title);
  gtk_widget_class_bind_template_child (widget_class, AppLevelTab, marker);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
app_level_tab_init (AppLevelTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
app_level_tab_new (ParlorTable *table)
{
  AppLevelTab *self = g_object_new (APP_TYPE_LEVEL_TAB, NULL);

  self->table = g_object_ref (table);
  gtk_label_set_label (self->title, wording_level (parlor_table_get_level (table)));
  g_signal_connect_object (table, "notify::revision", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "notify::running", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

ParlorTable *
app_level_tab_get_table (AppLevelTab *self)
{
  return self->table;
}
