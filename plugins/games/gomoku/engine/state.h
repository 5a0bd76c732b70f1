/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A position under search, with what a stone of either colour would make on every point. */

#pragma once

#include "patterns.h"
#include "rules/board.h"

#include <string.h>

/* A stone of each side can rule out no more points than this: two, and the lines through one. */
#define MAX_RULED_OUT (2 + N_DIRECTIONS * (BOARD_SIZE - 1))

/* A move writes a new frame, so that taking it back is next to free. */
typedef struct {
  Points shapes[2][N_DIRECTIONS][N_SHAPES];
  Points fives[2];
  Points empty;
  Points near; /* to a stone */
  uint64_t key;
  uint64_t neighbours; /* for each direction 16 bits: the gaps from 4 before the move to 4 after */
  uint8_t recent[2];
  Colour mover;
} Frame;

typedef struct {
  Frame frames[N_CELLS + 1];
  Frame *now;
  Lines lines;
  const Patterns *patterns;
  RuleSet rules;
  int ply;         /* moves since state_set() */
  int settled_ply; /* no move up to this ply was taken back since the evaluation last looked */
} State;

/* The whole position, for tables on which a proof rests. It is never all zeros. */
typedef struct {
  uint16_t rows[2][BOARD_SIZE + 1];
} WholeKey;

INLINE void
frame_replace_stretch (Points to[N_SHAPES],
                       const Points from[N_SHAPES],
                       Direction direction,
                       Points stretch,
                       Pattern pattern)
{
#pragma GCC unroll 4
  for (Shape shape = 0; shape < N_SHAPES; shape++)
    to[shape] = (from[shape] & ~stretch) |
                (points_at_places (direction, pattern_places (pattern, shape)) & stretch);
}

INLINE Points
frame_any (const Frame *frame, Colour colour, Shape shape)
{
  return frame->shapes[colour][0][shape] | frame->shapes[colour][1][shape] |
         frame->shapes[colour][2][shape] | frame->shapes[colour][3][shape];
}

/* The points that make the shape in two directions or more. */
INLINE Points
frame_twice (const Frame *frame, Colour colour, Shape shape)
{
  Points a = frame->shapes[colour][0][shape], b = frame->shapes[colour][1][shape];
  Points c = frame->shapes[colour][2][shape], d = frame->shapes[colour][3][shape];

  return (a & b) | (c & d) | ((a | b) & (c | d));
}

/* The points that leave two places for a five. Some may be forbidden. */
INLINE Points
frame_winning_fours (const Frame *frame, Colour colour)
{
  return frame_any (frame, colour, MAKES_OPEN_FOUR) | frame_twice (frame, colour, MAKES_FOUR);
}

/* The stone joins one stretch of its own colour, and cuts one of the other's in two. */
INLINE void
state_update_line (State *state, Frame *next, Point point, Direction direction)
{
  const Frame *frame = state->now;
  const Pattern *const *stretches = state->patterns->of_colour;
  Colour us = frame->mover, them = !us;
  int line = point_line (point, direction), place = point_place (point, direction);
  Points on_line = state->patterns->lines[direction][line];
  unsigned extent = line_extent (direction, line);
  unsigned own = state->lines.stones[us][direction][line] |= 1U << place;
  unsigned other = state->lines.stones[them][direction][line];
  Span joined = span_around (extent & ~other, place);
  Span cut = span_around (extent & ~own, place);

  frame_replace_stretch (next->shapes[us][direction], frame->shapes[us][direction], direction,
                         on_line & points_at_places (direction, span_bits (joined)),
                         patterns_look_up (stretches[us], own, joined));
  frame_replace_stretch (
      next->shapes[them][direction], frame->shapes[them][direction], direction,
      on_line & points_at_places (direction, span_bits (cut)),
      patterns_look_up (stretches[them], other, (Span) { cut.start, place }) |
          patterns_look_up (stretches[them], other, (Span) { place + 1, cut.end }));
  next->neighbours |= (uint64_t) ((extent & ~(own | other)) << 4 >> place & 0x1ff)
                      << 16 * direction;
}

INLINE uint64_t
state_key_after (const State *state, Point point)
{
  return state->now->key ^ state->patterns->keys[state->now->mover][point];
}

INLINE WholeKey
state_get_whole_key (const State *state)
{
  WholeKey key = { .rows[BLACK][BOARD_SIZE] = 1 };

  for (Colour colour = BLACK; colour <= WHITE; colour++)
    memcpy (key.rows[colour], state->lines.stones[colour][ACROSS], BOARD_SIZE * sizeof (uint16_t));
  return key;
}

INLINE void
state_put (State *state, Point point)
{
  const Frame *frame = state->now;
  Frame *next = state->now + 1;

  next->neighbours = 0;
  state_update_line (state, next, point, ACROSS);
  state_update_line (state, next, point, UPWARD);
  state_update_line (state, next, point, RISING);
  state_update_line (state, next, point, FALLING);
  next->fives[BLACK] = frame_any (next, BLACK, MAKES_FIVE);
  next->fives[WHITE] = frame_any (next, WHITE, MAKES_FIVE);
  next->empty = frame->empty & ~state->patterns->single[point];
  next->near = frame->near | state->patterns->around[point];
  next->key = state_key_after (state, point);
  next->recent[0] = point;
  next->recent[1] = frame->recent[0];
  next->mover = !frame->mover;
  state->now = next;
  state->ply++;
}

