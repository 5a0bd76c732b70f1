/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Names what decides the round after a poor move: a four, an open three, or a chain of them. */

#pragma once

#include "parlor-plugin.h"

size_t
teacher_teach (const void *position, ParlorLesson *lesson, ParlorRemark *items, size_t capacity);
