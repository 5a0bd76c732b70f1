/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round to look back on, or a board to study on. */

#pragma once

#include "session-review.h"

#include <adwaita.h>

#define APP_TYPE_REVIEW_PAGE (app_review_page_get_type ())
G_DECLARE_FINAL_TYPE (AppReviewPage, app_review_page, APP, REVIEW_PAGE, GtkBox)

GtkWidget *app_review_page_new (SessionSeat *seat, SessionRound *round);
SessionReview *app_review_page_get_review (AppReviewPage *self);
