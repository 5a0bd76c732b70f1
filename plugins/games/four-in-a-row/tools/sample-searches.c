/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Writes samples for fit-ordering: walks the proofs of random boards, and tries every move of the
 * proving side on the way. */

#include "kit/random.h"
#include "sample.h"
#include "solver/solver.h"
#include "tool.h"

enum {
  /* A move that takes this many times the best one's nodes is given up. */
  PATIENCE = 3,
  LEAST_NODES_WORTH_A_SAMPLE = 16,
  /* Fewer than there are, so that the small searches near the end do not crowd out the rest. */
  REPLIES_FOLLOWED = 2,
  /* Small, since it is emptied for every move that is tried. On the largest board that leaves four
   * bits of a hash unchecked, which could at worst spoil a sample. */
  TABLE_SIZE = 256 << 10,
};

typedef struct {
  ProveFunc prove;
  Prover prover;
  Random random;
  GArray *samples;
} Sampler;

static int seed, first_ply = N_CELLS - 31, last_ply = N_CELLS - 18, n_samples = 800000;

static bool
give_up (Prover *prover)
{
  return true;
}

/* Leaves the cost in the prover's count of nodes. */
static Bounds
prove_afresh (Sampler *sampler, Board board, int goal, uint64_t max_nodes)
{
  Prover *prover = &sampler->prover;

  prover->nodes = 0;
  prover->next_poll = max_nodes;
  table_forget (&prover->early_table);
  return sampler->prove (prover, board, goal);
}

/* Returns the cheapest column that reaches the goal, or -1. */
static int
try_moves (Sampler *sampler, Sample *sample, uint64_t least_nodes)
{
  Cells moves = board_safe_moves (sample->board);
  int cheapest = -1;

  for (int rank = 0; rank < COLUMNS; rank++) {
    int column = column_by_rank (rank);
    Cells move = moves & cells_of_column (column);
    Bounds bounds;

    if (move == 0)
      continue;
    bounds = prove_afresh (sampler, board_after (sample->board, move), 1 - sample->goal,
                           PATIENCE * least_nodes + 8);
    sample->nodes[column] = sampler->prover.nodes;
    if (-bounds.upper < sample->goal)
      continue;

    sample->successes |= 1U << column;
    least_nodes = MIN (least_nodes, sample->nodes[column]);
    if (cheapest < 0 || sample->nodes[column] < sample->nodes[cheapest])
      cheapest = column;
  }
  return cheapest;
}

static void walk_replies (Sampler *sampler, Board board, int goal, uint64_t max_nodes);

/* The side to move reaches goal. */
static void
walk_proof (Sampler *sampler, Board board, int goal, uint64_t max_nodes)
{
  Sample sample = { .board = board, .goal = goal };
  Cells move = board_safe_moves (board);
  uint64_t nodes;

  prove_afresh (sampler, board, goal, max_nodes);
  nodes = sampler->prover.nodes;
  if (nodes < LEAST_NODES_WORTH_A_SAMPLE)
    return;

  if (cells_are_several (move)) {
    int column = try_moves (sampler, &sample, nodes);

    if (column < 0)
      return;
    g_array_append_val (sampler->samples, sample);
    move &= cells_of_column (column);
  }
  walk_replies (sampler, board_after (board, move), goal, PATIENCE * nodes);
}

/* The side that moved last reaches goal. */
static void
walk_replies (Sampler *sampler, Board board, int goal, uint64_t max_nodes)
{
  Cells replies = board_safe_moves (board);

  for (int i = 0; i < REPLIES_FOLLOWED && replies != 0; i++) {
    Cells reply = cells_pick (replies, &sampler->random);

    replies ^= reply;
    walk_proof (sampler, board_after (board, reply), goal, max_nodes);
  }
}

/* Safe moves at random. False if the round is as good as over before ply. */
static bool
play_at_random (Board *board, int ply, Random *random)
{
  for (*board = (Board) { 0 }; board_winning_moves (*board) == 0;) {
    if (board_safe_moves (*board) == 0)
      return false;
    if (board_ply (*board) == ply)
      return true;
    *board = board_after (*board, cells_pick (board_safe_moves (*board), random));
  }
  return false;
}

/* Walks the proofs that a solver would need: of the last goal met, and the first missed. */
static void
walk_board (Sampler *sampler, Board board)
{
  const uint64_t max_nodes = 2000000;
  Prover *prover = &sampler->prover;
  Bounds bounds = BOUNDS_UNKNOWN;

  prover->next_poll = UINT64_MAX;
  table_forget (&prover->early_table);
  while (!bounds_are_exact (bounds))
    bounds = bounds_meet (bounds, sampler->prove (prover, board, bounds_next_goal (bounds)));

  walk_proof (sampler, board, bounds.lower, max_nodes);
  walk_replies (sampler, board, -bounds.lower, max_nodes);
  if (bounds.lower > 1)
    walk_proof (sampler, board, 1, max_nodes);
  if (bounds.lower < -1)
    walk_replies (sampler, board, 1, max_nodes);
}

static bool
sample_searches (char **paths, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  Sampler sampler = {
    .prove = solver_get_prove_func (processor_get_instructions ()),
    .prover = { .network = embedded_network (), .poll = give_up },
    .random = { seed },
    .samples = samples,
  };

  table_init (&sampler.prover.early_table, TABLE_SIZE);
  sampler.prover.late_table = sampler.prover.early_table;
  while (samples->len < (unsigned) n_samples) {
    int ply = MIN (first_ply, last_ply) +
              (int) random_below (&sampler.random, ABS (last_ply - first_ply) + 1);
    Board board;

    if (play_at_random (&board, ply, &sampler.random))
      walk_board (&sampler, board);
  }
  table_release (&sampler.prover.early_table);
  return g_file_set_contents (paths[0], samples->data, (gssize) (samples->len * sizeof (Sample)),
                              error);
}

int
main (int argc, char **argv)
{
  const ToolOption options[] = {
    { "samples", "How many to write, at least", &n_samples, 1, 50000000 },
    { "first-ply", "The fewest discs on a random board", &first_ply, 0, N_CELLS - 12 },
    { "last-ply", "The most discs on a random board", &last_ply, 0, N_CELLS - 12 },
    { "seed", "Where the random boards start", &seed, 0, INT_MAX },
    { NULL },
  };
  const Tool tool = { "SAMPLES", 1, "Writes samples for fit-ordering.", options, sample_searches };

  return tool_run (&tool, argc, argv);
}
