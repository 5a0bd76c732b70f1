/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-save.h"

#include "fault.h"
#include "notation.h"
#include "refusal.h"
#include "table/record.h"

void
table_save_pack (const TableState *state, SavedTable *saved)
{
  const Round *round = &state->round;
  const MoveList *line = &round->line;

  *saved = (SavedTable){
    .revision = state->revision,
    .updated = state->updated,
    .statistics = state->statistics,
    .kind = g_strdup (state->kind->name),
    .starter = round->starter,
    .moves = notation_write_moves (round->rules, line->moves, round->ply),
    .undone =
        notation_write_moves (round->rules, line->moves + round->ply, line->length - round->ply),
    .resigner = round->resigner,
    .standing = state->standing,
    .person_moved = state->person_moved,
    .is_recorded = state->is_recorded,
    .achievements = state->achievements,
  };
}

void
table_save_unpack_record (TableState *state, const SavedTable *saved)
{
  state->revision = saved->revision;
  state->updated = saved->updated;
  state->statistics = saved->statistics;
}

bool
table_save_unpack_round (TableState *state, const SavedTable *saved, GError **error)
{
  const Rules *rules = state->round.rules;
  g_auto (Round) round = { 0 };

  if (!saved->is_sound || !g_str_equal (saved->kind, state->kind->name))
    return refuse (error, REFUSAL_STORAGE, "its row holds values that it can't have");
  if (!round_begin_with_text (&round, rules, saved->starter, saved->moves, error))
    return false;

  if (saved->undone[0] != '\0') {
    g_autofree char *line = g_strjoin (" ", saved->moves, saved->undone, NULL);
    g_autoptr (GError) failure = NULL;
    g_autoptr (Snapshot) whole = notation_read_moves (rules, line, &failure);

    if (failure != NULL && failure->domain == FAULT) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return false;
    }

    /* The round is good without them, should the undone moves be unreadable. */
    if (whole != NULL)
      round.line = whole->moves;
  }

  /* Only a running round can be resigned. */
  if (round_get_state (&round) == STATE_PLAYING)
    round.resigner = saved->resigner;
  round_assign (&state->round, &round);
  state->standing = saved->standing;
  state->person_moved = saved->person_moved;
  state->is_recorded = saved->is_recorded;
  state->achievements = saved->achievements;
  return true;
}

bool
table_save_recount (TableState *state, Store *store, const char *name, GError **error)
{
  g_autoptr (GArray) rounds = saves_read_history (store, name, 0, UINT32_MAX, error);

  if (rounds == NULL)
    return false;
  for (unsigned i = rounds->len; i > 0; i--)
    record_add (&state->statistics, state->kind, state->opponent,
                &g_array_index (rounds, SavedRound, i - 1));
  return true;
}
