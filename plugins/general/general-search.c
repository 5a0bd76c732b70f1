/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opponents and analysis for any game: the prover settles what it can, and the sampler judges the
 * rest. Nothing is kept between searches, so an answer depends on its request alone. */

#include "general-search.h"

#include "prover.h"
#include "sampler.h"

/* The work of a level, times the cells of the board: a move on a larger board takes longer. */
#define FULL_BUDGET 36000000
#define CPU_TIME_BACKSTOP (900 * G_TIME_SPAN_MILLISECOND)
#define FIRST_ANALYSIS_SLICE 4096

/* Far enough to take a win and to block one. */
#define TACTICAL_PLIES 2

struct GeneralSearch {
  const ParlorPlugin *plugin;
};

typedef struct {
  const char *id;
  unsigned max_plies;         /* how far ahead it proves */
  unsigned proving_percent;   /* the share of its budget that may go into proofs */
  uint32_t playouts_per_move; /* for each legal move */
} Level;

static const Level levels[] = {
  { "easy", 1, 100, 0 },
  { "normal", TACTICAL_PLIES, 100, 4 },
  { "hard", PARLOR_MAX_CELLS, 35, UINT32_MAX },
  { "perfect", PARLOR_MAX_CELLS, 90, UINT32_MAX },
};

static const Level *
find_level (const char *id)
{
  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++)
    if (g_str_equal (levels[i].id, id))
      return &levels[i];
  g_return_val_if_reached (&levels[0]);
}

static size_t
list_moves (const ParlorPlugin *plugin, const void *position, ParlorValue *values)
{
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = plugin->legal_moves (position, moves);

  for (size_t i = 0; i < n_moves; i++)
    values[i] = (ParlorValue){ .move = moves[i] };
  return n_moves;
}

/* Fast wins, slow wins, open moves by how much the sampler trusts them, slow losses, fast losses.
 */
static int64_t
rank_move (const ParlorValue *values, const Sampler *sampler, size_t index)
{
  if (values[index].proof == PARLOR_PROVED_WIN)
    return INT64_MAX - values[index].plies;
  if (values[index].proof == PARLOR_PROVED_LOSS)
    return INT64_MIN + values[index].plies;
  return (int64_t) sampler_get_visits (sampler, index) * 2000 +
         sampler_get_estimate (sampler, index);
}

static ParlorMove
pick_best (const ParlorValue *values, size_t n_values, const Sampler *sampler, Random *random)
{
  int64_t best_rank = INT64_MIN;
  uint32_t n_equal = 0;
  ParlorMove best = 0;

  for (size_t i = 0; i < n_values; i++) {
    int64_t rank = rank_move (values, sampler, i);

    if (rank > best_rank) {
      best_rank = rank;
      n_equal = 0;
    }
    if (rank == best_rank && random_below (random, ++n_equal) == 0)
      best = values[i].move;
  }
  return best;
}

/* With a win in hand, or one move that doesn't lose, more thought would change nothing. */
static bool
is_choice_open (const ParlorValue *values, size_t n_values)
{
  size_t n_candidates = 0;

  for (size_t i = 0; i < n_values; i++) {
    if (values[i].proof == PARLOR_PROVED_WIN)
      return false;
    n_candidates += values[i].proof != PARLOR_PROVED_LOSS;
  }
  return n_candidates > 1;
}

/* Proves and samples by turns, in ever longer slices, since the end may come at any moment.
 * Returns whether the proof is complete. */
static bool
search_until_stopped (
    Effort *effort, Prover *prover, Sampler *sampler, bool best_only, bool is_fair)
{
  for (uint64_t slice = FIRST_ANALYSIS_SLICE; !effort_is_over (effort); slice += slice / 4) {
    effort_allow (effort, slice);
    if (prover_run (prover, PARLOR_MAX_CELLS, best_only))
      return true;
    effort_allow (effort, slice / 2);
    sampler_run (sampler, UINT64_MAX, is_fair);
  }
  return false;
}

static void
init_level_effort (Effort *effort, const ParlorPlugin *plugin, const ParlorRequest *request)
{
  if (request->work_limit != 0) {
    effort_init (effort, plugin, request, request->work_limit);
  } else if (request->time_limit != 0) {
    effort_init (effort, plugin, request, UINT64_MAX);
  } else {
    size_t n_cells = count_cells (plugin);

    /* The second term pays for the tactical plies, however large the board. */
    effort_init (effort, plugin, request, FULL_BUDGET / n_cells + n_cells * n_cells);
    effort_limit_cpu_time (effort, CPU_TIME_BACKSTOP);
  }
}

ParlorMove
general_search_choose (GeneralSearch *search,
                       const void *position,
                       const char *level_id,
                       const ParlorRequest *request)
{
  const Level *level = find_level (level_id);
  ParlorValue values[PARLOR_MAX_CELLS];
  size_t n_values = list_moves (search->plugin, position, values);
  Random random = { request->seed };
  Effort effort;

  init_level_effort (&effort, search->plugin, request);

  g_autoptr (Prover) prover = prover_new (&effort, position, values, n_values);
  g_autoptr (Sampler) sampler = sampler_new (&effort, &random, position, values, n_values);
  bool is_proved = prover_run (prover, MIN (level->max_plies, TACTICAL_PLIES), true);

  if (is_proved || !is_choice_open (values, n_values)) {
    /* The move is forced. */
  } else if (effort.limit == UINT64_MAX && level->max_plies > TACTICAL_PLIES) {
    if (search_until_stopped (&effort, prover, sampler, true, false))
      g_clear_pointer (&sampler, sampler_free);
  } else {
    effort_allow (&effort, effort.limit / 100 * level->proving_percent);
    is_proved = prover_run (prover, level->max_plies, true);
    effort_allow (&effort, UINT64_MAX);
    if (!is_proved && is_choice_open (values, n_values))
      sampler_run (sampler, (uint64_t) level->playouts_per_move * n_values, false);
  }

  /* Proved moves are equal, whatever the playouts made of them. */
  if (sampler == NULL)
    sampler = sampler_new (&effort, &random, position, values, n_values);

  effort_report (&effort, 1.0);
  return pick_best (values, n_values, sampler, &random);
}

size_t
general_search_analyze (GeneralSearch *search,
                        const void *position,
                        const ParlorRequest *request,
                        ParlorValue *values)
{
  size_t n_values = list_moves (search->plugin, position, values);
  Random random = { request->seed };
  Effort effort;

  effort_init (&effort, search->plugin, request,
               request->work_limit != 0 ? request->work_limit : UINT64_MAX);

  g_autoptr (Prover) prover = prover_new (&effort, position, values, n_values);
  g_autoptr (Sampler) sampler = sampler_new (&effort, &random, position, values, n_values);

  if (!prover_run (prover, TACTICAL_PLIES, request->best_only))
    search_until_stopped (&effort, prover, sampler, request->best_only, !request->best_only);

  for (size_t i = 0; i < n_values; i++)
    if (values[i].proof == PARLOR_UNPROVED)
      values[i].estimate = sampler_get_estimate (sampler, i);

  effort_report (&effort, 1.0);
  return n_values;
}

GeneralSearch *
general_search_new (const ParlorPlugin *plugin)
{
  GeneralSearch *search = g_new0 (GeneralSearch, 1);

  search->plugin = plugin;
  return search;
}

void
general_search_free (GeneralSearch *search)
{
  g_free (search);
}