static inline void
state_set (State *state, const Patterns *patterns, const Board *board)
{
  Frame *first = &state->frames[0];

  state->patterns = patterns;
  state->rules = board->rules;
  state->lines = (Lines) { 0 };
  state->now = first;
  *first = (Frame) { .empty = patterns->board };

  for (int cell = 0; cell < N_CELLS; cell++) {
    Point point = point_from_cell (cell);

    if (lines_is_empty (&board->lines, point))
      continue;
    state->now->mover = lines_has (&board->lines, BLACK, point) ? BLACK : WHITE;
    state_put (state, point);
  }

  if (state->now == first)
    first->near = patterns->single[CENTRE];
  else
    *first = *state->now;
  first->mover = board_mover (board);
  first->recent[0] = board->recent[0];
  first->recent[1] = board->recent[1];
  state->now = first;
  state->ply = state->settled_ply = 0;
}

INLINE void
state_undo (State *state)
{
  lines_toggle (&state->lines, !state->now->mover, state->now->recent[0]);
  state->now--;
  state->ply--;
  if (state->settled_ply > state->ply)
    state->settled_ply = state->ply;
}

/* Holds every forbidden point, and few others. */
INLINE Points
state_suspects (const State *state, Colour colour)
{
  const Frame *frame = state->now;
  Points suspects = { 0 };

  if (rules_forbid_double_three (state->rules, colour))
    suspects = frame_twice (frame, colour, MAKES_THREE);
  if (rules_forbid_all_fouls (state->rules, colour)) {
    suspects |= frame_twice (frame, colour, MAKES_FOUR);
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      suspects |= frame->shapes[colour][direction][MAKES_FOUR] &
                  frame->shapes[colour][direction][MAKES_THREE];
  }
  return suspects;
}

/* Those of the empty points that are not forbidden. */
INLINE Points
state_allowed (const State *state, Colour colour, Points points)
{
  if (!rules_forbid_double_three (state->rules, colour))
    return points;

  for (Points suspects = points & state_suspects (state, colour); points_any (suspects);) {
    Point point = points_first (suspects);

    suspects ^= state->patterns->single[point];
    if (stone_find_foul ((Stone) { state->rules, colour, point }, &state->lines) != FOUL_NONE)
      points ^= state->patterns->single[point];
  }
  return points;
}

INLINE Points
state_legal_moves (const State *state)
{
  return state_allowed (state, state->now->mover, state->now->empty);
}

/* The points at which a stone here would then make five. */
INLINE Points
state_fives_after (const State *state, Colour colour, Point point)
{
  Points fives = { 0 };

#pragma GCC unroll 4
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    int line = point_line (point, direction), place = point_place (point, direction);
    unsigned room = line_extent (direction, line) & ~state->lines.stones[!colour][direction][line];
    Pattern pattern = patterns_look_up (state->patterns->of_colour[colour],
                                        state->lines.stones[colour][direction][line] | 1U << place,
                                        span_around (room, place));

    fives |= state->patterns->lines[direction][line] &
             points_at_places (direction, pattern_places (pattern, MAKES_FIVE));
  }
  return fives;
}

/* The points that spoil every one of the other side's winning fours. */
INLINE Points
state_defences (const State *state, Points winning_fours)
{
  Points defences = state->now->empty;

  while (points_any (winning_fours)) {
    Point point = points_first (winning_fours);
    Points fives = state_fives_after (state, !state->now->mover, point);

    winning_fours ^= state->patterns->single[point];
    defences &=
        state->patterns->single[point] | (points_count (fives) > 2 ? (Points) { 0 } : fives);
  }
  return defences;
}

/* The other side's legal moves that would leave two places for a five. */
INLINE Points
state_dangers (const State *state)
{
  Colour them = !state->now->mover;

  return state_allowed (state, them, frame_winning_fours (state->now, them));
}

/* The legal moves worth trying where neither side has a four. There may be none. */
INLINE Points
state_candidates (const State *state, Points dangers)
{
  const Frame *frame = state->now;
  Points moves = frame->near & frame->empty;

  if (points_any (dangers))
    moves = state_defences (state, dangers) | frame_any (frame, frame->mover, MAKES_FOUR);
  return state_allowed (state, frame->mover, moves);
}

/* Leaves out the moves that are sure to lose to an open four, for a side that faces no four. */
INLINE Points
state_narrow_answers (const State *state, Points moves)
{
  const Frame *frame = state->now;
  Colour us = frame->mover;
  /* A stone of ours may get a suspect point forbidden, and no other. */
  Points dangers = frame_winning_fours (frame, !us) & ~state_suspects (state, !us);

  /* Where the board is crowded, we might escape into a draw by having no move left. */
  if (!points_any (dangers) ||
      points_count (frame->empty & ~state_suspects (state, us)) <= MAX_RULED_OUT)
    return moves;
  return moves & (state_defences (state, dangers) | frame_any (frame, us, MAKES_FOUR));
}
