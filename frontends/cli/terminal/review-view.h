/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view that steps through a finished round, with the coach's verdict on each move. */

#pragma once

#include "ui.h"

/* With NULL, the table's finished round, or else its newest. */
void review_view_open (Ui *ui, ParlorRound *round);
