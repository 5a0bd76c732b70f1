/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game's puzzles, from the file ID.puzzles beside its plugin. None of this runs a plugin. */

#pragma once

#include "puzzle.h"

/* In bytes. */
#define COLLECTION_MAX_SIZE (4 << 20)

typedef struct Collection Collection;

char *collection_get_path (const Rules *rules, const char *plugin_path);

/* Reads the file and indexes it, but no puzzle's moves. A file that is not there is an empty
 * collection. The error names the file, and the line that is wrong. The rules must outlive it. */
Collection *collection_read (const Rules *rules, const char *path, GError **error);
void collection_free (Collection *collection);

/* Indexes keep the order of the file. */
size_t collection_get_size (const Collection *collection);
const char *collection_get_id (const Collection *collection, size_t index);
unsigned collection_get_rating (const Collection *collection, size_t index);
bool collection_has_theme (const Collection *collection, size_t index, const char *theme);
bool collection_get (const Collection *collection, size_t index, Puzzle *puzzle, GError **error);

bool collection_find (const Collection *collection, const char *id, size_t *index);
unsigned collection_count_theme (const Collection *collection, const char *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Collection, collection_free)
