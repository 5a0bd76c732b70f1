/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game's latest rounds against the computer, at any level, in which a move was the person's own.
 * These are the rounds that are reviewed, and that the progress shows. */

#pragma once

#include "table/table.h"

#define RECENT_ROUNDS 20

typedef struct {
  SavedRound round;
  const char *level;
} RecentRound;

/* An array of RecentRound, newest first. */
GArray *recent_rounds_read (const TableContext *context, const Rules *rules, GError **error);
