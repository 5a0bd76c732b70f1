/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bounds-table.h"

#include "mapping.h"

void
bounds_table_reset (BoundsTable *table, size_t n_slots, size_t key_size)
{
  size_t size = n_slots * (sizeof (BoundsEntry) + key_size);

  if (table->slots != NULL && size <= table->capacity) {
    memset (table->slots, 0, size);
  } else {
    bounds_table_release (table);
    table->slots = mapping_new (size);
    table->capacity = size;
  }
  table->n_slots = n_slots;
}

void
bounds_table_release (BoundsTable *table)
{
  mapping_free (table->slots, table->capacity);
  *table = (BoundsTable) { 0 };
}
