/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

#include "table/attempt.h"

GVariant *
describe_puzzle (const TableState *state)
{
  const Attempt *attempt = &state->attempt;
  const Puzzle *puzzle = &attempt->puzzle;

  if (!attempt_has_puzzle (state))
    return describe_nothing ();

  g_auto (GStrv) themes = puzzle_list_themes (puzzle);
  Fields *fields = fields_new ();

  fields_add (fields, "Id", describe_string (puzzle->id));
  fields_add (fields, "Start", g_variant_new_uint32 (puzzle->task.start));
  fields_add (fields, "Goal", describe_word (puzzle_name_goal (puzzle->task.goal)));
  fields_add (fields, "Within", g_variant_new_uint32 (puzzle->task.within));
  fields_add (fields, "MovesLeft",
              g_variant_new_uint32 (puzzle_count_moves_left (&puzzle->task, state->round.ply)));
  fields_add (fields, "Themes", g_variant_new_strv ((const char *const *) themes, -1));
  fields_add (fields, "Rating", g_variant_new_uint32 (puzzle->rating));
  fields_add (fields, "Source", describe_word (source_words[attempt->source]));
  fields_add (fields, "Result", describe_word (attempt_result_words[attempt->result]));
  fields_add (fields, "Rated", g_variant_new_boolean (attempt->is_rated));
  fields_add (fields, "Course", describe_word (course_words[attempt->course]));
  return fields_end (fields);
}

static Fields *
describe_theme (const PuzzleTheme *theme, const Collection *collection)
{
  const char *id = theme->theme->id;
  Fields *fields = fields_new ();

  fields_add (fields, "Id", describe_string (id));
  fields_add (fields, "Title", describe_message (&theme->theme->title));
  if (theme->is_hosts)
    fields_add (fields, "TextDomain", describe_word (GETTEXT_PACKAGE));
  fields_add (fields, "Count",
              g_variant_new_uint32 (collection ? collection_count_theme (collection, id) : 0));
  return fields;
}

GVariant *
describe_themes (const Rules *rules, const Collection *collection)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (GArray) themes = collection != NULL ? themes_list (rules) : NULL;

  for (unsigned i = 0; themes != NULL && i < themes->len; i++)
    g_variant_builder_add_value (
        &builder,
        fields_end (describe_theme (&g_array_index (themes, PuzzleTheme, i), collection)));
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_tallies (const GArray *tallies, const Collection *collection)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (unsigned i = 0; i < tallies->len; i++) {
    const ThemeTally *tally = &g_array_index (tallies, ThemeTally, i);
    Fields *fields = describe_theme (&tally->theme, collection);

    fields_add (fields, "Missed", g_variant_new_uint32 (tally->n_missed));
    fields_add (fields, "Tried", g_variant_new_uint32 (tally->n_tried));
    g_variant_builder_add_value (&builder, fields_end (fields));
  }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_ratings (const GArray *points)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(tddb)"));

  for (unsigned i = points->len; i > 0; i--) {
    const RatingPoint *point = &g_array_index (points, RatingPoint, i - 1);

    g_variant_builder_add (&builder, "(tddb)", (guint64) point->time, point->rating.value,
                           point->rating.deviation, rating_is_provisional (point->rating));
  }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_reviewed_rounds (const GArray *rounds)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (unsigned i = rounds->len; i > 0; i--) {
    const RecentRound *recent = &g_array_index (rounds, RecentRound, i - 1);

    if (recent->round.accuracy < 0)
      continue;

    Fields *fields = fields_new ();
    fields_add (fields, "Id", g_variant_new_uint64 (recent->round.id));
    fields_add (fields, "Level", describe_word (recent->level));
    fields_add (fields, "Ended", g_variant_new_uint64 (recent->round.ended));
    fields_add (fields, "State", describe_word (state_words[recent->round.state]));
    fields_add (fields, "Accuracy", g_variant_new_uint32 (recent->round.accuracy));
    g_variant_builder_add_value (&builder, fields_end (fields));
  }
  return g_variant_builder_end (&builder);
}

GVariant *
describe_progress (const Progress *progress, const Collection *collection, unsigned n_unreviewed)
{
  Fields *fields = fields_new ();

  fields_add (fields, "RivalRatings", describe_ratings (progress->rival_ratings));
  fields_add (fields, "PuzzleRatings", describe_ratings (progress->puzzle_ratings));
  fields_add (fields, "Rounds", describe_reviewed_rounds (progress->rounds));
  fields_add (fields, "Unreviewed", g_variant_new_uint32 (n_unreviewed));
  fields_add (fields, "Themes", describe_tallies (progress->missed_themes, collection));
  fields_add (fields, "Mistakes", g_variant_new_uint32 (progress->n_mistakes));
  fields_add (fields, "MistakesDue", g_variant_new_uint32 (progress->n_mistakes_due));
  return fields_end (fields);
}
