/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "wire.h"

#include "direct.h"
#include "verify.h"

#include <string.h>

const GVariantType *
wire_get_answer_type (QuestionKind kind)
{
  static const char *const types[] = {
    [QUESTION_LOAD] = WIRE_GAMES,        [QUESTION_TRY_OUT] = "()",
    [QUESTION_DESCRIBE] = WIRE_SNAPSHOT, [QUESTION_DESCRIBE_LINE] = "a" WIRE_SNAPSHOT,
    [QUESTION_EXPLAIN] = WIRE_REMARKS,   [QUESTION_OVERLAY] = WIRE_REMARKS,
    [QUESTION_CHOOSE] = WIRE_CHOICE,     [QUESTION_ANALYZE] = WIRE_VALUES,
    [QUESTION_REVIEW] = WIRE_REVIEW,     [QUESTION_JUDGE] = WIRE_JUDGEMENT,
    [QUESTION_HARVEST] = WIRE_HARVEST,
  };

  return G_VARIANT_TYPE (types[kind]);
}

/* Small parts */

static GVariant *
pack_bytes (const void *bytes, size_t count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes, count, 1);
}

static GVariant *
pack_cells (const uint16_t *cells, size_t count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT16, cells, count, sizeof *cells);
}

/* Copies as many numbers as fit in so many bytes, and returns their count. */
static size_t
unpack_numbers (GVariant *parent, size_t index, void *numbers, size_t room)
{
  g_autoptr (GVariant) packed = g_variant_get_child_value (parent, index);
  size_t width = g_variant_is_of_type (packed, G_VARIANT_TYPE_BYTESTRING) ? 1 : sizeof (uint16_t);
  size_t count;
  const void *data = g_variant_get_fixed_array (packed, &count, width);

  count = MIN (count, room / width);
  if (count > 0)
    memcpy (numbers, data, count * width);
  return count;
}

static GVariant *
pack_text (const char *text)
{
  return g_variant_new_maybe (G_VARIANT_TYPE_STRING,
                              text ? g_variant_new_take_string (g_utf8_make_valid (text, -1))
                                   : NULL);
}

const char *
wire_unpack_text (GVariant *parent, size_t index)
{
  g_autofree char *text = NULL;

  g_variant_get_child (parent, index, "ms", &text);
  return g_intern_string (text);
}

GVariant *
wire_pack_message (const ParlorMessage *message)
{
  return g_variant_new ("(@ms@ms@ms)", pack_text (message->context), pack_text (message->id),
                        pack_text (message->plural));
}

ParlorMessage
wire_unpack_message (GVariant *parent, size_t index)
{
  g_autoptr (GVariant) packed = g_variant_get_child_value (parent, index);

  return (ParlorMessage) { wire_unpack_text (packed, 0), wire_unpack_text (packed, 1),
                           wire_unpack_text (packed, 2) };
}

static GVariant *
pack_phrase (const ParlorPhrase *phrase)
{
  return g_variant_new ("(@ru@ay)", wire_pack_message (&phrase->message), phrase->count,
                        pack_bytes (phrase->arguments, sizeof phrase->arguments));
}

static ParlorPhrase
unpack_phrase (GVariant *parent, size_t index)
{
  g_autoptr (GVariant) packed = g_variant_get_child_value (parent, index);
  ParlorPhrase phrase = { wire_unpack_message (packed, 0) };

  g_variant_get_child (packed, 1, "u", &phrase.count);
  unpack_numbers (packed, 2, phrase.arguments, sizeof phrase.arguments);
  return phrase;
}

static ParlorLine
unpack_line_of_cells (GVariant *parent, size_t index)
{
  ParlorLine line = { 0 };

  line.length = unpack_numbers (parent, index, line.cells, sizeof line.cells);
  return line;
}

/* Snapshots */

static GVariant *
pack_score (const GArray *parts)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_SCORE));

  for (unsigned i = 0; i < parts->len; i++) {
    const ParlorPoints *part = &g_array_index (parts, ParlorPoints, i);

    g_variant_builder_add (&builder, "(@ru)", pack_phrase (&part->reason), part->points);
  }
  return g_variant_builder_end (&builder);
}

