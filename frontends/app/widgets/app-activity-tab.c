/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A dot under the title marks a running round, and a bar one that has changed elsewhere. */

#include "app-activity-tab.h"

#include "model/app-news.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

struct _AppActivityTab {
  GtkToggleButton parent_instance;

  GtkLabel *title;
  GtkWidget *marker;

  SessionActivity activity;
  GPtrArray *tables;
  ParlorTable *seated;
};

G_DEFINE_FINAL_TYPE (AppActivityTab, app_activity_tab, GTK_TYPE_TOGGLE_BUTTON)

static void
update (AppActivityTab *self)
{
  AppNews news = APP_NEWS_NONE;
  g_autofree char *words = NULL;
  g_autoptr (GString) name = g_string_new (gtk_label_get_label (self->title));

  for (guint i = 0; i < self->tables->len; i++)
    news |= app_news_get (self->tables->pdata[i], self->seated);
  words = app_news_word (news);
  wording_append (name, ", ", words);

  app_widget_set_css_class (self->marker, "running", news & APP_NEWS_RUNNING);
  app_widget_set_css_class (self->marker, "news", news & APP_NEWS_CHANGED);
  /* On X11 even an unchanged tooltip costs a question to the server. */
  if (news != APP_NEWS_NONE || gtk_widget_get_has_tooltip (GTK_WIDGET (self)))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), news != APP_NEWS_NONE ? name->str : NULL);
  app_speech_set_name (GTK_WIDGET (self), name->str);
}

static void
app_activity_tab_finalize (GObject *object)
{
  AppActivityTab *self = APP_ACTIVITY_TAB (object);

  g_ptr_array_unref (self->tables);
  g_clear_object (&self->seated);
  G_OBJECT_CLASS (app_activity_tab_parent_class)->finalize (object);
}

static void
app_activity_tab_class_init (AppActivityTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_activity_tab_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/app-activity-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, AppActivityTab, title);
  gtk_widget_class_bind_template_child (widget_class, AppActivityTab, marker);
}

static void
app_activity_tab_init (AppActivityTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
}

AppActivityTab *
app_activity_tab_new (SessionActivity activity)
{
  AppActivityTab *self = g_object_new (APP_TYPE_ACTIVITY_TAB, NULL);

  self->activity = activity;
  gtk_label_set_label (self->title, session_activity_get_title (activity));
  return self;
}

SessionActivity
app_activity_tab_get_activity (AppActivityTab *self)
{
  return self->activity;
}

void
app_activity_tab_follow (AppActivityTab *self, ParlorTable *seated)
{
  g_autoptr (GPtrArray) tables =
      session_activity_list_tables (self->activity, parlor_table_get_game (seated));

  for (guint i = 0; i < self->tables->len; i++)
    g_signal_handlers_disconnect_by_data (self->tables->pdata[i], self);
  g_ptr_array_set_size (self->tables, 0);

  for (guint i = 0; i < tables->len; i++) {
    ParlorTable *table = tables->pdata[i];

    g_ptr_array_add (self->tables, g_object_ref (table));
    g_signal_connect_object (table, "notify::revision", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (table, "notify::running", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  }
  g_set_object (&self->seated, seated);
  update (self);
}
