/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Decides what each cell of a scene shows. */

#pragma once

#include "board.h"
#include "pieces.h"

typedef struct {
  guint owner;
  gboolean is_legal;
  gboolean is_forbidden;
  gboolean is_lit;
  Brackets brackets;
  Style brackets_style;
  char label[24]; /* in an empty cell */
  Style label_style;
  guint number; /* on a piece, or 0 */
} Look;

/* One for each of the game's cells, in their order. Free it with g_free(). */
Look *looks_new (const Layout *layout, const Scene *scene);
