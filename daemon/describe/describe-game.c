/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

#include "board.h"
#include "catalog/catalog.h"
#include "rival/scale.h"

static GVariant *
describe_all_cells (const Rules *rules)
{
  ParlorCell cells[PARLOR_MAX_CELLS];

  for (unsigned i = 0; i < rules->n_cells; i++)
    cells[i] = describe_flip_cell (rules, i);
  return describe_cells (rules, cells, rules->n_cells);
}

static GVariant *
describe_cell_titles (const Rules *rules)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sssuas)"));
  const ParlorMessage *titles = rules->plugin.cell_titles;

  for (unsigned i = 0; titles != NULL && i < rules->n_cells; i++)
    g_variant_builder_add_value (&builder,
                                 describe_message (&titles[describe_flip_cell (rules, i)]));
  return g_variant_builder_end (&builder);
}

/* A large board has hundreds, so games on the same board share them. */
static GVariant *
describe_all_lines (const Rules *rules)
{
  static GHashTable *by_board;
  const ParlorPlugin *plugin = &rules->plugin;
  const unsigned board[] = { plugin->columns,       plugin->rows,       plugin->layers,
                             plugin->block_columns, plugin->block_rows, plugin->line_length };
  g_autoptr (GBytes) key = g_bytes_new (board, sizeof board);
  GVariant **value = describe_find_shared (&by_board, key);

  if (*value == NULL) {
    g_autoptr (GArray) lines = board_list_lines (rules);

    *value = describe_flatten (describe_lines (rules, lines));
  }
  return *value;
}

static GVariant *
describe_help_page (const Rules *rules, const ParlorPage *page)
{
  Fields *fields = fields_new ();

  fields_add (fields, "Topic", describe_string (page->topic));
  fields_add (fields, "Title", describe_message (&page->title));
  fields_add (fields, "Body", describe_message (&page->body));
  if (page->moves != NULL) {
    g_autoptr (GArray) cells = notation_read_cells (rules, page->cells ? page->cells : "", NULL);

    fields_add (fields, "Moves", describe_string (page->moves));
    if (cells != NULL)
      fields_add (fields, "Cells",
                  describe_cells (rules, (const ParlorCell *) cells->data,
                                  MIN (cells->len, rules->n_cells)));
  }
  return fields_end (fields);
}

static GVariant *
describe_help (const Rules *rules)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (size_t i = 0; i < rules->plugin.n_help; i++)
    g_variant_builder_add_value (&builder, describe_help_page (rules, &rules->plugin.help[i]));
  return g_variant_builder_end (&builder);
}

Fields *
describe_game (const Rules *rules)
{
  const ParlorPlugin *plugin = &rules->plugin;
  g_autofree const char **levels = catalog_list_levels (rules);
  RivalRange range = rival_get_range (rules);
  Fields *fields = fields_new ();

  fields_add (fields, "Id", describe_string (plugin->id));
  fields_add (fields, "Family", describe_string (plugin->family));
  fields_add (fields, "Variant", describe_message (&plugin->variant));
  fields_add (fields, "Levels", g_variant_new_strv (levels, -1));
  fields_add (fields, "DefaultLevel", describe_string (plugin->default_level));
  fields_add (fields, "Name", describe_message (&plugin->name));
  fields_add (fields, "Summary", describe_message (&plugin->summary));
  fields_add (fields, "Aliases", g_variant_new_strv (plugin->aliases, plugin->aliases ? -1 : 0));
  fields_add (fields, "TextDomain", describe_string (plugin->text_domain));
  fields_add (fields, "LocaleDir", describe_string (plugin->locale_dir));
  fields_add (fields, "Size",
              g_variant_new ("(uuu)", plugin->columns, plugin->rows, plugin->layers));
  fields_add (fields, "BlockSize",
              g_variant_new ("(uu)", plugin->block_columns, plugin->block_rows));
  fields_add (fields, "Cells", describe_all_cells (rules));
  fields_add (fields, "CellTitles", describe_cell_titles (rules));
  fields_add (fields, "Lines", describe_all_lines (rules));
  fields_add (fields, "Gravity", g_variant_new_boolean (plugin->has_gravity));
  fields_add (fields, "BoardStyle", describe_string (plugin->board_style));
  fields_add (fields, "PieceStyle", describe_string (plugin->piece_style));
  fields_add (fields, "CountsPieces", g_variant_new_boolean (plugin->counts_pieces));
  fields_add (fields, "HasScore", g_variant_new_boolean (rules->has_score));
  fields_add (fields, "HasOverlay", g_variant_new_boolean (rules->has_overlay));
  fields_add (fields, "ExactPlies", g_variant_new_boolean (!plugin->plies_are_bounds));
  fields_add (fields, "RivalRange", g_variant_new ("(uu)", range.weakest, range.strongest));
  fields_add (fields, "Help", describe_help (rules));
  return fields;
}
