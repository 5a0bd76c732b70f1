/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search/engine-pool.h"

#include <malloc.h>

/* Long enough for a script's next question, and short enough to be gone while a person thinks. */
#define KEEP_MS 2000

/* A pool holds these, oldest first. */
typedef struct {
  EnginePool *pool;
  const Rules *rules;
  Engine *engine;
  guint timer;
} Spare;

static void
spare_free (gpointer data)
{
  Spare *spare = data;

  g_clear_handle_id (&spare->timer, g_source_remove);
  g_clear_pointer (&spare->engine, engine_free);
  g_free (spare);
}

EnginePool *
engine_pool_new (void)
{
  return g_ptr_array_new_with_free_func (spare_free);
}

static void
on_expiry (gpointer user_data)
{
  Spare *spare = user_data;
  EnginePool *pool = spare->pool;

  spare->timer = 0;
  g_ptr_array_remove (pool, spare);

#ifdef __GLIBC__
  /* What is merely freed stays resident. */
  if (pool->len == 0)
    malloc_trim (0);
#endif
}

Engine *
engine_pool_take (EnginePool *pool, const Rules *rules)
{
  /* The newest first, so that those left over from a burst expire. */
  for (unsigned i = pool->len; i > 0; i--) {
    Spare *spare = pool->pdata[i - 1];

    if (spare->rules == rules) {
      Engine *engine = g_steal_pointer (&spare->engine);

      g_ptr_array_remove_index (pool, i - 1);
      return engine;
    }
  }

  return engine_new (rules);
}

void
engine_pool_give_back (EnginePool *pool, const Rules *rules, Engine *engine)
{
  Spare *spare = g_new (Spare, 1);

  *spare = (Spare){ pool, rules, engine, g_timeout_add_once (KEEP_MS, on_expiry, spare) };
  g_ptr_array_add (pool, spare);
}
