/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One thread's alpha-beta search. It prunes, so a win or loss in its scores is only a claim. */

#pragma once

#include "evaluation.h"
#include "kit/bounds-table.h"
#include "kit/budget.h"
#include "kit/processor.h"
#include "kit/random.h"
#include "kit/score.h"
#include "table.h"

/* Depths count fractions of a ply. */
#define PLY 16
#define MAX_DEPTH (60 * PLY)

/* A position in which so many threats, or fewer, win nothing. */
typedef struct {
  uint32_t check : 24;
  uint32_t n_threats : 8;
} DeadEnd;
#define N_DEAD_ENDS (1 << 14)
#define ANY_THREATS 255

typedef struct Search Search;

/* The build compiles these once for each instruction set. All look at the search's state. */
typedef struct {
  /* Starts from a position. */
  void (*set) (Search *search, const Board *board);
  /* The part of that which can_win() needs. */
  void (*set_state) (Search *search, const Board *board);
  /* Puts a stone down, which is a unit of work. */
  void (*put) (Search *search, Point point);
  /* Returns the score, with plies counted from the position that was set. A move that is better
   * than alpha is left in best_move, even if the budget runs out later. */
  int (*search) (Search *search, int alpha, int beta, int depth);
  /* Proves a win by fours alone, within about this much work. Returns its plies or 0, and leaves
   * its first move in best_move. */
  int (*find_fours) (Search *search, int work);
  /* The same with threes too, which is only a claim. */
  int (*find_threats) (Search *search, int work);
  /* Whether the side to move wins with at most so many moves. The answer is exact, but for a no
   * once the budget is out. Unless the table knew of the win, its first move is left in best_move.
   */
  bool (*can_win) (Search *search, const BoundsTable *table, int n_moves);
  /* Returns the network's score, and fills in its rating of each move. */
  int (*judge) (Search *search, const uint8_t *moves, int n_moves, int32_t *ratings);
} Kernel;

extern const Kernel kernel_portable, kernel_avx2, kernel_avx512;

struct Search {
  State state;
  Evaluation evaluation;
  const Kernel *kernel;
  const Patterns *patterns;
  const Network *network;
  const Table *table;
  Budget budget;       /* a unit of work is a stone put down */
  uint64_t seed;       /* breaks ties at the root */
  int n_confirmations; /* iterations for which a claim must stand before it ends the search */
  int root_ply;
  Point best_move;
  int16_t history[2][N_POINTS]; /* how often a move was best of late */
  /* The last move that refuted one: at each ply, and after each move. */
  uint8_t killers[N_CELLS + 1];
  uint8_t answers[2][N_POINTS];
  DeadEnd dead_ends[N_DEAD_ENDS];
};

/* What a search has settled on. */
typedef struct {
  Point move;
  int score;
  int depth;
} Choice;

/* For the kernel. All else calls its put(), which has the processor's best instructions. */
static inline void
search_put (Search *search, Point point)
{
  state_put (&search->state, point);
  budget_spend (&search->budget);
}

const Kernel *kernel_for (Instructions instructions);

/* Searches a ply deeper than the choice was, and updates it. The position must be undecided. */
void search_deepen (Search *search, Choice *choice);
/* Deepens until the budget is out or nothing more can be learned. The move is always legal. */
Choice search_choose (Search *search);
/* Lists the moves, the network's likeliest first, and returns their count. */
int search_sort_moves (Search *search, const Points *moves, uint8_t list[N_CELLS]);
/* Draws one of the moves by the network's odds, which a temperature above 1 evens out. NO_POINT if
 * there is none. */
Point search_draw_move (Search *search, const Points *moves, float temperature, Random *random);
