/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-menus.h"

/* Unless the chosen item has put it elsewhere. */
static gboolean
give_focus_back (gpointer owner)
{
  GtkRoot *root = gtk_widget_get_root (owner);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* The title bar drops its menu as it closes, with the focus still in it. */
  if (gtk_widget_get_mapped (owner) && (focus == NULL || gtk_widget_get_root (focus) == NULL ||
                                        gtk_widget_is_ancestor (focus, owner)))
    gtk_widget_activate_action (owner, "page.focus", NULL);
  return G_SOURCE_REMOVE;
}

/* GTK 4.18 focuses the button after this signal. The priority puts the page before the next key. */
static void
on_closed (GtkWidget *owner)
{
  g_idle_add_full (G_PRIORITY_HIGH, give_focus_back, g_object_ref (owner), g_object_unref);
}

void
app_menu_return_to_page (GtkPopover *menu)
{
  g_signal_connect_object (menu, "closed", G_CALLBACK (on_closed),
                           gtk_widget_get_parent (GTK_WIDGET (menu)), G_CONNECT_SWAPPED);
}

void
app_menu_button_offer (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_menu_model (button, model);
  app_menu_return_to_page (gtk_menu_button_get_popover (button));
}

static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) != model)
    app_menu_button_offer (button, model);
}

void
app_menu_button_set_model (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_create_popup_func (button, make_menu, g_object_ref (model), g_object_unref);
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
