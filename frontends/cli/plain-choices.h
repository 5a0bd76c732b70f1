/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The plain game's lists of choices, and its account of the person's progress. */

#pragma once

#include "session-seat.h"

/* Lists what can be chosen at the seat's table; or takes the choice whose number was typed. */
gboolean plain_choices_choose (SessionSeat *seat, const char *typed, GError **error);

void plain_choices_tell_progress (SessionSeat *seat);
