/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The position of a round. */

#pragma once

#include "rules.h"

typedef struct {
  Lines lines;
  uint8_t rules;  /* a RuleSet */
  uint8_t result; /* a ParlorResult */
  uint8_t plies;
  uint8_t recent[2]; /* the last move and the one before it, or NO_POINT */
  uint8_t padding;   /* named, so that copies keep it zero */
} Board;

Board board_new (RuleSet rules);
bool board_is_legal (const Board *board, Point point);
/* Fills in the legal moves in rising order, and returns their count. */
size_t board_list_moves (const Board *board, Point moves[N_CELLS]);
void board_play (Board *board, Point point);

static inline Colour
board_mover (const Board *board)
{
  return board->plies % 2;
}

static inline Stone
board_stone (const Board *board, Colour colour, Point point)
{
  return (Stone) { board->rules, colour, point };
}

static inline ParlorSide
colour_to_side (Colour colour)
{
  return colour == BLACK ? PARLOR_FIRST : PARLOR_SECOND;
}
