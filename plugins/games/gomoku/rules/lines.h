/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The stones on the board, as one word of bits for each colour and straight line. */

#pragma once

#include "parlor-plugin.h"

#define BOARD_SIZE 15
#define N_CELLS 225
#define FIVE_LENGTH 5

/* 16 * row + column. The spare column makes a row one word of a set of points. */
typedef int Point;
#define N_POINTS 256
#define NO_POINT 255
#define CENTRE 0x77

typedef enum {
  BLACK,
  WHITE,
} Colour;

typedef enum {
  ACROSS,
  UPWARD,
  RISING,
  FALLING,
} Direction;
#define N_DIRECTIONS 4
#define MAX_LINES (2 * BOARD_SIZE - 1) /* of one direction */

typedef struct {
  uint16_t stones[2][N_DIRECTIONS][MAX_LINES];
} Lines;

static inline Point
point_at (int column, int row)
{
  return 16 * row + column;
}

static inline int
point_column (Point point)
{
  return point & 15;
}

static inline int
point_row (Point point)
{
  return point >> 4;
}

static inline bool
is_on_board (int column, int row)
{
  return column >= 0 && column < BOARD_SIZE && row >= 0 && row < BOARD_SIZE;
}

static inline Point
point_from_cell (int cell)
{
  return point_at (cell % BOARD_SIZE, cell / BOARD_SIZE);
}

static inline ParlorCell
point_to_cell (Point point)
{
  return point_row (point) * BOARD_SIZE + point_column (point);
}

/* Which of the direction's lines the point lies on. */
static inline int
point_line (Point point, Direction direction)
{
  int column = point_column (point), row = point_row (point);

  if (direction == ACROSS)
    return row;
  if (direction == UPWARD)
    return column;
  return direction == RISING ? column - row + BOARD_SIZE - 1 : column + row;
}

/* Which bit of that line it is. */
static inline int
point_place (Point point, Direction direction)
{
  return direction == UPWARD ? point_row (point) : point_column (point);
}

/* The point that is so many places further along the line. */
static inline Point
point_step (Point point, Direction direction, int places)
{
  static const int steps[N_DIRECTIONS] = { 1, 16, 17, -15 };

  return point + places * steps[direction];
}

/* The point at a place of the line that runs through another. */
static inline Point
point_on_line (Point point, Direction direction, int place)
{
  return point_step (point, direction, place - point_place (point, direction));
}

static inline ParlorLine
cells_on_line (Point point, Direction direction, unsigned places)
{
  ParlorLine line = { 0 };

  for (; places != 0; places &= places - 1)
    line.cells[line.length++] =
        point_to_cell (point_on_line (point, direction, __builtin_ctz (places)));
  return line;
}

/* The places of a line that are on the board. */
static inline unsigned
line_extent (Direction direction, int line)
{
  const uint64_t whole = (1 << BOARD_SIZE) - 1;

  return direction <= UPWARD ? whole : (whole << line >> (BOARD_SIZE - 1)) & whole;
}

static inline unsigned
lines_stones (const Lines *lines, Colour colour, Point point, Direction direction)
{
  return lines->stones[colour][direction][point_line (point, direction)];
}

static inline unsigned
lines_gaps (const Lines *lines, Point point, Direction direction)
{
  return line_extent (direction, point_line (point, direction)) &
         ~(lines_stones (lines, BLACK, point, direction) |
           lines_stones (lines, WHITE, point, direction));
}

static inline bool
lines_has (const Lines *lines, Colour colour, Point point)
{
  return (lines_stones (lines, colour, point, ACROSS) >> point_column (point) & 1) != 0;
}

static inline bool
lines_is_empty (const Lines *lines, Point point)
{
  return !lines_has (lines, BLACK, point) && !lines_has (lines, WHITE, point);
}

/* Puts a stone down, or takes it up again. */
static inline void
lines_toggle (Lines *lines, Colour colour, Point point)
{
#pragma GCC unroll 4
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    lines->stones[colour][direction][point_line (point, direction)] ^=
        1 << point_place (point, direction);
}

/* Places of a line, from start up to but not including end. */
typedef struct {
  int start;
  int end;
} Span;

/* The unbroken run of set bits through a place, which itself counts as set. */
static inline Span
span_around (unsigned bits, int place)
{
  unsigned breaks = ~(bits | 1U << place);
  unsigned below = (breaks & ((1U << place) - 1)) << 1 | 1;

  return (Span) { 31 - __builtin_clz (below), place + __builtin_ctz (breaks >> place) };
}

static inline int
span_length (Span span)
{
  return span.end - span.start;
}

static inline unsigned
span_bits (Span span)
{
  return (1U << span.end) - (1U << span.start);
}
