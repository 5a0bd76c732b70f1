/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a review says of one move. */

#include "private/values.h"

/**
 * ParlorReviewStep:
 *
 * What a review says of one move of a round. It never changes.
 */
struct _ParlorReviewStep {
  guint player;
  ParlorEvaluation *played;
  ParlorVerdict verdict;
  GPtrArray *best;
  GPtrArray *reasons;
  GPtrArray *best_reasons;
  GStrv line;
  GStrv best_line;
  GStrv proof;
  GStrv accepted;
  gboolean lesson;
  guint accuracy;
};

static GPtrArray *
lookup_marks (GVariant *step, const char *key, const char *domain)
{
  g_autoptr (GVariant) marks = g_variant_lookup_value (step, key, G_VARIANT_TYPE ("aa{sv}"));

  return parlor_read_list (marks, parlor_mark_read, parlor_mark_unref, domain);
}

gpointer
parlor_review_step_read (GVariant *variant, const char *domain)
{
  ParlorReviewStep *self = g_atomic_rc_box_new0 (ParlorReviewStep);
  g_autoptr (GVariant) played =
      g_variant_lookup_value (variant, "Played", G_VARIANT_TYPE ("(ssii)"));
  g_autoptr (GVariant) best = g_variant_lookup_value (variant, "Best", G_VARIANT_TYPE ("a(ssii)"));

  if (played == NULL)
    played = g_variant_ref_sink (g_variant_new ("(ssii)", "", "unknown", 0, 0));
  self->player = parlor_lookup_uint (variant, "Player");
  self->played = parlor_evaluation_read (played, domain);
  self->verdict = parlor_lookup_word (variant, "Verdict", PARLOR_TYPE_VERDICT);
  self->best = parlor_read_list (best, parlor_evaluation_read, parlor_evaluation_unref, domain);
  self->reasons = lookup_marks (variant, "Reasons", domain);
  self->best_reasons = lookup_marks (variant, "BestReasons", domain);
  self->line = parlor_lookup_strv (variant, "Line");
  self->best_line = parlor_lookup_strv (variant, "BestLine");
  self->proof = parlor_lookup_strv (variant, "Proof");
  self->accepted = parlor_lookup_strv (variant, "Accepted");
  self->lesson = parlor_lookup_boolean (variant, "Lesson");
  self->accuracy = parlor_lookup_uint (variant, "Accuracy");
  return self;
}

static void
clear (gpointer data)
{
  ParlorReviewStep *self = data;

  parlor_evaluation_unref (self->played);
  g_ptr_array_unref (self->best);
  g_ptr_array_unref (self->reasons);
  g_ptr_array_unref (self->best_reasons);
  g_strfreev (self->line);
  g_strfreev (self->best_line);
  g_strfreev (self->proof);
  g_strfreev (self->accepted);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorReviewStep, parlor_review_step, clear)

guint
parlor_review_step_get_player (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->player;
}

ParlorEvaluation *
parlor_review_step_get_played (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->played;
}

ParlorVerdict
parlor_review_step_get_verdict (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->verdict;
}

GPtrArray *
parlor_review_step_get_best (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->best;
}

GPtrArray *
parlor_review_step_get_reasons (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->reasons;
}

GPtrArray *
parlor_review_step_get_best_reasons (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->best_reasons;
}

const char *const *
parlor_review_step_get_line (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->line;
}

const char *const *
parlor_review_step_get_best_line (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->best_line;
}

const char *const *
parlor_review_step_get_proof (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->proof;
}

const char *const *
parlor_review_step_get_accepted (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->accepted;
}

gboolean
parlor_review_step_is_lesson (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->lesson;
}

guint
parlor_review_step_get_accuracy (ParlorReviewStep *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->accuracy;
}
