/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lines up a game's tabs, which scroll where large text leaves them no room. The tab for a friend
 * stays in sight, or on a phone nobody would find it. */

#include "app-level-bar.h"

#include "app-level-tab.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-shorthands.h"

/* In ems, on average, where there is room. */
#define TAB_WIDTH 6

/* In pixels: how much of the next tab shows that there is one. */
#define PEEK 24

struct _AppLevelBar {
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  AdwClamp *clamp;
  GtkWidget *tabs;
  GtkWidget *pinned;
  GtkWidget *active;
};

G_DEFINE_FINAL_TYPE (AppLevelBar, app_level_bar, ADW_TYPE_BIN)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
pick (AppLevelBar *self, AppLevelTab *tab)
{
  g_signal_emit (self, signals[PICKED], 0, app_level_tab_get_table (tab));
}

static GtkWidget *
get_next (AppLevelBar *self, GtkWidget *tab)
{
  return tab == gtk_widget_get_last_child (self->tabs) ? gtk_widget_get_first_child (self->pinned)
                                                       : gtk_widget_get_next_sibling (tab);
}

static GtkWidget *
get_previous (AppLevelBar *self, GtkWidget *tab)
{
  return tab == gtk_widget_get_first_child (self->pinned) ? gtk_widget_get_last_child (self->tabs)
                                                          : gtk_widget_get_prev_sibling (tab);
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *direction)
{
  AppLevelBar *self = APP_LEVEL_BAR (widget);
  GtkWidget *next = g_variant_get_int32 (direction) > 0 ? get_next (self, self->active)
                                                        : get_previous (self, self->active);

  if (next != NULL)
    pick (self, APP_LEVEL_TAB (next));
}

static GtkWidget *
find_tab (AppLevelBar *self, ParlorTable *table)
{
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  while (tab != NULL && app_level_tab_get_table (APP_LEVEL_TAB (tab)) != table)
    tab = get_next (self, tab);
  return tab;
}

static void
rebuild (AppLevelBar *self, GListModel *tables)
{
  GtkWidget *previous = NULL;
  int width = g_list_model_get_n_items (tables) * TAB_WIDTH * app_widget_get_em (GTK_WIDGET (self));

  adw_clamp_set_maximum_size (self->clamp, width);
  adw_clamp_set_tightening_threshold (self->clamp, width);
  app_widget_remove_children (self->tabs);
  app_widget_remove_children (self->pinned);
  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);
    GtkWidget *tab = app_level_tab_new (table);

    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (tab), (GtkToggleButton *) previous);
    g_signal_connect_swapped (tab, "clicked", G_CALLBACK (pick), self);
    gtk_box_append (GTK_BOX (parlor_table_get_friend (table) != NULL ? self->pinned : self->tabs),
                    tab);
    previous = tab;
  }
}

/* A new tab has no place until a frame has been laid out. */
static gboolean
scroll_to_active (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  AppLevelBar *self = APP_LEVEL_BAR (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_width (self->active) == 0 && gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_parent (self->active) == self->tabs &&
      gtk_widget_compute_bounds (self->active, self->tabs, &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.x - PEEK,
                               bounds.origin.x + bounds.size.width + PEEK);
  return G_SOURCE_REMOVE;
}

static void
keep_active_in_sight (AppLevelBar *self)
{
  if (self->active != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_active, NULL, NULL);
}

static void
app_level_bar_class_init (AppLevelBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/app-level-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, AppLevelBar, scroll);
  gtk_widget_class_bind_template_child (widget_class, AppLevelBar, clamp);
  gtk_widget_class_bind_template_child (widget_class, AppLevelBar, tabs);
  gtk_widget_class_bind_template_child (widget_class, AppLevelBar, pinned);
  gtk_widget_class_install_action (widget_class, "levels.step", "i", activate_step);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_LEVEL_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, PARLOR_TYPE_TABLE);
}

static void
app_level_bar_init (AppLevelBar *self)
{
  static const AppKey keys[] = {
    { "bracketleft", "levels.step", -1 },
    { "bracketright", "levels.step", 1 },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
  g_signal_connect_object (self->scroll, "notify::page-size", G_CALLBACK (keep_active_in_sight),
                           self, G_CONNECT_SWAPPED);
}

void
app_level_bar_show (AppLevelBar *self, ParlorTable *table)
{
  if (find_tab (self, table) == NULL)
    rebuild (self, parlor_game_get_all_tables (parlor_table_get_game (table)));

  self->active = find_tab (self, table);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->active), TRUE);
  keep_active_in_sight (self);
}
