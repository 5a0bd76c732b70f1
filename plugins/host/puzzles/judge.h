/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Says whether a move at a puzzle is right, and answers it. No limit of time or work has a say in
 * the verdict, and the same moves always get the same answer. */

#pragma once

#include "oracle.h"
#include "puzzle.h"

typedef enum {
  PUZZLE_GOING_ON,
  PUZZLE_GONE_WRONG,
  PUZZLE_REACHED,
} PuzzleState;

typedef struct {
  PuzzleState state; /* once the answer is played */
  bool has_move;
  ParlorValue value; /* of that move, as far as it is known */
} Judgement;

/* The moves are legal, and all of the person's before the last were right.
 *
 * If the person moved last, the move is the answer: the most stubborn defence, the hardest test of
 * a hold, or the start of the refutation. There is none if the round is over or a hold is done.
 * If the person is to move, it is a hint: a right move, and of wins the fastest. */
Judgement judge_line (Oracle *oracle, const PuzzleTask *task, const MoveList *moves);

/* In these the person is to move, with so many moves left. */
bool judge_is_right (Oracle *oracle,
                     const PuzzleTask *task,
                     const Position *position,
                     unsigned n_left,
                     ParlorMove move);
void judge_list_right_moves (Oracle *oracle,
                             const PuzzleTask *task,
                             const Position *position,
                             unsigned n_left,
                             MoveList *right);

/* Plays on from the given moves by hints and answers, and returns how that ends. */
PuzzleState judge_play_out (Oracle *oracle, const PuzzleTask *task, MoveList *moves);
