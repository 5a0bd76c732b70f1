/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The person's place at one table, and the actions that change its round. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

G_BEGIN_DECLS

#define APP_TYPE_SEAT (app_seat_get_type ())
G_DECLARE_FINAL_TYPE (AppSeat, app_seat, APP, SEAT, GSimpleActionGroup)

/* Its actions are undo, redo, resign, new-round and computer-starts. Each asks first
 * where it costs something, in a dialog over the window. */
AppSeat *app_seat_new (GtkWidget *window);

ParlorClient *app_seat_get_client (AppSeat *self);
void app_seat_set_client (AppSeat *self, ParlorClient *client);

/* The property "table", which is NULL until the service has answered. */
ParlorTable *app_seat_get_table (AppSeat *self);
void app_seat_set_table (AppSeat *self, ParlorTable *table);

/* Sets the table, and makes it the service's current one. */
void app_seat_select (AppSeat *self, ParlorTable *table);

/* It is a person's turn, and no move of theirs is on its way. */
gboolean app_seat_can_play (AppSeat *self);
void app_seat_play (AppSeat *self, const char *move);

/* Moves to a table, and starts a practice round there after a move list. */
void app_seat_practise (AppSeat *self, ParlorTable *table, guint starter, const char *moves);

/* Emits "record-cleared" once it is done. */
void app_seat_clear_record (AppSeat *self, ParlorTable *table);

/* The property "failure": why the last change was not made, while a retry might make it. */
const char *app_seat_get_failure (AppSeat *self);
void app_seat_retry (AppSeat *self);

/* Tells the person of an error that no retry will mend. */
void app_seat_report (AppSeat *self, const GError *error);

G_END_DECLS