static void
unpack_score (GVariant *parent, size_t index, GArray *parts)
{
  g_autoptr (GVariant) packed = g_variant_get_child_value (parent, index);

  for (size_t i = 0; i < MIN (g_variant_n_children (packed), PARLOR_MAX_SCORE_PARTS); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (packed, i);
    ParlorPoints part = { unpack_phrase (child, 0) };

    g_variant_get_child (child, 1, "u", &part.points);
    g_array_append_val (parts, part);
  }
}

GVariant *
wire_pack_snapshot (const Snapshot *snapshot)
{
  const Rules *rules = snapshot->rules;
  GVariantBuilder lines = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aaq"));

  for (unsigned i = 0; i < snapshot->winning_lines->len; i++) {
    const ParlorLine *line = &g_array_index (snapshot->winning_lines, ParlorLine, i);

    g_variant_builder_add_value (&lines, pack_cells (line->cells, line->length));
  }

  GVariant *members[] = {
    pack_cells (snapshot->moves.moves, snapshot->moves.length),
    pack_cells (snapshot->move_cells, snapshot->moves.length),
    g_variant_new_uint32 (snapshot->result),
    pack_cells (snapshot->legal.moves, snapshot->legal.length),
    pack_bytes (snapshot->owners, rules->n_cells),
    pack_bytes (snapshot->block_results, rules->n_blocks),
    pack_bytes (snapshot->next_blocks, snapshot->legal.length * rules->n_blocks),
    g_variant_builder_end (&lines),
    pack_score (snapshot->scores[0]),
    pack_score (snapshot->scores[1]),
    wire_pack_remarks (snapshot->forbidden),
  };
  return g_variant_new_tuple (members, G_N_ELEMENTS (members));
}

static Snapshot *
unpack_unverified (GVariant *packed, const Rules *rules)
{
  Snapshot *self = snapshot_new (rules);
  g_autoptr (GVariant) lines = g_variant_get_child_value (packed, 7);
  g_autoptr (GVariant) forbidden = g_variant_get_child_value (packed, 10);

  self->moves.length = unpack_numbers (packed, 0, self->moves.moves, sizeof self->moves.moves);
  unpack_numbers (packed, 1, self->move_cells, sizeof self->move_cells);
  g_variant_get_child (packed, 2, "u", &self->result);
  self->legal.length = unpack_numbers (packed, 3, self->legal.moves, sizeof self->legal.moves);
  unpack_numbers (packed, 4, self->owners, sizeof self->owners);
  unpack_numbers (packed, 5, self->block_results, sizeof self->block_results);
  self->next_blocks = g_malloc0 (self->legal.length * rules->n_blocks);
  unpack_numbers (packed, 6, self->next_blocks, self->legal.length * rules->n_blocks);
  for (size_t i = 0; i < g_variant_n_children (lines); i++) {
    ParlorLine line = unpack_line_of_cells (lines, i);

    g_array_append_val (self->winning_lines, line);
  }
  unpack_score (packed, 8, self->scores[0]);
  unpack_score (packed, 9, self->scores[1]);
  /* Remarks that lie off the board give NULL, which no verification passes. */
  g_array_unref (self->forbidden);
  self->forbidden = wire_unpack_remarks (forbidden, rules, NULL);
  return self;
}

Snapshot *
wire_unpack_snapshot (
    GVariant *packed, const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  g_autoptr (Snapshot) snapshot = unpack_unverified (packed, rules);

  return verify_snapshot (snapshot, moves, n_moves, error) ? g_steal_pointer (&snapshot) : NULL;
}

GVariant *
wire_pack_choice (ParlorMove move, const Snapshot *after)
{
  return g_variant_new ("(qm@" WIRE_SNAPSHOT ")", move, after ? wire_pack_snapshot (after) : NULL);
}

