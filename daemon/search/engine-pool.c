/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search/engine-pool.h"

#include <malloc.h>

/* Long enough for a script's next question, and short enough to be gone while a person thinks. */
#define KEEP_TIME (2 * G_TIME_SPAN_SECOND)

typedef struct {
  const Rules *rules;
  Engine *engine;
  gint64 expiry;
} Spare;

struct EnginePool {
  GArray *spares; /* oldest first */
  guint timer;
};

static void schedule_expiry (EnginePool *pool);

EnginePool *
engine_pool_new (void)
{
  EnginePool *pool = g_new0 (EnginePool, 1);

  pool->spares = g_array_new (FALSE, FALSE, sizeof (Spare));
  return pool;
}

static void
free_spares_due (EnginePool *pool, gint64 now)
{
  while (pool->spares->len > 0 && g_array_index (pool->spares, Spare, 0).expiry <= now) {
    engine_free (g_array_index (pool->spares, Spare, 0).engine);
    g_array_remove_index (pool->spares, 0);
  }
}

void
engine_pool_free (EnginePool *pool)
{
  g_clear_handle_id (&pool->timer, g_source_remove);
  free_spares_due (pool, G_MAXINT64);
  g_array_unref (pool->spares);
  g_free (pool);
}

static void
on_expiry (gpointer user_data)
{
  EnginePool *pool = user_data;

  pool->timer = 0;
  free_spares_due (pool, g_get_monotonic_time ());
  schedule_expiry (pool);

#ifdef __GLIBC__
  /* What is merely freed stays resident. */
  if (pool->spares->len == 0)
    malloc_trim (0);
#endif
}

static void
schedule_expiry (EnginePool *pool)
{
  if (pool->timer != 0 || pool->spares->len == 0)
    return;

  gint64 wait = g_array_index (pool->spares, Spare, 0).expiry - g_get_monotonic_time ();
  pool->timer = g_timeout_add_once (MAX (wait, 0) / G_TIME_SPAN_MILLISECOND + 1, on_expiry, pool);
}

Engine *
engine_pool_take (EnginePool *pool, const Rules *rules)
{
  /* The newest first, so that those left over from a burst expire. */
  for (unsigned i = pool->spares->len; i > 0; i--) {
    Spare spare = g_array_index (pool->spares, Spare, i - 1);

    if (spare.rules == rules) {
      g_array_remove_index (pool->spares, i - 1);
      return spare.engine;
    }
  }
  return engine_new (rules);
}

void
engine_pool_give_back (EnginePool *pool, const Rules *rules, Engine *engine)
{
  Spare spare = { rules, engine, g_get_monotonic_time () + KEEP_TIME };

  g_array_append_val (pool->spares, spare);
  schedule_expiry (pool);
}
