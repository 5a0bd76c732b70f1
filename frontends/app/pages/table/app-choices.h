/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A menu of what can be chosen at the seat's table. It hides where there is nothing. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_CHOICES (app_choices_get_type ())
G_DECLARE_FINAL_TYPE (AppChoices, app_choices, APP, CHOICES, AdwBin)

void app_choices_set_seat (AppChoices *self, SessionSeat *seat);
