/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

#include "table/record.h"

#include <string.h>

static GVariant *
describe_rank_scores (const ParlorOpponent *opponent)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(su)"));

  for (Rank rank = RANK_EXPERT; rank <= RANK_PRO; rank++) {
    uint32_t score = record_get_rank_score (opponent, rank);

    if (score > 0)
      g_variant_builder_add (&builder, "(su)", rank_words[rank], score);
  }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_score_parts (const TableState *state)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a((sssuas)u)"));
  const GArray *parts = table_state_get_score_parts (state);

  for (size_t i = 0; parts != NULL && i < parts->len; i++) {
    const ParlorPoints *part = &g_array_index (parts, ParlorPoints, i);

    g_variant_builder_add (&builder, "(@(sssuas)u)", describe_phrase (&part->reason), part->points);
  }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_seats (const TableKind *kind)
{
  const char *words[] = { occupant_words[kind->seats[0]], occupant_words[kind->seats[1]] };

  return g_variant_new_strv (words, G_N_ELEMENTS (words));
}

/* Dictionaries are dear to make and to compare, and these two seldom change with a move. So the
 * last of each is kept. */

static GVariant *
describe_costs (const TableState *state)
{
  static Cost last_costs[N_ACTIONS];
  static GVariant *last;
  Cost costs[N_ACTIONS];
  GVariant *entries[N_ACTIONS];

  for (Action action = 0; action < N_ACTIONS; action++)
    costs[action] = table_state_get_cost (state, action);
  if (last != NULL && memcmp (costs, last_costs, sizeof costs) == 0)
    return last;

  for (Action action = 0; action < N_ACTIONS; action++)
    entries[action] = g_variant_new_dict_entry (describe_word (action_words[action]),
                                                describe_word (cost_words[costs[action]]));
  memcpy (last_costs, costs, sizeof costs);
  g_clear_pointer (&last, g_variant_unref);
  last = g_variant_ref_sink (g_variant_new_array (NULL, entries, N_ACTIONS));
  return last;
}

static GVariant *
describe_statistics (const Statistics *statistics)
{
  static Statistics last_statistics;
  static GVariant *last;
  GVariant *entries[N_STATISTICS];

  if (last != NULL && memcmp (statistics, &last_statistics, sizeof *statistics) == 0)
    return last;

  for (int i = 0; i < N_STATISTICS; i++)
    entries[i] = g_variant_new_dict_entry (describe_word (statistic_words[i]),
                                           g_variant_new_uint32 (statistics->counts[i]));
  last_statistics = *statistics;
  g_clear_pointer (&last, g_variant_unref);
  last = g_variant_ref_sink (g_variant_new_array (NULL, entries, N_STATISTICS));
  return last;
}

static GVariant *
describe_achievements (unsigned achievements)
{
  const char *words[N_ACHIEVEMENTS] = { NULL };
  size_t n_words = 0;

  for (unsigned i = 0; i < N_ACHIEVEMENTS; i++)
    if ((achievements & 1U << i) != 0)
      words[n_words++] = achievement_words[i];
  return g_variant_new_strv (words, n_words);
}

static GVariant *
describe_players (const Names *names)
{
  return g_variant_new_strv ((const char *[]) { names->texts[0], names->texts[1] }, 2);
}

Fields *
describe_table (const Table *table)
{
  static const ParlorMessage no_text = { 0 };
  const TableState *state = table_get_state (table);
  const ParlorOpponent *opponent = state->opponent;
  Fields *fields = fields_new ();

  fields_add (fields, "Game", describe_word (state->round.rules->plugin.id));
  fields_add (fields, "Level", describe_word (table_get_level (table)));
  fields_add (fields, "Kind", describe_word (state->kind->name));
  fields_add (fields, "Seats", describe_seats (state->kind));
  fields_add (fields, "KeepsScore", g_variant_new_boolean (table_state_keeps_score (state)));
  fields_add (fields, "KeepsStreak", g_variant_new_boolean (state->kind->keeps_streak));
  fields_add (fields, "Description",
              describe_message (opponent ? &opponent->description : &no_text));
  fields_add (fields, "RankScores", describe_rank_scores (opponent));
  return fields;
}

