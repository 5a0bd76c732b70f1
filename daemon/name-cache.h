/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The file of games' names that lets the search provider leave the service asleep. */

#pragma once

#include <glib.h>

/* Notes the state of the plugin folders. Do this before loading them: a plugin that arrives
 * meanwhile then leaves the cache stale, and not wrong. */
GKeyFile *name_cache_begin (const char *const *folders);

/* Adds an array of Rules, and writes the file if it would differ. */
void name_cache_finish (GKeyFile *cache, const GPtrArray *games);
