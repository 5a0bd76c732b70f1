/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps engines, and what they have learnt, from one search to the next, and frees them once the
 * searches have stopped. For the main thread. */

#pragma once

#include "engine.h"

/* Free it with g_ptr_array_unref(). */
typedef GPtrArray EnginePool;

EnginePool *engine_pool_new (void);

Engine *engine_pool_take (EnginePool *pool, const Rules *rules);
void engine_pool_give_back (EnginePool *pool, const Rules *rules, Engine *engine);
