/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-save.h"

#include "fault.h"
#include "notation.h"
#include "refusal.h"
#include "store/learning.h"
#include "table/attempt.h"
#include "table/record.h"
#include "table/rivalry.h"

#include <string.h>

void
table_save_pack (const TableState *state, SavedTable *saved)
{
  const Round *round = &state->round;
  const MoveList *line = &round->line;
  const Attempt *attempt = &state->attempt;

  *saved = (SavedTable) {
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
    .names = state->names,
    .rating = state->rating,
    .held_strength = state->held_strength,
    .n_given = state->n_given,
    .strength = state->strength,
    .rating_change = state->rating_change,
    .puzzle =
        attempt_has_puzzle (state) ? puzzle_write (round->rules, &attempt->puzzle) : g_strdup (""),
    .source = attempt->source,
    .result = attempt->result,
    .course = attempt->course,
    .is_rated = attempt->is_rated,
    .theme = g_strdup (attempt->theme != NULL ? attempt->theme : ""),
    .friendship = state->friendship != NULL ? friendship_write (state->friendship) : g_strdup (""),
  };
}

void
table_save_pack_attempt (const TableState *state, SavedAttempt *saved)
{
  const Attempt *attempt = &state->attempt;

  *saved = (SavedAttempt) {
    .ended = g_get_real_time (),
    .puzzle = g_strdup (attempt->puzzle.id),
    .themes = g_strdup (attempt->puzzle.themes),
    .source = attempt->source,
    .result = attempt->result,
    .rating = attempt->is_rated && attempt->result != ATTEMPT_OPEN ? state->rating : (Rating) { 0 },
  };
}

static void
take_rating (TableState *state, Rating rating)
{
  if (state->kind->is_rated && rating_is_sound (rating))
    state->rating = rating;
}

void
table_save_unpack_record (TableState *state, const SavedTable *saved)
{
  state->revision = saved->revision;
  state->updated = saved->updated;
  state->statistics = saved->statistics;
  state->names = saved->names;
  take_rating (state, saved->rating);
  if (state->kind->has_rival)
    rivalry_choose_strength (state, saved->held_strength);
}

static bool
unpack_attempt (const SavedTable *saved, const Round *round, Attempt *attempt, GError **error)
{
  const MoveList *given = &attempt->puzzle.moves;

  *attempt = (Attempt) {
    .source = saved->source,
    .result = saved->result,
    .course = saved->course,
    .is_rated = saved->is_rated,
    .theme = saved->theme[0] != '\0' ? g_intern_string (saved->theme) : NULL,
  };
  if (!puzzle_read (round->rules, saved->puzzle, &attempt->puzzle, error))
    return false;
  return (given->length <= round->ply && round_get_mover (round, given->length) == PLAYER_ONE &&
          move_list_begins_with (&round->line, given)) ||
         refuse (error, REFUSAL_STORAGE, "its moves are not those of its puzzle");
}

static Friendship *
unpack_friendship (const SavedTable *saved, const Round *round, GError **error)
{
  g_autoptr (Friendship) friendship = friendship_read (saved->friendship);
  MatchView view;

  if (friendship != NULL && match_view (&friendship->match, &view) &&
      view.starter == round->starter && view.n_moves == round->ply)
    return g_steal_pointer (&friendship);
  refuse (error, REFUSAL_STORAGE, "its moves are not those of its link");
  return NULL;
}

bool
table_save_unpack_round (TableState *state, const SavedTable *saved, GError **error)
{
  const Rules *rules = state->round.rules;
  g_auto (Round) round = { 0 };
  g_autoptr (Friendship) friendship = NULL;
  Attempt attempt = { 0 };

  if (!saved->is_sound || !g_str_equal (saved->kind, state->kind->name))
    return refuse (error, REFUSAL_STORAGE, "its row holds values that it can't have");
  if (!round_begin_with_text (&round, rules, saved->starter, saved->moves, error))
    return false;
  if (state->kind->has_puzzles && !unpack_attempt (saved, &round, &attempt, error))
    return false;
  if (state->kind->has_friend && saved->friendship[0] != '\0' &&
      !(friendship = unpack_friendship (saved, &round, error)))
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
  state->n_given = MIN (saved->n_given, round.line.length);
  state->rating_change = saved->rating_change;
  state->attempt = attempt;
  state->friendship = g_steal_pointer (&friendship);
  if (state->kind->has_rival && saved->strength > 0)
    state->strength = saved->strength;
  return true;
}

static bool
recount_rounds (TableState *state, Store *store, const char *name, GError **error)
{
  g_autoptr (GArray) rounds = saves_read_history (store, name, 0, UINT32_MAX, error);

  for (unsigned i = rounds != NULL ? rounds->len : 0; i > 0; i--) {
    const SavedRound *round = &g_array_index (rounds, SavedRound, i - 1);

    record_add (&state->statistics, state->kind, state->opponent, round);
    take_rating (state, round->rating);
    state->names = round->names;
  }
  if (state->kind->has_rival)
    rivalry_choose_strength (state, 0);
  return rounds != NULL;
}

static bool
recount_attempts (TableState *state, Store *store, const char *name, GError **error)
{
  g_autoptr (GArray) attempts = learning_read_attempts (store, name, false, UINT32_MAX, error);

  for (unsigned i = attempts != NULL ? attempts->len : 0; i > 0; i--) {
    const SavedAttempt *attempt = &g_array_index (attempts, SavedAttempt, i - 1);

    if (rating_is_sound (attempt->rating))
      record_add_attempt (&state->statistics, state->kind, attempt->result);
    take_rating (state, attempt->rating);
  }
  return attempts != NULL;
}

bool
table_save_recount (TableState *state, Store *store, const char *name, GError **error)
{
  return state->kind->has_puzzles ? recount_attempts (state, store, name, error)
                                  : recount_rounds (state, store, name, error);
}
