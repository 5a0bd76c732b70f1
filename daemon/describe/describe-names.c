/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

GVariant *
describe_nothing (void)
{
  static GVariant *nothing;

  if (nothing == NULL)
    nothing = g_variant_ref_sink (fields_end (fields_new ()));
  return nothing;
}

GVariant *
describe_flatten (GVariant *value)
{
  g_variant_get_data (value);
  return g_variant_ref_sink (value);
}

GVariant **
describe_find_shared (GHashTable **shared, GBytes *key)
{
  if (*shared == NULL)
    *shared = g_hash_table_new (g_bytes_hash, g_bytes_equal);

  GVariant **place = g_hash_table_lookup (*shared, key);
  if (place == NULL) {
    place = g_new0 (GVariant *, 1);
    g_hash_table_insert (*shared, g_bytes_ref (key), place);
  }
  return place;
}

GVariant *
describe_string (const char *text)
{
  return g_variant_new_take_string (g_utf8_make_valid (text != NULL ? text : "", -1));
}

GVariant *
describe_word (const char *word)
{
  static GHashTable *words;

  if (words == NULL)
    words = g_hash_table_new (g_str_hash, g_str_equal);
  if (word == NULL)
    word = "";

  GVariant *value = g_hash_table_lookup (words, word);
  if (value == NULL) {
    value = g_variant_ref_sink (describe_string (word));
    g_hash_table_insert (words, g_strdup (word), value);
  }
  return value;
}

static GVariant *
describe_text (const ParlorMessage *message, uint32_t count, GVariant *arguments)
{
  GVariant *members[] = {
    describe_word (message->context),
    describe_word (message->id),
    describe_word (message->plural),
    g_variant_new_uint32 (count),
    arguments,
  };

  return g_variant_new_tuple (members, G_N_ELEMENTS (members));
}

GVariant *
describe_message (const ParlorMessage *message)
{
  return describe_text (message, 0, g_variant_new_strv (NULL, 0));
}

GVariant *
describe_phrase (const ParlorPhrase *phrase)
{
  GVariant *arguments[PARLOR_MAX_ARGUMENTS];
  size_t n_arguments = PARLOR_MAX_ARGUMENTS;

  while (n_arguments > 0 && phrase->arguments[n_arguments - 1][0] == '\0')
    n_arguments--;
  for (size_t i = 0; i < n_arguments; i++) {
    g_autofree char *argument = g_strndup (phrase->arguments[i], PARLOR_MAX_ARGUMENT_SIZE);

    arguments[i] = describe_string (argument);
  }
  return describe_text (&phrase->message, phrase->count,
                        g_variant_new_array (G_VARIANT_TYPE_STRING, arguments, n_arguments));
}

static GVariant *
describe_names (const Name *names, size_t n_names)
{
  GVariant *words[PARLOR_MAX_CELLS];

  for (size_t i = 0; i < n_names; i++)
    words[i] = describe_word (names[i].text);
  return g_variant_new_array (G_VARIANT_TYPE_STRING, n_names > 0 ? words : NULL, n_names);
}

GVariant *
describe_moves (const Rules *rules, const ParlorMove *moves, size_t n_moves)
{
  Name names[PARLOR_MAX_CELLS];

  for (size_t i = 0; i < n_moves; i++)
    names[i] = notation_name_move (rules, moves[i]);
  return describe_names (names, n_moves);
}

GVariant *
describe_cells (const Rules *rules, const ParlorCell *cells, size_t n_cells)
{
  Name names[PARLOR_MAX_CELLS];

  for (size_t i = 0; i < n_cells; i++)
    names[i] = notation_name_cell (rules, cells[i]);
  return describe_names (names, n_cells);
}

/* All the empty tables of a game have the same long list, so they share it. */
GVariant *
describe_free_cells (const Rules *rules, const ParlorCell *cells, size_t n_cells)
{
  static GHashTable *by_names;
  Name names[PARLOR_MAX_CELLS] = { 0 };

  for (size_t i = 0; i < n_cells; i++)
    names[i] = notation_name_cell (rules, cells[i]);

  g_autoptr (GBytes) key = g_bytes_new (names, n_cells * sizeof *names);
  GVariant **value = describe_find_shared (&by_names, key);
  if (*value == NULL)
    *value = describe_flatten (describe_names (names, n_cells));
  return *value;
}

GVariant *
describe_lines (const Rules *rules, const GArray *lines)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aas"));

  for (unsigned i = 0; i < lines->len; i++) {
    const ParlorLine *line = &g_array_index (lines, ParlorLine, i);

    g_variant_builder_add_value (&builder, describe_cells (rules, line->cells, line->length));
  }
  return g_variant_builder_end (&builder);
}

static unsigned
flip (unsigned index, unsigned columns, unsigned rows)
{
  unsigned layer = index / columns / rows;
  unsigned row = index / columns % rows;

  return (layer * rows + (rows - 1 - row)) * columns + index % columns;
}

ParlorCell
describe_flip_cell (const Rules *rules, unsigned cell)
{
  return flip (cell, rules->plugin.columns, rules->plugin.rows);
}

unsigned
describe_flip_block (const Rules *rules, unsigned block)
{
  const ParlorPlugin *plugin = &rules->plugin;

  return flip (block, plugin->columns / plugin->block_columns, plugin->rows / plugin->block_rows);
}
