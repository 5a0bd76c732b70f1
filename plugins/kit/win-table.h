/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the exact searches behind can_win() share. In their table, a win takes at least an entry's
 * lower and at most its upper, in moves or in plies. */

#pragma once

#include "bounds-table.h"
#include "budget.h"

/* Whether there is a win of at most that length. If that is unknown, keep *known for the store. */
static inline ParlorAnswer
win_table_ask (const BoundsTable *table,
               uint64_t hash,
               const void *key,
               size_t key_size,
               int length,
               BoundsEntry *known)
{
  *known = (BoundsEntry) { .lower = 0, .upper = SCORE_INFINITE };
  bounds_table_find (table, hash, key, key_size, 0, known);
  if (length >= known->upper)
    return PARLOR_YES;
  return length < known->lower ? PARLOR_NO : PARLOR_UNKNOWN;
}

/* Adds the answer of a search that was not cut short to what was known before it. */
static inline void
win_table_store (const BoundsTable *table,
                 uint64_t hash,
                 const void *key,
                 size_t key_size,
                 int length,
                 BoundsEntry known,
                 bool wins)
{
  if (wins)
    known.upper = (int16_t) length;
  else
    known.lower = (int16_t) (length + 1);
  bounds_table_store (table, hash, key, key_size, 0, known);
}

/* Reports the search's work, and gives what can_win() returns. */
static inline ParlorAnswer
win_search_conclude (const Budget *budget, bool wins)
{
  budget_report (budget, 1);
  if (budget->is_out)
    return PARLOR_UNKNOWN;
  return wins ? PARLOR_YES : PARLOR_NO;
}
