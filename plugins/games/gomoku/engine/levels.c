/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "levels.h"

#include "engine.h"

#define HARD_WORK 600000
#define HARD_CPU_TIME (900 * G_TIME_SPAN_MILLISECOND)
#define REPORT_INTERVAL 100000

/* A level that looks at the board, and not ahead. */
typedef struct {
  /* How often in a hundred times it sees each of these. */
  unsigned sees_four;
  unsigned sees_own_three;
  unsigned sees_three;
  float temperature;
} Glance;

static const Glance easy = { 85, 75, 45, 3.0F };
static const Glance normal = { 100, 100, 100, 1.4F };

static bool
sees (Random *random, unsigned percent)
{
  return random_below (random, 100) < percent;
}

static Point
glance_choose (const Glance *glance, Search *search, Random *random)
{
  const State *state = &search->state;
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points legal = state_legal_moves (state), dangers = state_dangers (state), unseen = { 0 };
  /* The first of these that has a move, and that the level sees, is done. */
  const struct {
    Points moves;
    unsigned percent;
  } duties[] = {
    { frame->fives[us], 100 },
    { frame->fives[!us], glance->sees_four },
    { frame_winning_fours (frame, us), glance->sees_own_three },
    { points_any (dangers) ? state_defences (state, dangers) : dangers, glance->sees_three },
    /* Where no one move stops every open four, a level that sees them all still blocks one. */
    { dangers, glance->sees_three == 100 ? 100 : 0 },
    { frame->near, 100 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (duties); i++) {
    Points moves = duties[i].moves & legal & ~unseen;

    if (points_any (moves) && sees (random, duties[i].percent))
      return search_draw_move (search, &moves, glance->temperature, random);
    /* Or else the network, which sees it all, would make up for the lapse. */
    unseen |= moves;
  }
  return search_draw_move (search, &legal, glance->temperature, random);
}

ParlorMove
levels_choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  bool is_hard = g_str_equal (level, "hard");
  Budget budget = is_hard ? budget_new (request, HARD_WORK) : budget_new (NULL, 1);
  Search *search = engine_begin (engine, position, budget, request->seed);
  Random random = { request->seed };
  Point move;

  if (is_hard) {
    if (request->work_limit == 0 && request->time_limit == 0)
      budget_limit_cpu_time (&search->budget, HARD_CPU_TIME);
    search->budget.report_interval = REPORT_INTERVAL;
    move = engine_think (engine).move;
  } else {
    move = glance_choose (g_str_equal (level, "easy") ? &easy : &normal, search, &random);
  }

  request->progress (request, MAX (search->budget.work, 1), 1);
  return point_to_cell (move);
}
