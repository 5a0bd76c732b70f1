/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One line of the sum that makes a score. */

#include "private/values.h"

/**
 * ParlorScorePart:
 *
 * One line of the sum that makes a score. It never changes.
 */
struct _ParlorScorePart {
  char *text;
  guint points;
};

gpointer
parlor_score_part_read (GVariant *variant, const char *domain)
{
  ParlorScorePart *self = g_atomic_rc_box_new0 (ParlorScorePart);
  g_autoptr (GVariant) text = NULL;

  g_variant_get (variant, "(@(sssuas)u)", &text, &self->points);
  self->text = parlor_read_text (text, domain);
  return self;
}

static void
clear (gpointer data)
{
  ParlorScorePart *self = data;

  g_free (self->text);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorScorePart, parlor_score_part, clear)

const char *
parlor_score_part_get_text (ParlorScorePart *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->text != NULL ? self->text : "";
}

guint
parlor_score_part_get_points (ParlorScorePart *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->points;
}
