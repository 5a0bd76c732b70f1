/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays the engine against itself, and records what it thought of each position. */

#include <glib.h>

#include "search.h"
#include "trainer.h"

#define MAX_OPENING_PLIES 10
/* One move in this many is a whim, so that the network also sees what bad moves lead to. */
#define WHIM_ODDS 30

static RootMove
think (Tree *tree, const Board *board, uint64_t work)
{
  Move moves[N_CELLS];
  RootMove root_moves[N_CELLS] = { 0 };
  int n_moves = board_moves (board, moves);
  Node root;

  for (int i = 0; i < n_moves; i++)
    root_moves[i].move = moves[i];
  tree->budget = budget_new (NULL, work);
  tree_root (tree, board, &root);
  search_best_move (tree, &root, root_moves, n_moves, board_room (board));
  return root_moves[0];
}

static Move
random_move (const Board *board, Random *random)
{
  Move moves[N_CELLS];

  return moves[random_below (random, board_moves (board, moves))];
}

static float
score_to_points (int score)
{
  if (score_is_proved (score))
    return score > 0 ? 1 : 0;
  return logistic ((float) score / SCORE_ONE);
}

/* Later searches saw further, so each sample takes on a share of the next one's verdict. That says
 * nothing about it where the move between them was a whim. */
static void
apply_hindsight (Sample *samples, const bool *is_whim, size_t n_samples, float hindsight)
{
  for (size_t i = n_samples - 1; i > 0; i--) {
    if (!is_whim[i - 1])
      samples[i - 1].points += hindsight * (1 - samples[i].points - samples[i - 1].points);
  }
}

static size_t
play_round (Tree *tree, PlayOptions options, Random *random, Sample samples[N_CELLS])
{
  int opening_plies = (int) random_below (random, MAX_OPENING_PLIES + 1);
  size_t n_samples = 0;
  bool is_whim[N_CELLS] = { false };
  Board board;
  Move win;

  board_start (&board);
  for (int ply = 0; ply < opening_plies; ply++)
    board_play (&board, random_move (&board, random));

  tree_clear (tree, (uint64_t) options.work * 8);

  /* The search never asks the network about a position with a win at hand. */
  while (board_result (&board) == PARLOR_UNDECIDED && !board_find_win (&board, &win)) {
    RootMove best = think (tree, &board, options.work);
    Move move = random_below (random, WHIM_ODDS) == 0 ? random_move (&board, random) : best.move;

    is_whim[n_samples] = move != best.move;
    samples[n_samples++] = (Sample) { board, score_to_points (best.score) };
    board_play (&board, move);
  }

  if (n_samples > 0)
    apply_hindsight (samples, is_whim, n_samples, (float) options.hindsight);
  return n_samples;
}

void
self_play (Network network, PlayOptions options, size_t n_samples, uint64_t seed, FILE *output)
{
  Tree *tree = tree_new (network);
  Random random = { seed };

  while (n_samples > 0 && !ferror (output)) {
    Sample samples[N_CELLS];
    size_t length = play_round (tree, options, &random, samples);

    length = MIN (length, n_samples);
    fwrite (samples, sizeof (Sample), length, output);
    n_samples -= length;
  }
  tree_free (tree);
}
