/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "minimax.h"

enum {
  WIDTH = BOARD_COLUMNS,
  HEIGHT = BOARD_ROWS,
  /* A round that is won on ply p scores WIN - p for the winner. */
  WIN = 100,
  N_SOLVED = 4000037, /* a prime */
};

/* Boards that were solved before, each by its whole key. */
static struct {
  guint64 key;
  int score;
} solved[N_SOLVED];

gboolean
minimax_has_room (const MinimaxRound *round, int column)
{
  return round->heights[column] < HEIGHT;
}

/* What the next disc in a column adds to the key. A column is a number with the digits 1 and 2 in
 * base two, which needs one bit more than it has rows. */
static guint64
get_key_part (const MinimaxRound *round, int column)
{
  return (guint64) (1 + round->ply % 2) << (column * (HEIGHT + 1) + round->heights[column]);
}

static void
drop (MinimaxRound *round, int column)
{
  round->key += get_key_part (round, column);
  round->discs[column][round->heights[column]++] = 1 + round->ply % 2;
  round->moves[round->ply++] = column;
}

static void
take_back (MinimaxRound *round)
{
  int column = round->moves[--round->ply];

  round->discs[column][--round->heights[column]] = 0;
  round->key -= get_key_part (round, column);
}

/* How many discs of the side to move follow a column's lowest empty cell in a direction. */
static int
count_run (const MinimaxRound *round, int column, int right, int up)
{
  int length = 0;

  for (int x = column + right, y = round->heights[column] + up;
       x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && round->discs[x][y] == 1 + round->ply % 2;
       x += right, y += up)
    length++;
  return length;
}

static gboolean
wins (const MinimaxRound *round, int column)
{
  for (int up = -1; up <= 1; up++) {
    if (count_run (round, column, 1, up) + count_run (round, column, -1, -up) >= 3)
      return TRUE;
  }
  return count_run (round, column, 0, -1) >= 3;
}

static gboolean
can_win (const MinimaxRound *round)
{
  for (int column = 0; column < WIDTH; column++) {
    if (minimax_has_room (round, column) && wins (round, column))
      return TRUE;
  }
  return FALSE;
}

static int score_move (MinimaxRound *round, int column);

static int
score_best_move (MinimaxRound *round)
{
  /* Short of a win at once, nothing is better than one with the move after. */
  int best_possible = WIN - (round->ply + 3);
  int best = -WIN;
  guint64 key = round->key;

  if (round->ply == WIDTH * HEIGHT)
    return 0;
  if (solved[key % N_SOLVED].key == key)
    return solved[key % N_SOLVED].score;

  if (can_win (round))
    best = WIN - (round->ply + 1);
  for (int column = 0; column < WIDTH && best < best_possible; column++) {
    int score = minimax_has_room (round, column) ? score_move (round, column) : -WIN;

    best = MAX (best, score);
  }
  solved[key % N_SOLVED].key = key;
  solved[key % N_SOLVED].score = best;
  return best;
}

/* The move does not win at once. */
static int
score_move (MinimaxRound *round, int column)
{
  int score;

  drop (round, column);
  score = -score_best_move (round);
  take_back (round);
  return score;
}

int
minimax_value (MinimaxRound *round, int column)
{
  int score;

  if (wins (round, column))
    return 1;
  score = score_move (round, column);
  if (score == 0)
    return 0;
  return (score > 0 ? 1 : -1) * (WIN - ABS (score) - round->ply);
}

MinimaxRound
minimax_random_round (int plies, gboolean is_careful, GRand *random)
{
  MinimaxRound round = { 0 };

  for (int n_tries = 1; round.ply < plies; n_tries++) {
    int column = g_rand_int_range (random, 0, WIDTH);

    /* A round in which no move will do is given up. */
    if (n_tries % 1000 == 0)
      round = (MinimaxRound) { 0 };
    if (!minimax_has_room (&round, column) || wins (&round, column))
      continue;
    drop (&round, column);
    if (is_careful && can_win (&round))
      take_back (&round);
  }
  return round;
}
