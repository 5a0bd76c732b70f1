/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "engine.h"

#include "general-search.h"

#include <stdlib.h>

struct Engine {
  const ParlorPlugin *plugin;
  void *own;
};

Engine *
engine_new (const Rules *rules)
{
  Engine *engine = g_new0 (Engine, 1);

  engine->plugin = &rules->plugin;
  return engine;
}

void
engine_free (Engine *engine)
{
  g_clear_pointer (&engine->own, engine->plugin->engine_free);
  g_free (engine);
}

static void *
ensure_own (Engine *engine)
{
  if (engine->own == NULL && engine->plugin->engine_new != NULL)
    engine->own = engine->plugin->engine_new ();
  return engine->own;
}

ParlorMove
engine_choose (Engine *engine, const Position *position, const char *level, Request *request)
{
  request_start_clock (request);
  if (engine->plugin->choose != NULL)
    return engine->plugin->choose (ensure_own (engine), position, level, &request->options);
  return general_search_choose (engine->plugin, position, level, &request->options);
}

ParlorAnswer
engine_ask_can_win (Engine *engine, const Position *position, unsigned n_moves, Request *request)
{
  request_start_clock (request);
  return engine->plugin->can_win (ensure_own (engine), position, n_moves, &request->options);
}

static void
normalize_value (ParlorValue *value)
{
  switch (value->proof) {
  case PARLOR_PROVED_WIN:
    value->estimate = ENGINE_PROVED_ESTIMATE;
    break;
  case PARLOR_PROVED_LOSS:
    value->estimate = -ENGINE_PROVED_ESTIMATE;
    break;
  case PARLOR_PROVED_DRAW:
    value->estimate = 0;
    value->plies = 0;
    break;
  default:
    value->proof = PARLOR_UNPROVED;
    value->estimate =
        CLAMP (value->estimate, 1 - ENGINE_PROVED_ESTIMATE, ENGINE_PROVED_ESTIMATE - 1);
    value->plies = 0;
  }
}

int
engine_compare_values (const ParlorValue *a, const ParlorValue *b)
{
  if (a->estimate != b->estimate)
    return b->estimate - a->estimate;
  return a->proof == PARLOR_PROVED_LOSS ? b->plies - a->plies : a->plies - b->plies;
}

static int
compare_rows (const void *first, const void *second)
{
  const ParlorValue *a = first;
  const ParlorValue *b = second;
  int order = engine_compare_values (a, b);

  return order != 0 ? order : a->move - b->move;
}

void
engine_sort_values (ValueList *list)
{
  qsort (list->values, list->length, sizeof *list->values, compare_rows);
}

void
engine_analyze (Engine *engine, const Position *position, Request *request, ValueList *list)
{
  const ParlorRequest *options = &request->options;

  *list = (ValueList) { 0 };
  request_start_clock (request);
  if (engine->plugin->analyze != NULL)
    list->length = engine->plugin->analyze (ensure_own (engine), position, options, list->values);
  else
    list->length = general_search_analyze (engine->plugin, position, options, list->values);

  list->length = MIN (list->length, G_N_ELEMENTS (list->values));
  for (size_t i = 0; i < list->length; i++)
    normalize_value (&list->values[i]);
  engine_sort_values (list);
  if (options->best_only)
    list->length = MIN (list->length, 1);
}
