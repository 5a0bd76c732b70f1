/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Names what decides the round after a poor move, or would have after a better one. */

#pragma once

#include "board.h"
#include "parlor-plugin.h"

size_t teacher_teach (Board board, ParlorLesson *lesson, ParlorRemark *items, size_t capacity);
