/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

#include "search/review.h"

#define MAX_REMARKS 128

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
describe_remark (const Round *round, const ParlorRemark *remark)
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
  return fields_end (fields);
}

static GVariant *
describe_remarks (const Round *round, const ParlorRemark *remarks, size_t n_remarks)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (size_t i = 0; i < n_remarks; i++)
    g_variant_builder_add_value (&builder, describe_remark (round, &remarks[i]));
  return g_variant_builder_end (&builder);
}

GVariant *
describe_reasons (const Round *round, ParlorMove move)
{
  const ParlorPlugin *plugin = &round->rules->plugin;
  g_autofree ParlorRemark *remarks = g_new0 (ParlorRemark, MAX_REMARKS);
  size_t n_remarks = 0;

  if (plugin->explain != NULL)
    n_remarks = plugin->explain (&round->position, move, remarks, MAX_REMARKS);
  return describe_remarks (round, remarks, n_remarks);
}

GVariant *
describe_overlay (const Round *round)
{
  const ParlorPlugin *plugin = &round->rules->plugin;
  g_autofree ParlorRemark *remarks = g_new0 (ParlorRemark, MAX_REMARKS);
  size_t n_remarks = 0;

  if (plugin->overlay != NULL && round_get_state (round) == STATE_PLAYING)
    n_remarks = plugin->overlay (&round->position, remarks, MAX_REMARKS);
  return describe_remarks (round, remarks, n_remarks);
}

/* The round is as it stood before the step's move. */
static GVariant *
describe_step (const Round *round, const ReviewStep *step)
{
  Fields *fields = fields_new ();

  fields_add (fields, "Player", g_variant_new_uint32 (round_get_player_to_move (round)));
  fields_add (fields, "Played", describe_value (round->rules, &step->played));
  fields_add (fields, "Best", describe_values (round->rules, step->best, step->n_best));
  fields_add (fields, "Verdict", describe_word (verdict_words[step->verdict]));
  fields_add (fields, "Reasons", describe_reasons (round, step->played.move));
  fields_add (fields, "BestReasons", describe_reasons (round, step->best[0].move));
  return fields_end (fields);
}

GVariant *
describe_review (const Round *round, const GPtrArray *steps)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  Round before = *round;

  for (unsigned i = 0; i < steps->len; i++) {
    round_seek (&before, i);
    g_variant_builder_add_value (&builder, describe_step (&before, steps->pdata[i]));
  }
  return g_variant_builder_end (&builder);
}
