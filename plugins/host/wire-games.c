/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "wire.h"

/* Packing. The description has been checked, so its texts are UTF-8. */

static GVariant *
pack_names (const ParlorPlugin *plugin)
{
  return g_variant_new ("(msmsmsmsmsmsms****)", plugin->id, plugin->family, plugin->text_domain,
                        plugin->locale_dir, plugin->board_style, plugin->piece_style,
                        plugin->default_level, wire_pack_message (&plugin->name),
                        wire_pack_message (&plugin->summary), wire_pack_message (&plugin->variant),
                        g_variant_new_strv (plugin->aliases, plugin->aliases ? -1 : 0));
}

static GVariant *
pack_rungs (const ParlorPlugin *plugin)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_RUNGS));

  for (size_t i = 0; i < plugin->n_rungs; i++) {
    const ParlorRung *rung = &plugin->rungs[i];

    g_variant_builder_add (&builder, "(qqqu)", rung->rating, rung->starter_advantage, rung->skill,
                           rung->work);
  }
  return g_variant_builder_end (&builder);
}

/* Only a host tags puzzles, so the service needs no more than the names. */
static GVariant *
pack_themes (const ParlorPlugin *plugin)
{
  GVariantBuilder themes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_THEMES));

  for (size_t i = 0; i < plugin->n_themes; i++)
    g_variant_builder_add (&themes, "(ms*)", plugin->themes[i].id,
                           wire_pack_message (&plugin->themes[i].title));
  return g_variant_builder_end (&themes);
}

static GVariant *
pack_game (const Rules *rules)
{
  const ParlorPlugin *plugin = &rules->plugin;
  GVariantBuilder titles = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_TITLES));
  GVariantBuilder help = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_HELP));
  GVariantBuilder opponents = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_OPPONENTS));

  for (size_t i = 0; plugin->cell_titles != NULL && i < rules->n_cells; i++)
    g_variant_builder_add_value (&titles, wire_pack_message (&plugin->cell_titles[i]));
  for (size_t i = 0; i < plugin->n_help; i++) {
    const ParlorPage *page = &plugin->help[i];

    g_variant_builder_add (&help, "(ms**msms)", page->topic, wire_pack_message (&page->title),
                           wire_pack_message (&page->body), page->moves, page->cells);
  }
  for (size_t i = 0; i < plugin->n_opponents; i++) {
    const ParlorOpponent *level = &plugin->opponents[i];

    g_variant_builder_add (&opponents, "(ms*uu)", level->id,
                           wire_pack_message (&level->description), level->expert_score,
                           level->pro_score);
  }

  return g_variant_new (
      "(*" WIRE_BOARD WIRE_TITLES WIRE_HELP WIRE_OPPONENTS "bb***)", pack_names (plugin),
      plugin->order, plugin->columns, plugin->rows, plugin->layers, plugin->block_columns,
      plugin->block_rows, plugin->line_length, plugin->has_gravity, plugin->counts_pieces,
      plugin->plies_are_bounds, &titles, &help, &opponents, rules->has_score, rules->has_overlay,
      wire_pack_snapshot (rules->start), pack_rungs (plugin), pack_themes (plugin));
}

GVariant *
wire_pack_games (const GPtrArray *games)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (WIRE_GAMES));

  for (unsigned i = 0; i < games->len; i++)
    g_variant_builder_add_value (&builder, pack_game (games->pdata[i]));
  return g_variant_builder_end (&builder);
}

/* Unpacking. Whatever the description comes to point to is added to the arrays. */

static void *
add_array (GPtrArray *arrays, size_t count, size_t size)
{
  g_ptr_array_add (arrays, g_malloc0_n (count, size));
  return arrays->pdata[arrays->len - 1];
}

static void
unpack_names (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) names = g_variant_get_child_value (packed, 0);
  const char **aliases;

  plugin->id = wire_unpack_text (names, 0);
  plugin->family = wire_unpack_text (names, 1);
  plugin->text_domain = wire_unpack_text (names, 2);
  plugin->locale_dir = wire_unpack_text (names, 3);
  plugin->board_style = wire_unpack_text (names, 4);
  plugin->piece_style = wire_unpack_text (names, 5);
  plugin->default_level = wire_unpack_text (names, 6);
  plugin->name = wire_unpack_message (names, 7);
  plugin->summary = wire_unpack_message (names, 8);
  plugin->variant = wire_unpack_message (names, 9);

  g_variant_get_child (names, 10, "^a&s", &aliases);
  for (size_t i = 0; aliases[i] != NULL; i++)
    aliases[i] = g_intern_string (aliases[i]);
  g_ptr_array_add (arrays, aliases);
  plugin->aliases = aliases;
}

