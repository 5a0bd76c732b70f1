/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a finished round does to a table's statistics and rank. The opponent may be NULL. */

#pragma once

#include "parlor-plugin.h"
#include "store/saves.h"
#include "table/table-kind.h"

/* Returns the set of Achievement bits that the round has earned. */
unsigned record_add (Statistics *statistics,
                     const TableKind *kind,
                     const ParlorOpponent *opponent,
                     const SavedRound *round);

void record_add_attempt (Statistics *statistics, const TableKind *kind, AttemptResult result);

Rank record_get_rank (const Statistics *statistics, const ParlorOpponent *opponent);

/* The single score that earns a rank; 0 where it can't be earned. */
uint32_t record_get_rank_score (const ParlorOpponent *opponent, Rank rank);
