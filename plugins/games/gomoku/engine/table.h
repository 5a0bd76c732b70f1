/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The transposition table. An entry is one word, so that threads share it without locks. It guides
 * the search, and no proof rests on it. */

#pragma once

#include "rules/lines.h"

#include <limits.h>
#include <stdatomic.h>

#define TABLE_WAYS 4
#define TABLE_AGES 16
/* The depth that an entry is taken to lose with each later search. */
#define TABLE_DEPTH_PER_AGE 32
/* A key's low bits pick the bucket, and those from here up tell its entries apart. */
#define KEY_CHECK_SHIFT 40

typedef enum {
  BOUND_NONE,
  BOUND_UPPER,
  BOUND_LOWER,
  BOUND_EXACT,
} Bound;

typedef union {
  struct {
    uint64_t check : 24;
    uint64_t move : 8;
    int64_t score : 16;
    uint64_t depth : 10;
    uint64_t bound : 2;
    uint64_t age : 4;
  };
  uint64_t word;
} Entry;

typedef struct {
  _Atomic uint64_t words[TABLE_WAYS];
} Bucket;

typedef struct {
  Bucket *buckets;
  uint64_t mask;
  unsigned age;
} Table;

static inline Bucket *
table_bucket (const Table *table, uint64_t key)
{
  return &table->buckets[key & table->mask];
}

static inline Entry
bucket_read (Bucket *bucket, int way)
{
  return (Entry) { .word = atomic_load_explicit (&bucket->words[way], memory_order_relaxed) };
}

/* The entry's bound is BOUND_NONE if the position is unknown. */
static inline Entry
table_look_up (const Table *table, uint64_t key)
{
  for (int way = 0; way < TABLE_WAYS; way++) {
    Entry entry = bucket_read (table_bucket (table, key), way);

    if (entry.check == key >> KEY_CHECK_SHIFT && entry.bound != BOUND_NONE)
      return entry;
  }
  return (Entry) { .move = NO_POINT };
}

/* Replaces the position's own entry, or else the shallowest and oldest. */
static inline void
table_store (const Table *table, uint64_t key, Point move, int score, int depth, Bound bound)
{
  Bucket *bucket = table_bucket (table, key);
  Entry entry = { { key >> KEY_CHECK_SHIFT, move, score, depth, bound, table->age } };
  int victim = 0, least_worth = INT_MAX;

  for (int way = 0; way < TABLE_WAYS; way++) {
    Entry old = bucket_read (bucket, way);
    int worth = (int) old.depth - TABLE_DEPTH_PER_AGE * (int) ((table->age - old.age) % TABLE_AGES);

    if (old.bound == BOUND_NONE || old.check == entry.check) {
      victim = way;
      break;
    }
    if (worth < least_worth) {
      least_worth = worth;
      victim = way;
    }
  }
  atomic_store_explicit (&bucket->words[victim], entry.word, memory_order_relaxed);
}