static void
unpack_board (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) titles = g_variant_get_child_value (packed, 2);
  size_t n_titles = MIN (g_variant_n_children (titles), PARLOR_MAX_CELLS);
  ParlorMessage *messages = add_array (arrays, n_titles ? PARLOR_MAX_CELLS : 0, sizeof *messages);
  gboolean has_gravity, counts_pieces, plies_are_bounds;

  g_variant_get_child (packed, 1, WIRE_BOARD, &plugin->order, &plugin->columns, &plugin->rows,
                       &plugin->layers, &plugin->block_columns, &plugin->block_rows,
                       &plugin->line_length, &has_gravity, &counts_pieces, &plies_are_bounds);
  plugin->has_gravity = has_gravity;
  plugin->counts_pieces = counts_pieces;
  plugin->plies_are_bounds = plies_are_bounds;
  for (size_t i = 0; i < n_titles; i++)
    messages[i] = wire_unpack_message (titles, i);
  plugin->cell_titles = messages;
}

static void
unpack_help (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) help = g_variant_get_child_value (packed, 3);
  ParlorPage *pages = add_array (arrays, g_variant_n_children (help), sizeof *pages);

  plugin->help = pages;
  plugin->n_help = g_variant_n_children (help);
  for (size_t i = 0; i < plugin->n_help; i++) {
    g_autoptr (GVariant) page = g_variant_get_child_value (help, i);

    pages[i] = (ParlorPage) { wire_unpack_text (page, 0), wire_unpack_message (page, 1),
                              wire_unpack_message (page, 2), wire_unpack_text (page, 3),
                              wire_unpack_text (page, 4) };
  }
}

static void
unpack_opponents (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) opponents = g_variant_get_child_value (packed, 4);
  ParlorOpponent *levels = add_array (arrays, g_variant_n_children (opponents), sizeof *levels);

  plugin->opponents = levels;
  plugin->n_opponents = g_variant_n_children (opponents);
  for (size_t i = 0; i < plugin->n_opponents; i++) {
    g_autoptr (GVariant) level = g_variant_get_child_value (opponents, i);

    levels[i] = (ParlorOpponent) { wire_unpack_text (level, 0), wire_unpack_message (level, 1) };
    g_variant_get (level, "(ms*uu)", NULL, NULL, &levels[i].expert_score, &levels[i].pro_score);
  }
}

static void
unpack_rungs (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) scale = g_variant_get_child_value (packed, 8);
  ParlorRung *rungs = add_array (arrays, g_variant_n_children (scale), sizeof *rungs);

  plugin->rungs = rungs;
  plugin->n_rungs = g_variant_n_children (scale);
  for (size_t i = 0; i < plugin->n_rungs; i++)
    g_variant_get_child (scale, i, "(qqqu)", &rungs[i].rating, &rungs[i].starter_advantage,
                         &rungs[i].skill, &rungs[i].work);
}

static void
unpack_themes (GVariant *packed, ParlorPlugin *plugin, GPtrArray *arrays)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (packed, 9);
  ParlorPuzzleTheme *themes = add_array (arrays, g_variant_n_children (list), sizeof *themes);

  plugin->themes = themes;
  plugin->n_themes = g_variant_n_children (list);
  for (size_t i = 0; i < plugin->n_themes; i++) {
    g_autoptr (GVariant) theme = g_variant_get_child_value (list, i);

    themes[i] = (ParlorPuzzleTheme) { wire_unpack_text (theme, 0), wire_unpack_message (theme, 1) };
  }
}

static Rules *
unpack_game (GVariant *packed, GError **error)
{
  g_autoptr (GPtrArray) arrays = g_ptr_array_new_with_free_func (g_free);
  ParlorPlugin plugin = { .size = sizeof plugin, .abi = PARLOR_PLUGIN_ABI };
  g_autoptr (GVariant) start = NULL;
  gboolean has_score, has_overlay;

  unpack_names (packed, &plugin, arrays);
  unpack_board (packed, &plugin, arrays);
  unpack_help (packed, &plugin, arrays);
  unpack_opponents (packed, &plugin, arrays);
  unpack_rungs (packed, &plugin, arrays);
  unpack_themes (packed, &plugin, arrays);
  g_variant_get (packed, "(*****bb***)", NULL, NULL, NULL, NULL, NULL, &has_score, &has_overlay,
                 &start, NULL, NULL);

  g_autoptr (Rules) rules = rules_new_hosted (&plugin, error);
  if (rules == NULL)
    return NULL;
  rules->arrays = g_steal_pointer (&arrays);
  rules->has_score = has_score;
  rules->has_overlay = has_overlay;
  rules->start = wire_unpack_snapshot (start, rules, NULL, 0, error);
  return rules->start != NULL ? g_steal_pointer (&rules) : NULL;
}

GPtrArray *
wire_unpack_games (GVariant *packed, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) rules_free);

  for (size_t i = 0; i < MIN (g_variant_n_children (packed), PARLOR_MAX_GAMES); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (packed, i);
    Rules *rules = unpack_game (child, error);

    if (rules == NULL)
      return NULL;
    g_ptr_array_add (games, rules);
  }
  return g_steal_pointer (&games);
}
