/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A position with a tally of its lines, from which threats are read off in a few instructions.
 *
 * A line is open to a side while its opponent has no mark on it. An open line with one mark is a
 * single, with two a pair, and with three a threat. */

#pragma once

#include "cube.h"

typedef enum {
  OWN,
  OTHER
} Party;

/* The lines on which one side has at least so many marks. */
typedef struct {
  Lines one;
  Lines two;
  Lines three;
} Tally;

typedef struct {
  Cube cube;
  Tally tallies[2]; /* by Party */
} State;

static inline Tally
tally_add (Tally tally, int cell)
{
  Lines lines = cube_lines_through[cell];

  return (Tally) {
    .one = tally.one | lines,
    .two = tally.two | (tally.one & lines),
    .three = tally.three | (tally.two & lines),
  };
}

static inline State
state_new (Cube cube)
{
  State state = { .cube = cube };

  for (Cells cells = cube.own; cells != 0; cells &= cells - 1)
    state.tallies[OWN] = tally_add (state.tallies[OWN], cells_first (cells));
  for (Cells cells = cube.other; cells != 0; cells &= cells - 1)
    state.tallies[OTHER] = tally_add (state.tallies[OTHER], cells_first (cells));
  return state;
}

static inline State
state_play (const State *state, int cell)
{
  return (State) {
    cube_play (state->cube, cell),
    { state->tallies[OTHER], tally_add (state->tallies[OWN], cell) },
  };
}

/* The same marks with the other side to move. */
static inline State
state_pass (const State *state)
{
  return (State) {
    { state->cube.other, state->cube.own },
    { state->tallies[OTHER], state->tallies[OWN] },
  };
}

static inline Lines
state_singles (const State *state, Party party)
{
  return state->tallies[party].one & ~state->tallies[party].two & ~state->tallies[!party].one;
}

static inline Lines
state_pairs (const State *state, Party party)
{
  return state->tallies[party].two & ~state->tallies[party].three & ~state->tallies[!party].one;
}

static inline Lines
state_threats (const State *state, Party party)
{
  return state->tallies[party].three & ~state->tallies[!party].one;
}

/* The empty cells on any of the lines. */
static inline Cells
state_gaps (const State *state, Lines lines)
{
  Cells cells = 0;

  while (lines_any (lines))
    cells |= lines_pop (&lines);
  return cells & cube_empty (state->cube);
}

/* The empty cells where two of the lines cross. */
static inline Cells
state_crossings (const State *state, Lines lines)
{
  Cells once = 0;
  Cells twice = 0;

  while (lines_any (lines)) {
    Cells line = lines_pop (&lines);

    twice |= once & line;
    once |= line;
  }
  return twice & cube_empty (state->cube);
}

static inline Cells
state_winning_cells (const State *state, Party party)
{
  return state_gaps (state, state_threats (state, party));
}

/* Where a mark makes a threat. */
static inline Cells
state_forcing_cells (const State *state, Party party)
{
  return state_gaps (state, state_pairs (state, party));
}

/* Where a mark makes two threats. */
static inline Cells
state_forking_cells (const State *state, Party party)
{
  return state_crossings (state, state_pairs (state, party));
}

/* True once both sides have a mark on every line. */
static inline bool
state_is_dead (const State *state)
{
  Lines shared = state->tallies[OWN].one & state->tallies[OTHER].one;

  return shared[0] == UINT64_MAX && shared[1] == (UINT64_C (1) << (N_LINES - 64)) - 1;
}
