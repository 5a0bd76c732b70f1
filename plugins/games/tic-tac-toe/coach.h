/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts wins, blocks and forks into words and shapes. */

#pragma once

#include "parlor-plugin.h"

size_t
coach_explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity);
size_t coach_overlay (const void *position, ParlorRemark *remarks, size_t capacity);
