/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What surrounds every view: the tabs, the message, the keys and the dialog. */

#pragma once

#include "ui.h"

/* The whole screen. It gives the row of the message too. */
Canvas *frame_draw (Ui *ui, Rect screen, int *message_row);

/* A column of readable width in the middle of the area. */
Rect frame_center_column (Rect area);
