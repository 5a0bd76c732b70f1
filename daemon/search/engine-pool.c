/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search/engine-pool.h"

#include <malloc.h>

/* Long enough for a script's next question, and short enough to be gone while a person thinks. */
#define KEEP_MS 2000

typedef struct {
  EnginePool *pool;
  const Rules *rules;
  Engine *engine;
  guint timer;
} Spare;

struct EnginePool {
  GPtrArray *spares; /* oldest first */
};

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
  EnginePool *pool = g_new0 (EnginePool, 1);

  pool->spares = g_ptr_array_new_with_free_func (spare_free);
  return pool;
}

void
engine_pool_free (EnginePool *pool)
{
  g_ptr_array_unref (pool->spares);
  g_free (pool);
}

static void
on_expiry (gpointer user_data)
{
  Spare *spare = user_data;
  GPtrArray *spares = spare->pool->spares;

  spare->timer = 0;
  g_ptr_array_remove (spares, spare);

#ifdef __GLIBC__
  /* What is merely freed stays resident. */
  if (spares->len == 0)
    malloc_trim (0);
#endif
}

Engine *
engine_pool_take (EnginePool *pool, const Rules *rules)
{
  /* The newest first, so that those left over from a burst expire. */
  for (unsigned i = pool->spares->len; i > 0; i--) {
    Spare *spare = pool->spares->pdata[i - 1];

    if (spare->rules == rules) {
      Engine *engine = g_steal_pointer (&spare->engine);

      g_ptr_array_remove_index (pool->spares, i - 1);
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
  g_ptr_array_add (pool->spares, spare);
}
