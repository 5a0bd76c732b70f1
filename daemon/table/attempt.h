/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The house rules that only a puzzle table has: what decides an attempt, and what that does to the
 * rating. Like the others, they work on a copied state. */

#pragma once

#include "table/table-state.h"

bool attempt_has_puzzle (const TableState *state);
/* The person has moved, so leaving the puzzle would fail it. */
bool attempt_is_at_stake (const TableState *state);
Cost attempt_get_cost (const TableState *state, Action action);
bool attempt_check_on_track (const TableState *state, GError **error);

/* The snapshot is that of the puzzle's given moves. The attempt before must not be at stake. */
void attempt_begin (TableState *state, const Attempt *attempt, const Snapshot *given);

/* The first result stands, and any later one changes nothing. */
void attempt_decide (TableState *state, AttemptResult result);

/* Takes the verdict on the person's last move. */
void attempt_judge (TableState *state, Course course);
/* After a move or a resignation: the end of the round is a verdict too. */
void attempt_follow_round (TableState *state);
/* After moves were taken back. They can't be redone, since each would have to be judged. */
void attempt_try_again (TableState *state);
