/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The rules of a table's kind, as the service states them.
 *
 * After an upgrade the service may still be release 0.1.0, which states none. Its level and AtStake
 * then tell enough that no round is lost unasked. */

#include "private/objects.h"
#include "private/variants.h"

ParlorTableKind
parlor_table_get_kind (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  if (parlor_object_peek (self, "Kind") == NULL)
    return parlor_table_get_two_player (self) ? PARLOR_TABLE_KIND_TWO_PLAYER
                                              : PARLOR_TABLE_KIND_COMPUTER;
  return parlor_read_word (PARLOR_TYPE_TABLE_KIND, parlor_object_peek_string (self, "Kind"));
}

ParlorOccupant
parlor_table_get_occupant (ParlorTable *self, guint player)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);
  g_return_val_if_fail (player == 1 || player == 2, 0);

  GVariant *seats = parlor_object_peek (self, "Seats");
  const char *word = player == 1 || parlor_table_get_two_player (self) ? "person" : "computer";

  if (seats != NULL && g_variant_n_children (seats) >= player)
    g_variant_get_child (seats, player - 1, "&s", &word);
  return parlor_read_word (PARLOR_TYPE_OCCUPANT, word);
}

gboolean
parlor_table_is_person (ParlorTable *self, guint player)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return player != 0 && parlor_table_get_occupant (self, player) == PARLOR_OCCUPANT_PERSON;
}

gboolean
parlor_table_get_keeps_score (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "KeepsScore");
}

gboolean
parlor_table_get_keeps_streak (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "KeepsStreak");
}

ParlorCost
parlor_table_get_cost (ParlorTable *self, ParlorAction action)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  GVariant *costs = parlor_object_peek (self, "Costs");
  gboolean ends_round = action == PARLOR_ACTION_RESIGN || action == PARLOR_ACTION_NEW_ROUND;
  const char *word = ends_round && parlor_table_get_at_stake (self) ? "loss" : "none";

  if (costs != NULL)
    g_variant_lookup (costs, parlor_enum_to_word (PARLOR_TYPE_ACTION, action), "&s", &word);
  return parlor_read_word (PARLOR_TYPE_COST, word);
}
