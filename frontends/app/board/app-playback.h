/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows a table's positions on a view, one move at a time. */

#pragma once

#include "app-board-view.h"

#define APP_TYPE_PLAYBACK (app_playback_get_type ())
G_DECLARE_FINAL_TYPE (AppPlayback, app_playback, APP, PLAYBACK, GObject)

/* Signals:
 *
 * "landed" (position, index): the piece of that move has touched the board.
 * "shown": the view holds another position. */
AppPlayback *app_playback_new (AppBoardView *view);

/* Shows a position at once, and forgets those that were waiting. */
void app_playback_jump (AppPlayback *self, ParlorGame *game, ParlorPosition *position);

/* Shows a position after those before it, with the moves that lead there. */
void app_playback_queue (AppPlayback *self, ParlorPosition *position);

/* The view holds the last position that was given. */
gboolean app_playback_is_current (AppPlayback *self);

/* Drops the positions that have yet to be shown. */
void app_playback_stop (AppPlayback *self);
