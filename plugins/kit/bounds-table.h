/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A transposition table for one thread. Each position has one slot, and the latest to come wins it.
 *
 * A key is whole words that tell positions apart: a hash, or the position itself where a proof must
 * not rest on one. All keys of a table have one size, and as that is a constant at each call, they
 * are compared and copied inline. An empty slot has the key of all zeros, so do not look that up.
 */

#pragma once

#include "score.h"

#include <string.h>

/* The true score lies between lower and upper, as far as a search of this depth can tell. */
typedef struct {
  int16_t lower;
  int16_t upper;
  int16_t depth;
  ParlorMove move; /* the best that was found */
} BoundsEntry;

/* All zeros is a table without memory, which keeps nothing. */
typedef struct {
  unsigned char *slots; /* each an entry, and then its key */
  size_t n_slots;
  size_t capacity; /* bytes; a table that shrinks keeps them, as mapping anew costs more */
} BoundsTable;

/* Empties it. n_slots is a power of two. Where memory is short, the table goes without. */
void bounds_table_reset (BoundsTable *table, size_t n_slots, size_t key_size);
void bounds_table_release (BoundsTable *table);

/* What it shows that a search between alpha and beta gave this score. */
static inline BoundsEntry
bounds_entry_new (int score, int alpha, int beta, int depth, ParlorMove move)
{
  return (BoundsEntry) { score > alpha ? score : -SCORE_INFINITE,
                         score < beta ? score : SCORE_INFINITE, depth, move };
}

/* A table counts the plies of a proved score from its position, and a search from the root. */
static inline BoundsEntry
bounds_entry_shift (BoundsEntry entry, int plies)
{
  entry.lower = score_shift (entry.lower, plies);
  entry.upper = score_shift (entry.upper, plies);
  return entry;
}

static inline BoundsEntry *
bounds_table_slot (const BoundsTable *table, uint64_t hash, size_t key_size)
{
  size_t slot = hash & (table->n_slots - 1);

  return (BoundsEntry *) (table->slots + slot * (sizeof (BoundsEntry) + key_size));
}

/* Fills in entry if the position, which lies at ply, has one. The hash's low bits pick the slot. */
static inline bool
bounds_table_find (const BoundsTable *table,
                   uint64_t hash,
                   const void *key,
                   size_t key_size,
                   int ply,
                   BoundsEntry *entry)
{
  const BoundsEntry *kept;

  if (table->slots == NULL)
    return false;
  kept = bounds_table_slot (table, hash, key_size);
  if (memcmp (kept + 1, key, key_size) != 0)
    return false;
  *entry = bounds_entry_shift (*kept, -ply);
  return true;
}

static inline void
bounds_table_store (const BoundsTable *table,
                    uint64_t hash,
                    const void *key,
                    size_t key_size,
                    int ply,
                    BoundsEntry entry)
{
  BoundsEntry *kept;

  if (table->slots == NULL)
    return;
  kept = bounds_table_slot (table, hash, key_size);
  *kept = bounds_entry_shift (entry, ply);
  memcpy (kept + 1, key, key_size);
}
