/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The person's rating just after a result that moved it. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_RATING_POINT (parlor_rating_point_get_type ())

typedef struct _ParlorRatingPoint ParlorRatingPoint;

GType parlor_rating_point_get_type (void);

/**
 * parlor_rating_point_ref:
 * @self: a point
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 0.2
 */
ParlorRatingPoint *parlor_rating_point_ref (ParlorRatingPoint *self);

/**
 * parlor_rating_point_unref:
 * @self: (transfer full): a point
 *
 * Drops a reference.
 *
 * Since: 0.2
 */
void parlor_rating_point_unref (ParlorRatingPoint *self);

/**
 * parlor_rating_point_get_time:
 * @self: a point
 *
 * Returns: (transfer none): when that was, in the local time zone
 *
 * Since: 0.2
 */
GDateTime *parlor_rating_point_get_time (ParlorRatingPoint *self);

/**
 * parlor_rating_point_get_rating:
 * @self: a point
 *
 * Returns: the rating
 *
 * Since: 0.2
 */
double parlor_rating_point_get_rating (ParlorRatingPoint *self);

/**
 * parlor_rating_point_get_deviation:
 * @self: a point
 *
 * Returns: how uncertain it was
 *
 * Since: 0.2
 */
double parlor_rating_point_get_deviation (ParlorRatingPoint *self);

/**
 * parlor_rating_point_is_provisional:
 * @self: a point
 *
 * Returns: whether too few results stood behind it to mean much
 *
 * Since: 0.2
 */
gboolean parlor_rating_point_is_provisional (ParlorRatingPoint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorRatingPoint, parlor_rating_point_unref)

G_END_DECLS
