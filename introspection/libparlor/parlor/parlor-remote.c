/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Playing a friend on another machine: inviting, joining, answering and leaving. */

#include "private/call.h"
#include "private/client.h"
#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static ParlorMethodCall
with_address (const char *method, const char *subject, const char *address)
{
  return (ParlorMethodCall) { PARLOR_CALL_LINK, method,
                              g_variant_new ("(@s@s)", parlor_string_variant (subject),
                                             parlor_string_variant (address)) };
}

static ParlorMethodCall
for_game (const char *method, ParlorTable *table, const char *address)
{
  return with_address (method, table->game != NULL ? parlor_game_get_id (table->game) : NULL,
                       address);
}

static ParlorMethodCall
inspect (const char *text)
{
  return (ParlorMethodCall) { PARLOR_CALL_LINK, "Inspect",
                              g_variant_new ("(@s)", parlor_string_variant (text)) };
}

static ParlorMethodCall
answer_undo (gboolean consent)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "AnswerUndo", g_variant_new ("(b)", consent) };
}

static ParlorMethodCall
leave (void)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "Leave" };
}

static ParlorInvitation *
take_invitation (GVariant *reply)
{
  g_autoptr (GVariant) owned = reply;

  return owned != NULL ? parlor_invitation_read (owned, NULL) : NULL;
}

static ParlorTable *
take_table (ParlorClient *client, GVariant *reply, GError **error)
{
  g_autofree char *id = parlor_take_last_string (reply);
  ParlorGame *game = id != NULL ? parlor_client_get_game (client, id) : NULL;
  ParlorTable *table = game != NULL ? parlor_game_get_remote_table (game) : NULL;

  if (id != NULL && table == NULL)
    g_set_error (error, PARLOR_ERROR, PARLOR_ERROR_NO_GAME, "the game %s has gone", id);
  return table != NULL ? g_object_ref (table) : NULL;
}

ParlorTable *
parlor_game_get_remote_table (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_game_get_table (self, "remote");
}

ParlorFriend *
parlor_table_get_friend (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  GVariant *friend = parlor_object_peek (self, "Friend");

  if (self->friend == NULL && friend != NULL && g_variant_n_children (friend) > 0)
    self->friend = parlor_friend_read (friend, NULL);
  return self->friend;
}

void
parlor_table_invite (ParlorTable *self,
                     const char *address,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), for_game ("Invite", self, address), cancellable,
               callback, user_data);
}

char *
parlor_table_invite_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

char *
parlor_table_invite_sync (ParlorTable *self,
                          const char *address,
                          GCancellable *cancellable,
                          GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_sync (
      PARLOR_OBJECT (self), for_game ("Invite", self, address), cancellable, error));
}

void
parlor_client_inspect (ParlorClient *self,
                       const char *text,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));

  parlor_call (self, self->manager, inspect (text), cancellable, callback, user_data);
}

ParlorInvitation *
parlor_client_inspect_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return take_invitation (parlor_call_finish (self, result, error));
}

ParlorInvitation *
parlor_client_inspect_sync (ParlorClient *self,
                            const char *text,
                            GCancellable *cancellable,
                            GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return take_invitation (parlor_call_sync (self->manager, inspect (text), cancellable, error));
}

void
parlor_client_join (ParlorClient *self,
                    const char *text,
                    const char *address,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));

  parlor_call (self, self->manager, with_address ("Join", text, address), cancellable, callback,
               user_data);
}

ParlorTable *
parlor_client_join_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return take_table (self, parlor_call_finish (self, result, error), error);
}

ParlorTable *
parlor_client_join_sync (ParlorClient *self,
                         const char *text,
                         const char *address,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return take_table (
      self,
      parlor_call_sync (self->manager, with_address ("Join", text, address), cancellable, error),
      error);
}

void
parlor_table_reach (ParlorTable *self,
                    const char *address,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), for_game ("Reach", self, address), cancellable, callback,
               user_data);
}

gboolean
parlor_table_reach_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_reach_sync (ParlorTable *self,
                         const char *address,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), for_game ("Reach", self, address), cancellable, error));
}

void
parlor_table_answer_undo (ParlorTable *self,
                          gboolean consent,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), answer_undo (consent), cancellable, callback, user_data);
}

gboolean
parlor_table_answer_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_answer_undo_sync (ParlorTable *self,
                               gboolean consent,
                               GCancellable *cancellable,
                               GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), answer_undo (consent), cancellable, error));
}

void
parlor_table_leave (ParlorTable *self,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), leave (), cancellable, callback, user_data);
}

gboolean
parlor_table_leave_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_leave_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), leave (), cancellable, error));
}
