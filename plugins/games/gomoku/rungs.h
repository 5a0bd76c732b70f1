/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's scale, as bench-rival printed it for gomoku: rating, starter's advantage, skill and
 * work. The last three were measured apart. Omok and renju share it. */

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
  { 1610, 32, 125, 0 },
  { 1706, 30, 150, 0 },
  { 1804, 29, 175, 0 },
  { 1914, 35, 200, 0 },
  { 2127, 53, 250, 0 },
  { 2294, 61, 300, 0 },
  { 2391, 67, 350, 0 },
  { 2478, 72, 400, 0 },
  { 2666, 73, 450, 0 },
  { 2772, 107, 500, 0 },
  { 2871, 149, 550, 0 },
  { 2919, 188, 650, 0 },
  { 3058, 58, 750, 930 },
  { 3249, 99, 800, 1476 },
  { 3575, 130, 850, 2344 },
  { 3775, 200, 900, 3720 },
  { 4006, 279, 950, 5906 },
  { 4145, 276, 1000, 37500 },
  { 4182, 177, 1000, 150000 },
  { 4242, 169, 1000, 600000 },
};
/* clang-format on */
