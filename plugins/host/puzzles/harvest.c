/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "harvest.h"

#include "difficulty.h"
#include "kit/lesson.h"
#include "symmetry.h"
#include "tagging.h"

#define N_RATING_ATTEMPTS 12
#define TEACHABLE_MOVES (TEACHABLE_PLIES / 2)

/* A poor move, and the position before it. */
typedef struct {
  Oracle *oracle;
  GTimeSpan patience;
  Position position;
  ParlorMove played;
} Slip;

/* Whether the task can be done, and the move that was played fails it. */
static bool
is_test (const Slip *slip, const PuzzleTask *task)
{
  MoveList right;

  judge_list_right_moves (slip->oracle, task, &slip->position, task->within, &right);
  return right.length > 0 && !move_list_contains (&right, slip->played) &&
         !oracle_is_out (slip->oracle);
}

static bool
ask_for_win (const Slip *slip, PuzzleTask *task)
{
  task->goal = PUZZLE_WIN;
  task->within = oracle_count_moves_to_win (slip->oracle, &slip->position, TEACHABLE_MOVES);
  task->horizon = 0;
  return task->within > 0 && is_test (slip, task);
}

static bool
ask_for_draw (const Slip *slip, PuzzleTask *task)
{
  *task = (PuzzleTask) { PUZZLE_HOLD, task->start, 1 };
  return is_test (slip, task);
}

/* Where the round was lost anyway, or nobody can tell: stay out of any loss that could be seen. */
static bool
ask_for_defence (const Slip *slip, PuzzleTask *task)
{
  PuzzleTask tried = { PUZZLE_HOLD, task->start, 1 };
  bool is_found = false;

  for (tried.horizon = 1; tried.horizon <= TEACHABLE_MOVES; tried.horizon++) {
    if (is_test (slip, &tried)) {
      *task = tried;
      is_found = true;
    }
  }
  return is_found;
}

static bool
make_puzzle (const Slip *slip, const ReviewStep *step, Puzzle *puzzle)
{
  bool (*const askers[]) (const Slip *, PuzzleTask *) = { ask_for_win, ask_for_draw,
                                                          ask_for_defence };
  /* Without a near win to find or a loss to avoid, there is nothing to prove. */
  const bool applies[] = {
    step->best[0].proof == PARLOR_PROVED_WIN,
    step->played.proof == PARLOR_PROVED_LOSS && step->best[0].proof == PARLOR_PROVED_DRAW,
    step->played.proof == PARLOR_PROVED_LOSS,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (askers); i++) {
    oracle_set_patience (slip->oracle, slip->patience);
    if (!applies[i] || !askers[i](slip, &puzzle->task))
      continue;
    oracle_set_patience (slip->oracle, slip->patience);
    if (tagging_tag (slip->oracle, puzzle, &slip->played))
      return true;
  }
  return false;
}

static void
add_puzzle (Harvest *harvest,
            Oracle *oracle,
            GTimeSpan patience,
            const Snapshot *round,
            size_t ply,
            ReviewStep *step)
{
  const Rules *rules = round->rules;
  Puzzle puzzle = { .task.start = ply, .moves = round->moves };
  Slip slip = { oracle, patience, .played = step->played.move };

  puzzle.moves.length = ply;
  rules_replay (rules, round->moves.moves, ply, &slip.position);
  if (harvest->n_puzzles < HARVEST_MAX_PUZZLES && make_puzzle (&slip, step, &puzzle)) {
    g_autoptr (GArray) symmetries = symmetry_list (rules);
    g_autoptr (Engine) engine = engine_new (rules);
    g_autoptr (Rival) rival = rival_new (rules, engine);

    symmetry_name_puzzle (rules, symmetries, HARVEST_ID_PREFIX, &puzzle);
    oracle_set_patience (oracle, patience);
    puzzle.rating = difficulty_measure (oracle, rival, &puzzle, N_RATING_ATTEMPTS);
    harvest->puzzles[harvest->n_puzzles++] = puzzle;
  }
}

/* The mean, as a review's summary has it. */
static int
get_accuracy (const GPtrArray *steps, size_t first, ParlorSide side)
{
  unsigned sum = 0, count = 0;

  for (size_t i = (first + (side == PARLOR_SECOND)) % 2; i < steps->len; i += 2) {
    sum += ((const ReviewStep *) steps->pdata[i])->accuracy;
    count++;
  }
  return count > 0 ? (int) ((sum + count / 2) / count) : -1;
}

bool
harvest_round (const ReviewOrder *order,
               ParlorSide side,
               GTimeSpan patience,
               Engine *engine,
               Request *request,
               Harvest *harvest,
               GError **error)
{
  g_autoptr (GPtrArray) steps = review_round (order, engine, request, error);
  g_autoptr (Oracle) oracle = oracle_new (order->round->rules, engine, request);

  if (steps == NULL)
    return false;

  *harvest = (Harvest) { { get_accuracy (steps, order->first, PARLOR_FIRST),
                           get_accuracy (steps, order->first, PARLOR_SECOND) } };
  for (size_t i = 0; i < steps->len; i++) {
    ReviewStep *step = steps->pdata[i];
    size_t ply = order->first + i;

    if (step->is_lesson && side == (ply % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND))
      add_puzzle (harvest, oracle, patience, order->round, ply, step);
  }
  return !request_is_cancelled (request);
}
