/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a game says of itself, read once from its properties. */

#pragma once

#include <parlor/parlor.h>

#pragma GCC visibility push(hidden)

typedef struct {
  char *domain;
  char *name;
  char *summary;
  char *variant;
  GStrv aliases;
  GStrv levels;
  guint columns, rows, layers;
  guint block_columns, block_rows;
  GStrv cells;

  /* These are the bulk of a description, and few programs want them: each is NULL until asked. */
  GPtrArray *cell_titles;
  GPtrArray *lines;
  GPtrArray *help_pages;
  GPtrArray *puzzle_themes;
} ParlorDescription;

/* Also binds the game's text domain. */
ParlorDescription *parlor_description_new (ParlorGame *game);
void parlor_description_free (ParlorDescription *self);

ParlorDescription *parlor_game_get_description (ParlorGame *self);

#pragma GCC visibility pop
