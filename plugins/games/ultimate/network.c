/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns boards and moves into the rows of weights that a kernel adds up. */

#include "network.h"

static const alignas (NETWORK_ALIGNMENT) int16_t built_in_weights[N_WEIGHTS] = {
#include "weights.inc"
};

NetworkKernel *
network_get_kernel (Instructions instructions)
{
#ifdef __x86_64__
  if (instructions >= INSTRUCTIONS_AVX512)
    return network_kernel_avx512;
  if (instructions >= INSTRUCTIONS_AVX2)
    return network_kernel_avx2;
#endif
  return network_kernel_portable;
}

Network
network_default (void)
{
  return (Network) { built_in_weights, network_get_kernel (processor_get_instructions ()) };
}

static inline uint32_t
open_block_facts (const Board *board, int side, int block)
{
  unsigned marks = board->marks[side][block];
  unsigned empty = board_empty_spots (board, block);
  unsigned threats = grid_facts[marks].gaps & empty;
  unsigned useful = grid_facts[board->won[side] | board_open_blocks (board)].lined;
  uint32_t is_decisive = grid_has (grid_facts[board->won[side]].gaps, block);
  uint32_t has_threat = threats != 0;

  return marks << FACT_MARK | threats << FACT_THREAT |
         (uint32_t) !grid_has_line (marks | empty) << FACT_HOPELESS |
         has_threat << FACT_ANY_THREAT | is_decisive << FACT_DECISIVE |
         (is_decisive & has_threat) << FACT_DECISIVE_THREAT |
         (uint32_t) !grid_has (useful, block) << FACT_USELESS;
}

/* The facts of side in the low half of the word, and those of its opponent in the high half. */
static inline uint64_t
block_facts (const Board *board, int side, int block)
{
  if (!grid_has (board->closed, block)) {
    return open_block_facts (board, side, block) | (uint64_t) open_block_facts (board, !side, block)
                                                       << 32;
  }
  if (grid_has (board->won[side], block))
    return UINT64_C (1) << FACT_WON;
  if (grid_has (board->won[!side], block))
    return UINT64_C (1) << (32 + FACT_WON);
  return UINT64_C (1) << FACT_DRAWN | UINT64_C (1) << (32 + FACT_DRAWN);
}

static inline void
append_rows (Rows *rows, int block, uint64_t facts)
{
  int length = rows->length;

  for (; facts != 0; facts &= facts - 1) {
    unsigned bit = __builtin_ctzll (facts);

    rows->rows[length++] = (block * N_FACTS + bit % 32) * NETWORK_WIDTH + bit / 32 * NETWORK_HALF;
  }
  rows->length = length;
}

void
network_list_rows (const Board *board, Rows *rows)
{
  rows->length = 0;
  for (int block = 0; block < N_BLOCKS; block++)
    append_rows (rows, block, block_facts (board, board->side, block));
}

static inline int
output_to_score (const Network *network, int32_t output, int head)
{
  return output / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE / SCORE_ONE) +
         network->weights[WEIGHTS_OFFSETS + head];
}

int
network_evaluate (const Network *network, const Board *board, Hidden *hidden)
{
  static const Hidden nothing;
  Rows added;
  Rows removed;
  int32_t output;

  network_list_rows (board, &added);
  removed.length = 0;
  output = network->kernel (network->weights, &nothing, hidden, &added, &removed, board->next);
  return output_to_score (network, output, board->next);
}

int
network_evaluate_move (const Network *network,
                       const Board *parent,
                       const Hidden *parent_hidden,
                       Move move,
                       const Board *board,
                       Hidden *hidden)
{
  unsigned blocks = 1U << move_block (move);
  Rows added;
  Rows removed;
  int32_t output;

  /* Closing a block changes what the others are good for. */
  if (board->closed != parent->closed)
    blocks = board_open_blocks (parent);

  added.length = removed.length = 0;
  for (; blocks != 0; blocks &= blocks - 1) {
    int block = grid_first (blocks);
    uint64_t before = block_facts (parent, board->side, block);
    uint64_t after = block_facts (board, board->side, block);

    append_rows (&added, block, after & ~before);
    append_rows (&removed, block, before & ~after);
  }
  output = network->kernel (network->weights, parent_hidden, hidden, &added, &removed, board->next);
  return output_to_score (network, output, board->next);
}
