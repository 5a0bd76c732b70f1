/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The solver's memory of bounds, shared between threads without locks.
 *
 * An entry is one atomic word and a bucket one cache line. The hash is reversible, and a bucket's
 * place and an entry's tag hold all of it between them, so no board is ever taken for another. */

#pragma once

#include "bounds.h"

#include <stdatomic.h>
#include <stddef.h>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

/* An entry, from its lowest bit. With the work on top, the least entry is the one to give up.
 * Only the largest board needs a whole word for its key, which leaves less room for the work. */
enum {
  KEY_BITS = SIZE_IS (8, 7) ? 64 : 56,
  TAG_BITS = SIZE_IS (8, 7) ? 48 : 44,
  BOUND_BITS = 6,
  LOWER_SHIFT = TAG_BITS,
  UPPER_SHIFT = LOWER_SHIFT + BOUND_BITS,
  WORK_SHIFT = UPPER_SHIFT + BOUND_BITS,
};

enum {
  BUCKET_SLOTS = 8
};

#define TAG_MASK ((UINT64_C (1) << TAG_BITS) - 1)
#define HASH_MASK (UINT64_MAX >> (64 - KEY_BITS))
#define HASH_FACTOR (UINT64_C (0x9e3779b97f4a7c15) >> (64 - KEY_BITS) | 1)

/* Of a key, or of lanes of keys. Where an eighth column lies beyond KEY_BITS, its seven bits move
 * to the top bits of the other columns, which are free. */
#define FOLDS_KEY (COLUMNS * STEP_ACROSS > KEY_BITS)
#define FOLDED(key) ((key) | ((((key) >> 56) * (UINT64_C (0x40810204081) << 7)) & (EACH_BYTE << 7)))
#define HASH_OF(key) (((FOLDS_KEY ? FOLDED (key) : (key)) * HASH_FACTOR) & HASH_MASK)

typedef struct {
  _Atomic uint64_t slots[BUCKET_SLOTS];
} Bucket;

#define TABLE_MIN_SIZE (sizeof (Bucket) << (KEY_BITS - TAG_BITS))

typedef struct {
  Bucket *buckets;
  int shift; /* takes a hash to the index of its bucket */
} Table;

/* size is a power of two, and at least TABLE_MIN_SIZE. Where memory is short it gets less. */
void table_init (Table *table, size_t size);
void table_release (Table *table);
void table_forget (Table *table);

size_t table_count_buckets (const Table *table);
#if HAS_BOOK
/* The board of an entry in the bucket at index, or its mirror image. */
Board table_entry_board (const Table *table, size_t index, uint64_t entry);
#endif

static inline uint64_t
table_hash (Board board)
{
  uint64_t key = cells_least_image (board_key (board));

  return HASH_OF (key);
}

static inline Bucket *
table_bucket (const Table *table, uint64_t hash)
{
  return &table->buckets[hash >> table->shift];
}

/* Both bounds count inwards, so that an empty slot says nothing, whatever tag it seems to have. */
static inline Bounds
entry_bounds (uint64_t entry)
{
  const int mask = (1 << BOUND_BITS) - 1;

  return (Bounds) { ((int) (entry >> LOWER_SHIFT) & mask) - MAX_SCORE,
                    MAX_SCORE - ((int) (entry >> UPPER_SHIFT) & mask) };
}

static inline uint64_t
entry_new (uint64_t hash, Bounds bounds, uint64_t work)
{
  return (hash & TAG_MASK) | (uint64_t) (bounds.lower + MAX_SCORE) << LOWER_SHIFT |
         (uint64_t) (MAX_SCORE - bounds.upper) << UPPER_SHIFT | work << WORK_SHIFT;
}

static inline bool
entry_matches (uint64_t entry, uint64_t hash)
{
  return ((entry ^ hash) & TAG_MASK) == 0;
}

static inline uint64_t
bucket_read (const Bucket *bucket, int slot)
{
  return atomic_load_explicit (&bucket->slots[slot], memory_order_relaxed);
}

#if defined(__AVX512F__)

