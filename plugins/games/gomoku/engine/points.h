/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Sets of points, each one vector. */

#pragma once

#include "rules/lines.h"

typedef uint64_t Points __attribute__ ((vector_size (32), aligned (32)));

/* A vector's calling convention depends on the instruction set, so none may leave its file. With a
 * sanitizer's checks in every copy, or with no optimiser, inlining only slows the compiler. */
#if defined(POINTS_BY_CALL) || !defined(__OPTIMIZE__)
#define INLINE static inline
#else
#define INLINE __attribute__ ((always_inline)) static inline
#endif

INLINE Points
points_of (Point point)
{
  Points points = { 0 };

  points[point >> 6] = UINT64_C (1) << (point & 63);
  return points;
}

INLINE bool
points_any (Points points)
{
#ifdef __AVX2__
  typedef long long Words __attribute__ ((vector_size (32)));

  return !__builtin_ia32_ptestz256 ((Words) points, (Words) points);
#else
  return (points[0] | points[1] | points[2] | points[3]) != 0;
#endif
}

INLINE bool
points_has (Points points, Point point)
{
  return (points[point >> 6] >> (point & 63) & 1) != 0;
}

INLINE int
points_count (Points points)
{
  return __builtin_popcountll (points[0]) + __builtin_popcountll (points[1]) +
         __builtin_popcountll (points[2]) + __builtin_popcountll (points[3]);
}

/* Of a set that is not empty. */
INLINE Point
points_first (Points points)
{
  int word = __builtin_ctz ((points[0] != 0) | (points[1] != 0) << 1 | (points[2] != 0) << 2 | 8);

  return 64 * word + __builtin_ctzll (points[word]);
}

/* Fills in the points in rising order, and returns their count. */
INLINE int
points_list (Points points, uint8_t list[N_CELLS])
{
  int length = 0;

  for (int word = 0; word < 4; word++) {
    for (uint64_t bits = points[word]; bits != 0; bits &= bits - 1)
      list[length++] = 64 * word + __builtin_ctzll (bits);
  }
  return length;
}

/* Every point, on any line of the direction, that has one of these places. */
INLINE Points
points_at_places (Direction direction, uint16_t places)
{
  typedef uint16_t Rows __attribute__ ((vector_size (32)));
  typedef int16_t SignedRows __attribute__ ((vector_size (32)));
  const Points row_to_sign = { 0x1000200040008000, 0x0100020004000800, 0x0010002000400080,
                               0x0001000200040008 };
  Rows rows = (Rows) { 0 } + places;

  /* A place is a column, except on an upward line. There each row moves its own bit of the places
   * to the sign, and spreads that over its columns. */
  if (direction != UPWARD)
    return (Points) rows;
  return (Points) ((SignedRows) (rows * (Rows) row_to_sign) >> 15);
}
