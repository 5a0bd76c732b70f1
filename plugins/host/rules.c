/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rules.h"

#include "description.h"
#include "snapshot.h"

#include <gmodule.h>
#include <string.h>

G_DEFINE_QUARK (parlor_rules_error, rules_error)

/* Front ends word these levels themselves, since the plugin's domain knows nothing of them. */
static const ParlorOpponent general_opponents[] = {
  { .id = "easy" },
  { .id = "normal" },
  { .id = "hard" },
};

static void
fill_in_defaults (Rules *rules)
{
  ParlorPlugin *plugin = &rules->plugin;

  if (plugin->layers == 0)
    plugin->layers = 1;
  if (plugin->family == NULL)
    plugin->family = plugin->id;
  if (plugin->board_style == NULL)
    plugin->board_style = "grid";
  if (plugin->piece_style == NULL)
    plugin->piece_style = "strokes";
  if (plugin->n_opponents == 0) {
    plugin->opponents = general_opponents;
    plugin->n_opponents = G_N_ELEMENTS (general_opponents);
  }
}

static bool
has_no_fault (const char *fault, GError **error)
{
  if (fault != NULL)
    g_set_error_literal (error, RULES_ERROR, RULES_ERROR_BAD_DESCRIPTION, fault);
  return fault == NULL;
}

Rules *
rules_new_hosted (const ParlorPlugin *plugin, GError **error)
{
  g_autoptr (Rules) rules = g_new0 (Rules, 1);
  ParlorPlugin *copy = &rules->plugin;

  if (plugin == NULL || plugin->size < offsetof (ParlorPlugin, winning_lines)) {
    g_set_error (error, RULES_ERROR, RULES_ERROR_BAD_DESCRIPTION,
                 "parlor_plugin_get() must return a ParlorPlugin whose size is set");
    return NULL;
  }
  if (plugin->abi > PARLOR_PLUGIN_ABI) {
    g_set_error (error, RULES_ERROR, RULES_ERROR_NEWER_ABI,
                 "it needs plugin ABI %u, and this Parlor has %d", plugin->abi, PARLOR_PLUGIN_ABI);
    return NULL;
  }

  /* What an older plugin lacks stays zero, which means absent. */
  memcpy (copy, plugin, MIN (plugin->size, sizeof *copy));
  fill_in_defaults (rules);
  if (!has_no_fault (description_find_fault (copy), error))
    return NULL;

  if (copy->default_level == NULL)
    copy->default_level = rules_find_opponent (rules, "normal") ? "normal" : copy->opponents[0].id;
  rules->has_score = copy->score != NULL;
  rules->has_overlay = copy->overlay != NULL;
  rules->n_cells = copy->columns * copy->rows * copy->layers;
  if (copy->block_columns > 0)
    rules->n_blocks = rules->n_cells / (copy->block_columns * copy->block_rows);

  return g_steal_pointer (&rules);
}

Rules *
rules_new (const ParlorPlugin *plugin, GError **error)
{
  g_autoptr (Rules) rules = rules_new_hosted (plugin, error);

  if (rules == NULL || !has_no_fault (description_find_missing_function (&rules->plugin), error))
    return NULL;
  return g_steal_pointer (&rules);
}

static gboolean
have_same_id (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const Rules *) a)->plugin.id, ((const Rules *) b)->plugin.id);
}

static bool
add_game (GPtrArray *games, const ParlorPlugin *plugin, GError **error)
{
  g_autoptr (Rules) rules = rules_new (plugin, error);

  if (rules == NULL)
    return false;
  if (games->len == PARLOR_MAX_GAMES ||
      g_ptr_array_find_with_equal_func (games, rules, have_same_id, NULL)) {
    g_set_error (error, RULES_ERROR, RULES_ERROR_BAD_DESCRIPTION,
                 "a file must give at most %d games, each with an id of its own", PARLOR_MAX_GAMES);
    return false;
  }
  g_ptr_array_add (games, g_steal_pointer (&rules));
  return true;
}

static GPtrArray *
list_games (const ParlorPlugin *first, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) rules_free);

  if (!add_game (games, first, error))
    return NULL;

  const ParlorPlugin *const *more = ((Rules *) games->pdata[0])->plugin.more_games;
  for (size_t i = 0; more != NULL && more[i] != NULL; i++) {
    if (!add_game (games, more[i], error)) {
      g_prefix_error (error, "in more_games[%zu], ", i);
      return NULL;
    }
  }
  return g_steal_pointer (&games);
}

GPtrArray *
rules_load (const char *path, GError **error)
{
  /* Given a bare file name, the loader would search the library path instead. */
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  GModule *module = g_module_open (absolute, G_MODULE_BIND_LOCAL);
  const ParlorPlugin *(*get_plugin) (void) = NULL;

  if (module == NULL) {
    g_set_error (error, RULES_ERROR, RULES_ERROR_NOT_A_PLUGIN, "it can't be loaded: %s",
                 g_module_error ());
    return NULL;
  }
  if (!g_module_symbol (module, "parlor_plugin_get", (gpointer *) &get_plugin)) {
    g_set_error (error, RULES_ERROR, RULES_ERROR_NOT_A_PLUGIN,
                 "it does not export parlor_plugin_get()");
    g_module_close (module);
    return NULL;
  }

  g_module_make_resident (module);
  return list_games (get_plugin (), error);
}

void
rules_free (Rules *rules)
{
  g_clear_pointer (&rules->start, snapshot_unref);
  g_clear_pointer (&rules->arrays, g_ptr_array_unref);
  g_free (rules);
}

unsigned
rules_count_moves (const Rules *rules)
{
  return rules->plugin.has_gravity ? rules->plugin.columns : rules->n_cells;
}

const ParlorOpponent *
rules_find_opponent (const Rules *rules, const char *level)
{
  for (size_t i = 0; i < rules->plugin.n_opponents; i++)
    if (g_str_equal (rules->plugin.opponents[i].id, level))
      return &rules->plugin.opponents[i];
  return NULL;
}

bool
move_list_contains (const MoveList *list, ParlorMove move)
{
  for (size_t i = 0; i < list->length; i++)
    if (list->moves[i] == move)
      return true;
  return false;
}

bool
move_list_begins_with (const MoveList *list, const MoveList *start)
{
  return start->length <= list->length &&
         memcmp (list->moves, start->moves, start->length * sizeof *start->moves) == 0;
}

void
move_list_bring_forward (MoveList *list, size_t place, ParlorMove move)
{
  for (size_t i = place + 1; i < list->length; i++) {
    if (list->moves[i] == move) {
      list->moves[i] = list->moves[place];
      list->moves[place] = move;
    }
  }
}

void
rules_start (const Rules *rules, Position *position)
{
  memset (position, 0, sizeof *position);
  if (rules->plugin.start != NULL)
    rules->plugin.start (position);
}

void
rules_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, Position *position)
{
  rules_start (rules, position);
  for (size_t i = 0; i < n_moves; i++)
    rules->plugin.play (position, moves[i]);
}

void
rules_list_moves (const Rules *rules, const Position *position, MoveList *legal)
{
  legal->length = rules->plugin.legal_moves (position, legal->moves);
}

bool
rules_is_over (const Rules *rules, const Position *position)
{
  return rules->plugin.result (position) != PARLOR_UNDECIDED;
}

bool
rules_is_legal (const Rules *rules, const Position *position, ParlorMove move)
{
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  return move_list_contains (&legal, move);
}
