/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a review says of one move. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-evaluation.h>
#include <parlor/parlor-mark.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_REVIEW_STEP (parlor_review_step_get_type ())

typedef struct _ParlorReviewStep ParlorReviewStep;

GType parlor_review_step_get_type (void);

/**
 * parlor_review_step_ref:
 * @self: a review step
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorReviewStep *parlor_review_step_ref (ParlorReviewStep *self);

/**
 * parlor_review_step_unref:
 * @self: (transfer full): a review step
 *
 * Drops a reference.
 */
void parlor_review_step_unref (ParlorReviewStep *self);

/**
 * parlor_review_step_get_player:
 * @self: a review step
 *
 * Returns: who made the move: 1 or 2
 */
guint parlor_review_step_get_player (ParlorReviewStep *self);

/**
 * parlor_review_step_get_played:
 * @self: a review step
 *
 * Returns: (transfer none): the move, and what it was worth
 */
ParlorEvaluation *parlor_review_step_get_played (ParlorReviewStep *self);

/**
 * parlor_review_step_get_verdict:
 * @self: a review step
 *
 * Returns: how the move compares with the best
 */
ParlorVerdict parlor_review_step_get_verdict (ParlorReviewStep *self);

/**
 * parlor_review_step_get_best:
 * @self: a review step
 *
 * Returns: (transfer none) (element-type ParlorEvaluation): the best moves that there were
 */
GPtrArray *parlor_review_step_get_best (ParlorReviewStep *self);

/**
 * parlor_review_step_get_reasons:
 * @self: a review step
 *
 * Returns: (transfer none) (element-type ParlorMark): the reasons for and against the move. For a
 *   poor move that is one warning, which is true after its proof
 */
GPtrArray *parlor_review_step_get_reasons (ParlorReviewStep *self);

/**
 * parlor_review_step_get_best_reasons:
 * @self: a review step
 *
 * Returns: (transfer none) (element-type ParlorMark): the reasons for the first of the best moves
 */
GPtrArray *parlor_review_step_get_best_reasons (ParlorReviewStep *self);

/**
 * parlor_review_step_get_line:
 * @self: a review step
 *
 * Returns: (transfer none): for a poor move, best play by both sides after it, to the end of the
 *   round where the outcome is proved; else empty
 *
 * Since: 0.2
 */
const char *const *parlor_review_step_get_line (ParlorReviewStep *self);

/**
 * parlor_review_step_get_best_line:
 * @self: a review step
 *
 * Returns: (transfer none): for a poor move, the best move and best play after that; else empty
 *
 * Since: 0.2
 */
const char *const *parlor_review_step_get_best_line (ParlorReviewStep *self);

/**
 * parlor_review_step_get_proof:
 * @self: a review step
 *
 * Returns: (transfer none): for a poor move, the moves from the position before it to where its
 *   reason can be seen: the move and a start of its line, or a start of the best line; else empty
 *
 * Since: 0.2
 */
const char *const *parlor_review_step_get_proof (ParlorReviewStep *self);

/**
 * parlor_review_step_get_accepted:
 * @self: a review step
 *
 * Returns: (transfer none): the moves that are as good as the best. A move that is not among them
 *   is poor
 *
 * Since: 0.2
 */
const char *const *parlor_review_step_get_accepted (ParlorReviewStep *self);

/**
 * parlor_review_step_is_lesson:
 * @self: a review step
 *
 * Returns: whether this is one of the moments, at most three a player, that are most worth showing
 *
 * Since: 0.2
 */
gboolean parlor_review_step_is_lesson (ParlorReviewStep *self);

/**
 * parlor_review_step_get_accuracy:
 * @self: a review step
 *
 * Returns: how good the move was, from 0 to 100, as a person would weigh it
 *
 * Since: 0.2
 */
guint parlor_review_step_get_accuracy (ParlorReviewStep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorReviewStep, parlor_review_step_unref)

G_END_DECLS