Snapshot *
wire_unpack_choice (GVariant *packed, const Snapshot *before, GError **error)
{
  g_autoptr (GVariant) described = NULL;
  MoveList line = before->moves;
  ParlorMove move;

  g_variant_get (packed, "(qm*)", &move, &described);
  if (described == NULL)
    return verify_intact (before->rules->plugin.play != NULL, error)
               ? direct_play_choice (before, move, error)
               : NULL;

  g_autoptr (Snapshot) after = unpack_unverified (described, before->rules);
  line.moves[line.length++] = move;
  if (!verify_intact (snapshot_is_legal (before, move), error) ||
      !verify_snapshot (after, line.moves, line.length, error) ||
      !verify_replay (after, line.length, error))
    return NULL;
  return g_steal_pointer (&after);
}

GVariant *
wire_pack_line (const GPtrArray *line)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" WIRE_SNAPSHOT));

  for (unsigned i = 0; i < line->len; i++)
    g_variant_builder_add_value (&builder, wire_pack_snapshot (line->pdata[i]));
  return g_variant_builder_end (&builder);
}

GPtrArray *
wire_unpack_line (GVariant *packed, const Snapshot *last, GError **error)
{
  g_autoptr (GPtrArray) line = g_ptr_array_new_with_free_func ((GDestroyNotify) snapshot_unref);

  if (!verify_intact (g_variant_n_children (packed) == last->moves.length + 1, error))
    return NULL;
  for (size_t ply = 0; ply <= last->moves.length; ply++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (packed, ply);
    g_autoptr (Snapshot) snapshot =
        wire_unpack_snapshot (child, last->rules, last->moves.moves, ply, error);

    if (snapshot == NULL || !verify_replay (snapshot, ply, error))
      return NULL;
    g_ptr_array_add (line, g_steal_pointer (&snapshot));
  }
  return g_steal_pointer (&line);
}

/* Advice */

GVariant *
wire_pack_remarks (const GArray *remarks)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_REMARKS));

  for (unsigned i = 0; i < remarks->len; i++) {
    const ParlorRemark *remark = &g_array_index (remarks, ParlorRemark, i);

    g_variant_builder_add (&builder, "(@ms@msub@aq@ay@r@r)", pack_text (remark->id),
                           pack_text (remark->shape), remark->side, remark->is_warning,
                           pack_cells (remark->cells.cells, remark->cells.length),
                           pack_bytes (remark->label, sizeof remark->label),
                           pack_phrase (&remark->text), wire_pack_message (&remark->clue));
  }
  return g_variant_builder_end (&builder);
}

GArray *
wire_unpack_remarks (GVariant *packed, const Rules *rules, GError **error)
{
  g_autoptr (GArray) remarks = g_array_new (FALSE, FALSE, sizeof (ParlorRemark));

  for (size_t i = 0; i < MIN (g_variant_n_children (packed), MAX_REMARKS); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (packed, i);
    ParlorRemark remark = { .id = wire_unpack_text (child, 0),
                            .shape = wire_unpack_text (child, 1),
                            .cells = unpack_line_of_cells (child, 4),
                            .text = unpack_phrase (child, 6),
                            .clue = wire_unpack_message (child, 7) };
    gboolean is_warning;

    g_variant_get_child (child, 2, "u", &remark.side);
    g_variant_get_child (child, 3, "b", &is_warning);
    remark.is_warning = is_warning;
    unpack_numbers (child, 5, remark.label, sizeof remark.label);
    g_array_append_val (remarks, remark);
  }
  if (!verify_remarks (rules, (ParlorRemark *) remarks->data, remarks->len, error))
    return NULL;
  return g_steal_pointer (&remarks);
}

GVariant *
wire_pack_values (const ParlorValue *values, size_t n_values)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_VALUES));

  for (size_t i = 0; i < n_values; i++)
    g_variant_builder_add (&builder, "(quii)", values[i].move, values[i].proof, values[i].plies,
                           values[i].estimate);
  return g_variant_builder_end (&builder);
}

bool
wire_unpack_values (GVariant *packed, const MoveList *legal, ValueList *list, GError **error)
{
  list->length = MIN (g_variant_n_children (packed), G_N_ELEMENTS (list->values));
  for (size_t i = 0; i < list->length; i++) {
    ParlorValue *value = &list->values[i];

    g_variant_get_child (packed, i, "(quii)", &value->move, &value->proof, &value->plies,
                         &value->estimate);
  }
  return verify_values (legal, list->values, list->length, error);
}

