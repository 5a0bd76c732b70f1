/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it for gomoku: rating, starter's advantage, skill and
 * work. The first six and the last three were measured apart. Omok and renju share it. */

#pragma once

#include "parlor-plugin.h"

/* clang-format off */
static const ParlorRung rungs[] = {
  { 670, 35, 0, 0 },
  { 965, 34, 50, 0 },
  { 1179, 17, 70, 0 },
  { 1332, 15, 85, 0 },
  { 1429, 18, 92, 0 },
  { 1551, 19, 100, 0 },
  { 1582, 21, 110, 0 },
  { 1692, 20, 125, 0 },
  { 1905, 25, 150, 0 },
  { 2152, 5, 175, 0 },
  { 2350, 12, 200, 0 },
  { 2636, 59, 250, 0 },
  { 2832, 79, 300, 0 },
  { 2951, 96, 350, 0 },
  { 3012, 109, 400, 0 },
  { 3183, 127, 500, 0 },
  { 3270, 127, 550, 0 },
  { 3302, 111, 600, 0 },
  { 3384, 100, 650, 0 },
  { 3457, 238, 750, 930 },
  { 3663, 253, 800, 1476 },
  { 3882, 183, 850, 2344 },
  { 4019, 175, 900, 3720 },
  { 4263, 189, 950, 5906 },
  { 4366, 276, 1000, 37500 },
  { 4403, 177, 1000, 150000 },
  { 4463, 169, 1000, 600000 },
};
/* clang-format on */
