/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads what was typed into the desktop's search. It needs names only, and no service. */

#pragma once

#include "names.h"

/* Anything longer is about something else. */
#define QUERY_MAX_BYTES 256
#define QUERY_MAX_WORDS 12

/* A game, or one table of it, that a query names. */
typedef struct {
  const Names *game;
  const Names *level; /* NULL for any */
  gboolean is_exact;  /* the game's name is typed in full */
  gboolean is_family; /* the game is a family's head, and the query names no size or rule set */
} QueryHit;

typedef struct {
  GArray *hits; /* of QueryHit; empty if the query is unrelated */
  char *move;   /* a last word that has the shape of a move and is part of no name, or NULL */
} Query;

/* The query points into the names. The text need not be valid UTF-8. */
Query *query_parse (const Names *parlor, const char *text);
void query_free (Query *self);

/* Whether a text is short enough and long enough to be a query, whatever the games are called. */
gboolean query_is_possible (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Query, query_free)