/* Reviews */

static GVariant *
pack_step (const ReviewStep *step)
{
  return g_variant_new ("(uubb********)", step->verdict, step->accuracy, step->is_lesson,
                        step->has_host_reasons, wire_pack_values (&step->played, 1),
                        wire_pack_values (step->best, step->n_best),
                        wire_pack_remarks (step->reasons), wire_pack_remarks (step->best_reasons),
                        pack_cells (step->accepted.moves, step->accepted.length),
                        pack_cells (step->line.moves, step->line.length),
                        pack_cells (step->best_line.moves, step->best_line.length),
                        pack_cells (step->proof.moves, step->proof.length));
}

static void
unpack_moves (GVariant *parent, size_t index, MoveList *list)
{
  list->length = unpack_numbers (parent, index, list->moves, sizeof list->moves);
}

static ReviewStep *
unpack_step (GVariant *packed, const Rules *rules, GError **error)
{
  g_autoptr (GVariant) packed_played = NULL, packed_best = NULL;
  g_autoptr (GVariant) reasons = NULL, best_reasons = NULL;
  MoveList any = { rules_count_moves (rules) };
  ValueList played = { 0 }, best = { 0 };
  Verdict verdict;
  unsigned accuracy;
  gboolean is_lesson, has_host_reasons;

  for (size_t i = 0; i < any.length; i++)
    any.moves[i] = i;
  g_variant_get (packed, "(uubb********)", &verdict, &accuracy, &is_lesson, &has_host_reasons,
                 &packed_played, &packed_best, &reasons, &best_reasons, NULL, NULL, NULL, NULL);
  if (!wire_unpack_values (packed_played, &any, &played, error) ||
      !wire_unpack_values (packed_best, &any, &best, error))
    return NULL;

  g_autoptr (ReviewStep) step =
      review_step_new (played.values[0], verdict, best.values, best.length);
  step->accuracy = accuracy;
  step->is_lesson = is_lesson;
  step->has_host_reasons = has_host_reasons;
  unpack_moves (packed, 8, &step->accepted);
  unpack_moves (packed, 9, &step->line);
  unpack_moves (packed, 10, &step->best_line);
  unpack_moves (packed, 11, &step->proof);
  step->reasons = wire_unpack_remarks (reasons, rules, error);
  if (step->reasons != NULL)
    step->best_reasons = wire_unpack_remarks (best_reasons, rules, error);
  if (step->best_reasons == NULL || !verify_step (rules, step, error))
    return NULL;
  return g_steal_pointer (&step);
}

GVariant *
wire_pack_review (const GPtrArray *steps)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_REVIEW));

  for (unsigned i = 0; i < steps->len; i++)
    g_variant_builder_add_value (&builder, pack_step (steps->pdata[i]));
  return g_variant_builder_end (&builder);
}

GPtrArray *
wire_unpack_review (GVariant *packed, const Snapshot *round, size_t first, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) review_step_free);

  if (!verify_intact (first + g_variant_n_children (packed) == round->moves.length, error))
    return NULL;
  for (size_t i = 0; i < g_variant_n_children (packed); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (packed, i);
    ReviewStep *step = unpack_step (child, round->rules, error);

    if (step == NULL)
      return NULL;
    g_ptr_array_add (steps, step);
  }
  return g_steal_pointer (&steps);
}

GVariant *
wire_pack_judged (size_t index, const ReviewStep *step)
{
  return g_variant_new ("(u*)", (uint32_t) index, pack_step (step));
}

ReviewStep *
wire_unpack_judged (GVariant *packed, const Snapshot *round, size_t *index, GError **error)
{
  g_autoptr (GVariant) step = NULL;
  uint32_t number;

  g_variant_get (packed, "(u*)", &number, &step);
  *index = number;
  return verify_intact (number < round->moves.length, error)
             ? unpack_step (step, round->rules, error)
             : NULL;
}
