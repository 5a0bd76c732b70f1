/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A bar for the score of each recent round, against the figures of the ranks. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_SCORE_CHART (app_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (AppScoreChart, app_score_chart, APP, SCORE_CHART, GtkWidget)

/* The rounds are an array of ParlorRound, newest first. */
void app_score_chart_show (AppScoreChart *self, ParlorTable *table, GPtrArray *rounds);
