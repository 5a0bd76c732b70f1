/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How well the person played a round against the computer. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_REVIEWED_ROUND (parlor_reviewed_round_get_type ())

typedef struct _ParlorReviewedRound ParlorReviewedRound;

GType parlor_reviewed_round_get_type (void);

/**
 * parlor_reviewed_round_ref:
 * @self: a reviewed round
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorReviewedRound *parlor_reviewed_round_ref (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_unref:
 * @self: (transfer full): a reviewed round
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_reviewed_round_unref (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_get_id:
 * @self: a reviewed round
 *
 * Returns: its id in its table's history
 *
 * Since: 0.2
 */
guint64 parlor_reviewed_round_get_id (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_get_level:
 * @self: a reviewed round
 *
 * Returns: (transfer none): the level of its table
 *
 * Since: 0.2
 */
const char *parlor_reviewed_round_get_level (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_get_ended:
 * @self: a reviewed round
 *
 * Returns: (transfer none): when it ended, in the local time zone
 *
 * Since: 0.2
 */
GDateTime *parlor_reviewed_round_get_ended (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_get_state:
 * @self: a reviewed round
 *
 * Returns: its result
 *
 * Since: 0.2
 */
ParlorState parlor_reviewed_round_get_state (ParlorReviewedRound *self);

/**
 * parlor_reviewed_round_get_accuracy:
 * @self: a reviewed round
 *
 * Returns: the mean accuracy of the person's own moves, from 0 to 100
 *
 * Since: 0.2
 */
guint parlor_reviewed_round_get_accuracy (ParlorReviewedRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorReviewedRound, parlor_reviewed_round_unref)

G_END_DECLS
