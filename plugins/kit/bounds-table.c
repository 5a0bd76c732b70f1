/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bounds-table.h"

#include "mapping.h"

void
bounds_table_reset (BoundsTable *table, size_t n_slots, size_t key_size)
{
  size_t size = n_slots * (sizeof (BoundsEntry) + key_size);

  if (table->slots != NULL && table->size == size) {
    memset (table->slots, 0, size);
  } else {
    bounds_table_release (table);
    table->slots = mapping_new (size);
  }
  table->n_slots = n_slots;
  table->size = size;
}

void
bounds_table_release (BoundsTable *table)
{
  mapping_free (table->slots, table->size);
  *table = (BoundsTable){ 0 };
}
