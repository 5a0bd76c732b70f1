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

G_DEFINE_BOXED_TYPE (ParlorEvaluation,
                     parlor_evaluation,
                     parlor_evaluation_ref,
                     parlor_evaluation_unref)

/**
 * parlor_evaluation_ref:
 * @self: an evaluation
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorEvaluation *
parlor_evaluation_ref (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * parlor_evaluation_unref:
 * @self: (transfer full): an evaluation
 *
 * Drops a reference.
 */
void
parlor_evaluation_unref (ParlorEvaluation *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

/**
 * parlor_evaluation_get_move:
 * @self: an evaluation
 *
 * Returns: the move
 */
const char *
parlor_evaluation_get_move (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->move;
}

/**
 * parlor_evaluation_get_outcome:
 * @self: an evaluation
 *
 * Returns: what is proved for the side that makes the move
 */
ParlorOutcome
parlor_evaluation_get_outcome (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->outcome;
}

/**
 * parlor_evaluation_get_plies:
 * @self: an evaluation
 *
 * See [property@Game:exact-plies] for whether this is exact or an upper bound.
 *
 * Returns: the plies to the end of the round, counting this move; 0 where unknown or drawn
 */
int
parlor_evaluation_get_plies (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->plies;
}

/**
 * parlor_evaluation_get_estimate:
 * @self: an evaluation
 *
 * Returns: from -1000, a proved loss, to 1000, a proved win
 */
int
parlor_evaluation_get_estimate (ParlorEvaluation *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->estimate;
}
