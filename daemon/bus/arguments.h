/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads the arguments of a call, whose signature sd-bus has checked, and holds them to the limits.
 * Texts belong to the call. */

#pragma once

#include "bus/bus.h"
#include "parlor-plugin.h"
#include "words.h"

typedef enum {
  OPTION_BEST_ONLY = 1 << 0,
  OPTION_BOOK = 1 << 1,
  OPTION_MOVES = 1 << 2,
  OPTION_REVISION = 1 << 3,
  OPTION_SEED = 1 << 4,
  OPTION_STARTER = 1 << 5,
  OPTION_THREADS = 1 << 6,
  OPTION_TIME_LIMIT = 1 << 7,
  OPTION_TOKEN = 1 << 8,
  OPTION_WORK_LIMIT = 1 << 9,
  OPTION_FIRST = 1 << 10,
  OPTION_RATING = 1 << 11,
  OPTION_PUZZLE = 1 << 12,
  OPTION_SOURCE = 1 << 13,
  OPTION_THEME = 1 << 14,
} OptionSet;

#define OPTIONS_OF_SEARCHES (OPTION_THREADS | OPTION_TIME_LIMIT | OPTION_TOKEN)
#define OPTIONS_OF_CHOICE (OPTIONS_OF_SEARCHES | OPTION_RATING | OPTION_SEED | OPTION_WORK_LIMIT)
#define OPTIONS_OF_ANALYSIS (OPTIONS_OF_SEARCHES | OPTION_BEST_ONLY | OPTION_BOOK)
#define OPTIONS_OF_REVIEW (OPTIONS_OF_SEARCHES | OPTION_BOOK | OPTION_FIRST)
#define OPTIONS_OF_ROUNDS (OPTION_MOVES | OPTION_REVISION | OPTION_STARTER)
#define OPTIONS_OF_PUZZLES (OPTION_PUZZLE | OPTION_SOURCE | OPTION_THEME)

typedef struct {
  OptionSet given;
  bool best_only;
  bool book;
  uint64_t first;
  const char *moves;
  const char *puzzle;
  uint64_t rating;
  uint64_t revision;
  uint64_t seed;
  const char *source;
  uint64_t starter;
  const char *theme;
  uint64_t threads;
  uint64_t time_limit;
  uint64_t token;
  uint64_t work_limit;
} Options;

/* The type is "u" or "t". */
uint64_t arguments_read_number (sd_bus_message *call, char type);
bool arguments_read_text (sd_bus_message *call, const char **text, GError **error);
/* A move or a move list, where unreadable text is an invalid move. */
bool arguments_read_moves (sd_bus_message *call, const char **text, GError **error);
bool arguments_read_starter (sd_bus_message *call, Player *starter, GError **error);
bool
arguments_read_options (sd_bus_message *call, OptionSet allowed, Options *options, GError **error);

/* Overrides the request's defaults with the options that were given. */
void options_apply (const Options *options, ParlorRequest *request);
