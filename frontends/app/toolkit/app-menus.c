/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-menus.h"

static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) != model)
    gtk_menu_button_set_menu_model (button, model);
}

void
app_menu_button_set_model (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_create_popup_func (button, make_menu, g_object_ref (model), g_object_unref);
}

static void
give_focus_back (GtkWidget *button)
{
  gtk_widget_activate_action (button, "page.focus", NULL);
}

void
app_menu_button_offer (GtkMenuButton *button, GMenu *menu)
{
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (give_focus_back), button,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GSimpleAction *
app_menu_add_choice (GtkWidget *widget, const char *group, GVariant *state, GCallback on_picked)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GSimpleAction *pick = g_simple_action_new_stateful ("pick", g_variant_get_type (state), state);

  g_signal_connect_object (pick, "activate", on_picked, widget, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (pick));
  gtk_widget_insert_action_group (widget, group, G_ACTION_GROUP (actions));
  return pick;
}

void
app_menu_append_plain (GMenu *menu, const char *title, const char *action)
{
  g_autoptr (GString) label = g_string_new (title);

  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, action);
}

GMenu *
app_menu_add_section (GMenu *menu, const char *title)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, title, G_MENU_MODEL (section));
  return section;
}