Fields *
describe_table_state (const TableState *state)
{
  Rank rank = record_get_rank (&state->statistics, state->opponent);
  const Round *round = &state->round;
  Fields *fields =
      table_state_is_running (state) ? describe_round (round) : describe_halted_round (round);

  fields_add (fields, "Resigned", g_variant_new_boolean (round->resigner != PLAYER_NONE));
  fields_add (fields, "Score", g_variant_new_uint32 (table_state_get_score (state)));
  fields_add (fields, "ScoreParts", describe_score_parts (state));
  fields_add (fields, "Achievements", describe_achievements (state->achievements));
  fields_add (fields, "Standing", describe_word (standing_words[state->standing]));
  fields_add (fields, "AtStake", g_variant_new_boolean (table_state_is_at_stake (state)));
  fields_add (fields, "Costs", describe_costs (state));
  fields_add (fields, "CanUndo", g_variant_new_boolean (table_state_check_undo (state, NULL)));
  fields_add (fields, "CanRedo", g_variant_new_boolean (table_state_check_redo (state, NULL)));
  fields_add (fields, "Statistics", describe_statistics (&state->statistics));
  fields_add (fields, "Rank", describe_word (rank_words[rank]));
  fields_add (fields, "Revision", g_variant_new_uint64 (state->revision));
  fields_add (fields, "Updated", g_variant_new_uint64 (state->updated));
  fields_add (fields, "Fault", describe_word (state->fault));
  fields_add (fields, "Start", g_variant_new_uint32 (MIN (state->n_given, round->ply)));
  fields_add (fields, "Names", describe_players (&state->names));
  fields_add (fields, "Rating",
              g_variant_new ("(dd)", state->rating.value, state->rating.deviation));
  fields_add (fields, "Provisional", g_variant_new_boolean (rating_is_provisional (state->rating)));
  fields_add (fields, "RatingChange", g_variant_new_int32 (state->rating_change));
  fields_add (fields, "Strength", g_variant_new_uint32 (state->strength));
  fields_add (fields, "HeldStrength", g_variant_new_uint32 (state->held_strength));
  fields_add (fields, "Puzzle", describe_puzzle (state));
  fields_add (fields, "PuzzleTheme", describe_word (state->attempt.theme));
  fields_add (fields, "Friend", describe_friend (state));
  return fields;
}

static GVariant *
describe_saved_round (const SavedRound *round)
{
  g_auto (GStrv) moves = g_strsplit (round->moves, " ", -1);
  Fields *fields = fields_new ();

  fields_add (fields, "Id", g_variant_new_uint64 (round->id));
  fields_add (fields, "Ended", g_variant_new_uint64 (round->ended));
  fields_add (fields, "Starter", g_variant_new_uint32 (round->starter));
  fields_add (fields, "Moves", g_variant_new_strv ((const char *const *) moves, -1));
  fields_add (fields, "State", describe_word (state_words[round->state]));
  fields_add (fields, "Resigned", g_variant_new_boolean (round->resigned));
  fields_add (fields, "Standing", describe_word (standing_words[round->standing]));
  fields_add (fields, "Score", g_variant_new_uint32 (round->score));
  fields_add (fields, "Start", g_variant_new_uint32 (MIN (round->n_given, g_strv_length (moves))));
  fields_add (fields, "Names", describe_players (&round->names));
  fields_add (fields, "Strength", g_variant_new_uint32 (round->strength));
  return fields_end (fields);
}

GVariant *
describe_history (const GArray *rounds)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (unsigned i = 0; i < rounds->len; i++)
    g_variant_builder_add_value (&builder,
                                 describe_saved_round (&g_array_index (rounds, SavedRound, i)));
  return g_variant_builder_end (&builder);
}
