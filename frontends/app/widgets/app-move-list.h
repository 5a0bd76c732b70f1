/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The moves of a round, each with its player's piece and perhaps a verdict. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_MOVE_LIST (app_move_list_get_type ())
G_DECLARE_FINAL_TYPE (AppMoveList, app_move_list, APP, MOVE_LIST, AdwBin)

/* It emits "picked" with the number of moves up to one that the person picks. */
void app_move_list_show (AppMoveList *self,
                         ParlorGame *game,
                         ParlorPosition *position,
                         ParlorTable *table);

/* Only the moves after the stem, which are then numbered and counted from 1. */
void app_move_list_show_line (
    AppMoveList *self, ParlorGame *game, ParlorPosition *position, guint stem, ParlorTable *table);

/* Marks the moves with an array of ParlorReviewStep, which may have gaps. */
void app_move_list_show_verdicts (AppMoveList *self, GPtrArray *steps);

/* Highlights the move that leads to the position after so many moves, and keeps it in sight. */
void app_move_list_select (AppMoveList *self, guint n_moves);
