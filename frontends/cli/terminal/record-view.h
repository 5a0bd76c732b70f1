/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view of a table's statistics and history. */

#pragma once

#include "ui.h"

void record_view_open (Ui *ui);
