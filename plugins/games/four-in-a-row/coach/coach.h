/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What can be said of a move or a board without searching. */

#pragma once

#include "board.h"
#include "parlor-plugin.h"

size_t coach_explain (Board board, int column, ParlorRemark *items, size_t capacity);
size_t coach_show_threats (Board board, ParlorRemark *items, size_t capacity);
