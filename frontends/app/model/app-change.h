/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One change that the person asked of a table, which can be sent again. */

#pragma once

#include <parlor/parlor.h>

G_BEGIN_DECLS

typedef enum {
  APP_CHANGE_PLAY,
  APP_CHANGE_UNDO,
  APP_CHANGE_REDO,
  APP_CHANGE_RESIGN,
  APP_CHANGE_SET_UP,
  APP_CHANGE_CLEAR_RECORD,
} AppChangeKind;

/* It names the revision that the person saw, so it never lands on another position. */
typedef struct {
  AppChangeKind kind;
  ParlorTable *table;
  gint64 revision;
  guint starter; /* of a set-up, or 0 */
  char *moves;   /* the move to play, or a set-up's move list, or NULL */
} AppChange;

AppChange *
app_change_new (AppChangeKind kind, ParlorTable *table, guint starter, const char *moves);
void app_change_free (AppChange *self);

void app_change_send (AppChange *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean app_change_send_finish (AppChange *self, GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AppChange, app_change_free)

G_END_DECLS
