/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-lobby.h"

#include "session-link.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-pair.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

struct _AppLobby {
  AdwBin parent_instance;

  GtkWidget *heading;
  AppPair *pair;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *parting;
  GtkLabel *result;
  GtkLabel *invitation;
  GtkWidget *form;
  GtkEditable *name;
  GtkEditable *address;
  GtkLabel *failure;
  GtkWidget *copy;
  GtkWidget *invite;
  GtkWidget *join;
  GtkWidget *withdraw;
  GtkLabel *footnote;

  SessionSeat *seat;
  SessionLink *link;
};

G_DEFINE_FINAL_TYPE (AppLobby, app_lobby, ADW_TYPE_BIN)

static void
show_invitation (AppLobby *self, const char *invitation)
{
  app_label_show_text (self->invitation, invitation);
  gtk_widget_set_visible (self->form, invitation == NULL);
  gtk_widget_set_visible (self->invite, invitation == NULL);
  gtk_widget_set_visible (self->copy, invitation != NULL);
}

static void
show_texts (AppLobby *self, ParlorTable *table, ParlorFriendLink link)
{
  g_autofree char *expiry = wording_expiry (table);
  g_autofree char *name = wording_own_name (session_suggest_name (self->seat));
  g_autofree char *terms = g_strjoin (" ", name, expiry, NULL);
  const char *title =
      link == PARLOR_FRIEND_LINK_NONE ? _ ("Play a Friend") : wording_vacancy (table);
  const char *text = _ ("Send an invitation in any chat, and play each other from two computers.");

  if (link == PARLOR_FRIEND_LINK_INVITED)
    text = session_link_get_invitation (self->link) != NULL ? wording_invitation_advice ()
                                                            : wording_invitation_unknown ();
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->text, text);
  gtk_label_set_label (self->footnote, expiry != NULL ? terms : wording_network_advice ());
}

void
app_lobby_update (AppLobby *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  /* The table shows an invitation a moment before that is handed over. */
  if (parlor_table_get_friend (table) == NULL || session_link_is_busy (self->link))
    return;

  ParlorFriendLink link = parlor_friend_get_link (parlor_table_get_friend (table));
  const char *failure = session_link_get_failure (self->link);
  g_autofree char *result = wording_parting_result (table);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  gboolean had_invitation = gtk_widget_get_visible (self->copy);

  show_texts (self, table, link);
  show_invitation (self, session_link_get_invitation (self->link));
  app_label_show_text (self->result, result);
  gtk_widget_set_visible (self->parting, result != NULL);
  app_label_show_text (self->failure, failure != NULL ? failure : wording_link_trouble (table));
  gtk_widget_set_visible (self->join, link != PARLOR_FRIEND_LINK_INVITED);
  gtk_widget_set_visible (self->withdraw, link == PARLOR_FRIEND_LINK_INVITED);

  if (had_focus && had_invitation != gtk_widget_get_visible (self->copy))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_link_changed (AppLobby *self, const char *spoken)
{
  app_lobby_update (self);
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
on_seat_moved (AppLobby *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  if (parlor_table_get_friend (table) == NULL)
    return;
  app_pair_set_game (self->pair, parlor_table_get_game (table));
  gtk_editable_set_text (self->name, session_suggest_name (self->seat));
  session_link_reset (self->link);
}

static void
invite (AppLobby *self)
{
  if (!session_link_is_busy (self->link) && gtk_widget_get_mapped (self->invite))
    session_link_invite (self->link, gtk_editable_get_text (self->name),
                         gtk_editable_get_text (self->address));
}

static void
activate_invite (GtkWidget *widget, const char *action, GVariant *parameter)
{
  invite (APP_LOBBY (widget));
}

static void
activate_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *invitation = session_link_get_invitation (APP_LOBBY (widget)->link);

  if (invitation == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), invitation);
  gtk_widget_activate_action (widget, "win.toast", "s", _ ("The invitation was copied."));
}

/* Not on the button that invites, which a key that was meant for the board would press. */
static gboolean
app_lobby_grab_focus (GtkWidget *widget)
{
  AppLobby *self = APP_LOBBY (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->copy) ? self->copy : self->heading);
}

/* In libadwaita 1.2, Shift+Tab out of a bin's child grabs the focus, which would lead back. */
static gboolean
app_lobby_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
app_lobby_dispose (GObject *object)
{
  g_clear_object (&APP_LOBBY (object)->link);
  g_clear_object (&APP_LOBBY (object)->seat);
  G_OBJECT_CLASS (app_lobby_parent_class)->dispose (object);
}

static void
app_lobby_class_init (AppLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_lobby_dispose;
  widget_class->grab_focus = app_lobby_grab_focus;
  widget_class->focus = app_lobby_focus;

  g_type_ensure (APP_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/table/app-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, AppLobby, heading);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, pair);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, title);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, text);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, parting);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, result);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, invitation);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, form);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, name);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, address);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, failure);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, copy);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, invite);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, join);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, withdraw);
  gtk_widget_class_bind_template_child (widget_class, AppLobby, footnote);
  gtk_widget_class_bind_template_callback (widget_class, invite);
  gtk_widget_class_install_action (widget_class, "lobby.invite", NULL, activate_invite);
  gtk_widget_class_install_action (widget_class, "lobby.copy", NULL, activate_copy);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_lobby_init (AppLobby *self)
{
  static const AppKey key = { "<Control>c", "lobby.copy" };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, &key, 1);
  gtk_entry_set_max_length (GTK_ENTRY (self->name), PARLOR_MAX_NAME_LENGTH);
}

GtkWidget *
app_lobby_new (SessionSeat *seat)
{
  AppLobby *self = g_object_new (APP_TYPE_LOBBY, NULL);

  self->seat = g_object_ref (seat);
  self->link = session_link_new (seat);
  g_signal_connect_object (self->link, "changed", G_CALLBACK (on_link_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
  return GTK_WIDGET (self);
}
