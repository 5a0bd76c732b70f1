/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Connections that have come in and are not yet known to be a friend's. Anybody can make one, so
 * their number and their time are limited. */

#pragma once

#include "link/channel.h"

typedef struct Reception Reception;

/* Returns true if it has taken the channel, or else gives the reason for refusing it. */
typedef bool (*AdmitFunc) (Channel *channel,
                           const Message *hello,
                           Reason *reason,
                           gpointer user_data);

Reception *reception_new (AdmitFunc admit, gpointer user_data);

void reception_add (Reception *self, GSocketConnection *connection);
