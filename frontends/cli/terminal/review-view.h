/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round to look back on, or a board to study on. */

#pragma once

#include "ui.h"

/* The round must be of the table's game. */
void review_view_open (Ui *ui, SessionRound *round);
void review_view_open_past (Ui *ui, ParlorRound *past);
/* The table's round if that is over, and else the newest in its history. */
void review_view_open_last (Ui *ui);
