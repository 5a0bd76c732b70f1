/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The full-screen game. */

#pragma once

#include "session-seat.h"

gboolean terminal_game_run (SessionSeat *seat, GError **error);
