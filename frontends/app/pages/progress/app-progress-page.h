/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The person's ratings at the seat's game, how well they have played, and what to practise. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_PROGRESS_PAGE (app_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (AppProgressPage, app_progress_page, APP, PROGRESS_PAGE, GtkBox)

GtkWidget *app_progress_page_new (SessionSeat *seat);
