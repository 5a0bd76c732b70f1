/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The keys and clicks that choose a cell, on the table's board or on one that is studied. */

#pragma once

#include "ui.h"

/* FALSE if the press is none of these. If it chooses a move, legal or not, that is the caller's. */
gboolean aim_press (Ui *ui, ParlorPosition *position, Press press, char **move);
