/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round to look back on, or a board to study on. */

#pragma once

#include "ui.h"

/* The round must be of the table's game. */
void review_view_open (Ui *ui, SessionRound *round);
