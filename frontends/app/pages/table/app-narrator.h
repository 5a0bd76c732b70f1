/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Gives a board in play its voice: sounds for all, and words for a screen reader. */

#pragma once

#include "board/app-board.h"
#include "session-seat.h"

typedef struct AppNarrator AppNarrator;

/* The board must outlive it. */
AppNarrator *app_narrator_new (SessionSeat *seat, AppBoard *board);
void app_narrator_free (AppNarrator *self);

/* Says a text in one breath with the last moves, once those are on the board. */
void app_narrator_add (AppNarrator *self, const char *text);
