/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Passages that both the commands and the full-screen game show. Each adds to a canvas. */

#pragma once

#include "canvas.h"
#include "diagrams.h"

#include <parlor/parlor.h>

/* Both players with their signs, whose turn it is or the result, and what is at stake. */
void sheets_add_state (Canvas *canvas, ParlorTable *table);

/* The moves, each with the number that a review and --retry know it by. */
typedef struct {
  int max_rows;   /* above 0: only those that fit, up to the current one or else the last */
  guint current;  /* counted from 1, which is singled out; or 0 */
  GArray *places; /* optional: gets a Rect for each move, empty where it is not shown */
} MovesView;
void sheets_add_moves (Canvas *canvas, ParlorGame *game, ParlorPosition *position, MovesView view);

void sheets_add_statistics (Canvas *canvas, ParlorTable *table);

/* An array of ParlorEvaluation, a row each. */
void sheets_add_values (Canvas *canvas, ParlorGame *game, GPtrArray *values);

/* The game's help and its levels. Plain, it has no ruled lines, and its diagrams are in words. */
void
sheets_add_help (Canvas *canvas, ParlorGame *game, const Diagrams *diagrams, gboolean is_plain);

/* A finished round's number, date, result, length and score, parted by tabs, and their titles. */
char *sheets_round_row (ParlorTable *table, ParlorRound *round);
char *sheets_round_titles (ParlorTable *table);

/* The ratings and the accuracy, each with a chart of so many rows, which may be 0. */
void
sheets_add_progress (Canvas *canvas, ParlorGame *game, ParlorProgress *progress, int chart_rows);
