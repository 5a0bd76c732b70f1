/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lets a cell be typed. These keys come before all others of the window. */

#include "app-board-private.h"

#include "toolkit/app-keys.h"
#include "wording.h"

/* Whoever stops this long after a letter may have meant its shortcut. */
#define PROMPT_MS 700

static void
tell (AppBoard *self, char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", text);
  g_free (text);
}

static void
prompt (gpointer user_data)
{
  AppBoard *self = user_data;

  self->prompt_timeout = 0;
  tell (self, session_entry_word (&self->entry));
}

static void
follow_entry (AppBoard *self)
{
  const char *cell = session_entry_get_cell (&self->entry, self->game,
                                             parlor_game_get_cells (self->game)[self->cell]);

  if (!session_entry_is_empty (&self->entry) && !session_entry_has_row (&self->entry))
    self->prompt_timeout = g_timeout_add_once (PROMPT_MS, prompt, self);
  app_board_point_at (self, cell != NULL ? parlor_game_find_cell (self->game, cell) : self->cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
play (AppBoard *self, const char *word)
{
  int cell = parlor_game_find_cell (self->game, word);

  if (cell != PAINTER_NO_CELL)
    app_board_choose (self, cell);
  else
    tell (self, wording_refusal (self->game, self->latest, word));
}

static void
forget (AppBoard *self)
{
  app_board_drop_aim (self);
  if (self->game != NULL)
    app_board_update_pointing (self);
}

static gboolean
press (GtkWidget *widget, GVariant *argument, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);
  GtkRoot *window = gtk_widget_get_root (widget);
  gunichar key = g_variant_get_uint32 (argument);
  SessionEntryResult result;
  SessionEntry word;

  if (self->game == NULL || GTK_IS_EDITABLE (gtk_root_get_focus (window)))
    return FALSE;

  /* What was half typed must not take an Enter that is meant for another widget. */
  if (gtk_widget_get_focus_child (widget) == NULL)
    forget (self);

  result = session_entry_press (&self->entry, self->game, key, &word);
  if (result == SESSION_ENTRY_PASSED && !(self->is_aiming && key == SESSION_ENTRY_CANCEL))
    return FALSE;

  g_clear_handle_id (&self->prompt_timeout, g_source_remove);
  self->is_aiming = FALSE;
  self->uses_keys = TRUE;
  follow_entry (self);
  if (result == SESSION_ENTRY_MOVE)
    play (self, word.text);
  else if (result == SESSION_ENTRY_SHORTCUT)
    app_keys_press (GTK_WIDGET (window), gdk_unicode_to_keyval (word.text[0]));
  return TRUE;
}

static void
add_key (GtkEventController *keys, const char *trigger, gunichar key)
{
  app_keys_add_callback (keys, trigger, press, g_variant_new_uint32 (key));
}

void
app_board_add_typing (AppBoard *self)
{
  GtkEventController *keys;

  if (self->has_typing || !session_entry_applies (self->game))
    return;
  self->has_typing = TRUE;

  keys = app_keys_new (GTK_SHORTCUT_SCOPE_MANAGED, GTK_PHASE_CAPTURE);
  for (int letter = 'a'; letter <= 'z'; letter++) {
    g_autofree char *trigger = g_strdup_printf ("%c|<Shift>%c", letter, letter);

    add_key (keys, trigger, letter);
  }
  for (int digit = '0'; digit <= '9'; digit++) {
    g_autofree char *trigger = g_strdup_printf ("%c|KP_%c", digit, digit);

    add_key (keys, trigger, digit);
  }
  add_key (keys, "Return|KP_Enter|ISO_Enter", SESSION_ENTRY_ENTER);
  add_key (keys, "space", ' ');
  add_key (keys, "BackSpace", SESSION_ENTRY_ERASE);
  add_key (keys, "Escape", SESSION_ENTRY_CANCEL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "unmap", G_CALLBACK (forget), NULL);
}
