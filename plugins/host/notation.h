/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The names of cells and moves: written one way, and read as people type them. */

#pragma once

#include "snapshot.h"

#define NOTATION_ERROR (notation_error_quark ())

/* Where several apply, the first is reported. Each message says what would be right. */
typedef enum {
  NOTATION_ERROR_GAME_OVER,
  NOTATION_ERROR_INVALID_MOVE,
  NOTATION_ERROR_ILLEGAL_MOVE,
} NotationError;

typedef struct {
  char text[8];
} Name;

GQuark notation_error_quark (void);

Name notation_name_cell (const Rules *rules, ParlorCell cell);
Name notation_name_move (const Rules *rules, ParlorMove move);

/* The moves' names, separated by spaces. */
char *notation_write_moves (const Rules *rules, const ParlorMove *moves, size_t n_moves);

/* Reads one move that is legal next. */
bool
notation_read_move (const Snapshot *snapshot, const char *text, ParlorMove *move, GError **error);

/* Plays a move list from the empty board. It may also fail with a FAULT. */
Snapshot *notation_read_moves (const Rules *rules, const char *text, GError **error);

/* Reads a list of cells, such as a help page's. Returns an array of ParlorCell. */
GArray *notation_read_cells (const Rules *rules, const char *text, GError **error);
