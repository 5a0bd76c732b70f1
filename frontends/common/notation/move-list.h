/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a move list as people paste and save it. It knows spellings, and no rules. */

#pragma once

#include "notation.h"

#include <gio/gio.h>

#define MOVE_LIST_MAX_BYTES (64 * 1024)

typedef struct {
  char *text; /* a line that was skipped as a title, or one move in lower-case ASCII */
  guint line; /* from 1 */
} ListItem;

typedef enum {
  LIST_RESULT_NONE, /* none is given */
  LIST_RESULT_OPEN,
  LIST_RESULT_FIRST_WON, /* player 1, whoever started */
  LIST_RESULT_SECOND_WON,
  LIST_RESULT_DRAWN,
} ListResult;

typedef struct {
  GArray *moves;         /* of ListItem */
  GArray *titles;        /* of ListItem */
  gboolean second_leads; /* it opens with "1...": player 2 makes its first move */
  ListResult result;     /* such as "1-0", after the last move */
  guint result_line;
} MoveList;

typedef enum {
  MOVE_LIST_ARGUMENT, /* moves alone */
  MOVE_LIST_FILE,     /* titles may stand above the moves, and errors name their line */
  MOVE_LIST_SEQUEL,   /* a file whose moves follow others, so that any number may be the first */
} MoveListSource;

MoveList *move_list_new (void);
void move_list_add (MoveList *list, const char *move, guint line);

/* The text of at most MOVE_LIST_MAX_BYTES; the list in a text; and both at once. */
char *move_list_decode (const char *bytes, gsize length, GError **error);
MoveList *
move_list_parse (const char *text, const Notation *notation, MoveListSource source, GError **error);
MoveList *move_list_read (const char *bytes,
                          gsize length,
                          const Notation *notation,
                          MoveListSource source,
                          GError **error);
void move_list_free (MoveList *list);

const ListItem *move_list_get (const MoveList *list, guint index);

/* The first moves, as the service takes them. */
char *move_list_join (const MoveList *list, guint n_moves);

const char *move_list_spell_result (ListResult result);
ListResult move_list_read_result (const char *word);

/* Puts the place of a move, counted from 0, before an error's message. */
void move_list_locate_error (GError **error, MoveListSource source, guint line, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MoveList, move_list_free)
