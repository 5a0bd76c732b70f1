/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the games and their levels are called. */

#pragma once

#include "fold.h"

/* Something with an id and names: Parlor itself, a game within it, or a level within a game. */
typedef struct Names Names;
struct Names {
  char *id;
  GPtrArray *spellings; /* folded */
  GPtrArray *parts;     /* of Names */
  gboolean is_reticent; /* a level that a letter or two do not name */

  /* Of a game. */
  char *family;
  char *variant; /* folded, such as "8 x 7"; may be empty */
};

/* The id is its first name. */
Names *names_new (const char *id);
void names_free (Names *self);

Names *names_add_part (Names *self, const char *id);
void names_add (Names *self, const char *name);

/* A game stands alone until this is called. The variant may be NULL. */
void names_set_family (Names *game, const char *family, const char *variant);
/* The game that a family goes by: the one with the family's id, or without that its first. */
const Names *names_get_head (const Names *parlor, const Names *game);

/* How folded words compare with the name that they fit best. */
FoldMatch names_compare (const Names *self, char *const *words, guint n_words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Names, names_free)
