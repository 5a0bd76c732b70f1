/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-join-page.h"

#include "session-link.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-page-header.h"
#include "widgets/app-pair.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

struct _AppJoinPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkWidget *heading;
  AppPair *pair;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *failure;
  GtkEditable *invitation;
  GtkEditable *name;
  GtkEditable *address;
  GtkWidget *waiting;
  GtkSpinner *spinner;
  GtkLabel *wait;

  SessionSeat *seat;
  SessionLink *link;
};

G_DEFINE_FINAL_TYPE (AppJoinPage, app_join_page, GTK_TYPE_BOX)

static gboolean
can_join (AppJoinPage *self)
{
  return session_link_get_inspected_game (self->link) != NULL && !session_link_is_busy (self->link);
}

static void
show_question (AppJoinPage *self)
{
  ParlorGame *game = session_link_get_inspected_game (self->link);

  if (game == NULL) {
    gtk_label_set_label (self->title, _ ("Join a Friend"));
    gtk_label_set_label (self->text, wording_paste_request ());
    return;
  }

  g_autofree char *addresses =
      wording_choices (parlor_invitation_get_addresses (session_link_get_inspected (self->link)));
  /* Translators: %s is a game's name. */
  g_autofree char *title = g_strdup_printf (_ ("Play %s?"), parlor_game_get_name (game));
  /* Translators: %s is one or more network addresses. */
  g_autofree char *text = g_strdup_printf (_ ("Joining connects you to the computer at %s. Join "
                                              "only if you know who sent the invitation."),
                                           addresses);

  app_pair_set_game (self->pair, game);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->text, text);
}

static void
on_link_changed (AppJoinPage *self, const char *news)
{
  const char *wait = session_link_word_wait (self->link);
  gboolean was_joining = gtk_widget_get_visible (self->waiting);

  show_question (self);
  app_label_show_text (self->failure, session_link_get_failure (self->link));
  app_label_show_text (self->wait, wait);
  gtk_widget_set_visible (self->waiting, wait != NULL);
  gtk_spinner_set_spinning (self->spinner, wait != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "join.join", can_join (self));

  g_autofree char *question =
      g_strjoin (" ", gtk_label_get_label (self->title), gtk_label_get_label (self->text), NULL);

  app_speech_say (GTK_WIDGET (self),
                  news == NULL && can_join (self) && !was_joining ? question : news);
}

static void
on_linked (AppJoinPage *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *link = wording_link (table);
  g_autofree char *news = g_strjoin (" ", link, wording_table_state (table), NULL);

  gtk_widget_activate_action (window, "app.open-table", "s", parlor_table_get_id (table));
  app_speech_say (window, news);
}

static void
on_invitation_changed (AppJoinPage *self)
{
  const char *text = gtk_editable_get_text (self->invitation);

  if (*text != '\0')
    session_link_inspect (self->link, text);
  else
    session_link_reset (self->link);
}

static void
join (AppJoinPage *self)
{
  if (!can_join (self))
    return;
  gtk_widget_grab_focus (self->heading);
  session_link_join (self->link, gtk_editable_get_text (self->invitation),
                     gtk_editable_get_text (self->name), gtk_editable_get_text (self->address));
}

static void
activate_join (GtkWidget *widget, const char *action, GVariant *parameter)
{
  join (APP_JOIN_PAGE (widget));
}

static void
activate_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkEditable *field = gtk_editable_get_delegate (APP_JOIN_PAGE (widget)->invitation);

  gtk_editable_set_text (field, "");
  gtk_widget_activate_action (GTK_WIDGET (field), "clipboard.paste", NULL);
}

/* After a click on a link, no stray key may connect. */
static gboolean
app_join_page_grab_focus (GtkWidget *widget)
{
  AppJoinPage *self = APP_JOIN_PAGE (widget);

  return gtk_widget_grab_focus (*gtk_editable_get_text (self->invitation) == '\0'
                                    ? GTK_WIDGET (self->invitation)
                                    : self->heading);
}

static void
app_join_page_dispose (GObject *object)
{
  g_clear_object (&APP_JOIN_PAGE (object)->link);
  g_clear_object (&APP_JOIN_PAGE (object)->seat);
  G_OBJECT_CLASS (app_join_page_parent_class)->dispose (object);
}

static void
app_join_page_class_init (AppJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_join_page_dispose;
  widget_class->grab_focus = app_join_page_grab_focus;

  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/join/app-join-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, heading);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, pair);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, title);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, text);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, failure);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, name);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, address);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, AppJoinPage, wait);
  gtk_widget_class_bind_template_callback (widget_class, join);
  gtk_widget_class_bind_template_callback (widget_class, on_invitation_changed);
  gtk_widget_class_install_action (widget_class, "join.join", NULL, activate_join);
  gtk_widget_class_install_action (widget_class, "join.paste", NULL, activate_paste);
}

static void
app_join_page_init (AppJoinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_page_header_set_title (self->header, _ ("Invitation"), NULL);
  gtk_entry_set_max_length (GTK_ENTRY (self->name), PARLOR_MAX_NAME_LENGTH);
}

GtkWidget *
app_join_page_new (SessionSeat *seat, const char *text)
{
  AppJoinPage *self = g_object_new (APP_TYPE_JOIN_PAGE, NULL);

  self->seat = g_object_ref (seat);
  self->link = session_link_new (seat);
  g_signal_connect_object (self->link, "changed", G_CALLBACK (on_link_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->link, "linked", G_CALLBACK (on_linked), self, G_CONNECT_SWAPPED);

  app_pair_set_game (self->pair, parlor_table_get_game (session_seat_get_table (seat)));
  gtk_editable_set_text (self->name, session_suggest_name (seat));
  on_link_changed (self, NULL);
  gtk_editable_set_text (self->invitation, text);
  return GTK_WIDGET (self);
}
