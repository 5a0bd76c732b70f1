/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Chooses a table's next puzzle: from the game's collection, or from the person's own mistakes. */

#pragma once

#include "puzzles/collection.h"
#include "table/table-state.h"

typedef struct Dealer Dealer;

/* With nothing given, it asks for more of the same. */
typedef struct {
  bool has_source;
  Source source;
  const char *theme; /* optional, as is the next */
  const char *id;
} PuzzleOrder;

/* It reads nothing until it is asked. The name is the table's; all three must outlive it. */
Dealer *dealer_new (const Rules *rules, Store *store, const char *name);
void dealer_free (Dealer *dealer);

/* Whether the game comes with a collection. This does not read it. */
bool dealer_has_collection (const Rules *rules);
/* It lasts until the main loop is idle. NULL, with a REFUSAL_PLUGIN, if the file is unsound. */
const Collection *dealer_get_collection (Dealer *dealer, GError **error);

/* Fills in an open attempt that suits the state, and returns the snapshot of its given moves. It
 * writes nothing, and the same state and saves get the same puzzle, as a task needs. */
Snapshot *dealer_deal (Dealer *dealer,
                       const TableState *state,
                       const PuzzleOrder *order,
                       Attempt *attempt,
                       GError **error);
