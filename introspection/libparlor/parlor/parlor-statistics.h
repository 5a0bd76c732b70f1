/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's record, from player 1's side. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_STATISTICS (parlor_statistics_get_type ())

typedef struct _ParlorStatistics ParlorStatistics;

GType parlor_statistics_get_type (void);

/**
 * parlor_statistics_ref:
 * @self: the statistics
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorStatistics *parlor_statistics_ref (ParlorStatistics *self);

/**
 * parlor_statistics_unref:
 * @self: (transfer full): a statistics
 *
 * Drops a reference.
 */
void parlor_statistics_unref (ParlorStatistics *self);

/**
 * parlor_statistics_get_played:
 * @self: the statistics
 *
 * Returns: the wins, losses, draws and assisted rounds together
 */
guint parlor_statistics_get_played (ParlorStatistics *self);

/**
 * parlor_statistics_get_wins:
 * @self: the statistics
 *
 * Returns: the rounds won
 */
guint parlor_statistics_get_wins (ParlorStatistics *self);

/**
 * parlor_statistics_get_losses:
 * @self: the statistics
 *
 * Returns: the rounds lost
 */
guint parlor_statistics_get_losses (ParlorStatistics *self);

/**
 * parlor_statistics_get_draws:
 * @self: the statistics
 *
 * Returns: the rounds drawn
 */
guint parlor_statistics_get_draws (ParlorStatistics *self);

/**
 * parlor_statistics_get_assisted:
 * @self: the statistics
 *
 * Returns: the rounds won or drawn with assistance
 */
guint parlor_statistics_get_assisted (ParlorStatistics *self);

/**
 * parlor_statistics_get_streak:
 * @self: the statistics
 *
 * Returns: the wins in a row up to now
 */
guint parlor_statistics_get_streak (ParlorStatistics *self);

/**
 * parlor_statistics_get_best_streak:
 * @self: the statistics
 *
 * Returns: the most wins in a row
 */
guint parlor_statistics_get_best_streak (ParlorStatistics *self);

/**
 * parlor_statistics_get_best_score:
 * @self: the statistics
 *
 * Returns: the highest score of one round
 */
guint parlor_statistics_get_best_score (ParlorStatistics *self);

/**
 * parlor_statistics_get_total_score:
 * @self: the statistics
 *
 * Returns: the sum of all scores
 */
guint parlor_statistics_get_total_score (ParlorStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorStatistics, parlor_statistics_unref)

G_END_DECLS
