/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/stamp.h"

#include <glib.h>

/* From the top: a sign bit that stays clear, 15 bits that name the parent, 8 of chance, and
 * SQLite's 8. */
#define PARENT_SHIFT 16
#define CHANCE_SHIFT 8
#define SQLITE_RANGE (1U << CHANCE_SHIFT)

static uint32_t
name_parent (uint32_t stamp)
{
  const uint32_t golden_ratio = 0x9e3779b1;

  return ((stamp + 1) * golden_ratio) >> (PARENT_SHIFT + 1);
}

uint32_t
stamp_make_next (uint32_t file_stamp)
{
  uint32_t chance = g_random_int_range (1, 1 << (PARENT_SHIFT - CHANCE_SHIFT));

  return name_parent (file_stamp) << PARENT_SHIFT | chance << CHANCE_SHIFT;
}

bool
stamp_follows (uint32_t log_stamp, uint32_t file_stamp)
{
  return log_stamp - file_stamp < SQLITE_RANGE ||
         log_stamp >> PARENT_SHIFT == name_parent (file_stamp);
}

bool
stamp_is_unique (uint32_t stamp)
{
  return stamp >= SQLITE_RANGE;
}
