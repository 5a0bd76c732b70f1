/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's record, from player 1's side. */

#include "private/values.h"

/**
 * ParlorStatistics:
 *
 * A table's record at one moment, from player 1's side. It never changes.
 *
 * A table for two players counts only the rounds played, won, lost and drawn.
 */
struct _ParlorStatistics {
  GVariant *counts;
};

gpointer
parlor_statistics_read (GVariant *variant, const char *domain)
{
  ParlorStatistics *self = g_atomic_rc_box_new0 (ParlorStatistics);

  self->counts = g_variant_ref_sink (variant != NULL ? variant : g_variant_new ("a{su}", NULL));
  return self;
}

static void
clear (gpointer data)
{
  ParlorStatistics *self = data;

  g_variant_unref (self->counts);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorStatistics, parlor_statistics, clear)

guint
parlor_statistics_get_played (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "played");
}

guint
parlor_statistics_get_wins (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "wins");
}

guint
parlor_statistics_get_losses (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "losses");
}

guint
parlor_statistics_get_draws (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "draws");
}

guint
parlor_statistics_get_assisted (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "assisted");
}

guint
parlor_statistics_get_streak (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "streak");
}

guint
parlor_statistics_get_best_streak (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "best-streak");
}

guint
parlor_statistics_get_best_score (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "best-score");
}

guint
parlor_statistics_get_total_score (ParlorStatistics *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->counts, "total-score");
}
