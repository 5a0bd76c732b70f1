/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The puzzle at a table, and how the attempt at it stands. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_PUZZLE (parlor_puzzle_get_type ())

typedef struct _ParlorPuzzle ParlorPuzzle;

GType parlor_puzzle_get_type (void);

/**
 * parlor_puzzle_ref:
 * @self: a puzzle
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorPuzzle *parlor_puzzle_ref (ParlorPuzzle *self);

/**
 * parlor_puzzle_unref:
 * @self: (transfer full): a puzzle
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_puzzle_unref (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_id:
 * @self: a puzzle
 *
 * Returns: (transfer none): the name by which [method@Table.set_puzzle] finds it
 *
 * Since: 0.2
 */
const char *parlor_puzzle_get_id (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_start:
 * @self: a puzzle
 *
 * Returns: how many of the table's moves were given
 *
 * Since: 0.2
 */
guint parlor_puzzle_get_start (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_goal:
 * @self: a puzzle
 *
 * Returns: what the person is to do
 *
 * Since: 0.2
 */
ParlorPuzzleGoal parlor_puzzle_get_goal (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_within:
 * @self: a puzzle
 *
 * Returns: how many moves the person has for that, in all
 *
 * Since: 0.2
 */
guint parlor_puzzle_get_within (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_moves_left:
 * @self: a puzzle
 *
 * Returns: how many of those are yet to be made
 *
 * Since: 0.2
 */
guint parlor_puzzle_get_moves_left (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_themes:
 * @self: a puzzle
 *
 * Returns: (transfer none): the ids of its themes
 *
 * Since: 0.2
 */
const char *const *parlor_puzzle_get_themes (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_rating:
 * @self: a puzzle
 *
 * Returns: how hard it is, model-rated; 0 for one of the person's own mistakes
 *
 * Since: 0.2
 */
guint parlor_puzzle_get_rating (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_source:
 * @self: a puzzle
 *
 * Returns: where it came from
 *
 * Since: 0.2
 */
ParlorPuzzleSource parlor_puzzle_get_source (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_result:
 * @self: a puzzle
 *
 * Returns: how the attempt went; once decided, it stays
 *
 * Since: 0.2
 */
ParlorPuzzleResult parlor_puzzle_get_result (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_course:
 * @self: a puzzle
 *
 * Returns: how the moves that are on the board stand
 *
 * Since: 0.2
 */
ParlorPuzzleCourse parlor_puzzle_get_course (ParlorPuzzle *self);

/**
 * parlor_puzzle_is_rated:
 * @self: a puzzle
 *
 * Returns: whether this attempt moves, or has moved, the person's rating
 *
 * Since: 0.2
 */
gboolean parlor_puzzle_is_rated (ParlorPuzzle *self);

/**
 * parlor_puzzle_get_variant:
 * @self: a puzzle
 *
 * Returns: (transfer none): the puzzle as the service gave it, of type `a{sv}`
 *
 * Since: 0.2
 */
GVariant *parlor_puzzle_get_variant (ParlorPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorPuzzle, parlor_puzzle_unref)

G_END_DECLS
