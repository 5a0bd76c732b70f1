/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the saves hold, row by row; learning.h has the rest. Tables go by their names, "GAME/LEVEL",
 * and moves are text, so that the saves need no plugin to be read. */

#pragma once

#include "names.h"
#include "rating/rating.h"
#include "store/store.h"

#include <stdint.h>

typedef struct {
  uint32_t counts[N_STATISTICS];
} Statistics;

typedef struct {
  uint64_t revision;
  int64_t updated;
  Statistics statistics;
  Names names;
  Rating rating; /* zeros where there is none, here and below */
  unsigned held_strength;

  bool is_sound; /* as read: the members below have values that they can have */
  char *kind;
  Player starter;
  char *moves;
  char *undone; /* the moves that can be redone */
  Player resigner;
  Standing standing;
  bool person_moved;
  bool is_recorded;
  unsigned achievements;
  size_t n_given;
  unsigned strength;
  int rating_change;

  char *puzzle; /* all of it, as a line of a collection; or empty */
  Source source;
  AttemptResult result;
  Course course;
  bool is_rated;
  char *theme;

  char *friendship; /* or empty */
} SavedTable;

typedef struct {
  uint64_t id; /* as read */
  int64_t ended;
  Player starter;
  char *moves;
  State state;
  bool resigned;
  Standing standing;
  uint32_t score;
  size_t n_given;
  Names names;
  unsigned strength;
  Rating rating; /* after it, if it moved that */
  int accuracy;  /* as read; negative until it has been reviewed */
} SavedRound;

/* One that is open was skipped. */
typedef struct {
  int64_t ended;
  char *puzzle; /* its id */
  char *themes; /* separated by commas */
  Source source;
  AttemptResult result;
  Rating rating; /* after it, if it was rated */
} SavedAttempt;

/* One transaction. */
typedef struct {
  const char *name;
  const SavedTable *table;
  const SavedRound *finished;  /* optional: for the history */
  const SavedAttempt *attempt; /* likewise */
  bool clears_history;
  bool sets_aside; /* keeps the round that this replaces, and leaves a notice */
  bool is_told;    /* that notice has been left already */
} SavedChange;

typedef struct {
  uint64_t id;
  char *kind;
  char *detail;
} SavedNotice;

typedef struct {
  const char *kind;
  const char *detail;
  const char *subject;
  const char *occasion;
} Announcement;

void saved_table_clear (SavedTable *table);
void saved_round_clear (SavedRound *round);
void saved_attempt_clear (SavedAttempt *attempt);

/* Leaves table->moves NULL if the table has never been saved. */
bool saves_read_table (Store *store, const char *name, SavedTable *table, GError **error);
bool saves_write_change (Store *store, const SavedChange *change, GError **error);

/* An array of SavedRound, newest first, from before that id or with 0 from the newest. */
GArray *saves_read_history (
    Store *store, const char *name, uint64_t before, uint32_t limit, GError **error);

/* Leaves *name NULL if no table has ever been selected. */
bool saves_read_current (Store *store, char **name, GError **error);
bool saves_write_current (Store *store, const char *name, GError **error);

/* An array of SavedNotice, oldest first. */
GArray *saves_read_notices (Store *store, GError **error);
bool saves_add_notice (Store *store, const char *kind, const char *detail, GError **error);
/* A notice is told if the last about its subject was for the same occasion, and is not added again.
 */
bool
saves_read_told (Store *store, const Announcement *announcement, bool *is_told, GError **error);
bool saves_add_notice_once (Store *store, const Announcement *announcement, GError **error);
bool saves_dismiss_notice (Store *store, uint64_t id, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SavedTable, saved_table_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SavedRound, saved_round_clear)
