/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Hints, analysis and the overlay for the seat's table. */

#pragma once

#include "app-advice.h"
#include "app-seat.h"

G_BEGIN_DECLS

#define APP_TYPE_COACH (app_coach_get_type ())
G_DECLARE_FINAL_TYPE (AppCoach, app_coach, APP, COACH, GSimpleActionGroup)

/* Its actions are hint, and the switches analysis and overlay. It emits "advised" with a text to
 * speak, or NULL, whenever its advice changes, and "hinted" with the cell of a hint. */
AppCoach *app_coach_new (AppSeat *seat, GtkWidget *parent);

/* Looks at the table's position, if a switch is on. Call it once that position is on the screen. */
void app_coach_look (AppCoach *self);

/* Only ever about the table's present position. */
const AppAdvice *app_coach_get_advice (AppCoach *self);

/* The advice in words, or an empty string. */
char *app_coach_dup_text (AppCoach *self);

G_END_DECLS
