/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Playing a friend on another machine: inviting, joining, answering and leaving. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-client.h>
#include <parlor/parlor-friend.h>
#include <parlor/parlor-invitation.h>

G_BEGIN_DECLS

/**
 * parlor_game_get_remote_table:
 * @self: a game
 *
 * Returns: (transfer none) (nullable): the table for playing a friend on another machine; `NULL`
 *   with a service that is too old to have one
 *
 * Since: 0.2
 */
ParlorTable *parlor_game_get_remote_table (ParlorGame *self);

/**
 * parlor_table_get_friend:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:friend]
 *
 * Since: 0.2
 */
ParlorFriend *parlor_table_get_friend (ParlorTable *self);

/**
 * parlor_table_invite:
 * @self: a table
 * @address: (nullable): HOST or HOST:PORT, to listen only there
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Invites a friend to the remote table of this table's game, in place of any open invitation. The
 * invitation works once, for 24 hours. It holds a secret, and can't be had again later.
 *
 * Since: 0.2
 */
void parlor_table_invite (ParlorTable *self,
                          const char *address,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_table_invite_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.invite].
 *
 * Returns: (transfer full): the invitation, a `parlor:` URI
 *
 * Since: 0.2
 */
char *parlor_table_invite_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_invite_sync:
 * @self: a table
 * @address: (nullable): HOST or HOST:PORT, to listen only there
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Table.invite].
 *
 * Returns: (transfer full): the invitation, a `parlor:` URI
 *
 * Since: 0.2
 */
char *parlor_table_invite_sync (ParlorTable *self,
                                const char *address,
                                GCancellable *cancellable,
                                GError **error);

/**
 * parlor_client_inspect:
 * @self: a client
 * @text: an invitation, with or without other words around it
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reads an invitation, and touches no network. Show the result to a person who has clicked a link,
 * and ask before you join.
 *
 * Since: 0.2
 */
void parlor_client_inspect (ParlorClient *self,
                            const char *text,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/**
 * parlor_client_inspect_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.inspect].
 *
 * Returns: (transfer full): what the invitation leads to
 *
 * Since: 0.2
 */
ParlorInvitation *
parlor_client_inspect_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_inspect_sync:
 * @self: a client
 * @text: an invitation, with or without other words around it
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Client.inspect].
 *
 * Returns: (transfer full): what the invitation leads to
 *
 * Since: 0.2
 */
ParlorInvitation *parlor_client_inspect_sync (ParlorClient *self,
                                              const char *text,
                                              GCancellable *cancellable,
                                              GError **error);

/**
 * parlor_client_join:
 * @self: a client
 * @text: an invitation, with or without other words around it
 * @address: (nullable): HOST or HOST:PORT, to try in place of the invitation's addresses
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Accepts an invitation. The call ends once the two machines are connected, or fails after at most
 * 15 seconds.
 *
 * Since: 0.2
 */
void parlor_client_join (ParlorClient *self,
                         const char *text,
                         const char *address,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/**
 * parlor_client_join_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.join].
 *
 * Returns: (transfer full): the remote table of the invitation's game
 *
 * Since: 0.2
 */
ParlorTable *parlor_client_join_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_join_sync:
 * @self: a client
 * @text: an invitation, with or without other words around it
 * @address: (nullable): HOST or HOST:PORT, to try in place of the invitation's addresses
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Client.join].
 *
 * Returns: (transfer full): the remote table of the invitation's game
 *
 * Since: 0.2
 */
ParlorTable *parlor_client_join_sync (ParlorClient *self,
                                      const char *text,
                                      const char *address,
                                      GCancellable *cancellable,
                                      GError **error);

/**
 * parlor_table_reach:
 * @self: a table
 * @address: HOST or HOST:PORT
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Says where the friend who is linked at this table's game is now. The call ends as
 * [method@Client.join] does.
 *
 * Since: 0.2
 */
void parlor_table_reach (ParlorTable *self,
                         const char *address,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/**
 * parlor_table_reach_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.reach].
 *
 * Returns: whether the friend is connected
 *
 * Since: 0.2
 */
gboolean parlor_table_reach_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_reach_sync:
 * @self: a table
 * @address: HOST or HOST:PORT
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Table.reach].
 *
 * Returns: whether the friend is connected
 *
 * Since: 0.2
 */
gboolean parlor_table_reach_sync (ParlorTable *self,
                                  const char *address,
                                  GCancellable *cancellable,
                                  GError **error);

/**
 * parlor_table_answer_undo:
 * @self: a table
 * @consent: whether the move may be taken back
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Answers the friend's request to take a move back. Without @consent it also withdraws the
 * person's own, which [method@Table.undo] makes.
 *
 * Since: 0.2
 */
void parlor_table_answer_undo (ParlorTable *self,
                               gboolean consent,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/**
 * parlor_table_answer_undo_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.answer_undo].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_answer_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_answer_undo_sync:
 * @self: a table
 * @consent: whether the move may be taken back
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Table.answer_undo].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_answer_undo_sync (ParlorTable *self,
                                        gboolean consent,
                                        GCancellable *cancellable,
                                        GError **error);

/**
 * parlor_table_leave:
 * @self: a table
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Ends the link to the friend, or withdraws the invitation. While [property@Table:at-stake] is
 * true, that records a loss.
 *
 * Since: 0.2
 */
void parlor_table_leave (ParlorTable *self,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/**
 * parlor_table_leave_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.leave].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_leave_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_leave_sync:
 * @self: a table
 * @cancellable: (nullable): stops the wait
 * @error: return location for an error
 *
 * The blocking form of [method@Table.leave].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_leave_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

G_END_DECLS
