/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks before an action that costs something. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

/* Puts each of the seat's questions in a dialog over the window, for as long as that lives. */
void app_ask_for_seat (GtkWindow *window, SessionSeat *seat);

/* One that is yet to be presented, with the responses "cancel" and "agree". */
AdwMessageDialog *
app_ask_new_dialog (GtkWindow *window, const char *heading, const char *body, const char *verb);
/* Presents one, until it is answered or the seat moves to another table. */
void app_ask_about_table (AdwMessageDialog *dialog, SessionSeat *seat, GtkWidget *focus);
