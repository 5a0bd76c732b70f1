/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Centres a widget's children as a row of tabs. Where large text leaves no room for one row, they
 * take more, so that none is ever cut or out of sight. */

#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *app_tab_layout_new (void);
