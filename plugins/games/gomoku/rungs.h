/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it for gomoku: rating, starter's advantage, skill and
 * work. Omok and renju share it. */

#pragma once

#include "parlor-plugin.h"

/* clang-format off */
static const ParlorRung rungs[] = {
  { 889, 0, 85, 0 },
  { 1031, 1, 92, 0 },
  { 1230, 3, 100, 0 },
  { 1306, 9, 110, 0 },
  { 1411, 15, 125, 0 },
  { 1588, 21, 150, 0 },
  { 1751, 19, 175, 0 },
  { 1903, 26, 200, 0 },
  { 2225, 36, 250, 0 },
  { 2495, 47, 300, 0 },
  { 2572, 66, 350, 0 },
  { 2677, 74, 400, 0 },
  { 2809, 74, 450, 0 },
  { 2945, 81, 500, 0 },
  { 3043, 77, 550, 0 },
  { 3105, 86, 600, 0 },
  { 3162, 258, 725, 738 },
  { 3238, 261, 750, 930 },
  { 3304, 278, 800, 1476 },
  { 3528, 327, 850, 2344 },
  { 3627, 305, 900, 3720 },
  { 3900, 258, 950, 5906 },
  { 4054, 276, 1000, 37500 },
  { 4091, 177, 1000, 150000 },
  { 4151, 169, 1000, 600000 },
};
/* clang-format on */
