/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

#include "game.h"

static void
add_legal_moves (Fields *fields, const Round *round, const MoveList *legal)
{
  const Rules *rules = round->rules;
  ParlorCell cells[PARLOR_MAX_CELLS];

  for (size_t i = 0; i < legal->length; i++)
    cells[i] = snapshot_get_landing_cell (round->now, legal->moves[i]);

  GVariant *names = round->ply == 0 ? describe_free_cells (rules, cells, legal->length)
                                    : describe_cells (rules, cells, legal->length);

  /* Without gravity, a move has the name of its cell. */
  fields_add (fields, "LegalMoves",
              rules->plugin.has_gravity ? describe_moves (rules, legal->moves, legal->length)
                                        : names);
  fields_add (fields, "LegalCells", names);
}

static GVariant *
describe_forbidden (const Round *round, Player to_move)
{
  if (to_move == PLAYER_NONE)
    return g_variant_new_array (G_VARIANT_TYPE_VARDICT, NULL, 0);
  return describe_remarks (round, round->now->forbidden);
}

static GVariant *
describe_board (const Round *round)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  const Rules *rules = round->rules;

  for (unsigned first = 0; first < rules->n_cells; first += rules->plugin.columns) {
    char row[PARLOR_MAX_SIDE_LENGTH + 1] = "";

    for (unsigned i = 0; i < rules->plugin.columns; i++) {
      ParlorSide side = round->now->owners[describe_flip_cell (rules, first + i)];

      row[i] = ".12"[round_player_of (round, side)];
    }
    g_variant_builder_add_value (&builder, g_variant_new_string (row));
  }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_blocks (const Round *round)
{
  const Rules *rules = round->rules;
  const char *words[PARLOR_MAX_CELLS] = { NULL };

  for (unsigned i = 0; i < rules->n_blocks; i++) {
    ParlorResult result = round->now->block_results[describe_flip_block (rules, i)];

    words[i] = state_words[round_state_of (round, result)];
  }
  return g_variant_new_strv (words, rules->n_blocks);
}

static GVariant *
describe_blocks_after (const Round *round, size_t legal_index)
{
  const Rules *rules = round->rules;
  const uint8_t *is_open = round->now->next_blocks + legal_index * rules->n_blocks;
  uint32_t blocks[PARLOR_MAX_CELLS];
  size_t n_blocks = 0;

  for (unsigned i = 0; i < rules->n_blocks; i++)
    if (is_open[describe_flip_block (rules, i)])
      blocks[n_blocks++] = i;
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, blocks, n_blocks, sizeof *blocks);
}

static GVariant *
describe_next_blocks (const Round *round, const MoveList *legal)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aau"));

  for (size_t i = 0; round->rules->n_blocks > 0 && i < legal->length; i++)
    g_variant_builder_add_value (&builder, describe_blocks_after (round, i));
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_cells_of_lines (const Rules *rules, const GArray *lines)
{
  bool is_listed[PARLOR_MAX_CELLS] = { false };
  ParlorCell cells[PARLOR_MAX_CELLS];
  size_t n_cells = 0;

  for (unsigned i = 0; i < lines->len; i++) {
    const ParlorLine *line = &g_array_index (lines, ParlorLine, i);

    for (unsigned j = 0; j < line->length; j++) {
      if (!is_listed[line->cells[j]])
        cells[n_cells++] = line->cells[j];
      is_listed[line->cells[j]] = true;
    }
  }
  return describe_cells (rules, cells, n_cells);
}

static Fields *
describe_position (const Round *round, Player to_move)
{
  const Rules *rules = round->rules;
  const GArray *lines = round->now->winning_lines;
  State state = round_get_state (round);
  Fields *fields = fields_new ();
  MoveList legal = to_move != PLAYER_NONE ? round->now->legal : (MoveList) { 0 };

  fields_add (fields, "Moves", describe_moves (rules, round->line.moves, round->ply));
  fields_add (fields, "MoveCells", describe_cells (rules, round->now->move_cells, round->ply));
  add_legal_moves (fields, round, &legal);
  fields_add (fields, "Forbidden", describe_forbidden (round, to_move));
  fields_add (fields, "Board", describe_board (round));
  fields_add (fields, "Blocks", describe_blocks (round));
  fields_add (fields, "NextBlocks", describe_next_blocks (round, &legal));
  fields_add (fields, "Starter", g_variant_new_uint32 (round->starter));
  fields_add (fields, "ToMove", g_variant_new_uint32 (to_move));
  fields_add (fields, "State", describe_word (state_words[state]));
  fields_add (fields, "WinningCells", describe_cells_of_lines (rules, lines));
  fields_add (fields, "WinningLines", describe_lines (rules, lines));
  return fields;
}

Fields *
describe_round (const Round *round)
{
  return describe_position (round, round_get_player_to_move (round));
}

Fields *
describe_halted_round (const Round *round)
{
  return describe_position (round, PLAYER_NONE);
}

GVariant *
describe_line (const Round *round, GError **error)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (GPtrArray) line = game_describe_line (round->now, error);
  g_auto (Round) earlier = { 0 };

  if (line == NULL)
    return NULL;
  for (unsigned i = 0; i < line->len; i++) {
    round_begin (&earlier, line->pdata[i], round->starter);
    g_variant_builder_add_value (&builder, fields_end (describe_round (&earlier)));
  }
  return g_variant_builder_end (&builder);
}
