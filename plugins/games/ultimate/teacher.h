/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "parlor-plugin.h"

size_t
teacher_teach (const void *position, ParlorLesson *lesson, ParlorRemark *items, size_t capacity);
