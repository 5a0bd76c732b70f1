/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A finished round from a table's history. */

#include "private/values.h"

/**
 * ParlorRound:
 *
 * A finished round, as it first ended. It never changes.
 */
/* 30 December 9999, which every time zone can still show. */
#define LATEST_END (G_GINT64_CONSTANT (253402128000) * G_TIME_SPAN_SECOND)

struct _ParlorRound {
  GVariant *variant;
  guint64 id;
  GDateTime *ended;
  GStrv moves;
};

gpointer
parlor_round_read (GVariant *variant, const char *domain)
{
  ParlorRound *self = g_atomic_rc_box_new0 (ParlorRound);
  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  guint64 ended = 0;

  self->variant = g_variant_ref (variant);
  self->moves = parlor_lookup_strv (variant, "Moves");
  g_variant_lookup (variant, "Id", "t", &self->id);
  g_variant_lookup (variant, "Ended", "t", &ended);

  g_autoptr (GDateTime) utc = g_date_time_add (epoch, CLAMP ((GTimeSpan) ended, 0, LATEST_END));
  self->ended = g_date_time_to_local (utc);
  return self;
}

static void
clear (gpointer data)
{
  ParlorRound *self = data;

  g_variant_unref (self->variant);
  g_date_time_unref (self->ended);
  g_strfreev (self->moves);
}

G_DEFINE_BOXED_TYPE (ParlorRound, parlor_round, parlor_round_ref, parlor_round_unref)

/**
 * parlor_round_ref:
 * @self: a round
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorRound *
parlor_round_ref (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * parlor_round_unref:
 * @self: (transfer full): a round
 *
 * Drops a reference.
 */
void
parlor_round_unref (ParlorRound *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

/**
 * parlor_round_get_id:
 * @self: a round
 *
 * Returns: the number by which [method@Table.history] asks for older rounds
 */
guint64
parlor_round_get_id (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->id;
}

/**
 * parlor_round_get_ended:
 * @self: a round
 *
 * Returns: (transfer none): when the round ended, in the local time zone
 */
GDateTime *
parlor_round_get_ended (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->ended;
}

/**
 * parlor_round_get_starter:
 * @self: a round
 *
 * Returns: who moved first: 1 or 2
 */
guint
parlor_round_get_starter (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Starter");
}

/**
 * parlor_round_get_moves:
 * @self: a round
 *
 * Returns: (transfer none): the moves
 */
const char *const *
parlor_round_get_moves (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->moves;
}

/**
 * parlor_round_get_state:
 * @self: a round
 *
 * Returns: how the round ended
 */
ParlorState
parlor_round_get_state (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "State", PARLOR_TYPE_STATE);
}

/**
 * parlor_round_get_resigned:
 * @self: a round
 *
 * Returns: whether the round was resigned, or lost to a new one
 */
gboolean
parlor_round_get_resigned (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return parlor_lookup_boolean (self->variant, "Resigned");
}

/**
 * parlor_round_get_standing:
 * @self: a round
 *
 * Returns: how the round counted
 */
ParlorStanding
parlor_round_get_standing (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "Standing", PARLOR_TYPE_STANDING);
}

/**
 * parlor_round_get_score:
 * @self: a round
 *
 * Returns: what the round earned
 */
guint
parlor_round_get_score (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Score");
}

/**
 * parlor_round_get_variant:
 * @self: a round
 *
 * Returns: (transfer none): the round as the service gave it, of type `a{sv}`
 */
GVariant *
parlor_round_get_variant (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
