/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The page on which a finished round is stepped through and judged. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_REVIEW_PAGE (app_review_page_get_type ())
G_DECLARE_FINAL_TYPE (AppReviewPage, app_review_page, APP, REVIEW_PAGE, GtkBox)

GtkWidget *app_review_page_new (SessionSeat *seat,
                                ParlorTable *table,
                                guint starter,
                                const char *const *moves);
