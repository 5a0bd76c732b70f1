/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How the person's play at one game has gone, gathered from the saves. */

#pragma once

#include "learning/recent-rounds.h"
#include "puzzles/themes.h"
#include "store/learning.h"

typedef struct {
  PuzzleTheme theme;
  unsigned n_tried;
  unsigned n_missed;
} ThemeTally;

typedef struct {
  GArray *rival_ratings; /* of RatingPoint, newest first, as is the next */
  GArray *puzzle_ratings;
  GArray *rounds;        /* of RecentRound */
  GArray *missed_themes; /* of ThemeTally, the most often missed first */
  unsigned n_mistakes;
  unsigned n_mistakes_due;
} Progress;

/* The progress must be zeroed, and cleared even after a failure. */
bool
progress_read (Progress *progress, const TableContext *context, const Rules *rules, GError **error);
void progress_clear (Progress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Progress, progress_clear)
