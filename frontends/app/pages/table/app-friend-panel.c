/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-friend-panel.h"

#include "app-names.h"
#include "session-link.h"
#include "toolkit/app-ask.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

struct _AppFriendPanel {
  GtkBox parent_instance;

  GtkWidget *request;
  GtkLabel *request_text;
  GtkWidget *answers;
  GtkWidget *withdraw;
  GtkWidget *recall;
  GtkLabel *last_round;
  GtkWidget *light;
  GtkLabel *connection;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkLabel *delivery;
  GtkLabel *failure;

  SessionSeat *seat;
  SessionFriend *friend;
  SessionLink *link;
};

G_DEFINE_FINAL_TYPE (AppFriendPanel, app_friend_panel, GTK_TYPE_BOX)

static void
show_friend (AppFriendPanel *self, ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);
  gboolean is_connected = parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_CONNECTED;
  const char *request = session_friend_word_request (self->friend);
  const char *wait = session_link_word_wait (self->link);
  g_autofree char *last_round = session_friend_word_last_round (self->friend);

  app_label_show_text (self->request_text, request);
  gtk_widget_set_visible (self->request, request != NULL);
  gtk_widget_set_visible (self->answers, parlor_friend_get_asker (friend) == 2);
  gtk_widget_set_visible (self->withdraw, parlor_friend_get_asker (friend) == 1);
  app_label_show_text (self->last_round, last_round);
  gtk_widget_set_visible (self->recall, last_round != NULL);

  app_widget_set_css_class (self->light, "on", is_connected);
  gtk_label_set_label (self->connection, wait != NULL ? wait : wording_connection (table));
  app_label_show_text (self->delivery, session_friend_word_delivery (self->friend));
  app_label_show_text (self->failure, session_link_get_failure (self->link));
}

static void
update (AppFriendPanel *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (session_is_linked (table))
    show_friend (self, table);
  else
    gtk_menu_button_popdown (self->menu_button);
  gtk_widget_set_visible (GTK_WIDGET (self), session_is_linked (table));

  if (focused != NULL && (!gtk_widget_is_visible (focused) ||
                          (focused == self->request && wording_request (table) == NULL)))
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

static void
on_link_changed (AppFriendPanel *self, const char *spoken)
{
  update (self);
  app_speech_say (GTK_WIDGET (self), spoken);
}

/* News from the friend makes a failure to reach them out of date. */
static void
on_friend_changed (AppFriendPanel *self, const char *news)
{
  if (news != NULL && !session_link_is_busy (self->link))
    session_link_reset (self->link);
  update (self);
}

static void
on_address_given (AppFriendPanel *self, const char *response, AdwMessageDialog *dialog)
{
  session_link_reach (self->link, gtk_editable_get_text (
                                      GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));
}

static void
activate_reach (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwMessageDialog *dialog = app_ask_new_dialog (GTK_WINDOW (gtk_widget_get_root (widget)),
                                                 _ ("Where Is Your Friend Now?"),
                                                 wording_address_request (), _ ("C_onnect"));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_URL,
                                   "activates-default", TRUE, NULL);

  app_speech_set_name (entry, _ ("Address"));
  adw_message_dialog_set_extra_child (dialog, entry);
  g_signal_connect_object (dialog, "response::agree", G_CALLBACK (on_address_given), widget,
                           G_CONNECT_SWAPPED);
  app_ask_about_table (dialog, APP_FRIEND_PANEL (widget)->seat, entry);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  app_names_ask (GTK_WINDOW (gtk_widget_get_root (widget)), APP_FRIEND_PANEL (widget)->seat);
}

static void
activate_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  session_friend_review_last_round (APP_FRIEND_PANEL (widget)->friend);
}

static void
app_friend_panel_dispose (GObject *object)
{
  AppFriendPanel *self = APP_FRIEND_PANEL (object);

  g_clear_object (&self->link);
  g_clear_object (&self->friend);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_friend_panel_parent_class)->dispose (object);
}

static void
app_friend_panel_class_init (AppFriendPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_friend_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/table/app-friend-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, request);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, request_text);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, answers);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, withdraw);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, recall);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, last_round);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, light);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, connection);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, menu);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, delivery);
  gtk_widget_class_bind_template_child (widget_class, AppFriendPanel, failure);
  gtk_widget_class_install_action (widget_class, "friend.reach", NULL, activate_reach);
  gtk_widget_class_install_action (widget_class, "friend.rename", NULL, activate_rename);
  gtk_widget_class_install_action (widget_class, "friend.review", NULL, activate_review);
}

static void
app_friend_panel_init (AppFriendPanel *self)
{
  static const AppKey keys[] = { { "<Alt>y", "seat.allow" }, { "<Alt>n", "seat.decline" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_menu_button_set_model (self->menu_button, self->menu);
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
}

GtkWidget *
app_friend_panel_new (SessionSeat *seat, SessionFriend *friend)
{
  AppFriendPanel *self = g_object_new (APP_TYPE_FRIEND_PANEL, NULL);

  self->seat = g_object_ref (seat);
  self->friend = g_object_ref (friend);
  self->link = session_link_new (seat);
  g_signal_connect_object (friend, "changed", G_CALLBACK (on_friend_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->link, "changed", G_CALLBACK (on_link_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (session_link_reset), self->link,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
