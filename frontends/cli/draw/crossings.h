/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The lines and the labels of a board whose pieces lie where the lines cross. */

#pragma once

#include "layout.h"

/* The labels of the cursor's row and column stand out. It may be NULL. */
void crossings_draw (Canvas *canvas, const Layout *layout, const char *cursor);
