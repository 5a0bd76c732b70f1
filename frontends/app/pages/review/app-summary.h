/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How well each side played, and a button for each lesson. */

#pragma once

#include "session-review.h"

#include <adwaita.h>

#define APP_TYPE_SUMMARY (app_summary_get_type ())
G_DECLARE_FINAL_TYPE (AppSummary, app_summary, APP, SUMMARY, GtkBox)

/* It follows the review for as long as both live. */
void app_summary_follow (AppSummary *self, SessionReview *review);
