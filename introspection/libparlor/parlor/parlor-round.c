/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A finished round from a table's history. */

#include "private/values.h"

/**
 * ParlorRound:
 *
 * A finished round, as it first ended. It never changes.
 */
struct _ParlorRound {
  GVariant *variant;
  guint64 id;
  GDateTime *ended;
  GStrv moves;
  GVariant *names;
};

gpointer
parlor_round_read (GVariant *variant, const char *domain)
{
  ParlorRound *self = g_atomic_rc_box_new0 (ParlorRound);
  guint64 ended = 0;

  self->variant = g_variant_ref (variant);
  self->moves = parlor_lookup_strv (variant, "Moves");
  g_variant_lookup (variant, "Id", "t", &self->id);
  g_variant_lookup (variant, "Ended", "t", &ended);
  self->ended = parlor_read_time (ended);
  self->names = g_variant_lookup_value (variant, "Names", G_VARIANT_TYPE_STRING_ARRAY);
  return self;
}

static void
clear (gpointer data)
{
  ParlorRound *self = data;

  g_variant_unref (self->variant);
  g_date_time_unref (self->ended);
  g_strfreev (self->moves);
  g_clear_pointer (&self->names, g_variant_unref);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorRound, parlor_round, clear)

guint64
parlor_round_get_id (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->id;
}

GDateTime *
parlor_round_get_ended (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->ended;
}

guint
parlor_round_get_starter (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Starter");
}

const char *const *
parlor_round_get_moves (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->moves;
}

ParlorState
parlor_round_get_state (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "State", PARLOR_TYPE_STATE);
}

gboolean
parlor_round_get_resigned (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return parlor_lookup_boolean (self->variant, "Resigned");
}

ParlorStanding
parlor_round_get_standing (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_word (self->variant, "Standing", PARLOR_TYPE_STANDING);
}

guint
parlor_round_get_score (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Score");
}

GVariant *
parlor_round_get_variant (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}

const char *
parlor_round_get_name_of (ParlorRound *self, guint player)
{
  g_return_val_if_fail (self != NULL, NULL);

  return parlor_read_name (self->names, player);
}

guint
parlor_round_get_strength (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Strength");
}

guint
parlor_round_get_start (ParlorRound *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Start");
}
