/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view that picks a game, with each game's board as it was left. */

#pragma once

#include "ui.h"

void picker_open (Ui *ui);
