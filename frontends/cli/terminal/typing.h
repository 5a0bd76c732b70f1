/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lets a cell be typed, in the views that have a board. */

#pragma once

#include "ui.h"

/* What a key comes to: itself, nothing, PRESS_TYPED, or the letter whose shortcut is wanted. */
Press typing_filter (Ui *ui, Press press);

/* Whether a key begins a cell, so that its shortcut needs Enter after it. */
gboolean typing_takes (const Ui *ui, guint key);
