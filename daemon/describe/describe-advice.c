/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

static const char *const proof_words[] = {
  [PARLOR_UNPROVED] = "unknown",
  [PARLOR_PROVED_WIN] = "win",
  [PARLOR_PROVED_LOSS] = "loss",
  [PARLOR_PROVED_DRAW] = "draw",
};

static const char *const verdict_words[] = {
  [VERDICT_BEST] = "best", [VERDICT_SLOWER] = "slower",     [VERDICT_MISTAKE] = "mistake",
  [VERDICT_GOOD] = "good", [VERDICT_DOUBTFUL] = "doubtful",
};

static GVariant *
describe_value (const Rules *rules, const ParlorValue *value)
{
  return g_variant_new ("(ssii)", notation_name_move (rules, value->move).text,
                        proof_words[value->proof], value->plies, value->estimate);
}

GVariant *
describe_values (const Rules *rules, const ParlorValue *values, size_t n_values)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssii)"));

  for (size_t i = 0; i < n_values; i++)
    g_variant_builder_add_value (&builder, describe_value (rules, &values[i]));
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_remark (const Round *round, const ParlorRemark *remark, const char *text_domain)
{
  g_autofree char *label = g_strndup (remark->label, sizeof remark->label);
  Fields *fields = fields_new ();

  fields_add (fields, "Reason", describe_string (remark->id));
  fields_add (fields, "Shape", describe_string (remark->shape));
  fields_add (fields, "Player", g_variant_new_uint32 (round_player_of (round, remark->side)));
  fields_add (fields, "Warning", g_variant_new_boolean (remark->is_warning));
  fields_add (fields, "Cells",
              describe_cells (round->rules, remark->cells.cells, remark->cells.length));
  fields_add (fields, "Label", describe_string (label));
  fields_add (fields, "Text", describe_phrase (&remark->text));
  if (remark->clue.id != NULL)
    fields_add (fields, "Clue", describe_message (&remark->clue));
  if (text_domain != NULL)
    fields_add (fields, "TextDomain", describe_word (text_domain));
  return fields_end (fields);
}

/* The text domain is NULL for the game's own. */
static GVariant *
describe_remarks_in (const Round *round, const GArray *remarks, const char *text_domain)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (size_t i = 0; i < remarks->len; i++)
    g_variant_builder_add_value (
        &builder, describe_remark (round, &g_array_index (remarks, ParlorRemark, i), text_domain));
  return g_variant_builder_end (&builder);
}

GVariant *
describe_remarks (const Round *round, const GArray *remarks)
{
  return describe_remarks_in (round, remarks, NULL);
}

GVariant *
describe_step (const Round *round, size_t index, const ReviewStep *step)
{
  Fields *fields = fields_new ();

  fields_add (fields, "Player", g_variant_new_uint32 (round_get_mover (round, index)));
  fields_add (fields, "Played", describe_value (round->rules, &step->played));
  fields_add (fields, "Best", describe_values (round->rules, step->best, step->n_best));
  fields_add (fields, "Verdict", describe_word (verdict_words[step->verdict]));
  fields_add (
      fields, "Reasons",
      describe_remarks_in (round, step->reasons, step->has_host_reasons ? GETTEXT_PACKAGE : NULL));
  fields_add (fields, "BestReasons", describe_remarks (round, step->best_reasons));
  fields_add (fields, "Line", describe_moves (round->rules, step->line.moves, step->line.length));
  fields_add (fields, "BestLine",
              describe_moves (round->rules, step->best_line.moves, step->best_line.length));
  fields_add (fields, "Proof",
              describe_moves (round->rules, step->proof.moves, step->proof.length));
  fields_add (fields, "Accepted",
              describe_moves (round->rules, step->accepted.moves, step->accepted.length));
  fields_add (fields, "Accuracy", g_variant_new_uint32 (step->accuracy));
  fields_add (fields, "Lesson", g_variant_new_boolean (step->is_lesson));
  return fields_end (fields);
}

GVariant *
describe_review (const Round *round, const GPtrArray *steps)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  size_t first = round->now->moves.length - steps->len;

  for (unsigned i = 0; i < steps->len; i++)
    g_variant_builder_add_value (&builder, describe_step (round, first + i, steps->pdata[i]));
  return g_variant_builder_end (&builder);
}
