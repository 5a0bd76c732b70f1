/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A cell that is being typed, such as "h10", on a board too large to cross with the arrows.
 *
 * The letters of its columns are shortcuts on other boards. Here such a letter always begins a
 * cell, and nothing happens until Enter: after a cell that plays it, and after a letter alone it
 * runs that letter's shortcut. So no key on the way to a cell can do anything else. */

#pragma once

#include <parlor/parlor.h>

#define SESSION_ENTRY_ENTER '\n'
#define SESSION_ENTRY_ERASE '\b'
#define SESSION_ENTRY_CANCEL '\033'

/* A plain value, which is empty when zeroed. */
typedef struct {
  char text[8];
} SessionEntry;

typedef enum {
  SESSION_ENTRY_PASSED,   /* the key is not for the entry, which is now empty */
  SESSION_ENTRY_CHANGED,  /* the key was taken */
  SESSION_ENTRY_MOVE,     /* the word is a move to try */
  SESSION_ENTRY_SHORTCUT, /* the word is a letter, whose shortcut is wanted */
} SessionEntryResult;

/* Whether cells are typed on this game's board. */
gboolean session_entry_applies (ParlorGame *game);
/* Whether they are, and the key is the letter of a column. */
gboolean session_entry_begins_with (ParlorGame *game, gunichar key);

/* The key is a character in lower case, or one of the three above. An entry that is finished is
 * handed over as the word, and is then empty. */
SessionEntryResult
session_entry_press (SessionEntry *self, ParlorGame *game, gunichar key, SessionEntry *word);

/* Where the cursor belongs. Until there is a row, it keeps that of the cell that it is on. NULL
 * if what is typed lies off the board. */
const char *session_entry_get_cell (const SessionEntry *self, ParlorGame *game, const char *cursor);

/* A sentence on what to press next; NULL while the entry is empty. */
char *session_entry_word (const SessionEntry *self);

static inline gboolean
session_entry_is_empty (const SessionEntry *self)
{
  return self->text[0] == '\0';
}

static inline gboolean
session_entry_has_row (const SessionEntry *self)
{
  return !session_entry_is_empty (self) && self->text[1] != '\0';
}
