/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns a change into its call. */

#include "app-change.h"

AppChange *
app_change_new (AppChangeKind kind, ParlorTable *table, guint starter, const char *moves)
{
  AppChange *self = g_new (AppChange, 1);

  *self = (AppChange){ kind, g_object_ref (table), parlor_table_get_revision (table), starter,
                       g_strdup (moves) };
  return self;
}

void
app_change_free (AppChange *self)
{
  g_object_unref (self->table);
  g_free (self->moves);
  g_free (self);
}

void
app_change_send (AppChange *self, GAsyncReadyCallback callback, gpointer user_data)
{
  switch (self->kind) {
  case APP_CHANGE_PLAY:
    parlor_table_play_at (self->table, self->revision, self->moves, NULL, callback, user_data);
    break;
  case APP_CHANGE_UNDO:
    parlor_table_undo_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case APP_CHANGE_REDO:
    parlor_table_redo_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case APP_CHANGE_RESIGN:
    parlor_table_resign_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case APP_CHANGE_SET_UP:
    parlor_table_set_up_at (self->table, self->revision, self->starter, self->moves, NULL, callback,
                            user_data);
    break;
  case APP_CHANGE_CLEAR_RECORD:
    parlor_table_clear_record (self->table, NULL, callback, user_data);
    break;
  }
}

gboolean
app_change_send_finish (AppChange *self, GAsyncResult *result, GError **error)
{
  g_autofree char *answer = NULL;

  switch (self->kind) {
  case APP_CHANGE_PLAY:
    answer = parlor_table_play_at_finish (self->table, result, error);
    return answer != NULL;
  case APP_CHANGE_UNDO:
    return parlor_table_undo_at_finish (self->table, result, error);
  case APP_CHANGE_REDO:
    return parlor_table_redo_at_finish (self->table, result, error);
  case APP_CHANGE_RESIGN:
    return parlor_table_resign_at_finish (self->table, result, error);
  case APP_CHANGE_SET_UP:
    return parlor_table_set_up_at_finish (self->table, result, error);
  case APP_CHANGE_CLEAR_RECORD:
    return parlor_table_clear_record_finish (self->table, result, error);
  }
  g_assert_not_reached ();
}
