/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-choices.h"

#include "app-names.h"
#include "session-activity.h"
#include "session-choices.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-speech.h"

#include <glib/gi18n.h>

struct _AppChoices {
  AdwBin parent_instance;

  GtkMenuButton *button;
  SessionSeat *seat;
  GArray *choices;     /* as the menu last showed them */
  GSimpleAction *take; /* its state is the index of the current one */
};

G_DEFINE_FINAL_TYPE (AppChoices, app_choices, ADW_TYPE_BIN)

static void
make_menu (GtkMenuButton *button, gpointer user_data)
{
  AppChoices *self = user_data;
  ParlorTable *table = session_seat_get_table (self->seat);
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section = app_menu_add_section (menu, NULL);

  g_clear_pointer (&self->choices, g_array_unref);
  self->choices = session_choices_list (table);
  g_simple_action_set_state (self->take, g_variant_new_int32 (-1));
  for (int i = 0; i < (int) self->choices->len; i++) {
    const SessionChoice *choice = &g_array_index (self->choices, SessionChoice, i);
    g_autofree char *action = g_strdup_printf ("choices.pick(%d)", i);

    if (choice->begins_group)
      section = app_menu_add_section (menu, NULL);
    if (choice->is_current)
      g_simple_action_set_state (self->take, g_variant_new_int32 (i));
    app_menu_append_plain (section, choice->title, action);
  }
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_TWO_PLAYER)
    g_menu_append (app_menu_add_section (menu, NULL), _ ("_Names…"), "table-choices.names");
  app_menu_button_offer (button, G_MENU_MODEL (menu));
}

static void
on_taken (AppChoices *self, GVariant *parameter)
{
  guint index = g_variant_get_int32 (parameter);

  if (self->choices != NULL && index < self->choices->len)
    session_choices_take (self->seat, &g_array_index (self->choices, SessionChoice, index));
}

static void
activate_names (GtkWidget *widget, const char *action, GVariant *parameter)
{
  app_names_ask (GTK_WINDOW (gtk_widget_get_root (widget)), APP_CHOICES (widget)->seat);
}

static void
activate_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (APP_CHOICES (widget)->button);
}

static void
on_seat_moved (AppChoices *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  const char *title = session_choices_get_title (table);
  gboolean is_beside_opponents = session_activity_at (table) == SESSION_ACTIVITY_PLAY;

  gtk_menu_button_popdown (self->button);
  g_clear_pointer (&self->choices, g_array_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), title != NULL);
  if (title == NULL)
    return;

  /* A phone has no room for two labelled buttons beside the headline. */
  if (is_beside_opponents)
    gtk_menu_button_set_icon_name (self->button, "emblem-system-symbolic");
  else
    gtk_menu_button_set_label (self->button, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), is_beside_opponents ? title : NULL);
  app_speech_set_name (GTK_WIDGET (self->button), title);
}

static void
app_choices_finalize (GObject *object)
{
  AppChoices *self = APP_CHOICES (object);

  g_clear_pointer (&self->choices, g_array_unref);
  g_clear_object (&self->take);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_choices_parent_class)->finalize (object);
}

static void
app_choices_class_init (AppChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_choices_finalize;
  gtk_widget_class_install_action (widget_class, "table-choices.open", NULL, activate_open);
  gtk_widget_class_install_action (widget_class, "table-choices.names", NULL, activate_names);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_choices_init (AppChoices *self)
{
  static const AppKey key = { "o", "table-choices.open" };

  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->button), "choices");
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, &key, 1);

  self->take = app_menu_add_choice (GTK_WIDGET (self), "choices", g_variant_new_int32 (-1),
                                    G_CALLBACK (on_taken));
}

void
app_choices_set_seat (AppChoices *self, SessionSeat *seat)
{
  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
}
