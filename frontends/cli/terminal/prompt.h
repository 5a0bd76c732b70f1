/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view that takes a line of text, typed or pasted. */

#pragma once

#include "ui.h"

/* Enter returns to the view that opened it, which must have no state, and hands over the text. The
 * request is static. */
void prompt_open (Ui *ui, const char *request, void (*take) (Ui *ui, const char *text));
