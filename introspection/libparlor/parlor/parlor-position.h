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

/**
 * parlor_position_ref:
 * @self: a position
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorPosition *parlor_position_ref (ParlorPosition *self);

/**
 * parlor_position_unref:
 * @self: (transfer full): a position
 *
 * Drops a reference.
 */
void parlor_position_unref (ParlorPosition *self);

/**
 * parlor_position_get_moves:
 * @self: a position
 *
 * Returns: (transfer none): the moves that led here
 */
const char *const *parlor_position_get_moves (ParlorPosition *self);

/**
 * parlor_position_get_move_cells:
 * @self: a position
 *
 * Returns: (transfer none): the cell that each of the moves filled
 */
const char *const *parlor_position_get_move_cells (ParlorPosition *self);

/**
 * parlor_position_get_n_moves:
 * @self: a position
 *
 * Returns: how many moves led here
 */
guint parlor_position_get_n_moves (ParlorPosition *self);

/**
 * parlor_position_get_legal_moves:
 * @self: a position
 *
 * Returns: (transfer none): the moves that can be played; none once the round is over
 */
const char *const *parlor_position_get_legal_moves (ParlorPosition *self);

/**
 * parlor_position_get_legal_cells:
 * @self: a position
 *
 * Returns: (transfer none): the cell that each of the legal moves would fill
 */
const char *const *parlor_position_get_legal_cells (ParlorPosition *self);

/**
 * parlor_position_get_forbidden:
 * @self: a position
 *
 * Lists the empty cells that a rule of the game forbids to the side to move. They are no advice, so
 * always draw them.
 *
 * Returns: (transfer none) (element-type ParlorMark): a mark for each, whose text says why
 *
 * Since: 0.2
 */
GPtrArray *parlor_position_get_forbidden (ParlorPosition *self);

/**
 * parlor_position_get_why_forbidden:
 * @self: a position
 * @cell: a cell's name
 *
 * Returns: (transfer none) (nullable): a translated sentence, if the cell is one of
 *   [method@Position.get_forbidden]
 *
 * Since: 0.2
 */
const char *parlor_position_get_why_forbidden (ParlorPosition *self, const char *cell);

/**
 * parlor_position_get_board:
 * @self: a position
 *
 * A row has one character a cell: ".", "1" or "2". The first layer's rows come first.
 *
 * Returns: (transfer none): the rows, from the top
 */
const char *const *parlor_position_get_board (ParlorPosition *self);

/**
 * parlor_position_get_owner:
 * @self: a position
 * @index: a cell's place in [method@Game.get_cells]
 *
 * Returns: whose piece is in the cell: 1 or 2, or 0 if it is empty or not on the board
 */
guint parlor_position_get_owner (ParlorPosition *self, guint index);

/**
 * parlor_position_get_starter:
 * @self: a position
 *
 * Returns: who moved, or moves, first: 1 or 2
 */
guint parlor_position_get_starter (ParlorPosition *self);

/**
 * parlor_position_get_mover:
 * @self: a position
 * @index: a move's place in the round, counted from 0
 *
 * Returns: who made that move, or would make it: 1 or 2
 *
 * Since: 0.2
 */
guint parlor_position_get_mover (ParlorPosition *self, guint index);

/**
 * parlor_position_get_to_move:
 * @self: a position
 *
 * Returns: whose turn it is: 1 or 2, or 0 once the round is over
 */
guint parlor_position_get_to_move (ParlorPosition *self);

/**
 * parlor_position_get_state:
 * @self: a position
 *
 * Returns: where the round stands
 */
ParlorState parlor_position_get_state (ParlorPosition *self);

/**
 * parlor_position_get_winning_cells:
 * @self: a position
 *
 * Returns: (transfer none): every cell of every line that the winning move completed
 */
const char *const *parlor_position_get_winning_cells (ParlorPosition *self);

/**
 * parlor_position_get_n_winning_lines:
 * @self: a position
 *
 * Returns: how many lines the winning move completed
 */
guint parlor_position_get_n_winning_lines (ParlorPosition *self);

/**
 * parlor_position_get_winning_line:
 * @self: a position
 * @line: the number of a line, from 0
 *
 * Returns: (transfer none): the cells of a winning line, from end to end
 */
const char *const *parlor_position_get_winning_line (ParlorPosition *self, guint line);

/**
 * parlor_position_get_n_blocks:
 * @self: a position
 *
 * Returns: how many small boards there are; 0 if the board is not divided
 */
guint parlor_position_get_n_blocks (ParlorPosition *self);

/**
 * parlor_position_get_block_state:
 * @self: a position
 * @block: the number of a small board, from 0
 *
 * Returns: where that small board stands
 */
ParlorState parlor_position_get_block_state (ParlorPosition *self, guint block);

/**
 * parlor_position_get_next_blocks:
 * @self: a position
 * @move: a move
 * @n_blocks: (out): return location for the length
 *
 * Tells where a move would send the opponent.
 *
 * Returns: (transfer none) (array length=n_blocks): the small boards in which the opponent could
 *   then play; none if the move is not legal or the board is not divided
 */
const guint *
parlor_position_get_next_blocks (ParlorPosition *self, const char *move, gsize *n_blocks);

/**
 * parlor_position_get_cell_for_move:
 * @self: a position
 * @move: a move, as the service spells it
 *
 * Returns: (transfer none) (nullable): the cell that the move would fill; `NULL` if it is not legal
 */
const char *parlor_position_get_cell_for_move (ParlorPosition *self, const char *move);

/**
 * parlor_position_get_move_for_cell:
 * @self: a position
 * @cell: a cell's name
 *
 * Returns: (transfer none) (nullable): the legal move that fills the cell, if there is one
 */
const char *parlor_position_get_move_for_cell (ParlorPosition *self, const char *cell);

/**
 * parlor_position_equal:
 * @self: a position
 * @other: another position
 *
 * Returns: whether both have the same moves, starter and state
 */
gboolean parlor_position_equal (ParlorPosition *self, ParlorPosition *other);

/**
 * parlor_position_get_variant:
 * @self: a position
 *
 * Returns: (transfer none): the position under the names of a table's D-Bus properties, of type
 *   `a{sv}`
 */
GVariant *parlor_position_get_variant (ParlorPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorPosition, parlor_position_unref)

G_END_DECLS
