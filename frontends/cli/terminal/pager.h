/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view of a long text: the help, or the board in words. */

#pragma once

#include "ui.h"

void pager_open_help (Ui *ui);
void pager_open_text (Ui *ui, const char *text);
