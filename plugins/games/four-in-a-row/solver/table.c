/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The memory behind the solver's table. */

#include "table.h"

#include "kit/mapping.h"

#include <glib.h>
#include <string.h>

void
table_init (Table *table, size_t size)
{
  while ((table->buckets = mapping_new (size)) == NULL) {
    size /= 2;
    if (size < TABLE_MIN_SIZE)
      g_error ("There is no memory for the four-in-a-row solver's smallest table");
  }
  table->shift = KEY_BITS - __builtin_ctzll (size / sizeof (Bucket));
}

void
table_release (Table *table)
{
  if (table->buckets != NULL)
    mapping_free (table->buckets, table_count_buckets (table) * sizeof (Bucket));
  table->buckets = NULL;
}

void
table_forget (Table *table)
{
  memset (table->buckets, 0, table_count_buckets (table) * sizeof (Bucket));
}

size_t
table_count_buckets (const Table *table)
{
  return (size_t) 1 << (KEY_BITS - table->shift);
}

#if HAS_BOOK

#define HASH_INVERSE UINT64_C (0x3142d32a1bfed5)

G_STATIC_ASSERT (((HASH_FACTOR * HASH_INVERSE) & HASH_MASK) == 1);

Board
table_entry_board (const Table *table, size_t index, uint64_t entry)
{
  uint64_t hash = (uint64_t) index << table->shift | (entry & TAG_MASK);

  return board_from_key ((hash * HASH_INVERSE) & HASH_MASK);
}

#endif
