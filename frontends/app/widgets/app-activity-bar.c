/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-activity-bar.h"

#include "app-activity-tab.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-tab-layout.h"

struct _AppActivityBar {
  GtkWidget parent_instance;

  AppActivityTab *tabs[SESSION_N_ACTIVITIES];
  SessionSeat *seat;
  gboolean is_over_study;
};

G_DEFINE_FINAL_TYPE (AppActivityBar, app_activity_bar, GTK_TYPE_WIDGET)

static SessionActivity
get_current (AppActivityBar *self)
{
  return self->is_over_study ? SESSION_ACTIVITY_STUDY
                             : session_activity_at (session_seat_get_table (self->seat));
}

static void
update (AppActivityBar *self)
{
  for (SessionActivity activity = 0; activity < SESSION_N_ACTIVITIES; activity++) {
    app_activity_tab_follow (self->tabs[activity], session_seat_get_table (self->seat));
    gtk_widget_set_visible (GTK_WIDGET (self->tabs[activity]),
                            session_activity_is_offered (activity, self->seat));
  }
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tabs[get_current (self)]), TRUE);
}

static void
on_clicked (AppActivityBar *self, AppActivityTab *tab)
{
  SessionActivity activity = app_activity_tab_get_activity (tab);

  if (activity == get_current (self))
    return;

  session_activity_begin (activity, self->seat);
  /* The seat may have refused, and study leaves it where it is. */
  update (self);
  if (self->is_over_study)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
app_activity_bar_dispose (GObject *object)
{
  app_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&APP_ACTIVITY_BAR (object)->seat);
  G_OBJECT_CLASS (app_activity_bar_parent_class)->dispose (object);
}

static void
app_activity_bar_class_init (AppActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_activity_bar_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_activity_bar_init (AppActivityBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "tabs");
  gtk_widget_set_layout_manager (GTK_WIDGET (self), app_tab_layout_new ());
}

void
app_activity_bar_set_seat (AppActivityBar *self, SessionSeat *seat, gboolean is_over_study)
{
  self->seat = g_object_ref (seat);
  self->is_over_study = is_over_study;

  for (SessionActivity activity = 0; activity < SESSION_N_ACTIVITIES; activity++) {
    AppActivityTab *tab = app_activity_tab_new (activity);

    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (tab), (GtkToggleButton *) self->tabs[0]);
    /* After the button's own handler, which makes it the active one. */
    g_signal_connect_object (tab, "clicked", G_CALLBACK (on_clicked), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_widget_set_parent (GTK_WIDGET (tab), GTK_WIDGET (self));
    self->tabs[activity] = tab;
  }
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
