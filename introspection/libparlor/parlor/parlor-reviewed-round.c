/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How well the person played a round against the computer. */

#include "private/values.h"

/**
 * ParlorReviewedRound:
 *
 * How well the person played a round against the computer. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorReviewedRound {
  GVariant *variant;
  guint64 id;
  char *level;
  GDateTime *ended;
};

gpointer
parlor_reviewed_round_read (GVariant *variant, const char *domain)
{
  ParlorReviewedRound *self = g_atomic_rc_box_new0 (ParlorReviewedRound);

  guint64 ended = 0;

  self->variant = g_variant_ref (variant);
  g_variant_lookup (variant, "Id", "t", &self->id);
  self->level = parlor_lookup_string (variant, "Level");
  g_variant_lookup (variant, "Ended", "t", &ended);
  self->ended = parlor_read_time (ended);
  return self;
}

static void
clear (gpointer data)
{
  ParlorReviewedRound *self = data;

  g_variant_unref (self->variant);
  g_free (self->level);
  g_date_time_unref (self->ended);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorReviewedRound, parlor_reviewed_round, clear)

guint64
parlor_reviewed_round_get_id (ParlorReviewedRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->id;
}

const char *
parlor_reviewed_round_get_level (ParlorReviewedRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->level != NULL ? self->level : "";
}

GDateTime *
parlor_reviewed_round_get_ended (ParlorReviewedRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->ended;
}

ParlorState
parlor_reviewed_round_get_state (ParlorReviewedRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "State", PARLOR_TYPE_STATE);
}

guint
parlor_reviewed_round_get_accuracy (ParlorReviewedRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Accuracy");
}
