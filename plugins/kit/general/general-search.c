/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opponents and analysis for any game: the prover settles what it can, and a judge weighs the rest.
 * That is the planner where lines win, and else Monte Carlo tree search. Nothing is kept between
 * searches, so an answer depends on its request alone. A unit of work is one move played. */

#include "general-search.h"

#include "mcts.h"
#include "planner.h"
#include "prover.h"
#include "trial.h"

#include <string.h>

/* The work of a level, times the cells of the board: a move on a larger board takes longer. */
#define FULL_BUDGET 36000000
#define MIN_BUDGET 200000
#define CPU_TIME_BACKSTOP (900 * G_TIME_SPAN_MILLISECOND)
#define GLANCE_PERCENT 10
#define FIRST_SLICE 4096
#define CELLS_BETWEEN_POLLS 32768
#define POLLS_BETWEEN_REPORTS 64

/* Far enough to take a win and to block one. */
#define TACTICAL_PLIES 2
/* Far enough to see a double threat coming. */
#define SAFE_PLIES 4
/* The work that is set aside to find a move that is safe so far, in looks two plies ahead. */
#define SAFETY_LOOKS 12

typedef struct {
  const char *id;
  unsigned max_plies;         /* how far ahead it proves */
  unsigned effort;            /* in full budgets */
  unsigned proving_percent;   /* the share of the budget that may go into proofs */
  uint32_t playouts_per_move; /* of a level that only glances: at most, for each legal move */
} Level;

/* One search. */
typedef struct {
  const ParlorPlugin *plugin;
  const void *position;
  bool best_only;
  Budget budget;
  Random random;
  Prover *prover;
  Mcts *mcts;
  Lines *lines; /* these two only where lines win */
  Planner *planner;
  bool is_deep; /* it has gone beyond a glance */
  size_t n_values;
  ParlorValue values[PARLOR_MAX_CELLS];
  uint16_t order[PARLOR_MAX_CELLS]; /* indexes of values, the most promising first */
} Job;

