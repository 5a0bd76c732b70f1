/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How the person's play at one game has gone. */

#include "private/values.h"

/**
 * ParlorProgress:
 *
 * How the person's play at one game has gone. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorProgress {
  GVariant *variant;
  GPtrArray *rival_ratings;
  GPtrArray *puzzle_ratings;
  GPtrArray *rounds;
  GPtrArray *missed_themes;
};

static GPtrArray *
read_points (GVariant *variant, const char *key)
{
  g_autoptr (GVariant) points = g_variant_lookup_value (variant, key, G_VARIANT_TYPE ("a(tddb)"));

  return parlor_read_list (points, parlor_rating_point_read, parlor_rating_point_unref, NULL);
}

gpointer
parlor_progress_read (GVariant *variant, const char *domain)
{
  ParlorProgress *self = g_atomic_rc_box_new0 (ParlorProgress);

  self->variant = g_variant_ref (variant);
  self->rival_ratings = read_points (variant, "RivalRatings");
  self->puzzle_ratings = read_points (variant, "PuzzleRatings");

  g_autoptr (GVariant) rounds =
      g_variant_lookup_value (variant, "Rounds", G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (GVariant) themes =
      g_variant_lookup_value (variant, "Themes", G_VARIANT_TYPE ("aa{sv}"));
  self->rounds =
      parlor_read_list (rounds, parlor_reviewed_round_read, parlor_reviewed_round_unref, NULL);
  self->missed_themes = parlor_read_list (themes, parlor_theme_read, parlor_theme_unref, domain);
  return self;
}

static void
clear (gpointer data)
{
  ParlorProgress *self = data;

  g_variant_unref (self->variant);
  g_ptr_array_unref (self->rival_ratings);
  g_ptr_array_unref (self->puzzle_ratings);
  g_ptr_array_unref (self->rounds);
  g_ptr_array_unref (self->missed_themes);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorProgress, parlor_progress, clear)

GPtrArray *
parlor_progress_get_rival_ratings (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->rival_ratings;
}

GPtrArray *
parlor_progress_get_puzzle_ratings (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->puzzle_ratings;
}

GPtrArray *
parlor_progress_get_rounds (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->rounds;
}

guint
parlor_progress_get_unreviewed (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Unreviewed");
}

GPtrArray *
parlor_progress_get_missed_themes (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->missed_themes;
}

guint
parlor_progress_get_mistakes (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Mistakes");
}

guint
parlor_progress_get_mistakes_due (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "MistakesDue");
}

GVariant *
parlor_progress_get_variant (ParlorProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
