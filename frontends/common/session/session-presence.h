/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells the desktop that the person is looking at a remote table, so that its news brings no
 * notification. Each front end that shows the table queues for one name on the bus, which therefore
 * has an owner until the last of them has gone, even by crashing. */

#pragma once

#include "session-seat.h"

typedef struct SessionPresence SessionPresence;

/* Follows the seat from table to table, for as long as that is on the screen. */
SessionPresence *session_presence_new (SessionSeat *seat);
void session_presence_free (SessionPresence *self);

char *session_presence_make_name (ParlorTable *table);
