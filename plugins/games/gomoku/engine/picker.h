/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Hands out the moves of a position, the likeliest first. */

#pragma once

#include "kit/random.h"
#include "search.h"
#include "tuning.h"

#define MAX_HISTORY 4096
#define PICKER_BLOCK 16

typedef struct {
  /* A move's rating times 256 plus its index, or INT32_MIN once it is handed out. */
  int32_t keys[N_POINTS] __attribute__ ((aligned (64)));
  uint8_t moves[N_POINTS];
  int n_moves;
  int certainty; /* the rating of a move that had all the probability */
} Picker;

/* The logarithm of the sum of the powers, with straight lines between powers of two. */
INLINE int
sum_ratings (const int32_t *ratings, int n_ratings)
{
  enum {
    RANGE = 15
  };
  int32_t best = INT32_MIN;
  uint32_t sum = 0;
  int log;

  for (int i = 0; i < n_ratings; i++)
    best = ratings[i] > best ? ratings[i] : best;
  for (int i = 0; i < n_ratings; i++) {
    int32_t above_floor = ratings[i] - best + RANGE * RATING_BIT;
    uint32_t level = above_floor < 0 ? 0 : above_floor;

    sum += (RATING_BIT + level % RATING_BIT) << level / RATING_BIT;
  }
  log = 31 - __builtin_clz (sum | RATING_BIT) - __builtin_ctz (RATING_BIT);
  return best + (log - RANGE - 1) * RATING_BIT + (int) (sum >> log);
}

INLINE void
picker_init (Picker *picker, Search *search, const Hidden *hidden, Points moves)
{
  const int16_t *history = search->history[search->state.now->mover];
  const uint8_t killer = search->killers[search->state.ply];
  const uint8_t answer = search->answers[search->state.now->mover][search->state.now->recent[0]];
  int32_t *keys = picker->keys;
  int n_moves = picker->n_moves = points_list (moves, picker->moves);

  evaluation_rate (&search->evaluation, &search->state, hidden, picker->moves, n_moves, keys);
  for (int i = 0; i < n_moves; i++)
    keys[i] += history[picker->moves[i]] * HISTORY_WEIGHT / MAX_HISTORY +
               (picker->moves[i] == killer ? KILLER_BONUS : 0) +
               (picker->moves[i] == answer ? ANSWER_BONUS : 0);
  /* A little noise at the root lets the seed choose between moves that are about as good. */
  for (int i = 0; i < n_moves && search->state.ply == search->root_ply; i++)
    keys[i] += (int) (random_mix (search->seed + picker->moves[i]) % (RATING_BIT / 2));

  picker->certainty = sum_ratings (keys, n_moves);
  for (int i = 0; i < n_moves; i++)
    keys[i] = keys[i] * 256 + i;
  for (int i = 0; i < PICKER_BLOCK; i++)
    keys[n_moves + i] = INT32_MIN;
}

/* For one move or none, which need no rating. */
INLINE void
picker_init_forced (Picker *picker, Points moves)
{
  for (int i = 0; i < PICKER_BLOCK; i++)
    picker->keys[i] = INT32_MIN;
  picker->n_moves = points_any (moves);
  picker->certainty = 0;
  if (picker->n_moves > 0) {
    picker->moves[0] = points_first (moves);
    picker->keys[0] = 0;
  }
}

/* Returns NO_POINT at the end. The surprise is minus the logarithm of the move's probability. */
INLINE Point
picker_next (Picker *picker, int *surprise)
{
  int length = (picker->n_moves + PICKER_BLOCK - 1) & -PICKER_BLOCK;
  int32_t best = INT32_MIN;

  for (int i = 0; i < length; i++)
    best = picker->keys[i] > best ? picker->keys[i] : best;
  if (best == INT32_MIN)
    return NO_POINT;

  picker->keys[best & 255] = INT32_MIN;
  *surprise = picker->certainty - (best >> 8);
  return picker->moves[best & 255];
}

INLINE void
history_reward (int16_t *history, int bonus)
{
  *history += bonus - *history * abs (bonus) / MAX_HISTORY;
}
