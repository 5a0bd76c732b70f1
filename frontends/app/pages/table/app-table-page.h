/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The page on which a round is played. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_TABLE_PAGE (app_table_page_get_type ())
G_DECLARE_FINAL_TYPE (AppTablePage, app_table_page, APP, TABLE_PAGE, GtkBox)

/* It follows the seat from table to table. The seat must be at one. */
GtkWidget *app_table_page_new (SessionSeat *seat);
