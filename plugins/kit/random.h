/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded random numbers (SplitMix64). Unlike GRand, the state is one word that a search can keep
 * in a register, and any seed is a good one. */

#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

/* Spreads every bit of value over the whole word; also a good hash. */
static inline uint64_t
random_mix (uint64_t value)
{
  value = (value ^ (value >> 30)) * UINT64_C (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * UINT64_C (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

static inline uint64_t
random_next (Random *random)
{
  random->state += UINT64_C (0x9e3779b97f4a7c15);
  return random_mix (random->state);
}

/* From 0 to bound - 1. */
static inline uint32_t
random_below (Random *random, uint32_t bound)
{
  return (uint32_t) (((random_next (random) >> 32) * bound) >> 32);
}
