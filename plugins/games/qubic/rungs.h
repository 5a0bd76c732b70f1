/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it: rating, starter's advantage, skill and work. */

#pragma once

#include "parlor-plugin.h"

/* clang-format off */
/* Not measured yet. */
static const ParlorRung rungs[] = {
  { 800, 30, 0, 0 },
  { 1000, 30, 100, 0 },
  { 2400, 80, 1000, 0 },
};
/* clang-format on */
