/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts fours, open threes, chains and forbidden points into words and shapes. */

#pragma once

#include "parlor-plugin.h"

size_t coach_explain (const void *position, ParlorMove cell, ParlorRemark *items, size_t capacity);
size_t coach_overlay (const void *position, ParlorRemark *items, size_t capacity);
size_t coach_forbidden (const void *position, ParlorRemark *items, size_t capacity);
