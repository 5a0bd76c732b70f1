/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a person can choose at a table: the rival's strength, which puzzles, or who starts. */

#pragma once

#include "session-seat.h"

typedef struct {
  char *title;
  gboolean is_current;
  gboolean begins_group;

  SessionChangeKind kind;
  guint number; /* a strength, a source of puzzles, or a starter */
  char *theme;

  /* Of something to practise. */
  char *detail;
  gboolean is_idle; /* there is nothing to do now */
} SessionChoice;

/* "Strength", "Choose", "Players"; NULL at a table with nothing to choose. */
const char *session_choices_get_title (ParlorTable *table);
/* An array of SessionChoice. */
GArray *session_choices_list (ParlorTable *table);
void session_choices_take (SessionSeat *seat, const SessionChoice *choice);
/* The puzzles most worth doing: the person's own mistakes, and the themes most often missed. */
GArray *session_choices_list_practice (ParlorGame *game, ParlorProgress *progress);

/* The puzzle table of a game, or else of its family's head; NULL if neither has one. */
ParlorTable *session_find_puzzles (ParlorClient *client, ParlorGame *game);
/* Moves the seat there from its game, or refuses. */
void session_go_to_puzzles (SessionSeat *seat);
/* Moves to a puzzle table and sets a puzzle; or refuses, if the table is NULL. The theme may be
 * NULL. */
void session_set_puzzle (SessionSeat *seat,
                         ParlorTable *table,
                         ParlorPuzzleSource source,
                         const char *theme);

/* Names the players at the seat's table; an empty name is the default. */
void session_set_names (SessionSeat *seat, const char *first, const char *second);
