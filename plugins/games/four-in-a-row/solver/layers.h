/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs the network. All of it is in whole numbers, so every variant gives the same answer. */

#pragma once

#include "lanes.h"
#include "network.h"

#include <string.h>

/* As wide as a register, since the compiler keeps running sums of anything wider in memory. */
typedef int16_t Shorts __attribute__ ((vector_size (REGISTER_SIZE), may_alias));
typedef int32_t Sums __attribute__ ((vector_size (REGISTER_SIZE), may_alias));

enum {
  SHORTS_A_REGISTER = REGISTER_SIZE / sizeof (int16_t),
  SUMS_A_REGISTER = REGISTER_SIZE / sizeof (int32_t),
  FIRST_REGISTERS = N_FIRST / SHORTS_A_REGISTER,
  /* Sums that do not wait for each other. */
  N_CHAINS = REGISTER_SIZE / 16,
};

/* The inputs that are 1; all others are 0. */
typedef struct {
  Lanes planes;
  int context; /* one more input, beyond the planes */
  int head;
} NetworkInput;

/* Adds four activations, each times its weight, to each sum. */
LANES_INLINE Sums
add_products (Sums sums, const uint8_t *activations, Sums weights)
{
  int32_t packed;

  memcpy (&packed, activations, sizeof packed);
#if defined(__AVX512F__)
  return (Sums) _mm512_dpbusd_epi32 ((__m512i) sums, _mm512_set1_epi32 (packed), (__m512i) weights);
#elif defined(__AVX2__)
  return sums + (Sums) _mm256_madd_epi16 (
                    _mm256_maddubs_epi16 (_mm256_set1_epi32 (packed), (__m256i) weights),
                    _mm256_set1_epi16 (1));
#else
  typedef uint16_t Words __attribute__ ((vector_size (REGISTER_SIZE)));
  typedef uint32_t Doublewords __attribute__ ((vector_size (REGISTER_SIZE)));
  Shorts inputs = (Shorts) ((Sums) { 0 } + packed);
  Shorts pairs = (inputs & 0xff) * ((Shorts) ((Words) weights << 8) >> 8) +
                 (inputs >> 8) * ((Shorts) weights >> 8);

  return sums + ((Sums) ((Doublewords) pairs << 16) >> 16) + ((Sums) pairs >> 16);
#endif
}

LANES_INLINE uint8_t
activate (int32_t sum, int shift)
{
  int32_t value = sum >> shift;

  value = value < 0 ? 0 : value;
  return value > ACTIVATION_ONE ? ACTIVATION_ONE : value;
}

/* Lists the rows of the inputs that are 1, so that adding them up is one loop with one end. */
LANES_INLINE int
list_inputs (Lanes planes, uint16_t *rows)
{
  int n_rows = 0;

  UNROLLED
  for (int plane = 0; plane < N_PLANES; plane++) {
#if defined(__AVX512F__)
    const Lanes bit_numbers = lanes_repeat (UINT64_C (0x0706050403020100)) +
                              (Lanes) { 0, 1, 2, 3, 4, 5, 6, 7 } * UINT64_C (0x0808080808080808);
    __m512i bits = _mm512_maskz_compress_epi8 (planes[plane], (__m512i) bit_numbers);
    __m512i first_row = _mm512_set1_epi16 (plane * PLANE_SIZE);

    _mm512_storeu_si512 (
        &rows[n_rows],
        _mm512_add_epi16 (_mm512_cvtepu8_epi16 (_mm512_castsi512_si256 (bits)), first_row));
    /* No plane of the small network has more than 32 cells. */
    if (NEEDS_LARGE_NETWORK)
      _mm512_storeu_si512 (
          &rows[n_rows + 32],
          _mm512_add_epi16 (_mm512_cvtepu8_epi16 (_mm512_extracti64x4_epi64 (bits, 1)), first_row));
    n_rows += cells_count (planes[plane]);
#else
    for (Cells rest = planes[plane]; rest != 0; rest &= rest - 1)
      rows[n_rows++] = plane * PLANE_SIZE + __builtin_ctzll (rest);
#endif
  }
  return n_rows;
}

LANES_INLINE void
run_first_layer (const Network *network, const NetworkInput *input, uint8_t *activations)
{
  uint16_t rows[N_INPUTS];
  int n_rows = list_inputs (input->planes, rows);
  Shorts sums[FIRST_REGISTERS];
  alignas (64) int16_t totals[N_FIRST];

  UNROLLED
  for (int i = 0; i < FIRST_REGISTERS; i++)
    sums[i] = ((const Shorts *) network->first[input->context])[i];
  for (int row = 0; row < n_rows; row++) {
    UNROLLED
    for (int i = 0; i < FIRST_REGISTERS; i++)
      sums[i] += ((const Shorts *) network->first[rows[row]])[i];
  }
  UNROLLED
  for (int i = 0; i < FIRST_REGISTERS; i++)
    ((Shorts *) totals)[i] = sums[i];
  for (int i = 0; i < N_FIRST; i++)
    activations[i] = activate (totals[i], FIRST_SHIFT);
}

LANES_INLINE void
run_dense_layer (const uint8_t *inputs,
                 int n_inputs,
                 const WeightGroup *groups,
                 const int32_t *biases,
                 int32_t *outputs,
                 int n_outputs)
{
  const Sums *weights = (const Sums *) groups;
  int n_registers = n_outputs / SUMS_A_REGISTER;
  Sums sums[N_CHAINS][N_SECOND / SUMS_A_REGISTER] = { 0 };

  UNROLLED
  for (int group = 0; group < n_inputs / GROUP_INPUTS; group++) {
    Sums *chain = sums[group % N_CHAINS];

    UNROLLED
    for (int i = 0; i < n_registers; i++)
      chain[i] = add_products (chain[i], &inputs[group * GROUP_INPUTS], *weights++);
  }
  UNROLLED
  for (int i = 0; i < n_registers; i++) {
    Sums total = ((const Sums *) biases)[i];

    for (int chain = 0; chain < N_CHAINS; chain++)
      total += sums[chain][i];
    ((Sums *) outputs)[i] = total;
  }
}

/* Spreading four bytes over a register is free from memory, and slow from another register. */
#define KEEP_IN_MEMORY(array) __asm__ ("" : "+m"(array))

/* outputs is aligned to 64 bytes. */
LANES_INLINE void
run_network (const Network *network, const NetworkInput *input, int32_t *outputs)
{
  const NetworkHead *head = &network->heads[input->head];
  alignas (64) uint8_t first[N_FIRST];
  alignas (64) int32_t sums[N_SECOND];
  alignas (64) uint8_t second[N_SECOND];

  run_first_layer (network, input, first);
  KEEP_IN_MEMORY (first);
  run_dense_layer (first, N_FIRST, head->second[0], head->second_bias, sums, N_SECOND);
  for (int i = 0; i < N_SECOND; i++)
    second[i] = activate (sums[i], SECOND_SHIFT);
  KEEP_IN_MEMORY (second);
  run_dense_layer (second, N_SECOND, head->output, head->output_bias, outputs, N_OUTPUTS);
}
