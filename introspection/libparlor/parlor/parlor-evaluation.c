/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What one move is worth. */

#include "private/values.h"

/**
 * ParlorEvaluation:
 *
 * What one move is worth, as an analysis found it. It never changes.
 */
struct _ParlorEvaluation {
  char *move;
  ParlorOutcome outcome;
  int plies;
  int estimate;
};

gpointer
parlor_evaluation_read (GVariant *variant, const char *domain)
{
  ParlorEvaluation *self = g_atomic_rc_box_new0 (ParlorEvaluation);
  const char *outcome;

  g_variant_get (variant, "(s&sii)", &self->move, &outcome, &self->plies, &self->estimate);
  self->outcome = parlor_read_word (PARLOR_TYPE_OUTCOME, outcome);
  return self;
}

GPtrArray *
parlor_take_evaluations (GVariant *reply)
{
  return parlor_take_list (reply, parlor_evaluation_read, parlor_evaluation_unref, NULL);
}

static void
clear (gpointer data)
{
  ParlorEvaluation *self = data;

  g_free (self->move);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorEvaluation, parlor_evaluation, clear)

const char *
parlor_evaluation_get_move (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->move;
}

ParlorOutcome
parlor_evaluation_get_outcome (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->outcome;
}

int
parlor_evaluation_get_plies (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->plies;
}

int
parlor_evaluation_get_estimate (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->estimate;
}
