/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The way into the library: a live view of the service's games and tables. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-notice.h>
#include <parlor/parlor-table.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_CLIENT (parlor_client_get_type ())
G_DECLARE_FINAL_TYPE (ParlorClient, parlor_client, PARLOR, CLIENT, GObject)

void
parlor_client_new (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
ParlorClient *parlor_client_new_finish (GAsyncResult *result, GError **error);
ParlorClient *parlor_client_new_sync (GCancellable *cancellable, GError **error);

GListModel *parlor_client_get_games (ParlorClient *self);
GListModel *parlor_client_get_tables (ParlorClient *self);
ParlorGame *parlor_client_get_game (ParlorClient *self, const char *id);
ParlorTable *parlor_client_get_table (ParlorClient *self, const char *id);
ParlorTable *parlor_client_get_current (ParlorClient *self);
const char *parlor_client_get_version (ParlorClient *self);
gboolean parlor_client_get_connected (ParlorClient *self);
gboolean parlor_client_get_stalled (ParlorClient *self);
const char *parlor_client_get_failure (ParlorClient *self);
ParlorSaves parlor_client_get_saves (ParlorClient *self);
GPtrArray *parlor_client_get_notices (ParlorClient *self);

void parlor_client_select (ParlorClient *self,
                           ParlorTable *table,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean parlor_client_select_finish (ParlorClient *self, GAsyncResult *result, GError **error);
gboolean parlor_client_select_sync (ParlorClient *self,
                                    ParlorTable *table,
                                    GCancellable *cancellable,
                                    GError **error);

void parlor_client_dismiss (ParlorClient *self,
                            ParlorNotice *notice,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean parlor_client_dismiss_finish (ParlorClient *self, GAsyncResult *result, GError **error);
gboolean parlor_client_dismiss_sync (ParlorClient *self,
                                     ParlorNotice *notice,
                                     GCancellable *cancellable,
                                     GError **error);

void parlor_client_refresh (ParlorClient *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean parlor_client_refresh_finish (ParlorClient *self, GAsyncResult *result, GError **error);
gboolean parlor_client_refresh_sync (ParlorClient *self, GCancellable *cancellable, GError **error);

void parlor_client_backup (ParlorClient *self,
                           GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean parlor_client_backup_finish (ParlorClient *self, GAsyncResult *result, GError **error);
gboolean parlor_client_backup_sync (ParlorClient *self,
                                    GFile *file,
                                    GCancellable *cancellable,
                                    GError **error);

void parlor_client_restore (ParlorClient *self,
                            GFile *file,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
char *parlor_client_restore_finish (ParlorClient *self, GAsyncResult *result, GError **error);
char *parlor_client_restore_sync (ParlorClient *self,
                                  GFile *file,
                                  GCancellable *cancellable,
                                  GError **error);

G_END_DECLS
