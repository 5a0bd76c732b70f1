/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rounds that enter and leave the window: by the clipboard, by files, and by being dropped. */

#pragma once

#include "app-page-stack.h"
#include "session-seat.h"

/* Gives the window the actions round.copy, paste, open and save. A round that comes in is reviewed,
 * and the one that goes out is that of the top page. An invitation can come in the same ways. */
void app_transfer_attach (GtkWindow *window, AppPageStack *pages, SessionSeat *seat);
