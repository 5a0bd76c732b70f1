/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it: rating, starter's advantage, skill and work. */

#pragma once

#include "parlor-plugin.h"

/* clang-format off */
static const ParlorRung rungs[] = {
  { 872, 15, 85, 0 },
  { 1100, 25, 100, 0 },
  { 1284, 24, 150, 0 },
  { 1540, 29, 200, 0 },
  { 1727, 35, 250, 0 },
  { 1955, 30, 300, 0 },
  { 2114, 36, 350, 0 },
  { 2209, 40, 400, 0 },
  { 2256, 63, 500, 0 },
  { 2380, 68, 550, 0 },
  { 2491, 86, 600, 0 },
  { 2569, 65, 650, 0 },
  { 2625, 39, 700, 0 },
  { 2681, 102, 750, 3100 },
  { 2760, 135, 800, 4922 },
  { 2935, 207, 850, 7813 },
  { 3213, 391, 900, 12402 },
  { 3336, 400, 950, 19686 },
  { 3351, 400, 1000, 2000000 },
};
/* clang-format on */
