/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The values that tables, saves and the bus share, and the fixed word for each. */

#pragma once

#include <stdbool.h>

#define TWO_PLAYER_LEVEL "two-player"
#define PUZZLE_LEVEL "puzzle"
#define REMOTE_LEVEL "remote"

typedef enum {
  PLAYER_NONE,
  PLAYER_ONE,
  PLAYER_TWO,
} Player;

typedef enum {
  OCCUPANT_PERSON, /* at this machine */
  OCCUPANT_COMPUTER,
  OCCUPANT_FRIEND, /* at another */
} Occupant;

/* What a person may be warned of. */
typedef enum {
  ACTION_ADVICE,
  ACTION_UNDO,
  ACTION_RESIGN,
  ACTION_NEW_ROUND,
  ACTION_SECOND_STARTS,
  N_ACTIONS,
} Action;

typedef enum {
  COST_NONE,
  COST_ASSISTED,
  COST_PRACTICE,
  COST_LOSS,
  COST_DISCARD,
  COST_FAILED,
  COST_CONSENT,
  COST_FORBIDDEN,
} Cost;

/* A win has the value of the player who won. */
typedef enum {
  STATE_PLAYING,
  STATE_PLAYER1_WON,
  STATE_PLAYER2_WON,
  STATE_DRAWN,
} State;

/* In the order in which a round's standing falls. */
typedef enum {
  STANDING_COUNTED,
  STANDING_ASSISTED,
  STANDING_PRACTICE,
} Standing;

typedef enum {
  RANK_NONE,
  RANK_EXPERT,
  RANK_PRO,
} Rank;

typedef enum {
  STATISTIC_PLAYED,
  STATISTIC_WINS,
  STATISTIC_LOSSES,
  STATISTIC_DRAWS,
  STATISTIC_ASSISTED,
  STATISTIC_STREAK,
  STATISTIC_BEST_STREAK,
  STATISTIC_BEST_SCORE,
  STATISTIC_TOTAL_SCORE,
  N_STATISTICS,
} Statistic;

/* Saves hold a set of these as bits, so their values are fixed. */
typedef enum {
  ACHIEVEMENT_BEST_SCORE = 0,
  ACHIEVEMENT_BEST_STREAK = 1,
  ACHIEVEMENT_RANK = 2,
  N_ACHIEVEMENTS,
} Achievement;

/* Where a puzzle came from. */
typedef enum {
  SOURCE_COLLECTION,
  SOURCE_DAILY,
  SOURCE_MISTAKE,
} Source;

typedef enum {
  ATTEMPT_OPEN,
  ATTEMPT_SOLVED,
  ATTEMPT_FAILED,
} AttemptResult;

/* How the moves on a puzzle's board stand. */
typedef enum {
  COURSE_ON_TRACK,
  COURSE_WRONG,
  COURSE_REACHED,
} Course;

/* Between a remote table and a friend. */
typedef enum {
  BOND_NONE,
  BOND_INVITED,
  BOND_JOINED,
  BOND_LEFT, /* by the friend */
} Bond;

/* Those after the first two are reasons for being away that waiting will not mend. */
typedef enum {
  PRESENCE_AWAY,
  PRESENCE_CONNECTED,
  PRESENCE_OTHER_RELEASE,
  PRESENCE_NO_GAME,
  PRESENCE_NO_LINK,
  PRESENCE_MISMATCH,
} Presence;

/* Each is indexed by its enum, and ends in NULL. */
extern const char *const occupant_words[];
extern const char *const action_words[];
extern const char *const cost_words[];
extern const char *const state_words[];
extern const char *const standing_words[];
extern const char *const rank_words[];
extern const char *const statistic_words[];
extern const char *const achievement_words[];
extern const char *const source_words[];
extern const char *const attempt_result_words[];
extern const char *const course_words[];
extern const char *const bond_words[];
extern const char *const presence_words[];

/* The word's index, or -1. */
int words_find (const char *const *words, const char *word);

static inline bool
player_is_valid (long long number)
{
  return number == PLAYER_ONE || number == PLAYER_TWO;
}

static inline bool
bond_is_live (Bond bond)
{
  return bond == BOND_INVITED || bond == BOND_JOINED;
}

static inline Player
player_opponent (Player player)
{
  return player == PLAYER_ONE ? PLAYER_TWO : PLAYER_ONE;
}
