/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Drives the kernel's search, ever deeper. */

#include "search.h"

#include <glib.h>
#include <math.h>

#define FIRST_WINDOW 40

const Kernel *
kernel_for (Instructions instructions)
{
#if defined(__x86_64__)
  if (instructions >= INSTRUCTIONS_AVX512)
    return &kernel_avx512;
  if (instructions == INSTRUCTIONS_AVX2)
    return &kernel_avx2;
#endif
  return &kernel_portable;
}

void
search_deepen (Search *search, Choice *choice)
{
  int depth = MIN (choice->depth + PLY, MAX_DEPTH);
  int alpha = -SCORE_INFINITE, beta = SCORE_INFINITE;

  if (depth > 3 * PLY && !score_is_proved (choice->score)) {
    alpha = choice->score - FIRST_WINDOW;
    beta = choice->score + FIRST_WINDOW;
  }

  for (int window = 2 * FIRST_WINDOW;; window *= 2) {
    int score = search->kernel->search (search, alpha, beta, depth);

    if (search->best_move != NO_POINT)
      choice->move = search->best_move;
    if (search->budget.is_out)
      return;

    choice->score = score;
    if (score <= alpha)
      alpha = score < -MAX_EVALUATION ? -SCORE_INFINITE : score - window;
    else if (score >= beta)
      beta = score > MAX_EVALUATION ? SCORE_INFINITE : score + window;
    else
      break;
  }
  choice->depth = depth;
}

int
search_sort_moves (Search *search, const Points *moves, uint8_t list[N_CELLS])
{
  int32_t ratings[N_CELLS];
  int n_moves = points_list (*moves, list);

  search->kernel->judge (search, list, n_moves, ratings);
  for (int i = 1; i < n_moves; i++) {
    int32_t rating = ratings[i];
    uint8_t move = list[i];
    int place = i;

    for (; place > 0 && ratings[place - 1] < rating; place--) {
      ratings[place] = ratings[place - 1];
      list[place] = list[place - 1];
    }
    ratings[place] = rating;
    list[place] = move;
  }
  return n_moves;
}

/* The likeliest of the moves that are any use, or else of those that are legal. */
static Point
guess_move (Search *search, bool *is_forced)
{
  const State *state = &search->state;
  const Frame *frame = state->now;
  Points dangers = state_dangers (state);
  Points choices[] = { frame->fives[frame->mover], frame->fives[!frame->mover],
                       state_candidates (state, dangers), dangers, frame->empty };
  uint8_t moves[N_CELLS];
  int n_moves = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (choices) && n_moves == 0; i++) {
    Points allowed = state_allowed (state, frame->mover, choices[i]);

    n_moves = search_sort_moves (search, &allowed, moves);
  }
  g_assert (n_moves > 0);

  *is_forced = n_moves == 1;
  return moves[0];
}

Choice
search_choose (Search *search)
{
  bool is_forced;
  Choice choice = { guess_move (search, &is_forced) };
  Point last_hope = choice.move;
  int n_claims = 0;

  do {
    search_deepen (search, &choice);
    n_claims = score_is_proved (choice.score) ? n_claims + 1 : 0;
    if (choice.score > -SCORE_PROVED)
      last_hope = choice.move;
  } while (!search->budget.is_out && !is_forced && n_claims <= search->n_confirmations &&
           choice.depth < MAX_DEPTH);

  /* The slowest loss is a run of idle fours. The move that was hardest to refute has more hope. */
  if (choice.score <= -SCORE_PROVED && n_claims < choice.depth / PLY)
    choice.move = last_hope;
  return choice;
}

Point
search_draw_move (Search *search, const Points *moves, float temperature, Random *random)
{
  uint8_t list[N_CELLS];
  int32_t ratings[N_CELLS];
  int n_moves = points_list (*moves, list);
  Point pick = NO_POINT;
  float greatest = -INFINITY;

  /* With Gumbel noise, the greatest is a draw from the softmax. */
  search->kernel->judge (search, list, n_moves, ratings);
  for (int i = 0; i < n_moves; i++) {
    float uniform = ((float) random_below (random, 1 << 20) + 0.5F) / (1 << 20);
    float key = (float) ratings[i] / (RATING_PER_LOGIT * temperature) - logf (-logf (uniform));

    if (key > greatest) {
      greatest = key;
      pick = list[i];
    }
  }
  return pick;
}
