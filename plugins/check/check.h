/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a law works with. Each law runs in a process of its own, which ends at the first fault. */

#pragma once

#include "kit/random.h"
#include "rules.h"

/* Fills memory that a plugin must leave alone. */
#define GUARD_BYTE 0xa5

/* It is shared with the parent process, which can thus tell where a plugin crashed or hung. */
typedef struct {
  bool is_in_round;
  MoveList moves;
  char activity[64]; /* such as "analyze()"; empty for the rules themselves */
  unsigned patience; /* milliseconds of processor time */
  char fault[512];
  char lack[64]; /* why there was nothing to check, if so */
  bool is_complete;
} Trace;

typedef struct {
  const Rules *rules;
  const ParlorPlugin *plugin;
  unsigned rounds;
  Random random;
  Trace *trace;
} Check;

typedef void (*CheckVisitor) (Check *check, const Position *position);

G_NORETURN void check_fail (Check *check, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The law has nothing to check, since the plugin lacks that. */
void check_skip (Check *check, const char *lack);

#define check_that(check, condition, ...)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      check_fail (check, __VA_ARGS__);                                                             \
  }                                                                                                \
  G_STMT_END

/* Ends the process unless the next call of this comes within that much processor time. */
void check_set_patience (Check *check, unsigned milliseconds);
/* Names what is being called, and allows it the usual time. */
void check_begin (Check *check, const char *activity);

/* Visits every position of random rounds, from the empty board to the end. */
void check_walk (Check *check, CheckVisitor visit);
/* The same for a visitor that looks ahead. On a large board it skips most positions. */
void check_walk_thinly (Check *check, CheckVisitor visit);
/* Visits a few undecided positions, every other one close to the end of its round. */
void check_sample (Check *check, CheckVisitor visit);

ParlorMove check_pick_move (const Rules *rules, const Position *position, Random *random);
bool check_is_guarded (const void *memory, size_t size);

/* A later Parlor would take whatever stands in an item's reserved member for a new one. */
#define check_reserved(check, item, what)                                                          \
  check_that (check, check_is_zero ((item)->reserved, sizeof (item)->reserved),                    \
              "%s must leave reserved zero", what)
bool check_is_zero (const void *memory, size_t size);
