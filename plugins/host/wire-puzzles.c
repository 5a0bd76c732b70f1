/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "verify.h"
#include "wire.h"

#include <string.h>

GVariant *
wire_pack_judgement (const Judgement *judgement, const Snapshot *after)
{
  return g_variant_new ("(u*m@" WIRE_CHOICE ")", judgement->state,
                        wire_pack_values (&judgement->value, judgement->has_move),
                        judgement->has_move ? wire_pack_choice (judgement->value.move, after)
                                            : NULL);
}

bool
wire_unpack_judgement (GVariant *packed,
                       const Snapshot *before,
                       PuzzleState *state,
                       ValueList *values,
                       Snapshot **after,
                       GError **error)
{
  g_autoptr (GVariant) value = NULL, choice = NULL;

  g_variant_get (packed, "(u*m*)", state, &value, &choice);
  if (!verify_intact (*state <= PUZZLE_REACHED && (choice != NULL || *state != PUZZLE_GOING_ON),
                      error))
    return false;
  if (choice == NULL)
    return true;
  if (wire_unpack_values (value, &before->legal, values, error))
    *after = wire_unpack_choice (choice, before, error);
  return *after != NULL;
}

GVariant *
wire_pack_harvest (const Rules *rules, const Harvest *harvest)
{
  GVariantBuilder lines = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (size_t i = 0; i < harvest->n_puzzles; i++)
    g_variant_builder_add_value (
        &lines, g_variant_new_take_string (puzzle_write (rules, &harvest->puzzles[i])));
  return g_variant_new (WIRE_HARVEST, harvest->accuracy[0], harvest->accuracy[1], &lines);
}

static bool
is_from_round (const Puzzle *puzzle, const Snapshot *round, size_t first)
{
  const MoveList *given = &puzzle->moves;

  return given->length >= first && given->length < round->moves.length &&
         move_list_begins_with (&round->moves, given);
}

Harvest *
wire_unpack_harvest (GVariant *packed, const Snapshot *round, size_t first, GError **error)
{
  g_autofree Harvest *harvest = g_new0 (Harvest, 1);
  g_autofree const char **lines = NULL;
  int *accuracy = harvest->accuracy;

  g_variant_get (packed, "(ii^a&s)", &accuracy[0], &accuracy[1], &lines);

  bool is_sound = MIN (accuracy[0], accuracy[1]) >= -1 && MAX (accuracy[0], accuracy[1]) <= 100;
  for (size_t i = 0; is_sound && i < HARVEST_MAX_PUZZLES && lines[i] != NULL; i++) {
    Puzzle *puzzle = &harvest->puzzles[harvest->n_puzzles++];

    is_sound =
        puzzle_read (round->rules, lines[i], puzzle, NULL) && is_from_round (puzzle, round, first);
  }
  return verify_intact (is_sound, error) ? g_steal_pointer (&harvest) : NULL;
}
