/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A board and how it came about. A cell's index is its place in the game's cells. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_POSITION (parlor_position_get_type ())

typedef struct _ParlorPosition ParlorPosition;

GType parlor_position_get_type (void);
ParlorPosition *parlor_position_ref (ParlorPosition *self);
void parlor_position_unref (ParlorPosition *self);

const char *const *parlor_position_get_moves (ParlorPosition *self);
const char *const *parlor_position_get_move_cells (ParlorPosition *self);
guint parlor_position_get_n_moves (ParlorPosition *self);
const char *const *parlor_position_get_legal_moves (ParlorPosition *self);
const char *const *parlor_position_get_legal_cells (ParlorPosition *self);
const char *const *parlor_position_get_board (ParlorPosition *self);
guint parlor_position_get_owner (ParlorPosition *self, guint index);
guint parlor_position_get_starter (ParlorPosition *self);
guint parlor_position_get_to_move (ParlorPosition *self);
ParlorState parlor_position_get_state (ParlorPosition *self);
const char *const *parlor_position_get_winning_cells (ParlorPosition *self);
guint parlor_position_get_n_winning_lines (ParlorPosition *self);
const char *const *parlor_position_get_winning_line (ParlorPosition *self, guint line);

guint parlor_position_get_n_blocks (ParlorPosition *self);
ParlorState parlor_position_get_block_state (ParlorPosition *self, guint block);
const guint *
parlor_position_get_next_blocks (ParlorPosition *self, const char *move, gsize *n_blocks);

const char *parlor_position_get_cell_for_move (ParlorPosition *self, const char *move);
const char *parlor_position_get_move_for_cell (ParlorPosition *self, const char *cell);

gboolean parlor_position_equal (ParlorPosition *self, ParlorPosition *other);
GVariant *parlor_position_get_variant (ParlorPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorPosition, parlor_position_unref)

G_END_DECLS
