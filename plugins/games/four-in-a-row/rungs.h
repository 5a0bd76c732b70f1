/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it: rating, starter's advantage, skill and work. */

#pragma once

#include "parlor-plugin.h"
#include "size.h"

/* clang-format off */
#if IS_STANDARD_SIZE
static const ParlorRung rungs[] = {
  { 799, 40, 85, 0 },
  { 1028, 42, 100, 0 },
  { 1115, 49, 150, 0 },
  { 1266, 52, 200, 0 },
  { 1413, 46, 250, 0 },
  { 1574, 40, 300, 0 },
  { 1657, 34, 350, 0 },
  { 1730, 34, 400, 0 },
  { 1781, 33, 450, 0 },
  { 1871, 28, 500, 0 },
  { 2011, 27, 550, 0 },
  { 2072, 16, 600, 0 },
  { 2131, 8, 650, 0 },
  { 2225, 6, 700, 0 },
  { 2306, 64, 750, 0 },
  { 2449, 120, 800, 0 },
  { 2544, 184, 850, 0 },
  { 2591, 311, 900, 0 },
  { 2681, 369, 950, 0 },
  { 2700, 400, 1000, 0 },
};
#elif SIZE_IS(5, 4)
static const ParlorRung rungs[] = {
  { 889, 39, 85, 0 },
  { 1009, 39, 100, 0 },
  { 1043, 41, 150, 0 },
  { 1124, 37, 200, 0 },
  { 1206, 24, 250, 0 },
  { 1307, 9, 300, 0 },
  { 1346, 0, 350, 0 },
  { 1386, 0, 400, 0 },
  { 1455, 0, 500, 0 },
  { 1512, 0, 550, 0 },
  { 1561, 0, 650, 0 },
  { 1619, 0, 700, 0 },
  { 1708, 0, 800, 0 },
  { 1785, 0, 850, 0 },
  { 1799, 0, 900, 0 },
  { 1814, 0, 1000, 0 },
};
#elif SIZE_IS(6, 5)
/* Not measured yet. */
static const ParlorRung rungs[] = {
  { 800, 30, 0, 0 },
  { 1000, 30, 100, 0 },
  { 2400, 80, 1000, 0 },
};
#elif SIZE_IS(8, 7)
/* Not measured yet. */
static const ParlorRung rungs[] = {
  { 800, 30, 0, 0 },
  { 1000, 30, 100, 0 },
  { 2400, 80, 1000, 0 },
};
#endif
/* clang-format on */
