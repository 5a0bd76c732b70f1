/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One result of a search. */

#pragma once

#include <parlor/parlor.h>

typedef enum {
  ROW_TABLE,   /* opens the table */
  ROW_MOVE,    /* plays a move there */
  ROW_REFUSAL, /* says why a move can't be played, and opens the table */
} RowKind;

typedef struct {
  RowKind kind;
  ParlorTable *table;
  char *move; /* empty in a ROW_TABLE */
  gboolean is_exact;

  /* The round that the row was made for. The time tells rounds apart if the saves are replaced. */
  gint64 revision;
  gint64 updated;
} Row;

Row *row_new (RowKind kind, ParlorTable *table, const char *move);
void row_free (Row *self);

/* An id holds the whole row, since the provider may leave before the person picks one. It changes
 * with the round, since GNOME Shell keeps the text of every id that it has seen. */
char *row_get_id (const Row *self);
/* That of a table at no particular round. */
char *row_id_for_table (const char *table);
gboolean row_id_is_valid (const char *id);
/* Returns the id of the row's table, and gives the row's kind; or NULL if the id is not valid. */
char *row_id_get_table (const char *id, RowKind *kind);
/* Returns NULL if the id is not valid, or its table has gone. */
Row *row_from_id (ParlorClient *client, const char *id);

/* Whether the table still holds the position that the row was made for. */
gboolean row_is_current (const Row *self);

/* Plain text, on one line. */
char *row_get_title (const Row *self);
char *row_get_description (const Row *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Row, row_free)
