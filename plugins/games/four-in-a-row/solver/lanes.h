/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Eight sets of cells side by side, one for each column; a narrower board leaves some spare.
 *
 * The compiler turns the operators into whatever vector instructions it is allowed. The functions
 * here are what it cannot work out alone; every variant of one gives the same answer. */

#pragma once

#include "board.h"

#include <stddef.h>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define REGISTER_SIZE 64
#elif defined(__AVX2__)
#define REGISTER_SIZE 32
#else
#define REGISTER_SIZE 16
#endif

enum {
  N_LANES = 8
};

typedef uint64_t Lanes __attribute__ ((vector_size (N_LANES * sizeof (uint64_t))));

/* A bit for each lane. */
typedef unsigned LaneSet;

/* A vector passed to a real call goes through memory. But with a sanitizer's checks in every copy,
 * or with each lane in two words, the search would take minutes to compile. Code whose speed does
 * not matter asks for real calls too. */
#if defined(LANES_BY_CALL) || UINTPTR_MAX < UINT64_MAX
#define LANES_INLINE static inline
#define UNROLLED
#else
#define LANES_INLINE static inline __attribute__ ((always_inline))
#define UNROLLED _Pragma ("GCC unroll 32")
#endif

/* Where a register is narrower than the lanes, GCC would spread a number over them word by word in
 * memory, and then stall on reading it back. So only constants may meet lanes without this. */
LANES_INLINE Lanes
lanes_repeat (uint64_t value)
{
  typedef uint64_t Register __attribute__ ((vector_size (REGISTER_SIZE)));
  union {
    Register parts[sizeof (Lanes) / REGISTER_SIZE];
    Lanes whole;
  } repeated;

  for (size_t i = 0; i < sizeof (Lanes) / REGISTER_SIZE; i++)
    repeated.parts[i] = (Register) { 0 } + value;
  return repeated.whole;
}

LANES_INLINE Lanes
lanes_by_column (Cells cells)
{
  const Lanes shifts = { 0, 8, 16, 24, 32, 40, 48, 56 };

  return (((Lanes) { 0 } + cells_of_column (0)) << shifts) & lanes_repeat (cells);
}

/* All ones in each lane that is not empty. The top bit of a set of cells is always clear. */
LANES_INLINE Lanes
lanes_any (Lanes lanes)
{
#if defined(__AVX512F__)
  return (Lanes) (lanes != 0);
#else
  return -(-lanes >> 63);
#endif
}

LANES_INLINE LaneSet
lanes_not_empty (Lanes lanes)
{
#if defined(__AVX512F__)
  return _mm512_test_epi64_mask ((__m512i) lanes, (__m512i) lanes);
#elif defined(__AVX2__)
  union {
    Lanes whole;
    __m256d halves[2];
  } signs = { -lanes };

  return _mm256_movemask_pd (signs.halves[0]) | _mm256_movemask_pd (signs.halves[1]) << 4;
#else
  Lanes bits = lanes_any (lanes) & (Lanes) { 1, 2, 4, 8, 16, 32, 64, 128 };

  return bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7];
#endif
}

LANES_INLINE Lanes
lanes_count (Lanes lanes)
{
#if defined(__AVX512F__)
  return (Lanes) _mm512_popcnt_epi64 ((__m512i) lanes);
#else
  lanes -= (lanes >> 1) & (BOTTOM_ROW * 0x55);
  lanes = (lanes & (BOTTOM_ROW * 0x33)) + ((lanes >> 2) & (BOTTOM_ROW * 0x33));
  lanes = (lanes + (lanes >> 4)) & (BOTTOM_ROW * 0x0f);
  lanes += lanes >> 8;
  lanes += lanes >> 16;
  return (lanes + (lanes >> 32)) & 0xff;
#endif
}

/* The lesser of each lane and its mirror image. */
LANES_INLINE Lanes
lanes_least_image (Lanes lanes)
{
#if defined(__AVX512F__)
  /* Where each byte comes from. Those of spare columns are empty, like the last. */
  const uint64_t sources =
      (UINT64_C (0x0001020304050607) >> SPARE_COLUMN_BITS) | (EACH_BYTE ^ BOTTOM_ROW) * 7;
  const __m512i reversal =
      _mm512_broadcast_i32x4 (_mm_set_epi64x (sources + EACH_BYTE * 8, sources));

  return (Lanes) _mm512_min_epu64 ((__m512i) lanes,
                                   _mm512_shuffle_epi8 ((__m512i) lanes, reversal));
#else
  Lanes image = lanes << 32 | lanes >> 32;
  Lanes order;

  image = (image & 0x0000ffff0000ffff) << 16 | ((image >> 16) & 0x0000ffff0000ffff);
  image = (image & 0x00ff00ff00ff00ff) << 8 | ((image >> 8) & 0x00ff00ff00ff00ff);
  image >>= SPARE_COLUMN_BITS;
  /* Negative where the image is less. A key that fills the word must first make room for a sign. */
  order = SIZE_IS (8, 7) ? (image >> 1) - (lanes >> 1) : image - lanes;
  return lanes + ((image - lanes) & -(order >> 63));
#endif
}

/* As cells_upwards(). */
LANES_INLINE Lanes
lanes_upwards (Lanes cells)
{
  Lanes capped = cells | (BOTTOM_ROW << ROWS);

  return (capped | ~(capped - BOTTOM_ROW)) & ALL_CELLS;
}

/* As cells_line_starts(). */
LANES_INLINE Lanes
lanes_line_starts (Lanes cells, int step)
{
  Lanes pairs = cells & (cells >> step);

  return pairs & (pairs >> (2 * step));
}

/* The cells of the lines that begin at starts. */
LANES_INLINE Lanes
lanes_line_cells (Lanes starts, int step)
{
  Lanes pairs = starts | (starts << step);

  return pairs | (pairs << (2 * step));
}

LANES_INLINE Lanes
lanes_completing_along (Lanes discs, int step)
{
  Lanes two_after = (discs >> step) & (discs >> (2 * step));
  Lanes two_before = (discs << step) & (discs << (2 * step));

  return (two_before & ((discs << (3 * step)) | (discs >> step))) |
         (two_after & ((discs >> (3 * step)) | (discs << step)));
}

/* As cells_threats(). */
LANES_INLINE Lanes
lanes_threats (Lanes discs, Lanes empty)
{
  Lanes on_top = (discs << 1) & (discs << 2) & (discs << 3);

  return empty & (on_top | lanes_completing_along (discs, STEP_FALLING) |
                  lanes_completing_along (discs, STEP_ACROSS) |
                  lanes_completing_along (discs, STEP_RISING));
}

/* As cells_safe_moves(). */
LANES_INLINE Lanes
lanes_safe_moves (Lanes playable, Lanes threats)
{
  Lanes blocks = playable & threats;
  Lanes moves = blocks | (playable & ~lanes_any (blocks));

  return moves & ~(threats >> STEP_UP) & ~lanes_any (blocks & (blocks - 1));
}
