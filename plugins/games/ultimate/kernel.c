/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The arithmetic of the network. The build names it KERNEL, once for each instruction set. */

#include "network.h"

#if defined(__AVX512BW__)
#define VECTOR_SIZE 64
#elif defined(__AVX2__)
#define VECTOR_SIZE 32
#else
#define VECTOR_SIZE 16
#endif

typedef int16_t Vector __attribute__ ((vector_size (VECTOR_SIZE)));

/* As many vectors as stay in registers while rows are added to them. */
#define TILE 4
#define TILE_LENGTH (TILE * VECTOR_SIZE / 2)

static inline const Vector *
vectors_at (const int16_t *numbers, uint32_t index)
{
  return (const Vector *) &numbers[index];
}

/* Updates the sums from start on, in both halves. */
__attribute__ ((always_inline)) static inline void
update_tile (const int16_t *weights,
             const Hidden *before,
             Hidden *after,
             const Rows *added,
             const Rows *removed,
             uint32_t start)
{
  Vector first[TILE];
  Vector second[TILE];

#pragma GCC unroll 4
  for (int i = 0; i < TILE; i++) {
    first[i] = vectors_at (before->sums, start + NETWORK_HALF)[i];
    second[i] = vectors_at (before->sums, start)[i];
  }
  for (int row = 0; row < added->length; row++) {
#pragma GCC unroll 4
    for (int i = 0; i < TILE; i++) {
      first[i] += vectors_at (weights, start + added->rows[row])[i];
      second[i] += vectors_at (weights, start + (added->rows[row] ^ NETWORK_HALF))[i];
    }
  }
  for (int row = 0; row < removed->length; row++) {
#pragma GCC unroll 4
    for (int i = 0; i < TILE; i++) {
      first[i] -= vectors_at (weights, start + removed->rows[row])[i];
      second[i] -= vectors_at (weights, start + (removed->rows[row] ^ NETWORK_HALF))[i];
    }
  }
#pragma GCC unroll 4
  for (int i = 0; i < TILE; i++) {
    ((Vector *) &after->sums[start])[i] = first[i];
    ((Vector *) &after->sums[start + NETWORK_HALF])[i] = second[i];
  }
}

/* Each unit is clipped to between 0 and 1, and squared. Multiplying it by its weight first keeps
 * every factor within 16 bits, so that the compiler can use a multiply-and-add instruction. */
static inline int32_t
output (const int16_t *sums, const int16_t *biases, const int16_t *weights)
{
  int32_t total = 0;

  for (int i = 0; i < NETWORK_WIDTH; i++) {
    int16_t unit = (int16_t) (sums[i] + biases[i]);

    unit = unit < 0 ? 0 : unit;
    unit = unit > HIDDEN_ONE ? HIDDEN_ONE : unit;
    total += (int16_t) (unit * weights[i]) * unit;
  }
  return total;
}

int32_t
KERNEL (const int16_t *weights,
        const Hidden *before,
        Hidden *after,
        const Rows *added,
        const Rows *removed,
        int head)
{
  for (uint32_t start = 0; start < NETWORK_HALF; start += TILE_LENGTH)
    update_tile (weights, before, after, added, removed, start);

  return output (after->sums, &weights[WEIGHTS_BIASES + head * NETWORK_WIDTH],
                 &weights[WEIGHTS_OUTPUTS + head * NETWORK_WIDTH]);
}
