/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round with every position in it, and the service's verdicts on its moves. */

#pragma once

#include <parlor/parlor.h>

G_BEGIN_DECLS

#define APP_TYPE_REVIEW (app_review_get_type ())
G_DECLARE_FINAL_TYPE (AppReview, app_review, APP, REVIEW, GObject)

/* Starts to fetch them. It emits "changed" when the positions have come, and again for the
 * verdicts; or "failed" with a GError. */
AppReview *app_review_new (ParlorGame *game, guint starter, const char *const *moves);

guint app_review_get_n_moves (AppReview *self);

/* For its signal "progress". */
ParlorSearch *app_review_get_search (AppReview *self);

/* The position after so many moves; NULL until all have come. */
ParlorPosition *app_review_get_position (AppReview *self, guint n_moves);

/* An array of ParlorReviewStep; NULL until it has come. */
GPtrArray *app_review_get_steps (AppReview *self);

/* The step that leads to the position after so many moves; or NULL. */
ParlorReviewStep *app_review_get_step (AppReview *self, guint n_moves);

/* The first moves, as a move list. */
char *app_review_dup_moves (AppReview *self, guint n_moves);

G_END_DECLS
