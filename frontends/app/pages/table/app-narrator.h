/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Gives a board in play its voice: sounds for all, and words for a screen reader. */

#pragma once

#include "board/app-board.h"
#include "session-seat.h"

#define APP_TYPE_NARRATOR (app_narrator_get_type ())
G_DECLARE_FINAL_TYPE (AppNarrator, app_narrator, APP, NARRATOR, GObject)

/* The board must outlive it. */
AppNarrator *app_narrator_new (SessionSeat *seat, AppBoard *board);
