/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What only a puzzle table does: it takes its first puzzle, and sets others. */

#include "fault.h"
#include "refusal.h"
#include "table/attempt.h"
#include "table/table-private.h"
#include "table/table-save.h"

bool
table_deal_first (Table *table, TableState *state, GError **error)
{
  Attempt attempt;

  if (table->dealer == NULL || attempt_has_puzzle (state))
    return true;

  g_autoptr (Snapshot) given =
      dealer_deal (table->dealer, state, &(PuzzleOrder) { 0 }, &attempt, error);
  if (given != NULL)
    attempt_begin (state, &attempt, given);
  return given != NULL;
}

void
table_hold_up_without_puzzle (Table *table, TableState *state, const GError *error)
{
  table->is_held_up = true;
  state->fault = table_word_fault (error, "no puzzle can be set");
}

bool
table_wake (Table *table)
{
  g_autoptr (GError) error = NULL;

  if (table->is_awake || table->dealer == NULL)
    return false;
  table->is_awake = true;

  /* Rules that run in a host can't answer now, so such a table takes its puzzle as it loads. */
  if (game_get_tasks (table_get_rules (table)) != NULL || table->is_held_up)
    return false;
  if (!table_deal_first (table, &table->state, &error))
    table_hold_up_without_puzzle (table, &table->state, error);
  return true;
}

const Collection *
table_get_collection (Table *table)
{
  return table->dealer != NULL ? dealer_get_collection (table->dealer, NULL) : NULL;
}

/* To ask for the puzzle that one is working on is not to give it up. */
static bool
goes_on (const TableState *state, const Attempt *asked)
{
  const Attempt *present = &state->attempt;
  bool is_unfinished = present->course != COURSE_REACHED && state->round.resigner == PLAYER_NONE;

  return g_str_equal (asked->puzzle.id, present->puzzle.id) &&
         (asked->source == SOURCE_DAILY ? is_unfinished : attempt_is_at_stake (state));
}

bool
table_set_puzzle (Table *table, const PuzzleOrder *order, GError **error)
{
  g_auto (Change) change = { TABLE_STARTED, table_state_copy (&table->state) };
  Attempt next;

  if (!table_check_loaded (table, error))
    return false;
  if (attempt_is_at_stake (&change.state))
    attempt_decide (&change.state, ATTEMPT_FAILED);

  g_autoptr (Snapshot) given = dealer_deal (table->dealer, &change.state, order, &next, error);
  if (given == NULL)
    return false;

  if (goes_on (&table->state, &next)) {
    g_auto (Change) relabelling = { TABLE_CHANGED, table_state_copy (&table->state) };

    relabelling.state.attempt.source = next.source;
    relabelling.state.attempt.theme = next.theme;
    return table_commit (table, &relabelling, error);
  }

  if (table->state.attempt.result == ATTEMPT_OPEN)
    table_save_pack_attempt (&change.state, &change.attempt);
  attempt_begin (&change.state, &next, given);
  return table_commit (table, &change, error);
}
