/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes its menu each time it opens, so that it tells where rounds are running now. */

#include "app-level-menu.h"

#include "model/app-news.h"
#include "session-activity.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppLevelMenu {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GSimpleAction *pick; /* its state is the table's level */
  ParlorTable *table;
  gboolean keeps_to_opponents;
};

G_DEFINE_FINAL_TYPE (AppLevelMenu, app_level_menu, ADW_TYPE_BIN)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The note may be NULL or empty. */
static void
append_item (GMenu *section, const char *title, const char *note, const char *action)
{
  g_autofree char *markup =
      note != NULL && *note != '\0'
          ? g_markup_printf_escaped ("%s<span size='small' alpha='70%%'> · %s</span>", title, note)
          : g_markup_escape_text (title, -1);
  g_autoptr (GMenuItem) item = g_menu_item_new (markup, action);

  g_menu_item_set_attribute (item, "use-markup", "s", "true");
  g_menu_append_item (section, item);
}

static void
append_table (AppLevelMenu *self, GMenu *section, ParlorTable *table)
{
  const char *level = parlor_table_get_level (table);
  g_autofree char *action = g_strconcat ("levels.pick::", level, NULL);
  g_autofree char *news = app_news_word (app_news_get (table, self->table));
  gboolean introduces_rival = self->keeps_to_opponents && *news == '\0' &&
                              parlor_table_get_strength (table) > 0 &&
                              parlor_table_get_held_strength (table) == 0;

  /* Translators: A note after "Rival" in the menu of opponents. */
  append_item (section, wording_level (level), introduces_rival ? _ ("as strong as you") : news,
               action);
}

static void
append_second_start (AppLevelMenu *self, GMenu *menu)
{
  gboolean is_practice =
      parlor_table_get_cost (self->table, PARLOR_ACTION_SECOND_STARTS) == PARLOR_COST_PRACTICE;

  append_item (app_menu_add_section (menu, NULL), _ ("Let the _Computer Start"),
               /* Translators: A note after "Let the Computer Start" in a menu. */
               is_practice ? _ ("as practice") : NULL, "seat.computer-starts");
}

static void
make_menu (GtkMenuButton *button, gpointer user_data)
{
  AppLevelMenu *self = user_data;
  GListModel *tables = parlor_game_get_all_tables (parlor_table_get_game (self->table));
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *computer = app_menu_add_section (menu, _ ("Against the Computer"));
  GMenu *others = app_menu_add_section (menu, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_COMPUTER)
      append_table (self, computer, table);
    else if (!self->keeps_to_opponents || session_activity_at (table) == SESSION_ACTIVITY_PLAY)
      append_table (self, others, table);
  }
  if (self->keeps_to_opponents && parlor_table_get_kind (self->table) == PARLOR_TABLE_KIND_COMPUTER)
    append_second_start (self, menu);
  app_menu_button_offer (button, G_MENU_MODEL (menu));
}

static void
on_picked (AppLevelMenu *self, GVariant *level)
{
  ParlorTable *table = parlor_game_get_table (parlor_table_get_game (self->table),
                                              g_variant_get_string (level, NULL));

  if (table != NULL)
    g_signal_emit (self, signals[PICKED], 0, table);
}

static void
app_level_menu_finalize (GObject *object)
{
  AppLevelMenu *self = APP_LEVEL_MENU (object);

  g_clear_object (&self->pick);
  g_clear_object (&self->table);
  G_OBJECT_CLASS (app_level_menu_parent_class)->finalize (object);
}

static void
app_level_menu_class_init (AppLevelMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_level_menu_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_LEVEL_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, PARLOR_TYPE_TABLE);
}

static void
app_level_menu_init (AppLevelMenu *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->button), "choices");
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));

  self->pick = app_menu_add_choice (GTK_WIDGET (self), "levels", g_variant_new_string (""),
                                    G_CALLBACK (on_picked));
}

void
app_level_menu_show (AppLevelMenu *self, ParlorTable *table)
{
  const char *level = parlor_table_get_level (table);
  /* Translators: A button that changes it. %s is the present one, such as "Hard". */
  g_autofree char *name = g_strdup_printf (_ ("Opponent: %s"), wording_level (level));

  g_set_object (&self->table, table);
  gtk_menu_button_popdown (self->button);
  g_simple_action_set_state (self->pick, g_variant_new_string (level));
  gtk_menu_button_set_label (self->button, wording_level (level));
  app_speech_set_name (GTK_WIDGET (self->button),
                       self->keeps_to_opponents ? name : wording_level (level));
}

void
app_level_menu_keep_to_opponents (AppLevelMenu *self)
{
  self->keeps_to_opponents = TRUE;
}
