/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rival.h"

#include "chance.h"
#include "foresight.h"
#include "lines.h"
#include "traits.h"
#include "wide.h"

/* Enough for six plies on most boards. */
#define FORESIGHT_WORK 400000
/* Of a time limit. The rest is for looking ahead. */
#define ADVICE_PERCENT 90
/* A move, the two threats and a block. Until one is left over, two seem little worse than one. */
#define DOUBLE_THREAT_PLIES 3

struct Rival {
  const Rules *rules;
  Engine *engine;
  Sight *sight;
};

Rival *
rival_new (const Rules *rules, Engine *engine)
{
  Rival *rival = g_new (Rival, 1);

  *rival = (Rival) { rules, engine, sight_new (rules) };
  return rival;
}

void
rival_free (Rival *rival)
{
  sight_free (rival->sight);
  g_free (rival);
}

/* The level is not told of the time limit, which it would take for leave to use it all. */
static ParlorMove
ask_best_level (Rival *rival, const Position *position, uint32_t work, Request *request)
{
  const ParlorPlugin *plugin = &rival->rules->plugin;
  ParlorRequest options = request->options;
  gint64 deadline = request->deadline;

  if (deadline != 0)
    request->cutoff =
        deadline - options.time_limit * G_TIME_SPAN_MILLISECOND * (100 - ADVICE_PERCENT) / 100;
  request->options.time_limit = 0;
  request->options.work_limit = work;
  request->options.threads = 1;

  ParlorMove move = engine_choose (rival->engine, position,
                                   plugin->opponents[plugin->n_opponents - 1].id, request);

  request->options = options;
  request->deadline = deadline;
  request->cutoff = 0;
  return move;
}

/* The moves are mixed in, so that a caller who keeps one seed for a round gets fresh draws. */
static Random
make_random (uint64_t seed, const ParlorMove *moves, size_t n_moves)
{
  Random random = { random_mix (seed) };

  for (size_t i = 0; i < n_moves; i++)
    random.state = random_next (&random) ^ moves[i];
  return random;
}

/* Leaves the moves near the pieces, and the advice. If there are none, all stay. */
static void
keep_near (const Rules *rules, const ParlorMove *moves, size_t n_moves, int advice, MoveList *legal)
{
  size_t n_kept = 0;

  for (size_t i = 0; i < legal->length; i++)
    if (legal->moves[i] == advice ||
        wide_measure_gap (rules, moves, n_moves, legal->moves[i]) <= WIDE_REACH)
      legal->moves[n_kept++] = legal->moves[i];
  if (n_kept > 0)
    legal->length = n_kept;
}

/* Nearness to its own pieces alone would let a weak rival wander off along a trail of them. */
static int
measure_straying (const Rules *rules, const ParlorMove *moves, size_t n_moves, ParlorMove move)
{
  int gap = wide_measure_gap (rules, moves, n_moves, move);

  if (n_moves == 0)
    return gap;
  return gap - 1 + MAX (wide_measure_gap (rules, &moves[n_moves - 1], 1, move) - WIDE_REACH, 0);
}

ParlorMove
rival_choose_at (
    Rival *rival, const ParlorMove *moves, size_t n_moves, const ParlorRung *rung, Request *request)
{
  const Rules *rules = rival->rules;
  Traits traits = traits_at (rung->skill);
  Random random = make_random (request->options.seed, moves, n_moves);
  Candidate candidates[PARLOR_MAX_CELLS];
  bool stays_near = wide_is_board (rules) && sight_is_guide (rival->sight);
  int advice = -1;
  Position position;
  MoveList legal;

  request_start_clock (request);
  rules_replay (rules, moves, n_moves, &position);
  rules_list_moves (rules, &position, &legal);
  if (rung->skill > TRAITS_MOST_UNAIDED_SKILL)
    advice = ask_best_level (rival, &position, rung->work, request);
  if (rung->skill == PARLOR_MAX_SKILL)
    return advice;

  if (stays_near)
    keep_near (rules, moves, n_moves, advice, &legal);
  sight_look (rival->sight, moves, n_moves, &traits, &random);
  for (size_t i = 0; i < legal.length; i++) {
    ParlorCell cell = sight_find_cell (rival->sight, legal.moves[i]);

    candidates[i] = (Candidate) {
      .move = legal.moves[i],
      .liking = traits.noise * chance_bell (&random) -
                traits.shyness * sight_get_stake (rival->sight, cell) -
                traits.pull * sight_get_remoteness (rival->sight, cell),
    };
    if (stays_near)
      candidates[i].liking -=
          traits.cling * measure_straying (rules, moves, n_moves, legal.moves[i]);
    if (legal.moves[i] == advice)
      candidates[i].liking += traits.trust;
  }

  Budget budget = budget_new (NULL, FORESIGHT_WORK);
  int plies = (int) (traits.plies + chance_uniform (&random));

  if (sight_shows_double_threat (rival->sight, other_side (rules->plugin.to_move (&position))))
    plies = MAX (plies, DOUBLE_THREAT_PLIES);
  budget.request = &request->options;

  ParlorMove move =
      foresight_choose (rules, rival->sight, &position, candidates, legal.length, plies, &budget);

  request->options.progress (&request->options, request->work + budget.work, 1);
  return move;
}

ParlorMove
rival_choose (
    Rival *rival, const ParlorMove *moves, size_t n_moves, unsigned rating, Request *request)
{
  ParlorRung rung = rival_get_rung (rival->rules, rating);

  return rival_choose_at (rival, moves, n_moves, &rung, request);
}
