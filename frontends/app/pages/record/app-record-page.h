/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The page with each level's statistics and finished rounds. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_RECORD_PAGE (app_record_page_get_type ())
G_DECLARE_FINAL_TYPE (AppRecordPage, app_record_page, APP, RECORD_PAGE, GtkBox)

/* It opens on the seat's table. Looking at another level does not move the seat. */
GtkWidget *app_record_page_new (SessionSeat *seat);
