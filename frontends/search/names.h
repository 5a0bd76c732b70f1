/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the games and their levels are called. */

#pragma once

#include "fold.h"

/* Something with an id and names: Parlor itself, a game within it, or a level within a game. */
typedef struct {
  char *id;
  GPtrArray *spellings; /* folded */
  GPtrArray *parts;     /* of Names */
} Names;

/* The id is its first name. */
Names *names_new (const char *id);
void names_free (Names *self);

Names *names_add_part (Names *self, const char *id);
void names_add (Names *self, const char *name);

/* How folded words compare with the name that they fit best. */
FoldMatch names_compare (const Names *self, char *const *words, guint n_words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Names, names_free)
