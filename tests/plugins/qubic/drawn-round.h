/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All but the last move of a drawn round, which random moves would hardly ever find. */

#pragma once

#define FULL_BUT_ONE_DRAWN                                                                         \
  "2a4 1b4 3d4 2c2 1c2 4b1 4a4 4c2 2b2 2b4 3a1 3c3 4c4 2d4 3c2 1b3 2d1 1d2 3d3 1d3 2a2 2d2 "       \
  "3d2 4a3 3c1 4a2 3b1 1a1 1c3 4d1 1b1 3c4 2c1 3d1 1d4 1a2 3b2 3a4 2a3 4d4 3a3 1c4 2b3 1b2 "       \
  "2c4 3b3 4c1 3a2 1a4 1c1 4b3 2d3 1a3 4d2 4b2 3b4 2c3 2a1 4d3 4a1 1d1 4c3 4b4"
