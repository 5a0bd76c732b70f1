/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round as it is written down. It knows spellings, and no rules. */

#pragma once

#include "move-list.h"

#define RECORD_NAME_CHARACTERS 64

typedef enum {
  RECORD_PGN, /* of which a bare move list is the simplest case */
  RECORD_SGF,
} RecordFormat;

/* Texts are NULL where the record gives none. */
typedef struct {
  RecordFormat format;
  char *game; /* its id or name */
  guint game_line;
  char *names[2];
  GDateTime *date;
  guint starter; /* 0 where the record does not say */
  ListResult result;
  guint result_line;
  gboolean resigned;
  char *fen; /* the position from which the moves start */
  guint fen_line;
  char *body; /* the text with the moves, on the lines where they stood */
} Record;

/* Reads all but the moves, whose spelling depends on the game. */
Record *record_open (const char *bytes, gsize length, GError **error);
/* Reads those, and adds what they say of the starter and the result to the record. */
MoveList *record_read_moves (Record *record, const Notation *notation, GError **error);
void record_free (Record *record);

/* A name that is safe to show and to write: one short line that can't drive a terminal or reorder
 * what follows. It is not markup. NULL for none, and for "?". */
char *record_clean_name (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_free)
