/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes a GtkFlowBox safe from keys that come before its first frame. */

#pragma once

#include <gtk/gtk.h>

/* Every flow box that can take the focus needs this. */
void app_flow_box_guard (GtkFlowBox *box);
