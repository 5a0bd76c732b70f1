/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The game line by line, in words: for screen readers, pipes and dumb terminals. */

#pragma once

#include "session-seat.h"

gboolean plain_game_run (SessionSeat *seat, GError **error);
