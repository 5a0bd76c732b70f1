/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The positions of a game's help pages, which come from the service one by one. */

#pragma once

#include <parlor/parlor.h>

typedef struct Diagrams Diagrams;

Diagrams *diagrams_new (ParlorGame *game);
void diagrams_free (Diagrams *self);

guint diagrams_count_pending (const Diagrams *self);

/* NULL for a page that has none, until it has come, and if it can't be had. */
ParlorPosition *diagrams_get (const Diagrams *self, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Diagrams, diagrams_free)
