/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-game-title.h"

#include "session-family.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppGameTitle {
  GtkBox parent_instance;

  GtkLabel *plain;
  GtkMenuButton *button;
  AdwWindowTitle *choice;

  SessionSeat *seat;
  GSimpleAction *pick; /* its state is the id of the seat's game */
};

G_DEFINE_FINAL_TYPE (AppGameTitle, app_game_title, GTK_TYPE_BOX)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
make_menu (GtkMenuButton *button, gpointer user_data)
{
  AppGameTitle *self = user_data;
  GListModel *variants =
      parlor_client_get_variants (session_seat_get_client (self->seat),
                                  parlor_table_get_game (session_seat_get_table (self->seat)));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (variants, i);
    g_autoptr (GString) label = g_string_new (wording_variant (game));
    g_autofree char *action = g_strconcat ("variants.pick::", parlor_game_get_id (game), NULL);

    g_string_replace (label, "_", "__", 0);
    g_menu_append (menu, label->str, action);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
update (AppGameTitle *self)
{
  ParlorClient *client = session_seat_get_client (self->seat);
  ParlorGame *game = parlor_table_get_game (session_seat_get_table (self->seat));
  /* Translators: A button that changes them. %s is the present one, such as "8 × 7" or "Renju". */
  g_autofree char *name = g_strdup_printf (_ ("Size or rules: %s"), wording_variant (game));

  gtk_menu_button_popdown (self->button);
  g_simple_action_set_state (self->pick, g_variant_new_string (parlor_game_get_id (game)));
  gtk_label_set_label (self->plain, parlor_game_get_name (game));
  adw_window_title_set_title (self->choice,
                              parlor_game_get_name (parlor_client_get_head (client, game)));
  adw_window_title_set_subtitle (self->choice, wording_variant (game));
  gtk_widget_set_visible (GTK_WIDGET (self->button), session_family_has_choice (client, game));
  app_speech_set_name (GTK_WIDGET (self->button), name);
}

static void
on_picked (AppGameTitle *self, GVariant *id)
{
  ParlorGame *game = parlor_client_get_game (session_seat_get_client (self->seat),
                                             g_variant_get_string (id, NULL));

  if (game != NULL)
    g_signal_emit (self, signals[PICKED], 0,
                   session_family_match_level (game, session_seat_get_table (self->seat)));
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *step)
{
  session_family_step (APP_GAME_TITLE (widget)->seat, g_variant_get_int32 (step));
}

static void
app_game_title_finalize (GObject *object)
{
  AppGameTitle *self = APP_GAME_TITLE (object);

  g_clear_object (&self->pick);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_game_title_parent_class)->finalize (object);
}

static void
app_game_title_class_init (AppGameTitleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_game_title_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/table/app-game-title.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, plain);
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, button);
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, choice);
  gtk_widget_class_install_action (widget_class, "title.step", "i", activate_step);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_GAME_TITLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, PARLOR_TYPE_TABLE);
}

static void
app_game_title_init (AppGameTitle *self)
{
  static const AppKey keys[] = {
    { "braceleft", "title.step", -1 },
    { "braceright", "title.step", 1 },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);

  self->pick =
      g_simple_action_new_stateful ("pick", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->pick, "activate", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->pick));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "variants", G_ACTION_GROUP (actions));
}

void
app_game_title_set_seat (AppGameTitle *self, SessionSeat *seat)
{
  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session_seat_get_client (seat), "reloaded", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
