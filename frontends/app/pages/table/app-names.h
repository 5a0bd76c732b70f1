/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks what the two players at the seat's table are called. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

void app_names_ask (GtkWindow *window, SessionSeat *seat);
