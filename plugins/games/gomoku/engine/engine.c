/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "engine.h"

#include <string.h>

#include "kit/mapping.h"
#include "kit/random.h"

#define MIN_BUCKETS (1 << 8)
#define MAX_BUCKETS (1 << 19)
#define WORK_PER_BUCKET 4
#define N_SOLVED_SLOTS (1 << 15)
#define MAX_THREADS 8
#define POLL_INTERVAL 1024
#define SOLVER_POLL_INTERVAL 8192
#define N_CONFIRMATIONS 6

struct Engine {
  Patterns patterns;
  Network network;
  Search searches[MAX_THREADS];
  Weights weights;
  Board board;
  Table table;
  BoundsTable solved; /* what engine_can_win() has found out */
  bool has_patterns;  /* for the board's rules */
  bool has_network;   /* the same, and a table that holds nothing of other rules */
};

/* A multiple of this size gets huge pages. */
#define HUGE_PAGE ((size_t) 2 << 20)
#define ENGINE_SIZE ((sizeof (Engine) + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE)
#define TABLE_SIZE (MAX_BUCKETS * sizeof (Bucket))

G_STATIC_ASSERT (ENGINE_SIZE + TABLE_SIZE <= 32 << 20);

/* A further thread. It helps only by what it leaves in the table. */
typedef struct {
  ParlorRequest request; /* first, so that its callbacks find the rest */
  atomic_bool is_dismissed;
  Search *search;
  GThread *thread;
} Assistant;

Engine *
engine_new (const uint8_t *weights)
{
  Engine *engine = mapping_new (ENGINE_SIZE);
  Bucket *buckets = mapping_new (TABLE_SIZE);

  if (engine == NULL || buckets == NULL)
    g_error ("There is no memory for the gomoku engine");

  engine->table.buckets = buckets;
  weights_decode (&engine->weights, weights);
  return engine;
}

void
engine_free (Engine *engine)
{
  bounds_table_release (&engine->solved);
  mapping_free (engine->table.buckets, TABLE_SIZE);
  mapping_free (engine, ENGINE_SIZE);
}

static void
prepare_table (Table *table, uint64_t work_limit, bool is_stale)
{
  uint64_t n_buckets = MIN_BUCKETS;

  while (n_buckets < MAX_BUCKETS && n_buckets < work_limit / WORK_PER_BUCKET)
    n_buckets *= 2;

  /* Beyond the last mask all is still empty, and is best left untouched. */
  if (is_stale || table->mask != n_buckets - 1) {
    memset (table->buckets, 0, (table->mask + 1) * sizeof (Bucket));
    table->age = 0;
  }
  table->mask = n_buckets - 1;
  table->age = (table->age + 1) % TABLE_AGES;
}

static void
prepare_search (Engine *engine, Search *search, Budget budget, uint64_t seed)
{
  search->kernel = kernel_for (processor_get_instructions ());
  search->patterns = &engine->patterns;
  search->network = &engine->network;
  search->table = &engine->table;
  search->budget = budget;
  search->n_confirmations = N_CONFIRMATIONS;
  search->seed = random_mix (seed);
  budget_set_poll_interval (&search->budget, POLL_INTERVAL);
  search->kernel->set (search, &engine->board);
}

static void
set_board (Engine *engine, const Board *board)
{
  if (!engine->has_patterns || engine->board.rules != board->rules) {
    patterns_init (&engine->patterns, board->rules);
    bounds_table_release (&engine->solved);
    engine->has_patterns = true;
    engine->has_network = false;
  }
  engine->board = *board;
}

Search *
engine_begin (Engine *engine, const Board *board, Budget budget, uint64_t seed)
{
  bool is_timed =
      budget.limit == BUDGET_UNLIMITED && budget.request != NULL && budget.request->time_limit != 0;

  set_board (engine, board);
  prepare_table (&engine->table, budget.limit, !engine->has_network || !is_timed);
  if (!engine->has_network)
    network_init (&engine->network, &engine->weights, board->rules);
  engine->has_network = true;
  prepare_search (engine, &engine->searches[0], budget, seed);
  return &engine->searches[0];
}

/* This is asked thousands of times in a row, so it sets up no more than the solver reads. */
ParlorAnswer
engine_can_win (Engine *engine, const Board *board, uint32_t n_moves, Budget budget)
{
  const Kernel *kernel = kernel_for (processor_get_instructions ());
  Search *search = &engine->searches[0];

  set_board (engine, board);
  if (engine->solved.n_slots == 0)
    bounds_table_reset (&engine->solved, N_SOLVED_SLOTS, sizeof (WholeKey));
  search->patterns = &engine->patterns;
  kernel->set_state (search, board);
  search->budget = budget;
  budget_set_poll_interval (&search->budget, SOLVER_POLL_INTERVAL);

  if (kernel->can_win (search, &engine->solved, (int) MIN (n_moves, N_CELLS)))
    return PARLOR_YES;
  return search->budget.is_out ? PARLOR_UNKNOWN : PARLOR_NO;
}

static bool
is_dismissed (const ParlorRequest *request)
{
  return ((const Assistant *) request)->is_dismissed;
}

static void *
assist (void *search)
{
  search_choose (search);
  return NULL;
}

static void
start_assistant (Engine *engine, Assistant *assistant, int number)
{
  assistant->request = (ParlorRequest) { sizeof (ParlorRequest), .should_stop = is_dismissed };
  assistant->search = &engine->searches[number];
  atomic_init (&assistant->is_dismissed, false);
  prepare_search (engine, assistant->search, budget_new (&assistant->request, BUDGET_UNLIMITED),
                  engine->searches[0].seed + number);
  assistant->thread = g_thread_try_new ("gomoku", assist, assistant->search, NULL);
}

Choice
engine_think (Engine *engine)
{
  Budget *budget = &engine->searches[0].budget;
  Assistant assistants[MAX_THREADS];
  int n_threads = 1;
  Choice choice;

  if (budget->request != NULL && budget->limit == BUDGET_UNLIMITED)
    n_threads = (int) MIN (budget->request->threads, MAX_THREADS);

  for (int i = 1; i < n_threads; i++)
    start_assistant (engine, &assistants[i], i);
  choice = search_choose (&engine->searches[0]);

  for (int i = 1; i < n_threads; i++)
    assistants[i].is_dismissed = true;
  for (int i = 1; i < n_threads; i++) {
    if (assistants[i].thread != NULL)
      g_thread_join (assistants[i].thread);
    budget->work += assistants[i].search->budget.work;
  }
  return choice;
}
