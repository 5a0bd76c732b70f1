/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The way into the library: a live view of the service's games and tables. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-notice.h>
#include <parlor/parlor-plugin-file.h>
#include <parlor/parlor-table.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_CLIENT (parlor_client_get_type ())
G_DECLARE_FINAL_TYPE (ParlorClient, parlor_client, PARLOR, CLIENT, GObject)

/**
 * parlor_client_new:
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Connects to the service on the session bus, starting it if need be, and reads every game and
 * table.
 */
void
parlor_client_new (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/**
 * parlor_client_new_finish:
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [func@Client.new].
 *
 * Returns: (transfer full): the client
 */
ParlorClient *parlor_client_new_finish (GAsyncResult *result, GError **error);

/**
 * parlor_client_new_sync:
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [func@Client.new].
 *
 * Returns: (transfer full): the client
 */
ParlorClient *parlor_client_new_sync (GCancellable *cancellable, GError **error);

/**
 * parlor_client_get_games:
 * @self: a client
 *
 * Returns: (transfer none): [property@Client:games]: every [class@Game], in the order in which to
 *   list them
 */
GListModel *parlor_client_get_games (ParlorClient *self);

/**
 * parlor_client_get_families:
 * @self: a client
 *
 * Returns: (transfer none): [property@Client:families]: the head of each family of games
 *
 * Since: 0.2
 */
GListModel *parlor_client_get_families (ParlorClient *self);

/**
 * parlor_client_get_variants:
 * @self: a client
 * @game: any game of a family
 *
 * Lists a family's sizes or rule sets, the smallest board first. A game that stands alone is the
 * only one of its family. The list follows the service.
 *
 * Returns: (transfer none): a list of [class@Game]
 *
 * Since: 0.2
 */
GListModel *parlor_client_get_variants (ParlorClient *self, ParlorGame *game);

/**
 * parlor_client_get_head:
 * @self: a client
 * @game: any game of a family
 *
 * Finds the game that a family goes by: the one with the family's id, or without that its first.
 *
 * Returns: (transfer none): one of [property@Client:families], or @game if its family has gone
 *
 * Since: 0.2
 */
ParlorGame *parlor_client_get_head (ParlorClient *self, ParlorGame *game);

/**
 * parlor_client_get_recent_variant:
 * @self: a client
 * @game: any game of a family
 *
 * Returns: (transfer none): the family's game that was last played; its head while none has been
 *
 * Since: 0.2
 */
ParlorGame *parlor_client_get_recent_variant (ParlorClient *self, ParlorGame *game);

/**
 * parlor_client_get_tables:
 * @self: a client
 *
 * Returns: (transfer none): [property@Client:tables]: every [class@Table], game by game
 */
GListModel *parlor_client_get_tables (ParlorClient *self);

/**
 * parlor_client_get_game:
 * @self: a client
 * @id: a game's id
 *
 * Returns: (transfer none) (nullable): the game, if the service has it
 */
ParlorGame *parlor_client_get_game (ParlorClient *self, const char *id);

/**
 * parlor_client_get_table:
 * @self: a client
 * @id: "GAME/LEVEL", or "GAME" for [method@Game.get_recent_table]
 *
 * Returns: (transfer none) (nullable): the table, if the service has it
 */
ParlorTable *parlor_client_get_table (ParlorClient *self, const char *id);

/**
 * parlor_client_get_current:
 * @self: a client
 *
 * Returns: (transfer none) (nullable): [property@Client:current]: the table last selected, on which
 *   front ends open; `NULL` if there is no game
 */
ParlorTable *parlor_client_get_current (ParlorClient *self);

/**
 * parlor_client_get_version:
 * @self: a client
 *
 * Returns: (transfer none): [property@Client:version]: the release of the service
 */
const char *parlor_client_get_version (ParlorClient *self);

/**
 * parlor_client_get_connected:
 * @self: a client
 *
 * Returns: [property@Client:connected]: whether the objects are following a running service. While
 *   they are not, they keep what they last showed
 */
gboolean parlor_client_get_connected (ParlorClient *self);

/**
 * parlor_client_get_stalled:
 * @self: a client
 *
 * Returns: [property@Client:stalled]: whether the service has stopped answering, so that the person
 *   should be told of the wait
 *
 * Since: 0.2
 */
gboolean parlor_client_get_stalled (ParlorClient *self);

/**
 * parlor_client_get_failure:
 * @self: a client
 *
 * Returns: (transfer none) (nullable): [property@Client:failure]: why the client is not connected,
 *   in a translated sentence; `NULL` while it is
 */
const char *parlor_client_get_failure (ParlorClient *self);

/**
 * parlor_client_get_saves:
 * @self: a client
 *
 * Returns: [property@Client:saves]: whether the service can save
 */
ParlorSaves parlor_client_get_saves (ParlorClient *self);

/**
 * parlor_client_get_notices:
 * @self: a client
 *
 * Returns: (transfer none) (element-type ParlorNotice): [property@Client:notices]: what the person
 *   has yet to be told
 */
GPtrArray *parlor_client_get_notices (ParlorClient *self);

/**
 * parlor_client_select:
 * @self: a client
 * @table: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Makes a table current. Call it when the person picks a table: playing alone does not select.
 */
void parlor_client_select (ParlorClient *self,
                           ParlorTable *table,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_client_select_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.select].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_select_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_select_sync:
 * @self: a client
 * @table: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.select].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_select_sync (ParlorClient *self,
                                    ParlorTable *table,
                                    GCancellable *cancellable,
                                    GError **error);

