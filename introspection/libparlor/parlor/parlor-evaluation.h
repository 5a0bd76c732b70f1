/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What one move is worth. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_EVALUATION (parlor_evaluation_get_type ())

typedef struct _ParlorEvaluation ParlorEvaluation;

GType parlor_evaluation_get_type (void);

/**
 * parlor_evaluation_ref:
 * @self: an evaluation
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorEvaluation *parlor_evaluation_ref (ParlorEvaluation *self);

/**
 * parlor_evaluation_unref:
 * @self: (transfer full): an evaluation
 *
 * Drops a reference.
 */
void parlor_evaluation_unref (ParlorEvaluation *self);

/**
 * parlor_evaluation_get_move:
 * @self: an evaluation
 *
 * Returns: (transfer none): the move
 */
const char *parlor_evaluation_get_move (ParlorEvaluation *self);

/**
 * parlor_evaluation_get_outcome:
 * @self: an evaluation
 *
 * Returns: what is proved for the side that makes the move
 */
ParlorOutcome parlor_evaluation_get_outcome (ParlorEvaluation *self);

/**
 * parlor_evaluation_get_plies:
 * @self: an evaluation
 *
 * See [property@Game:exact-plies] for whether this is exact or an upper bound.
 *
 * Returns: the plies to the end of the round, counting this move; 0 where unknown or drawn
 */
int parlor_evaluation_get_plies (ParlorEvaluation *self);

/**
 * parlor_evaluation_get_estimate:
 * @self: an evaluation
 *
 * Returns: from -1000, a proved loss, to 1000, a proved win
 */
int parlor_evaluation_get_estimate (ParlorEvaluation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorEvaluation, parlor_evaluation_unref)

G_END_DECLS
