/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rates moves by how quickly they are likely to prove a goal. The solver and the program that fits
 * the network both see a board through these functions. */

#pragma once

#include "history.h"
#include "layers.h"
#include "zugzwang.h"

#include <limits.h>

/* What is counted of the board after each move. Dangers are those of following up. */
enum {
  TRAIT_FORCING,
  TRAIT_REPLIES,
  TRAIT_THREATS_ON_OTHERS_ROWS,
  TRAIT_THREATS_ON_FINISHERS_ROWS,
  TRAIT_STACKED_THREATS,
  TRAIT_DANGERS,
  TRAIT_DANGERS_UP_TO_TWO,
  TRAIT_POISONED_COLUMNS,
};

/* These bring the three ratings to one scale, on which they are added. The rule counts for more on
 * a board that the network was not fitted to. */
enum {
  HISTORY_WEIGHT = 10,
  RULE_WEIGHT = FILLS_NETWORK ? 64 : 160,
};

typedef int32_t Merits __attribute__ ((vector_size (N_LANES * sizeof (int32_t))));

/* The empty cells of lines that are still open and hold two discs or more. Upright lines are left
 * out: the discs show them plainly enough. */
LANES_INLINE Lanes
promising_cells (Lanes discs, Lanes room, int step)
{
  Lanes either = discs | (discs >> step);
  Lanes both = discs & (discs >> step);
  Lanes with_two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));

  return lanes_line_cells (lanes_line_starts (room, step) & with_two, step);
}

LANES_INLINE NetworkInput
describe_board (Board board, Cells mover_threats, Cells waiter_threats, int ply, int goal)
{
  bool is_finisher = finisher_moves_at (ply);
  Cells other = is_finisher ? board.waiter : board.mover;
  Cells finisher = is_finisher ? board.mover : board.waiter;
  Cells empty = board_empty (board);
  Cells playable = board_playable (board);
  /* Lanes 0 and 1 take lines with two discs; 2 and 3 any that the side's own rows would make. */
  Lanes discs = { other, finisher, ALL_CELLS, ALL_CELLS };
  Lanes room = { other | empty, finisher | empty, other | (empty & OTHERS_ROWS) | playable,
                 finisher | (empty & FINISHERS_ROWS) | playable };
  Lanes lines = empty & (promising_cells (discs, room, STEP_FALLING) |
                         promising_cells (discs, room, STEP_ACROSS) |
                         promising_cells (discs, room, STEP_RISING));
  Lanes facts = { 0,
                  0,
                  0,
                  0,
                  other,
                  finisher,
                  is_finisher ? waiter_threats : mover_threats,
                  is_finisher ? mover_threats : waiter_threats };
  const int lift = NETWORK_ROWS - ROWS;
  const Cells seen = (EACH_BYTE >> (64 - PLANE_SIZE)) * ((1U << NETWORK_ROWS) - 1);
  const Lanes around = { 0, 0, 0, 0, seen ^ (ALL_CELLS << lift), seen ^ (ALL_CELLS << lift) };
  int goal_class = goal + N_GOAL_CLASSES / 2 - 1;

  goal_class = goal_class < 0 ? 0 : goal_class;
  goal_class = goal_class >= N_GOAL_CLASSES ? N_GOAL_CLASSES - 1 : goal_class;
  return (NetworkInput) {
    .planes = (lines | facts) << lift | around,
    .context = N_PLANES * PLANE_SIZE + 2 * goal_class + !is_finisher,
    .head = 2 * (goal > 0) + !is_finisher,
  };
}

LANES_INLINE Merits
count_trait (Lanes cells)
{
  return __builtin_convertvector (lanes_count (cells), Merits);
}

