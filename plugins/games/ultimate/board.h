/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Ultimate tic-tac-toe.
 *
 * A small board is a block, and a place within one is a spot. Both are numbered 0 to 8 from the
 * bottom left, and a set of either is a grid of nine bits. Sides are 0 and 1. */

#pragma once

#include "parlor-plugin.h"

#define N_BLOCKS 9
#define N_SPOTS 9
#define N_CELLS 81
#define N_GRID_LINES 8
#define N_SYMMETRIES 8
#define FULL_GRID 0777U
#define ANY_BLOCK 9

/* block * 9 + spot */
typedef uint8_t Move;

typedef struct {
  uint16_t marks[2][N_BLOCKS];
  uint16_t won[2];
  uint16_t closed; /* the blocks that are won or full */
  uint8_t next;    /* the block that must be played, or ANY_BLOCK */
  uint8_t side;    /* to move */
} Board;

typedef struct {
  uint16_t gaps;  /* the places that would complete a line, taken by the other side or not */
  uint16_t lined; /* the places on complete lines */
} GridFacts;

extern const uint16_t grid_lines[N_GRID_LINES];
extern GridFacts grid_facts[FULL_GRID + 1];

void board_start (Board *board);
ParlorResult board_result (const Board *board);
/* The board is undecided. */
int board_moves (const Board *board, Move *moves);
/* The empty cells of open blocks: no round lasts more plies than that. */
int board_room (const Board *board);

/* Symmetry 0 changes nothing. */
Board board_transform (const Board *board, int symmetry);
Move move_transform_back (Move move, int symmetry);

ParlorCell move_to_cell (Move move);
Move move_from_cell (ParlorCell cell);
ParlorLine block_cells (int block, unsigned spots);

static inline Move
move_new (int block, int spot)
{
  return (Move) (block * N_SPOTS + spot);
}

static inline int
move_block (Move move)
{
  return move / N_SPOTS;
}

static inline int
move_spot (Move move)
{
  return move % N_SPOTS;
}

static inline int
grid_first (unsigned grid)
{
  return __builtin_ctz (grid);
}

static inline bool
grid_has (unsigned grid, int place)
{
  return (grid >> place) & 1;
}

static inline bool
grid_has_line (unsigned grid)
{
  return grid_facts[grid].lined != 0;
}

static inline unsigned
board_empty_spots (const Board *board, int block)
{
  return FULL_GRID & ~(board->marks[0][block] | board->marks[1][block]);
}

static inline unsigned
board_open_blocks (const Board *board)
{
  return FULL_GRID & ~board->closed;
}

static inline unsigned
board_playable_blocks (const Board *board)
{
  return board->next == ANY_BLOCK ? board_open_blocks (board) : 1U << board->next;
}

/* The spots with which side would win an open block. */
static inline unsigned
board_threats (const Board *board, int side, int block)
{
  return grid_facts[board->marks[side][block]].gaps & board_empty_spots (board, block);
}

static inline bool
board_wins_block (const Board *board, int side, Move move)
{
  return grid_has (board_threats (board, side, move_block (move)), move_spot (move));
}

/* The open blocks with which side would win the round. */
static inline unsigned
board_decisive_blocks (const Board *board, int side)
{
  return grid_facts[board->won[side]].gaps & board_open_blocks (board);
}

/* Finds a move that wins the round at once. */
static inline bool
board_find_win (const Board *board, Move *move)
{
  unsigned blocks = board_decisive_blocks (board, board->side) & board_playable_blocks (board);

  for (; blocks != 0; blocks &= blocks - 1) {
    unsigned spots = board_threats (board, board->side, grid_first (blocks));

    if (spots != 0) {
      *move = move_new (grid_first (blocks), grid_first (spots));
      return true;
    }
  }
  return false;
}

/* False once no line of open and won blocks is left to side. */
static inline bool
board_can_win (const Board *board, int side)
{
  return grid_has_line (board->won[side] | board_open_blocks (board));
}

static inline void
board_play (Board *board, Move move)
{
  int block = move_block (move);
  int spot = move_spot (move);
  int side = board->side;

  board->marks[side][block] |= 1U << spot;
  if (grid_has_line (board->marks[side][block])) {
    board->won[side] |= 1U << block;
    board->closed |= 1U << block;
  } else if (board_empty_spots (board, block) == 0) {
    board->closed |= 1U << block;
  }
  board->next = grid_has (board->closed, spot) ? ANY_BLOCK : spot;
  board->side = !side;
}
