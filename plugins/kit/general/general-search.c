/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opponents and analysis for any game: the prover settles what it can, and Monte Carlo tree search
 * judges the rest. Nothing is kept between searches, so an answer depends on its request alone. A
 * unit of work is one move played. */

#include "general-search.h"

#include "mcts.h"
#include "prover.h"

#include <string.h>

/* The work of a level, times the cells of the board: a move on a larger board takes longer. */
#define FULL_BUDGET 36000000
#define MIN_BUDGET 200000
#define CPU_TIME_BACKSTOP (900 * G_TIME_SPAN_MILLISECOND)
#define FIRST_SLICE 4096
#define CELLS_BETWEEN_POLLS 32768
#define POLLS_BETWEEN_REPORTS 64

/* Far enough to take a win and to block one. */
#define TACTICAL_PLIES 2

typedef struct {
  const char *id;
  unsigned max_plies;         /* how far ahead it proves */
  unsigned proving_percent;   /* the share of the budget that may go into proofs */
  unsigned sampling_percent;  /* and into playouts */
  uint32_t playouts_per_move; /* at most, for each legal move */
} Level;

/* One search. */
typedef struct {
  const ParlorPlugin *plugin;
  Budget budget;
  Random random;
  Prover *prover;
  Mcts *mcts;
  bool is_proved; /* as far as was asked */
  size_t n_values;
  ParlorValue values[PARLOR_MAX_CELLS];
} Job;

static const Level levels[] = {
  { "easy", 1, 0, 0, 0 },
  { "normal", TACTICAL_PLIES, 0, 10, 4 },
  { "hard", PARLOR_MAX_CELLS, 30, 100, UINT32_MAX },
  { "perfect", PARLOR_MAX_CELLS, 90, 100, UINT32_MAX },
};

static const Level *
find_level (const char *id)
{
  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++)
    if (g_str_equal (levels[i].id, id))
      return &levels[i];
  g_return_val_if_reached (&levels[0]);
}

static void
job_init (Job *job, const ParlorPlugin *plugin, const void *position, Budget budget)
{
  ParlorMove moves[PARLOR_MAX_CELLS];

  *job = (Job){ plugin, budget, .random = { budget.request->seed } };
  budget_set_poll_interval (&job->budget, CELLS_BETWEEN_POLLS / count_cells (plugin));
  job->budget.report_interval = POLLS_BETWEEN_REPORTS * job->budget.poll_interval;

  job->n_values = plugin->legal_moves (position, moves);
  for (size_t i = 0; i < job->n_values; i++)
    job->values[i] = (ParlorValue){ .move = moves[i] };

  job->prover = prover_new (plugin, &job->budget, position, job->values, job->n_values);
  job->mcts = mcts_new (plugin, &job->budget, &job->random, position, job->values, job->n_values);
}

static void
job_finish (Job *job)
{
  budget_report (&job->budget, 1.0);
  prover_free (job->prover);
  mcts_free (job->mcts);
}

/* Fast wins, slow wins, open moves by the tree search's trust in them, slow losses, fast losses. */
static int64_t
rank_move (const Job *job, size_t index)
{
  const ParlorValue *value = &job->values[index];

  if (value->proof == PARLOR_PROVED_WIN)
    return INT64_MAX - value->plies;
  if (value->proof == PARLOR_PROVED_LOSS)
    return INT64_MIN + value->plies;
  if (job->is_proved)
    return 0; /* draws are equal, whatever the playouts made of them */
  return (int64_t) mcts_get_visits (job->mcts, index) * 2000 + mcts_get_estimate (job->mcts, index);
}

static ParlorValue
pick_best (Job *job)
{
  int64_t best_rank = INT64_MIN;
  uint32_t n_equal = 0;
  size_t best = 0;

  for (size_t i = 0; i < job->n_values; i++) {
    int64_t rank = rank_move (job, i);

    if (rank > best_rank) {
      best_rank = rank;
      n_equal = 0;
    }
    if (rank == best_rank && random_below (&job->random, ++n_equal) == 0)
      best = i;
  }
  return job->values[best];
}

/* When every move loses at once they are all equal, but only a block looks like an effort. Returns
 * the move that takes away a winning answer to the doomed one, if there is such a move. */
