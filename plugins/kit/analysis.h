/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Values every move of a position, ever deeper, for an engine that can value one. */

#pragma once

#include "budget.h"

/* Searches this many plies past the move. At depth 0 it must answer even with no budget left.
 * A proof that it returns is true, but an estimate counts only if the budget held. */
typedef ParlorValue AnalysisStep (void *data, ParlorMove move, int depth);

/* Goes on until every value is proved or the budget is spent. Only the moves need be filled in. */
static inline void
analysis_run (ParlorValue *values, size_t n_values, Budget *budget, AnalysisStep *step, void *data)
{
  size_t n_proved = 0;

  for (int depth = 0; n_proved < n_values; depth++) {
    int32_t estimates[PARLOR_MAX_CELLS] = { 0 };

    for (size_t i = 0; i < n_values; i++) {
      ParlorValue value;

      if (values[i].proof != PARLOR_UNPROVED)
        continue;
      value = step (data, values[i].move, depth);
      estimates[i] = value.estimate;
      if (value.proof != PARLOR_UNPROVED) {
        values[i] = value;
        n_proved++;
      }
      budget_report (budget, -1);
      if (depth > 0 && budget_is_spent (budget))
        return;
    }

    /* Estimates can only be compared at one depth, so they change together. */
    for (size_t i = 0; i < n_values; i++)
      values[i].estimate = estimates[i];
  }
}
