/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view in which the game is played. */

#pragma once

#include "ui.h"

extern const View board_view;