static ParlorValue
prefer_block (const Job *job, const void *position, ParlorValue doomed)
{
  const ParlorPlugin *plugin = job->plugin;
  _Alignas(max_align_t) unsigned char next[PARLOR_MAX_POSITION_SIZE];
  _Alignas(max_align_t) unsigned char last[PARLOR_MAX_POSITION_SIZE];
  ParlorMove answers[PARLOR_MAX_CELLS];

  if (doomed.proof != PARLOR_PROVED_LOSS || doomed.plies != TACTICAL_PLIES)
    return doomed;

  memcpy (next, position, plugin->position_size);
  plugin->play (next, doomed.move);

  for (size_t n = plugin->legal_moves (next, answers); n > 0; n--) {
    memcpy (last, next, plugin->position_size);
    plugin->play (last, answers[n - 1]);
    if (plugin->result (last) != (ParlorResult) plugin->to_move (next))
      continue;

    for (size_t i = 0; i < job->n_values; i++)
      if (job->values[i].move == answers[n - 1] && job->values[i].plies == doomed.plies)
        return job->values[i];
  }
  return doomed;
}

/* With a win in hand, or only one move that doesn't lose, more thought would change nothing. */
static bool
is_choice_open (const Job *job)
{
  size_t n_candidates = 0;

  for (size_t i = 0; i < job->n_values; i++) {
    if (job->values[i].proof == PARLOR_PROVED_WIN)
      return false;
    n_candidates += job->values[i].proof != PARLOR_PROVED_LOSS;
  }
  return n_candidates > 1 && !job->is_proved;
}

/* Proves and samples by turns, in ever longer slices, since the end may come at any moment. */
static void
search_until_stopped (Job *job, bool best_only)
{
  for (uint64_t slice = FIRST_SLICE; !budget_is_spent (&job->budget); slice += slice / 4) {
    budget_slice (&job->budget, slice);
    job->is_proved = prover_run (job->prover, PARLOR_MAX_CELLS, best_only);
    if (job->is_proved)
      return;

    budget_slice (&job->budget, slice);
    mcts_run (job->mcts, UINT64_MAX, !best_only);
  }
}

static void
search_within_budget (Job *job, const Level *level)
{
  uint64_t percent = (job->budget.limit - MIN (job->budget.work, job->budget.limit)) / 100;

  budget_slice (&job->budget, percent * level->proving_percent);
  job->is_proved = prover_run (job->prover, level->max_plies, true);

  budget_slice (&job->budget, percent * level->sampling_percent);
  if (is_choice_open (job))
    mcts_run (job->mcts, (uint64_t) level->playouts_per_move * job->n_values, false);
}

ParlorMove
general_search_choose (const ParlorPlugin *plugin,
                       const void *position,
                       const char *level_id,
                       const ParlorRequest *request)
{
  const Level *level = find_level (level_id);
  size_t n_cells = count_cells (plugin);
  /* The tactical plies come on top, however large the board. */
  uint64_t own_limit = MAX (FULL_BUDGET / n_cells, MIN_BUDGET) + n_cells * n_cells;
  ParlorMove move;
  Job job;

  job_init (&job, plugin, position, budget_new (request, own_limit));
  if (request->work_limit == 0 && request->time_limit == 0)
    budget_limit_cpu_time (&job.budget, CPU_TIME_BACKSTOP);

  job.is_proved = prover_run (job.prover, MIN (level->max_plies, TACTICAL_PLIES), true);
  if (is_choice_open (&job)) {
    if (job.budget.limit == BUDGET_UNLIMITED && level->max_plies > TACTICAL_PLIES)
      search_until_stopped (&job, true);
    else
      search_within_budget (&job, level);
  }

  move = prefer_block (&job, position, pick_best (&job)).move;
  job_finish (&job);
  return move;
}

size_t
general_search_analyze (const ParlorPlugin *plugin,
                        const void *position,
                        const ParlorRequest *request,
                        ParlorValue *values)
{
  Job job;

  job_init (&job, plugin, position, budget_new (request, BUDGET_UNLIMITED));
  job.is_proved = prover_run (job.prover, TACTICAL_PLIES, request->best_only);
  if (!job.is_proved)
    search_until_stopped (&job, request->best_only);

  for (size_t i = 0; i < job.n_values; i++)
    if (job.values[i].proof == PARLOR_UNPROVED)
      job.values[i].estimate = mcts_get_estimate (job.mcts, i);

  if (request->best_only)
    values[0] = prefer_block (&job, position, pick_best (&job));
  else
    memcpy (values, job.values, job.n_values * sizeof *values);

  job_finish (&job);
  return request->best_only ? 1 : job.n_values;
}
