/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "workshop.h"

#include "direct.h"
#include "puzzles/symmetry.h"

#include <string.h>

static const Rules *
find_game (const GPtrArray *games, const char *collection_path)
{
  g_autofree char *name = g_path_get_basename (collection_path);

  for (unsigned i = 0; i < games->len; i++) {
    const Rules *rules = games->pdata[i];
    g_autofree char *own = g_strconcat (rules->plugin.id, ".puzzles", NULL);

    if (g_str_equal (name, own))
      return rules;
  }
  return NULL;
}

Workshop *
workshop_open (const char *plugin_path, const char *collection_path, GError **error)
{
  g_autoptr (GPtrArray) games = direct_load (plugin_path, error);

  if (games == NULL) {
    g_prefix_error (error, "%s: ", plugin_path);
    return NULL;
  }

  const Rules *rules = find_game (games, collection_path);
  if (rules == NULL) {
    g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_FILE,
                 "%s must be named ID.puzzles, after a game in %s", collection_path, plugin_path);
    return NULL;
  }

  Workshop *self = g_new0 (Workshop, 1);
  self->games = g_steal_pointer (&games);
  self->rules = rules;
  self->symmetries = symmetry_list (rules);
  request_init (&self->request, 0);
  self->engine = engine_new (rules);
  self->oracle = oracle_new (rules, self->engine, &self->request);
  self->players_engine = engine_new (rules);
  self->rival = rival_new (rules, self->players_engine);
  return self;
}

void
workshop_free (Workshop *self)
{
  rival_free (self->rival);
  engine_free (self->players_engine);
  oracle_free (self->oracle);
  engine_free (self->engine);
  g_array_unref (self->symmetries);
  g_ptr_array_unref (self->games);
  g_free (self);
}

GArray *
workshop_read (const Workshop *self, const char *path, GError **error)
{
  g_autoptr (Collection) collection = collection_read (self->rules, path, error);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));

  if (collection == NULL)
    return NULL;
  g_array_set_size (puzzles, collection_get_size (collection));
  for (unsigned i = 0; i < puzzles->len; i++)
    if (!collection_get (collection, i, &g_array_index (puzzles, Puzzle, i), error))
      return NULL;
  return g_steal_pointer (&puzzles);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Puzzle *) a)->id, ((const Puzzle *) b)->id);
}

bool
workshop_write (const Workshop *self, GArray *puzzles, const char *path, GError **error)
{
  g_autoptr (GString) text =
      g_string_new ("# Found, tagged and model-rated by Parlor's puzzle-tool.\n"
                    "# id goal within rating themes moves\n");

  g_array_sort (puzzles, compare_ids);
  for (unsigned i = 0; i < puzzles->len; i++) {
    g_autofree char *line = puzzle_write (self->rules, &g_array_index (puzzles, Puzzle, i));

    g_string_append_printf (text, "%s\n", line);
  }
  return g_file_set_contents (path, text->str, (gssize) text->len, error);
}

void
workshop_analyze (Workshop *self, const Position *position, uint64_t work, ValueList *list)
{
  Request request;

  request_init (&request, 0);
  request.options.work_limit = work;
  engine_analyze (self->players_engine, position, &request, list);
}
