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
ParlorReviewStep *parlor_review_step_ref (ParlorReviewStep *self);
void parlor_review_step_unref (ParlorReviewStep *self);

guint parlor_review_step_get_player (ParlorReviewStep *self);
ParlorEvaluation *parlor_review_step_get_played (ParlorReviewStep *self);
ParlorVerdict parlor_review_step_get_verdict (ParlorReviewStep *self);
GPtrArray *parlor_review_step_get_best (ParlorReviewStep *self);
GPtrArray *parlor_review_step_get_reasons (ParlorReviewStep *self);
GPtrArray *parlor_review_step_get_best_reasons (ParlorReviewStep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorReviewStep, parlor_review_step_unref)

G_END_DECLS
