/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-entry.h"

#include "board-style.h"

#include <glib/gi18n-lib.h>

/* One digit more than any row has, so that "h123" is refused, and not played as h12. */
#define LONGEST_ENTRY 4

gboolean
session_entry_applies (ParlorGame *game)
{
  return board_style_has_crossings (game);
}

gboolean
session_entry_begins_with (ParlorGame *game, gunichar key)
{
  return session_entry_applies (game) && key >= 'a' && key < 'a' + parlor_game_get_columns (game);
}

/* Returns whether the key is one that edits. */
static gboolean
edit (SessionEntry *self, ParlorGame *game, gunichar key)
{
  gsize length = strlen (self->text);

  if (session_entry_begins_with (game, key))
    *self = (SessionEntry) { { (char) key } };
  else if (key >= '0' && key <= '9')
    self->text[MIN (length, LONGEST_ENTRY - 1)] = (char) key;
  else if (key == SESSION_ENTRY_ERASE)
    self->text[length - 1] = '\0';
  else if (key == SESSION_ENTRY_CANCEL)
    *self = (SessionEntry) { 0 };
  else
    /* A slip of the finger must not undo a move or quit, and "h 8" is a cell too. */
    return (key >= 'a' && key <= 'z') || (key == ' ' && length == 1);
  return TRUE;
}

SessionEntryResult
session_entry_press (SessionEntry *self, ParlorGame *game, gunichar key, SessionEntry *word)
{
  if (session_entry_is_empty (self) && !session_entry_begins_with (game, key))
    return SESSION_ENTRY_PASSED;
  if (edit (self, game, key))
    return SESSION_ENTRY_CHANGED;

  *word = *self;
  *self = (SessionEntry) { 0 };
  if (key != SESSION_ENTRY_ENTER && key != ' ')
    return SESSION_ENTRY_PASSED;
  return session_entry_has_row (word) ? SESSION_ENTRY_MOVE : SESSION_ENTRY_SHORTCUT;
}

const char *
session_entry_get_cell (const SessionEntry *self, ParlorGame *game, const char *cursor)
{
  guint column, row, layer;

  if (session_entry_is_empty (self))
    return cursor;
  if (!parlor_game_locate_cell (game, session_entry_has_row (self) ? self->text : cursor, &column,
                                &row, &layer))
    return NULL;
  return parlor_game_get_cell_at (game, self->text[0] - 'a', row, layer);
}

char *
session_entry_word (const SessionEntry *self)
{
  if (session_entry_is_empty (self))
    return NULL;
  if (session_entry_has_row (self))
    /* Translators: %s is a cell that has been typed, such as h8. */
    return g_strdup_printf (_ ("Enter plays %s."), self->text);
  /* Translators: A letter has been typed, such as h. %2$c is its capital. */
  return g_strdup_printf (
      _ ("Type a row number for column %1$c, or press Enter for the shortcut %2$c."), self->text[0],
      g_ascii_toupper (self->text[0]));
}
