/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that play moves and start rounds. */

#include "private/table.h"
#include "private/variants.h"

static ParlorMethodCall
play (gint64 revision, const char *move)
{
  GVariant *text = parlor_string_variant (move);

  if (revision < 0)
    return (ParlorMethodCall) { PARLOR_CALL_THINKS, "Play", g_variant_new ("(@s)", text) };
  return (ParlorMethodCall) { PARLOR_CALL_THINKS, "PlayAt",
                              g_variant_new ("(t@s)", (guint64) revision, text) };
}

ParlorMethodCall
parlor_table_make_set_up (gint64 revision, GVariantDict *options)
{
  if (revision >= 0)
    g_variant_dict_insert (options, "revision", "t", (guint64) revision);
  return (ParlorMethodCall) { PARLOR_CALL_THINKS, "SetUp",
                              g_variant_new ("(@a{sv})", g_variant_dict_end (options)) };
}

static ParlorMethodCall
set_up (gint64 revision, guint starter, const char *moves)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  if (starter != 0)
    g_variant_dict_insert (&options, "starter", "u", starter);
  if (moves != NULL)
    g_variant_dict_insert_value (&options, "moves", parlor_string_variant (moves));
  return parlor_table_make_set_up (revision, &options);
}

void
parlor_table_play (ParlorTable *self,
                   const char *move,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_play_at (self, parlor_table_get_revision (self), move, cancellable, callback,
                        user_data);
}

char *
parlor_table_play_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

char *
parlor_table_play_sync (ParlorTable *self,
                        const char *move,
                        GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_table_play_at_sync (self, parlor_table_get_revision (self), move, cancellable,
                                    error);
}

void
parlor_table_play_at (ParlorTable *self,
                      gint64 revision,
                      const char *move,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), play (revision, move), cancellable, callback, user_data);
}

char *
parlor_table_play_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

char *
parlor_table_play_at_sync (
    ParlorTable *self, gint64 revision, const char *move, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), play (revision, move), cancellable, error));
}

void
parlor_table_new_round (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_set_up_at (self, parlor_table_get_revision (self), 0, NULL, cancellable, callback,
                          user_data);
}

gboolean
parlor_table_new_round_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_new_round_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_table_set_up_at_sync (self, parlor_table_get_revision (self), 0, NULL, cancellable,
                                      error);
}

void
parlor_table_set_up (ParlorTable *self,
                     guint starter,
                     const char *moves,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_set_up_at (self, parlor_table_get_revision (self), starter, moves, cancellable,
                          callback, user_data);
}

gboolean
parlor_table_set_up_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_set_up_sync (
    ParlorTable *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_table_set_up_at_sync (self, parlor_table_get_revision (self), starter, moves,
                                      cancellable, error);
}

void
parlor_table_set_up_at (ParlorTable *self,
                        gint64 revision,
                        guint starter,
                        const char *moves,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), set_up (revision, starter, moves), cancellable, callback,
               user_data);
}

gboolean
parlor_table_set_up_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_set_up_at_sync (ParlorTable *self,
                             gint64 revision,
                             guint starter,
                             const char *moves,
                             GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), set_up (revision, starter, moves), cancellable, error));
}
