/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view of the link to a friend: inviting, joining, a new address, and leaving. It takes the
 * board's place at a remote table that has no friend. */

#pragma once

#include "ui.h"

extern const View friend_view;

/* Goes to the game's remote table, or from its board to this view. */
void friend_view_open (Ui *ui);
/* From the home view, opens a prompt for text that is being pasted. */
void friend_view_open_paste (Ui *ui);