/* C has no atomic load this wide. The processor reads each aligned word of it whole. */
static inline __m512i
bucket_read_all (const Bucket *bucket)
{
  __m512i entries;

  __asm__ volatile ("vmovdqa64 %1, %0" : "=v"(entries) : "m"(*bucket));
  return entries;
}

static inline __mmask8
entries_matching (__m512i entries, uint64_t hash)
{
  return _mm512_testn_epi64_mask (entries ^ _mm512_set1_epi64 (hash), _mm512_set1_epi64 (TAG_MASK));
}

/* The first entry for hash, or 0. */
static inline uint64_t
bucket_find (const Bucket *bucket, uint64_t hash)
{
  __m512i entries = bucket_read_all (bucket);

  return _mm512_maskz_compress_epi64 (entries_matching (entries, hash), entries)[0];
}

/* The first slot for hash, or else the first with the least entry. */
static inline int
bucket_choose_slot (const Bucket *bucket, uint64_t hash)
{
  __m512i entries = bucket_read_all (bucket);
  __m512i least = _mm512_set1_epi64 (_mm512_reduce_min_epu64 (entries));
  unsigned own = entries_matching (entries, hash);

  return __builtin_ctz (own != 0 ? own : _mm512_cmpeq_epi64_mask (entries, least));
}

#else

/* A bit for each slot whose entry was for hash. */
static inline unsigned
bucket_slots_matching (const Bucket *bucket, uint64_t hash)
{
  unsigned slots = 0;

#if defined(__AVX2__)
  for (int half = 0; half < 2; half++) {
    __m256i entries, differences;

    __asm__ volatile ("vmovdqa %1, %0" : "=x"(entries) : "m"(((const __m256i *) bucket)[half]));
    differences = (entries ^ _mm256_set1_epi64x (hash)) & _mm256_set1_epi64x (TAG_MASK);
    slots |= _mm256_movemask_pd ((__m256d) (differences == 0)) << (half * BUCKET_SLOTS / 2);
  }
#else
#pragma GCC unroll 8
  for (int slot = 0; slot < BUCKET_SLOTS; slot++)
    slots |= (unsigned) entry_matches (bucket_read (bucket, slot), hash) << slot;
#endif
  return slots;
}

static inline uint64_t
bucket_find (const Bucket *bucket, uint64_t hash)
{
  unsigned slots = bucket_slots_matching (bucket, hash) | 1U << (BUCKET_SLOTS - 1);
  uint64_t entry = bucket_read (bucket, __builtin_ctz (slots));

  return entry & -(uint64_t) entry_matches (entry, hash);
}

static inline int
bucket_choose_slot (const Bucket *bucket, uint64_t hash)
{
  unsigned own = bucket_slots_matching (bucket, hash);
  uint64_t least = UINT64_MAX;
  int weakest = 0;

#pragma GCC unroll 8
  for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
    uint64_t entry = bucket_read (bucket, slot);

    weakest = entry < least ? slot : weakest;
    least = entry < least ? entry : least;
  }
  return own != 0 ? __builtin_ctz (own) : weakest;
}

#endif

static inline Bounds
table_look_up (const Table *table, uint64_t hash)
{
  return entry_bounds (bucket_find (table_bucket (table, hash), hash));
}

/* A logarithm of nodes, which is at least 1, and coarser where it has fewer bits. */
static inline uint64_t
work_of (uint64_t nodes)
{
  uint64_t doublings = 64 - __builtin_clzll (nodes);

  if (64 - WORK_SHIFT >= 7)
    return doublings;
  return doublings < 30 ? (doublings + 1) / 2 : 15;
}

/* A race may lose a bound, but never makes a false one. */
static inline void
table_store (const Table *table, uint64_t hash, Bounds bounds, uint64_t nodes)
{
  Bucket *bucket = table_bucket (table, hash);
  int slot = bucket_choose_slot (bucket, hash);
  uint64_t old = bucket_read (bucket, slot);
  uint64_t work = work_of (nodes);

  old = entry_matches (old, hash) ? old : 0;
  work = work > old >> WORK_SHIFT ? work : old >> WORK_SHIFT;
  atomic_store_explicit (&bucket->slots[slot],
                         entry_new (hash, bounds_meet (bounds, entry_bounds (old)), work),
                         memory_order_relaxed);
}
