/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Answers exactly whether the attacker can force a win with so many moves of its own. Unlike the
 * other searches it also proves that there is no such win, so it leaves out only moves that are
 * sure to fail. A move more can cost a hundred times the work. */

#pragma once

#include "search.h"

/* With fewer moves to go, a search is quicker than a look into the table. */
#define SOLVER_LEAST_KEPT_MOVES 4

typedef struct {
  Search *search;
  const BoundsTable *table; /* a win takes at least an entry's lower, and at most its upper */
  /* The move that last settled a search with so many moves to go. */
  uint8_t attacks[N_CELLS];
  uint8_t defences[N_CELLS];
} Solver;

static bool solver_attack (Solver *solver, int n_moves);

/* Takes a move out of a set that is not empty, from the first of the kinds that it has. */
INLINE Point
solver_take (Points *moves, const Points *kinds, int n_kinds)
{
  Points best = *moves;
  Point move;

  for (int i = 0; i < n_kinds; i++) {
    if (points_any (*moves & kinds[i])) {
      best &= kinds[i];
      break;
    }
  }
  move = points_first (best);
  *moves ^= points_of (move);
  return move;
}

/* Whether the side to move loses to an attacker who then has so many moves. */
static bool
solver_defend (Solver *solver, int n_moves)
{
  State *state = &solver->search->state;
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points moves = state_legal_moves (state), fives = frame->fives[!us];
  Points threes = frame_any (frame, us, MAKES_THREE);
  Points blocks = frame_any (frame, !us, MAKES_THREE) | frame_any (frame, !us, MAKES_FOUR);
  /* A threat of our own leaves the attacker few moves, which makes the shortest refutation. */
  const Points kinds[] = { frame_any (frame, us, MAKES_FOUR), threes & blocks, threes,
                           points_of (solver->defences[n_moves]), blocks };

  if (!points_any (moves) || points_any (frame->fives[us]))
    return false;
  if (points_count (fives) > 1)
    return true;
  if (n_moves == 1)
    return points_any (fives & ~moves);

  moves = points_any (fives) ? moves & fives : state_narrow_answers (state, moves);
  while (points_any (moves)) {
    Point move = solver_take (&moves, kinds, G_N_ELEMENTS (kinds));
    bool is_lost;

    search_put (solver->search, move);
    is_lost = solver_attack (solver, n_moves);
    state_undo (state);
    if (!is_lost) {
      solver->defences[n_moves] = move;
      return false;
    }
  }
  return true;
}

/* The gaps in every run of five places that has two stones of the colour or more, and none of the
 * other. Only a stone on one of these makes a four, or prepares one. */
INLINE Points
solver_list_builders (const State *state, Colour colour)
{
  Points builders = { 0 };

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    for (int line = 0; line < MAX_LINES; line++) {
      unsigned own = state->lines.stones[colour][direction][line];
      unsigned room, starts, once = 0, twice = 0, places = 0;

      if ((own & (own - 1)) == 0)
        continue;
      starts = room =
          line_extent (direction, line) & ~state->lines.stones[!colour][direction][line];
      for (int i = 0; i < FIVE_LENGTH; i++) {
        starts &= room >> i;
        twice |= once & own >> i;
        once |= own >> i;
      }
      for (int i = 0; i < FIVE_LENGTH; i++)
        places |= (starts & twice) << i;
      builders |= state->patterns->lines[direction][line] & points_at_places (direction, places);
    }
  }
  return builders & state->now->empty;
}

/* Whether the fours that the side to move has now might win after any quiet move. That takes a
 * point that may become forbidden or allowed, or a defender with nowhere harmless to play. */
INLINE bool
solver_may_win_by_waiting (const State *state)
{
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points fours = frame_any (frame, us, MAKES_FOUR), suspects = state_suspects (state, !us);
  Points harmless = frame->empty & ~suspects;

  if (points_any (frame_winning_fours (frame, us) | (fours & suspects)))
    return true;
  if (!rules_forbid_double_three (state->rules, !us))
    return false;

  for (; points_any (fours); fours ^= points_of (points_first (fours)))
    harmless &= ~state->patterns->star[points_first (fours)];
  return points_count (harmless) < 2;
}

/* Holds every move that wins in so many, for a side that cannot make five. */
INLINE Points
solver_list_attacks (const State *state, int n_moves)
{
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points moves = frame->empty, fours = frame_any (frame, us, MAKES_FOUR);

  /* A single four wins only if its block is forbidden, and that point makes a four too. */
  if (n_moves == 2)
    moves =
        points_any (fours & state_suspects (state, !us)) ? fours : frame_winning_fours (frame, us);
  else if (n_moves == 3 && !points_any (frame->fives[!us]) && !solver_may_win_by_waiting (state))
    moves = solver_list_builders (state, us);

  if (points_any (frame->fives[!us]))
    moves &= frame->fives[!us];
  else if (points_any (moves))
    moves = state_narrow_answers (state, moves);
  return state_allowed (state, us, moves);
}

static bool
solver_try_attacks (Solver *solver, int n_moves)
{
  Search *search = solver->search;
  const Frame *frame = search->state.now;
  Points moves = solver_list_attacks (&search->state, n_moves);
  Points fours = frame_any (frame, frame->mover, MAKES_FOUR);
  Points threes = frame_any (frame, frame->mover, MAKES_THREE);
  const Points kinds[] = { points_of (solver->attacks[n_moves]), fours & threes, fours, threes };

  while (points_any (moves) && !search->budget.is_out) {
    Point move = solver_take (&moves, kinds, G_N_ELEMENTS (kinds));
    bool wins;

    search_put (search, move);
    wins = solver_defend (solver, n_moves - 1);
    state_undo (&search->state);
    if (wins) {
      search->best_move = solver->attacks[n_moves] = move;
      return true;
    }
  }
  return false;
}

/* Whether the side to move wins. Shorter wins are tried first, as they cost next to nothing beside
 * a longer one. A no means nothing once the budget is out. */
static bool
solver_attack (Solver *solver, int n_moves)
{
  const State *state = &solver->search->state;
  const Frame *frame = state->now;
  BoundsEntry known = { .lower = 2, .upper = N_CELLS };
  bool is_kept = n_moves >= SOLVER_LEAST_KEPT_MOVES;
  WholeKey key;

  if (points_any (frame->fives[frame->mover])) {
    solver->search->best_move = points_first (frame->fives[frame->mover]);
    return true;
  }
  if (points_count (frame->fives[!frame->mover]) > 1)
    return false;

  if (is_kept) {
    key = state_get_whole_key (state);
    bounds_table_find (solver->table, frame->key, &key, sizeof key, 0, &known);
  }
  while (known.lower <= n_moves && known.upper > n_moves && !solver->search->budget.is_out) {
    if (solver_try_attacks (solver, known.lower))
      known.upper = known.lower;
    else if (!solver->search->budget.is_out)
      known.lower++;
  }
  if (is_kept)
    bounds_table_store (solver->table, frame->key, &key, sizeof key, 0, known);
  return known.upper <= n_moves;
}
