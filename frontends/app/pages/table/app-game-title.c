/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-game-title.h"

#include "session-family.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-speech.h"
#include "widgets/app-title.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppGameTitle {
  GtkBox parent_instance;

  AppTitle *plain;
  GtkMenuButton *button;
  AppTitle *choice;

  SessionSeat *seat;
  GSimpleAction *pick; /* its state is the id of the seat's game */
};

G_DEFINE_FINAL_TYPE (AppGameTitle, app_game_title, GTK_TYPE_BOX)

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
    g_autofree char *action = g_strconcat ("variants.pick::", parlor_game_get_id (game), NULL);

    app_menu_append_plain (menu, wording_variant (game), action);
  }
  app_menu_button_offer (button, G_MENU_MODEL (menu));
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
  app_title_set (self->plain, parlor_game_get_name (game), NULL);
  app_title_set (self->choice, parlor_game_get_name (parlor_client_get_head (client, game)),
                 wording_variant (game));
  gtk_widget_set_visible (GTK_WIDGET (self->button), session_family_has_choice (client, game));
  app_speech_set_name (GTK_WIDGET (self->button), name);
}

static void
on_picked (AppGameTitle *self, GVariant *id)
{
  ParlorGame *game = parlor_client_get_game (session_seat_get_client (self->seat),
                                             g_variant_get_string (id, NULL));

  if (game != NULL)
    session_seat_select (self->seat,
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
  g_type_ensure (APP_TYPE_TITLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/table/app-game-title.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, plain);
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, button);
  gtk_widget_class_bind_template_child (widget_class, AppGameTitle, choice);
  gtk_widget_class_install_action (widget_class, "title.step", "i", activate_step);
}

static void
app_game_title_init (AppGameTitle *self)
{
  static const AppKey keys[] = {
    { "braceleft", "title.step", -1 },
    { "braceright", "title.step", 1 },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
  /* By itself a menu button would not grow with a title that wraps. */
  gtk_widget_set_layout_manager (GTK_WIDGET (self->button), gtk_bin_layout_new ());
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);

  self->pick = app_menu_add_choice (GTK_WIDGET (self), "variants", g_variant_new_string (""),
                                    G_CALLBACK (on_picked));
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
