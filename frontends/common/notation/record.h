/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round as it is written down: PGN, SGF, PSQ or a bare move list. It knows spellings, and no
 * rules. */

#pragma once

#include "move-list.h"

#define RECORD_NAME_CHARACTERS 64
#define RECORD_ERROR_SEVERAL G_IO_ERROR_INVALID_ARGUMENT

typedef struct {
  char *text; /* as it was given, so not fit to show; or NULL */
  guint line;
} RecordTag;

typedef struct {
  RecordTag game;  /* its id or name */
  char *names[2];  /* clean, or NULL */
  GDateTime *date; /* or NULL */
  guint starter;   /* 0 where the record does not say */
  ListResult result;
  gboolean resigned;

  /* Only in a record that was read. */
  RecordTag fen; /* the position from which the moves start */
  guint starter_line;
  guint result_line;
  guint last_tag_line;
  char *body;
  MoveList *points; /* the moves of SGF or PSQ, as SGF spells them; NULL for other formats */
  guint columns;    /* the size of their board */
  guint rows;
  guint size_line;
} Record;

/* Reads all but the moves, whose spelling depends on the game. The number picks one of several
 * rounds, from 1. With 0, several are refused with RECORD_ERROR_SEVERAL. */
Record *record_open (const char *bytes, gsize length, guint number, GError **error);
/* The moves after the FEN, if there is one, and the result that counts. */
MoveList *record_read_moves (const Record *record, const Notation *notation, GError **error);
void record_free (Record *record);

/* A name that is safe to show and to write: one short line that can't drive a terminal or reorder
 * what follows. It is not markup. NULL for none, and for "?". */
char *record_clean_name (const char *name);
/* "2026-12-29", or NULL for no date. */
char *record_spell_date (GDateTime *date, char separator);

/* For the readers of the formats. A date that is not whole is left out. */
void record_set_name (Record *record, guint player, const char *name);
void record_set_date (Record *record, const char *text);
gboolean record_set_starter (Record *record, const char *text, guint line, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_free)
