/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rows, since GtkShortcutsWindow is wider than a phone. */

#include "app-shortcuts.h"

#include <glib/gi18n.h>

/* One without keys heads a group. */
static const struct {
  const char *title, *keys;
} entries[] = {
  { NC_ ("shortcuts", "On the Board") },
  { NC_ ("shortcuts", "Move the cursor"), "Left Right Up Down" },
  { NC_ ("shortcuts", "Move left or right"), "a d" },
  { NC_ ("shortcuts", "Play, or start the next round"), "Return space" },
  { NC_ ("shortcuts", "Drop a disc"), "Down" },
  { NC_ ("shortcuts", "Play a column, or a cell as on a keypad"), "1...9" },
  { NC_ ("shortcuts", "Change the layer"), "Page_Up Page_Down" },
  { NC_ ("shortcuts", "Read the cells without playing"), "<Shift>Left <Shift>Up" },
  { NC_ ("shortcuts", "Read the board aloud"), "b" },
  { NC_ ("shortcuts", "Show the last move"), "l" },

  { NC_ ("shortcuts", "On a Board with Stones") },
  { NC_ ("shortcuts", "Type a cell, and play it"), "h+8+Return" },
  { NC_ ("shortcuts", "Use the shortcut of a column’s letter"), "h+Return" },
  { NC_ ("shortcuts", "Show or hide move numbers"), "numbersign" },

  { NC_ ("shortcuts", "The Round") },
  { NC_ ("shortcuts", "New round"), "n" },
  { NC_ ("shortcuts", "Let the computer start"), "c" },
  { NC_ ("shortcuts", "Choose the strength, the puzzles or the players"), "o" },
  { NC_ ("shortcuts", "Undo"), "u" },
  { NC_ ("shortcuts", "Redo"), "r" },
  { NC_ ("shortcuts", "Hint, step by step"), "h" },
  { NC_ ("shortcuts", "Show the best move at once"), "m" },
  { NC_ ("shortcuts", "Show analysis"), "e" },
  { NC_ ("shortcuts", "Show threats"), "t" },
  { NC_ ("shortcuts", "Review the last finished round"), "v" },
  { NC_ ("shortcuts", "Look back at earlier moves"), "comma period" },
  { NC_ ("shortcuts", "Study"), "y" },
  { NC_ ("shortcuts", "Copy or paste a round"), "<Control>c <Control>v" },
  { NC_ ("shortcuts", "Open or save a round"), "<Control>o <Control>s" },
  { NC_ ("shortcuts", "Allow or decline a friend’s take-back"), "<Alt>y <Alt>n" },

  { NC_ ("shortcuts", "In a Review") },
  { NC_ ("shortcuts", "Previous or next move"), "Left Right" },
  { NC_ ("shortcuts", "Start or end"), "Home End" },
  { NC_ ("shortcuts", "Step through the numbered moves"), "Up Down" },
  { NC_ ("shortcuts", "Next lesson"), "m" },
  { NC_ ("shortcuts", "Find a better move"), "f" },
  { NC_ ("shortcuts", "Show the best move"), "w" },
  { NC_ ("shortcuts", "Study from here"), "y" },
  { NC_ ("shortcuts", "Step back or on in a study"), "u r" },
  { NC_ ("shortcuts", "Try again from here"), "t" },

  { NC_ ("shortcuts", "General") },
  { NC_ ("shortcuts", "Previous or next opponent"), "bracketleft bracketright" },
  { NC_ ("shortcuts", "Change the size or rules"), "braceleft braceright" },
  { NC_ ("shortcuts", "Games"), "g" },
  { NC_ ("shortcuts", "Play a friend"), "f" },
  { NC_ ("shortcuts", "Puzzles"), "z" },
  { NC_ ("shortcuts", "Progress"), "p" },
  { NC_ ("shortcuts", "Statistics"), "s" },
  { NC_ ("shortcuts", "Help"), "question" },
  { NC_ ("shortcuts", "Go back"), "Escape" },
  { NC_ ("shortcuts", "Preferences"), "<Control>comma" },
  { NC_ ("shortcuts", "Keyboard shortcuts"), "<Control>question" },
  { NC_ ("shortcuts", "Quit"), "q <Control>q" },
};

GtkWindow *
app_shortcuts_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"),
                    "search-enabled", FALSE, "default-width", 520, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    const char *title = g_dpgettext2 (NULL, "shortcuts", entries[i].title);

    if (entries[i].keys == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    } else {
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

      adw_action_row_add_suffix (row,
                                 g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                               entries[i].keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  }
  adw_preferences_window_add (window, ADW_PREFERENCES_PAGE (page));
  return GTK_WINDOW (window);
}