static const Level levels[] = {
  { "easy", 1, 1, 0, 0 },
  { "normal", TACTICAL_PLIES, 1, 0, 4 },
  { "hard", PARLOR_MAX_CELLS, 2, 30 },
  { "perfect", PARLOR_MAX_CELLS, 2, 90 },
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
job_init (Job *job, const ParlorPlugin *plugin, const void *position, bool best_only, Budget budget)
{
  ParlorMove moves[PARLOR_MAX_CELLS];

  *job = (Job) { plugin, position, best_only, budget, .random = { budget.request->seed } };
  budget_set_poll_interval (&job->budget, CELLS_BETWEEN_POLLS / count_cells (plugin));
  job->budget.report_interval = POLLS_BETWEEN_REPORTS * job->budget.poll_interval;

  job->n_values = plugin->legal_moves (position, moves);
  for (size_t i = 0; i < job->n_values; i++) {
    job->values[i] = (ParlorValue) { .move = moves[i] };
    job->order[i] = i;
  }

  job->prover = prover_new (plugin, &job->budget, position, job->values, job->n_values);
  job->mcts = mcts_new (plugin, &job->budget, &job->random, position, job->values, job->n_values);
}

static void
job_finish (Job *job)
{
  budget_report (&job->budget, 1.0);
  prover_free (job->prover);
  mcts_free (job->mcts);
  g_clear_pointer (&job->planner, planner_free);
  g_clear_pointer (&job->lines, lines_free);
}

static bool
is_proved (const Job *job)
{
  return prover_is_done (job->prover, job->best_only);
}

/* The judge */

static void
appoint_judge (Job *job)
{
  g_autoptr (Lines) lines = job->plugin->line_length > 0 ? lines_new (job->plugin) : NULL;

  if (lines == NULL || !trial_shows_that_lines_win (lines, &job->budget))
    return;

  job->lines = g_steal_pointer (&lines);
  lines_set_position (job->lines, job->position);
  prover_use_lines (job->prover, job->lines);
  job->planner = planner_new (job->lines, &job->budget, &job->random, job->position, job->values,
                              job->n_values);
}

static int32_t
get_estimate (const Job *job, size_t index)
{
  if (job->planner != NULL)
    return planner_get_estimate (job->planner, index);
  return mcts_get_estimate (job->mcts, index);
}

/* More for a move that the judge would rather play. */
static int64_t
get_trust (const Job *job, size_t index)
{
  if (job->planner != NULL)
    return -(int64_t) planner_get_place (job->planner, index);
  return (int64_t) mcts_get_visits (job->mcts, index) * 2000 + get_estimate (job, index);
}

static int
compare_trust (gconstpointer first, gconstpointer second, gpointer job)
{
  int64_t a = get_trust (job, *(const uint16_t *) first);
  int64_t b = get_trust (job, *(const uint16_t *) second);

  return (a < b) - (a > b);
}

static void
judge (Job *job, uint64_t work)
{
  budget_slice (&job->budget, work);
  if (job->planner != NULL)
    planner_run (job->planner, !job->best_only);
  else
    mcts_run (job->mcts, UINT64_MAX, !job->best_only);
  g_qsort_with_data (job->order, (int) job->n_values, sizeof *job->order, compare_trust, job);
}

/* The choice */

/* Fast wins, slow wins, open moves by the judge's trust in them, slow losses, fast losses. After a
 * deep search, whatever is known to be safe comes before all that is not. */
static int64_t
rank_move (const Job *job, size_t index)
{
  const int64_t tier = INT64_C (1) << 48;
  const ParlorValue *value = &job->values[index];
  int64_t safety = job->is_deep && prover_is_safe (job->prover, index, SAFE_PLIES) ? 2 * tier : 0;

  if (value->proof == PARLOR_PROVED_WIN)
    return INT64_MAX - value->plies;
  if (value->proof == PARLOR_PROVED_LOSS)
    return safety - tier + value->plies;
  if (is_proved (job))
    return safety; /* draws are equal, whatever the judge made of them */
  return safety + get_trust (job, index);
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
prefer_block (const Job *job, ParlorValue doomed)
{
  const ParlorPlugin *plugin = job->plugin;
  _Alignas (max_align_t) unsigned char next[PARLOR_MAX_POSITION_SIZE];
  _Alignas (max_align_t) unsigned char last[PARLOR_MAX_POSITION_SIZE];
  ParlorMove answers[PARLOR_MAX_CELLS];

  if (doomed.proof != PARLOR_PROVED_LOSS || doomed.plies != TACTICAL_PLIES)
    return doomed;

  memcpy (next, job->position, plugin->position_size);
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

/* With the best move proved, or only one that doesn't lose, more thought would change nothing. */
static bool
is_choice_open (const Job *job)
{
  size_t n_candidates = 0;

  for (size_t i = 0; i < job->n_values; i++)
    n_candidates += job->values[i].proof != PARLOR_PROVED_LOSS;
  return n_candidates > 1 && !is_proved (job);
}

/* The searches */

/* Goes down the order until a move is safe, whatever that takes. */
static void
find_safe_move (Job *job)
{
  budget_slice (&job->budget, BUDGET_UNLIMITED);
  for (size_t i = 0; i < job->n_values && !job->budget.is_out; i++) {
    size_t index = job->order[i];

    prover_examine (job->prover, index, SAFE_PLIES);
    if (job->values[index].proof != PARLOR_PROVED_LOSS)
      return;
  }
}

/* The favourite gets a part of the work to itself, since its proof matters most, and one that
 * rests on threats is cheap. */
static void
prove (Job *job, uint64_t work)
{
  uint64_t start = job->budget.work;

  budget_slice (&job->budget, work / 3);
  prover_examine (job->prover, job->order[0], PARLOR_MAX_CELLS);

  budget_slice (&job->budget, work - MIN (work, job->budget.work - start));
  prover_run (job->prover, job->order, PARLOR_MAX_CELLS, job->best_only);
}

/* Takes a win, and else makes sure of a safe move before all that may outlast the search. */
static void
begin_deep_search (Job *job)
{
  job->is_deep = true;
  budget_slice (&job->budget, FIRST_SLICE);
  prover_run (job->prover, job->order, TACTICAL_PLIES, job->best_only);
  if (is_proved (job))
    return;

  budget_slice (&job->budget, BUDGET_UNLIMITED);
  appoint_judge (job);
  judge (job, FIRST_SLICE);
  find_safe_move (job);
}

/* Proves and judges by turns, in ever longer slices, since the end may come at any moment. */
static void
search_until_stopped (Job *job)
{
  for (uint64_t slice = FIRST_SLICE; !is_proved (job) && !budget_is_spent (&job->budget);
       slice += slice / 4) {
    prove (job, slice);
    judge (job, slice);
    find_safe_move (job);
  }
}

static uint64_t
get_work_left (const Job *job)
{
  return job->budget.limit - MIN (job->budget.work, job->budget.limit);
}

static uint64_t
get_safety_work (const ParlorPlugin *plugin)
{
  return SAFETY_LOOKS * count_cells (plugin) * count_cells (plugin);
}

/* Proves and judges in a short turn and a long one, so that an easy position is soon done with. */
static void
search_within_budget (Job *job, const Level *level)
{
  static const unsigned turn_percents[] = { 20, 80 };
  uint64_t reserve = MIN (get_safety_work (job->plugin), get_work_left (job) / 3 * 2);
  uint64_t work = get_work_left (job) - reserve;

  for (size_t i = 0; i < G_N_ELEMENTS (turn_percents) && is_choice_open (job); i++) {
    uint64_t turn = work / 100 * turn_percents[i];
    uint64_t proving = turn / 100 * level->proving_percent;

    prove (job, proving);
    if (is_choice_open (job))
      judge (job, turn - proving);
    find_safe_move (job);
  }
}

static void
search_deeply (Job *job, const Level *level)
{
  begin_deep_search (job);
  if (!is_choice_open (job))
    return;

  if (job->budget.limit == BUDGET_UNLIMITED)
    search_until_stopped (job);
  else
    search_within_budget (job, level);
}

static void
glance (Job *job, const Level *level)
{
  prover_run (job->prover, job->order, level->max_plies, true);
  if (!is_choice_open (job))
    return;

  budget_slice (&job->budget, get_work_left (job) / 100 * GLANCE_PERCENT);
  mcts_run (job->mcts, (uint64_t) level->playouts_per_move * job->n_values, false);
}

static uint64_t
get_own_limit (const ParlorPlugin *plugin, const Level *level)
{
  size_t n_cells = count_cells (plugin);
  /* The tactical plies come on top, however large the board. */
  uint64_t limit = level->effort * MAX (FULL_BUDGET / n_cells, MIN_BUDGET) + n_cells * n_cells;

  return level->max_plies > TACTICAL_PLIES ? limit + get_safety_work (plugin) : limit;
}

ParlorMove
general_search_choose (const ParlorPlugin *plugin,
                       const void *position,
                       const char *level_id,
                       const ParlorRequest *request)
{
  const Level *level = find_level (level_id);
  ParlorMove move;
  Job job;

  job_init (&job, plugin, position, true, budget_new (request, get_own_limit (plugin, level)));
  if (request->work_limit == 0 && request->time_limit == 0)
    budget_limit_cpu_time (&job.budget, CPU_TIME_BACKSTOP);

  if (level->max_plies <= TACTICAL_PLIES)
    glance (&job, level);
  else
    search_deeply (&job, level);

  move = prefer_block (&job, pick_best (&job)).move;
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

  job_init (&job, plugin, position, request->best_only, budget_new (request, BUDGET_UNLIMITED));
  begin_deep_search (&job);
  search_until_stopped (&job);

  for (size_t i = 0; i < job.n_values; i++)
    if (job.values[i].proof == PARLOR_UNPROVED)
      job.values[i].estimate = get_estimate (&job, i);

  if (job.best_only)
    values[0] = prefer_block (&job, pick_best (&job));
  else
    memcpy (values, job.values, job.n_values * sizeof *values);

  job_finish (&job);
  return job.best_only ? 1 : job.n_values;
}
