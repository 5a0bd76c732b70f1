/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The learned evaluation: a network with one hidden layer.
 *
 * Its inputs are facts about each block, for each side. Every fact that holds adds a row of
 * weights to the hidden layer, so a move costs only the few rows of the facts that it changes.
 * The layer has two halves with the same weights: one looks at the board as the side to move, the
 * other as its opponent. The block that must be played picks the biases and the output weights. */

#pragma once

#include <stdalign.h>

#include "board.h"
#include "kit/processor.h"

/* What one side has in one block. */
enum {
  FACT_MARK = 0,                     /* one for each spot */
  FACT_THREAT = FACT_MARK + N_SPOTS, /* one for each spot that would win the block */
  FACT_WON = FACT_THREAT + N_SPOTS,
  FACT_DRAWN,
  FACT_HOPELESS, /* the side can no longer win the block */
  FACT_ANY_THREAT,
  FACT_DECISIVE, /* the block would win the round */
  FACT_DECISIVE_THREAT,
  FACT_USELESS, /* the block lies on no line that the side can still win */
  N_FACTS,
};

#define NETWORK_HALF 128
#define NETWORK_WIDTH (2 * NETWORK_HALF)
#define NETWORK_HEADS (ANY_BLOCK + 1)

/* Where each kind of weight starts in the one array that holds them all. */
enum {
  WEIGHTS_FACTS = 0,
  WEIGHTS_BIASES = WEIGHTS_FACTS + N_BLOCKS * N_FACTS * NETWORK_WIDTH,
  WEIGHTS_OUTPUTS = WEIGHTS_BIASES + NETWORK_HEADS * NETWORK_WIDTH,
  WEIGHTS_OFFSETS = WEIGHTS_OUTPUTS + NETWORK_HEADS * NETWORK_WIDTH,
  N_WEIGHTS = WEIGHTS_OFFSETS + NETWORK_HEADS,
};

/* What stands for 1.0 in the hidden layer, in an output weight, and in a score. A score is the
 * logit of the share of the points that the side to move can expect. */
#define HIDDEN_ONE 256
#define OUTPUT_ONE 64
#define SCORE_ONE 256

#define NETWORK_ALIGNMENT 64
#define MAX_ROWS (2 * N_BLOCKS * N_FACTS)

typedef struct {
  alignas (NETWORK_ALIGNMENT) int16_t sums[NETWORK_WIDTH];
} Hidden;

/* Each row is the index of the weights for the first half of the layer. Those for the second half
 * lie at that index with the bit NETWORK_HALF flipped. */
typedef struct {
  int length;
  uint32_t rows[MAX_ROWS];
} Rows;

/* Sets after to before with its halves swapped and the rows applied, and returns the output. */
typedef int32_t NetworkKernel (const int16_t *weights,
                               const Hidden *before,
                               Hidden *after,
                               const Rows *added,
                               const Rows *removed,
                               int head);

typedef struct {
  const int16_t *weights; /* N_WEIGHTS of them, at NETWORK_ALIGNMENT */
  NetworkKernel *kernel;
} Network;

NetworkKernel network_kernel_portable, network_kernel_avx2, network_kernel_avx512;

/* The fastest that needs no other instructions. All give the same numbers. */
NetworkKernel *network_get_kernel (Instructions instructions);

/* The built-in weights with the fastest kernel. */
Network network_default (void);

void network_list_rows (const Board *board, Rows *rows);

/* Both fill in the hidden layer of board, and return its score for the side to move. */
int network_evaluate (const Network *network, const Board *board, Hidden *hidden);
int network_evaluate_move (const Network *network,
                           const Board *parent,
                           const Hidden *parent_hidden,
                           Move move,
                           const Board *board,
                           Hidden *hidden);