LANES_INLINE void
describe_moves (const Children *children, Lanes dangers, Cells waiter_threats, Merits *traits)
{
  /* A threat right above one of the other side's rarely comes to anything. */
  Lanes threats = children->threats & lanes_repeat (~(waiter_threats << STEP_UP));
  Lanes later_dangers = dangers & (dangers - 1);

  traits[TRAIT_FORCING] = count_trait (children->threats & children->playable);
  traits[TRAIT_REPLIES] = count_trait (children->replies);
  traits[TRAIT_THREATS_ON_OTHERS_ROWS] = count_trait (threats & OTHERS_ROWS & ~children->playable);
  traits[TRAIT_THREATS_ON_FINISHERS_ROWS] =
      count_trait (threats & FINISHERS_ROWS & ~children->playable);
  traits[TRAIT_STACKED_THREATS] = count_trait (threats & (threats >> STEP_UP));
  traits[TRAIT_DANGERS] = count_trait (dangers);
  traits[TRAIT_DANGERS_UP_TO_TWO] = count_trait (dangers ^ (later_dangers & (later_dangers - 1)));
  traits[TRAIT_POISONED_COLUMNS] =
      count_trait (children->playable & lanes_repeat (waiter_threats >> STEP_UP));
}

/* Besides being good guesses, cells that served lately lead to boards that the table knows. */
LANES_INLINE Merits
rate_by_history (const History *history, Board board)
{
  Lanes heights = lanes_count (lanes_by_column (board_occupied (board)));
  Lanes columns;

  /* Flipping each byte's sign bit keeps its order, and lets it be read without a sign. */
  memcpy (&columns, history, sizeof columns);
  columns ^= EACH_BYTE << 7;
  return HISTORY_WEIGHT *
         __builtin_convertvector ((columns >> (heights * CHAR_BIT)) & UINT8_MAX, Merits);
}

/* The weights gave the fewest nodes on random boards. */
LANES_INLINE Merits
rate_by_rule (const Merits *traits, bool is_finisher)
{
  const Merits left = { 0, 1, 2, 3, 4, 5, 6, 7 }, right = COLUMNS - 1 - left;
  /* 0, 5, 11 and 13 from the edge inwards. A comparison that holds is all ones. */
  const Merits centre = (5 & (left >= 1) & (right >= 1)) + (6 & (left >= 2) & (right >= 2)) +
                        (2 & (left >= 3) & (right >= 3));
  Merits on_own_rows =
      traits[is_finisher ? TRAIT_THREATS_ON_FINISHERS_ROWS : TRAIT_THREATS_ON_OTHERS_ROWS];

  return RULE_WEIGHT *
         (centre + 12 * traits[TRAIT_FORCING] - 2 * traits[TRAIT_REPLIES] +
          12 * (traits[TRAIT_THREATS_ON_OTHERS_ROWS] + traits[TRAIT_THREATS_ON_FINISHERS_ROWS]) +
          6 * on_own_rows + 30 * traits[TRAIT_STACKED_THREATS] - 2 * traits[TRAIT_DANGERS] -
          6 * traits[TRAIT_DANGERS_UP_TO_TWO] - 4 * traits[TRAIT_POISONED_COLUMNS]);
}

LANES_INLINE Merits
rate_by_network (const Network *network, const NetworkInput *input, const Merits *traits)
{
  alignas (64) int32_t outputs[N_OUTPUTS];
  Merits merits;

  run_network (network, input, outputs);
  memcpy (&merits, outputs, sizeof merits);
  UNROLLED
  for (int i = 0; i < N_TRAITS; i++)
    merits += traits[i] * outputs[N_LANES + i];
  return merits;
}

/* For a board's first move, with no history and no goal yet. network is optional. */
LANES_INLINE Merits
rate_board (const Network *network, Board board)
{
  bool is_finisher = finisher_moves_at (board_ply (board));
  Cells waiter_threats = board_waiter_threats (board);
  Children children = children_of (board, board_playable (board));
  NetworkInput input = describe_board (board, board_mover_threats (board), waiter_threats,
                                       board_ply (board), is_finisher ? 0 : 1);
  Merits traits[N_TRAITS];
  Merits merits;

  describe_moves (&children, follow_up (&children, board.waiter, is_finisher).dangers,
                  waiter_threats, traits);
  merits = rate_by_rule (traits, is_finisher);
  return network != NULL ? merits + rate_by_network (network, &input, traits) : merits;
}