/**
 * parlor_client_dismiss:
 * @self: a client
 * @notice: a notice
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Removes a notice, once the person has been told.
 */
void parlor_client_dismiss (ParlorClient *self,
                            ParlorNotice *notice,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/**
 * parlor_client_dismiss_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.dismiss].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_dismiss_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_dismiss_sync:
 * @self: a client
 * @notice: a notice
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.dismiss].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_dismiss_sync (ParlorClient *self,
                                     ParlorNotice *notice,
                                     GCancellable *cancellable,
                                     GError **error);

/**
 * parlor_client_refresh:
 * @self: a client
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Catches up with the service now, starting it if need be.
 *
 * This is the retry to offer while the client is not connected. It is also how a program without a
 * main loop catches up with what others have done.
 */
void parlor_client_refresh (ParlorClient *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/**
 * parlor_client_refresh_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.refresh].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_refresh_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_refresh_sync:
 * @self: a client
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.refresh].
 *
 * Returns: whether it was done
 */
gboolean parlor_client_refresh_sync (ParlorClient *self, GCancellable *cancellable, GError **error);

/**
 * parlor_client_backup:
 * @self: a client
 * @file: a local file that is new, empty or an earlier backup
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Writes a whole copy of the saves.
 *
 * Since: 0.2
 */
void parlor_client_backup (ParlorClient *self,
                           GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_client_backup_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.backup].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_client_backup_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_backup_sync:
 * @self: a client
 * @file: a local file that is new, empty or an earlier backup
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.backup].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_client_backup_sync (ParlorClient *self,
                                    GFile *file,
                                    GCancellable *cancellable,
                                    GError **error);

/**
 * parlor_client_restore:
 * @self: a client
 * @file: a local backup
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Puts a backup in the place of the saves, of which the service first keeps a copy.
 *
 * Since: 0.2
 */
void parlor_client_restore (ParlorClient *self,
                            GFile *file,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/**
 * parlor_client_restore_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.restore].
 *
 * Returns: (transfer full): the path of the copy of the saves that were replaced
 *
 * Since: 0.2
 */
char *parlor_client_restore_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_restore_sync:
 * @self: a client
 * @file: a local backup
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.restore].
 *
 * Returns: (transfer full): the path of the copy of the saves that were replaced
 *
 * Since: 0.2
 */
char *parlor_client_restore_sync (ParlorClient *self,
                                  GFile *file,
                                  GCancellable *cancellable,
                                  GError **error);

/**
 * parlor_client_get_plugins:
 * @self: a client
 *
 * Returns: (transfer none) (element-type ParlorPluginFile): [property@Client:plugins]: every plugin
 *   file that the service has found
 *
 * Since: 0.2
 */
GPtrArray *parlor_client_get_plugins (ParlorClient *self);

/**
 * parlor_client_reload_plugins:
 * @self: a client
 * @cancellable: (nullable): stops the wait
 * @callback: (scope async): called when every plugin has loaded or failed
 * @user_data: for @callback
 *
 * Has the service read the plugin folders again, and give each faulty plugin a new chance. It
 * notices a changed file by itself.
 *
 * Since: 0.2
 */
void parlor_client_reload_plugins (ParlorClient *self,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/**
 * parlor_client_reload_plugins_finish:
 * @self: a client
 * @result: what the callback got
 * @error: where to put an error
 *
 * Returns: whether the folders were read; [property@Client:plugins] says what came of each file
 *
 * Since: 0.2
 */
gboolean
parlor_client_reload_plugins_finish (ParlorClient *self, GAsyncResult *result, GError **error);

/**
 * parlor_client_reload_plugins_sync:
 * @self: a client
 * @cancellable: (nullable): stops the wait
 * @error: where to put an error
 *
 * The blocking form of [method@Client.reload_plugins].
 *
 * Returns: whether the folders were read
 *
 * Since: 0.2
 */
gboolean
parlor_client_reload_plugins_sync (ParlorClient *self, GCancellable *cancellable, GError **error);

G_END_DECLS
