/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The person's rating at a table, and the strength of the rival. */

#include "private/call.h"
#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static double
peek_rating (ParlorTable *self, gsize index)
{
  GVariant *rating = parlor_object_peek (self, "Rating");
  double number = 0;

  if (rating != NULL)
    g_variant_get_child (rating, index, "d", &number);
  return number;
}

static ParlorMethodCall
hold_rival (gint64 revision, guint rating)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&options, "rating", "u", rating);
  return parlor_table_make_set_up (revision, &options);
}

double
parlor_table_get_rating (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_rating (self, 0);
}

double
parlor_table_get_rating_deviation (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_rating (self, 1);
}

gboolean
parlor_table_get_provisional (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "Provisional");
}

int
parlor_table_get_rating_change (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  GVariant *change = parlor_object_peek (self, "RatingChange");
  return change != NULL ? g_variant_get_int32 (change) : 0;
}

guint
parlor_table_get_strength (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "Strength");
}

guint
parlor_table_get_held_strength (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "HeldStrength");
}

void
parlor_table_hold_rival (ParlorTable *self,
                         gint64 revision,
                         guint rating,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), hold_rival (revision, rating), cancellable, callback,
               user_data);
}

gboolean
parlor_table_hold_rival_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_hold_rival_sync (
    ParlorTable *self, gint64 revision, guint rating, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), hold_rival (revision, rating), cancellable, error));
}
