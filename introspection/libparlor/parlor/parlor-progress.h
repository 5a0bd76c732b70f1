/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How the person's play at one game has gone. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-rating-point.h>
#include <parlor/parlor-reviewed-round.h>
#include <parlor/parlor-theme.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_PROGRESS (parlor_progress_get_type ())

typedef struct _ParlorProgress ParlorProgress;

GType parlor_progress_get_type (void);

/**
 * parlor_progress_ref:
 * @self: the progress
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorProgress *parlor_progress_ref (ParlorProgress *self);

/**
 * parlor_progress_unref:
 * @self: (transfer full): the progress
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_progress_unref (ParlorProgress *self);

/**
 * parlor_progress_get_rival_ratings:
 * @self: the progress
 *
 * Returns: (transfer none) (element-type ParlorRatingPoint): the rating against the rival over
 *   time, oldest first; empty before the first rated round
 *
 * Since: 0.2
 */
GPtrArray *parlor_progress_get_rival_ratings (ParlorProgress *self);

/**
 * parlor_progress_get_puzzle_ratings:
 * @self: the progress
 *
 * Returns: (transfer none) (element-type ParlorRatingPoint): the same for puzzles
 *
 * Since: 0.2
 */
GPtrArray *parlor_progress_get_puzzle_ratings (ParlorProgress *self);

/**
 * parlor_progress_get_rounds:
 * @self: the progress
 *
 * Returns: (transfer none) (element-type ParlorReviewedRound): the recent rounds against the
 *   computer that have been reviewed, oldest first
 *
 * Since: 0.2
 */
GPtrArray *parlor_progress_get_rounds (ParlorProgress *self);

/**
 * parlor_progress_get_unreviewed:
 * @self: the progress
 *
 * Returns: how many recent rounds the service has yet to review
 *
 * Since: 0.2
 */
guint parlor_progress_get_unreviewed (ParlorProgress *self);

/**
 * parlor_progress_get_missed_themes:
 * @self: the progress
 *
 * Returns: (transfer none) (element-type ParlorTheme): the themes that recent attempts have missed,
 *   the most often first
 *
 * Since: 0.2
 */
GPtrArray *parlor_progress_get_missed_themes (ParlorProgress *self);

/**
 * parlor_progress_get_mistakes:
 * @self: the progress
 *
 * Returns: how many of the person's own mistakes are kept as puzzles
 *
 * Since: 0.2
 */
guint parlor_progress_get_mistakes (ParlorProgress *self);

/**
 * parlor_progress_get_mistakes_due:
 * @self: the progress
 *
 * Returns: how many of those are due now
 *
 * Since: 0.2
 */
guint parlor_progress_get_mistakes_due (ParlorProgress *self);

/**
 * parlor_progress_get_variant:
 * @self: the progress
 *
 * Returns: (transfer none): the progress as the service gave it, of type `a{sv}`
 *
 * Since: 0.2
 */
GVariant *parlor_progress_get_variant (ParlorProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorProgress, parlor_progress_unref)

G_END_DECLS
