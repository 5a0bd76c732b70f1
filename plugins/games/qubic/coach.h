/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach. The functions keep the promises of their namesakes in ParlorPlugin. */

#pragma once

#include "parlor-plugin.h"

size_t coach_explain (const void *position, ParlorMove move, ParlorRemark *items, size_t capacity);
size_t coach_overlay (const void *position, ParlorRemark *items, size_t capacity);
