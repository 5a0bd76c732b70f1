/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The person's rating just after a result that moved it. */

#include "private/values.h"

/**
 * ParlorRatingPoint:
 *
 * The person's rating just after a result that moved it. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorRatingPoint {
  GDateTime *time;
  double rating;
  double deviation;
  gboolean is_provisional;
};

gpointer
parlor_rating_point_read (GVariant *variant, const char *domain)
{
  ParlorRatingPoint *self = g_atomic_rc_box_new0 (ParlorRatingPoint);

  guint64 time;

  g_variant_get (variant, "(tddb)", &time, &self->rating, &self->deviation, &self->is_provisional);
  self->time = parlor_read_time (time);
  return self;
}

static void
clear (gpointer data)
{
  ParlorRatingPoint *self = data;

  g_date_time_unref (self->time);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorRatingPoint, parlor_rating_point, clear)

GDateTime *
parlor_rating_point_get_time (ParlorRatingPoint *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->time;
}

double
parlor_rating_point_get_rating (ParlorRatingPoint *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rating;
}

double
parlor_rating_point_get_deviation (ParlorRatingPoint *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->deviation;
}

gboolean
parlor_rating_point_is_provisional (ParlorRatingPoint *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->is_provisional;
}
