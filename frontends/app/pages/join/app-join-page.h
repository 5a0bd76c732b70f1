/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Says where an invitation leads, and connects only when the person agrees. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_JOIN_PAGE (app_join_page_get_type ())
G_DECLARE_FINAL_TYPE (AppJoinPage, app_join_page, APP, JOIN_PAGE, GtkBox)

/* The text is empty where the invitation has yet to be pasted. */
GtkWidget *app_join_page_new (SessionSeat *seat, const char *text);
