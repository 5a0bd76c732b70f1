/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Menus that are made when they open. */

#pragma once

#include <gtk/gtk.h>

/* Once the menu closes, the focus goes back to the page, where GTK would leave it on a button. */
void app_menu_return_to_page (GtkPopover *menu);

/* For a button's function that makes its popup. The menu returns to the page. */
void app_menu_button_offer (GtkMenuButton *button, GMenuModel *model);

/* Offers a fixed menu, whose widgets are made when it is first opened. */
void app_menu_button_set_model (GtkMenuButton *button, GMenuModel *model);

/* Gives a widget the action GROUP.pick for radio items, and returns a reference to it. The callback
 * gets the widget and the item's target; setting the state is left to the caller. */
GSimpleAction *
app_menu_add_choice (GtkWidget *widget, const char *group, GVariant *state, GCallback on_picked);

/* An item in whose title an underscore is no mnemonic. */
void app_menu_append_plain (GMenu *menu, const char *title, const char *action);

/* The menu keeps the new section. The title may be NULL. */
GMenu *app_menu_add_section (GMenu *menu, const char *title);
