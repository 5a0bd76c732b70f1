/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lists to choose from: what the table offers, and under the person's progress what to practise. */

#pragma once

#include "ui.h"

void choices_view_open (Ui *ui);
void choices_view_open_progress (Ui *ui);
