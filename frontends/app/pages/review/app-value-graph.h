/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The value of a round for player 1, move by move, with its mistakes. */

#pragma once

#include "session-round.h"

#include <adwaita.h>

#define APP_TYPE_VALUE_GRAPH (app_value_graph_get_type ())
G_DECLARE_FINAL_TYPE (AppValueGraph, app_value_graph, APP, VALUE_GRAPH, GtkWidget)

/* The steps are an array of ParlorReviewStep. It emits "picked" with a number of moves. */
void app_value_graph_show (AppValueGraph *self, GPtrArray *steps, SessionRound *round);
void app_value_graph_select (AppValueGraph *self, guint n_moves);
