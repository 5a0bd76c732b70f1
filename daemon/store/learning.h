/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the saves hold of a person's learning: attempts at puzzles, ratings over time, reviews of
 * rounds, and the mistakes that those found. Attempts and mistakes go by the puzzle table's name.
 */

#pragma once

#include "store/saves.h"

typedef struct {
  char *id;
  char *puzzle; /* as a line of a collection */
  bool is_due;  /* as read */
} SavedMistake;

typedef struct {
  int64_t time;
  Rating rating;
} RatingPoint;

typedef struct {
  const SavedRound *round; /* as it was read */
  int accuracy;
  const char *name;
  const GArray *mistakes;
} SavedReview;

/* An array of SavedAttempt, newest first, with those that were skipped or without. */
GArray *learning_read_attempts (
    Store *store, const char *name, bool with_skipped, uint32_t limit, GError **error);

/* An array of RatingPoint from a table's rounds or attempts, newest first. */
GArray *learning_read_ratings (Store *store, const char *name, uint32_t limit, GError **error);

/* Arrays of SavedMistake. Those that are read come in the order in which they fall due. */
GArray *learning_new_mistakes (void);
GArray *learning_read_mistakes (Store *store, const char *name, GError **error);

/* The mistakes are due at once. Nothing is written if the round has gone since it was read. */
bool learning_write_review (Store *store, const SavedReview *review, GError **error);

/* Parts of the transaction of saves_write_change(), which return SQLite's result codes. An attempt
 * at a mistake also settles when that returns. */
int learning_add_attempt (Store *store, const char *name, const SavedAttempt *attempt);
int learning_forget (Store *store, const char *name);
