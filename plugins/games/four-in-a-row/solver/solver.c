/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs provers on one goal: the caller's thread at once, and helpers if it proves to be work. */

#include "solver.h"

#include "embedded.h"

#include <pthread.h>

enum {
  MAX_THREADS = 64,
  /* Some tens of microseconds, so that a thread soon leaves what another has settled. */
  NODES_BETWEEN_POLLS = 256,
  /* About as long as it takes to start a thread. */
  NODES_BEFORE_HELPERS = 1024,
  NODES_BETWEEN_REPORTS = 1 << 18,
};

/* Each starts a cache line, so that no two threads write to one. */
typedef struct {
  alignas (64) Prover prover;
  Solver *solver;
  pthread_t thread;
  uint64_t counted_nodes; /* those of the prover's that are in the solver's work */
  Bounds found;
} Worker;

/* One call of solver_test(). */
typedef struct {
  Board board;
  int goal;
  uint64_t first_work;
  uint64_t max_nodes;
  unsigned n_running; /* workers, the caller's among them */
  bool has_called_helpers;
  atomic_bool is_over;
} Task;

struct Solver {
  ProveFunc prove;
  size_t full_table_size;
  size_t table_size;
  Table table;
  Worker *workers[MAX_THREADS];
  _Atomic uint64_t busy[N_BUSY_SLOTS];

  Budget budget;
  _Atomic uint64_t work; /* of all threads, which the caller's thread passes on to the budget */
  unsigned n_threads;
  Book book;
  Task task;
};

Book
embedded_book (void)
{
  if (!HAS_BOOK)
    return (Book) { 0 };
  return (Book) { embedded_data (EMBEDDED_BOOK),
                  embedded_size (EMBEDDED_BOOK) / sizeof (uint64_t) };
}

const Network *
embedded_network (void)
{
  EmbeddedFile file = NEEDS_LARGE_NETWORK ? EMBEDDED_LARGE_NETWORK : EMBEDDED_SMALL_NETWORK;

  g_assert (embedded_size (file) == sizeof (Network));
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? embedded_data (file) : NULL;
}

ProveFunc
solver_get_prove_func (Instructions instructions)
{
#if defined(__x86_64__) && !defined(PORTABLE_PROVER_ONLY)
  if (instructions >= INSTRUCTIONS_AVX512_VNNI)
    return prove_avx512_vnni;
  if (instructions >= INSTRUCTIONS_AVX2)
    return prove_avx2;
#endif
  return prove_portable;
}

Solver *
solver_new (Instructions instructions, size_t table_size)
{
  Solver *solver = g_new0 (Solver, 1);

  solver->prove = solver_get_prove_func (instructions);
  solver->full_table_size = table_size;
  return solver;
}

static void
release_tables (Solver *solver)
{
  for (Worker **worker = solver->workers; worker < solver->workers + MAX_THREADS; worker++) {
    if (*worker != NULL)
      table_release (&(*worker)->prover.late_table);
    g_clear_pointer (worker, g_aligned_free);
  }
  table_release (&solver->table);
}

void
solver_free (Solver *solver)
{
  release_tables (solver);
  embedded_release ();
  g_free (solver);
}

/* No larger than the request could fill. */
static size_t
table_size_for (const Solver *solver, const ParlorRequest *request)
{
  size_t size = solver->full_table_size;

  while (request->work_limit != 0 && size > TABLE_MIN_SIZE &&
         size / sizeof (Bucket) > request->work_limit)
    size /= 2;
  return size;
}

Budget *
solver_begin (Solver *solver, const ParlorRequest *request)
{
  /* A limit of work must end at the same node each time, so it gets empty tables and one thread. */
  if (request->work_limit != 0 || solver->table_size != solver->full_table_size)
    release_tables (solver);
  solver->table_size = table_size_for (solver, request);
  solver->n_threads = request->work_limit != 0 ? 1 : MIN (request->threads, MAX_THREADS);

  solver->book = request->use_book ? embedded_book () : (Book) { 0 };
  solver->work = 0;
  solver->budget = budget_new (request, BUDGET_UNLIMITED);
  solver->budget.report_interval = NODES_BETWEEN_REPORTS;
  return &solver->budget;
}

/* Adds the worker's latest nodes to the request's work. */
static void
count_work (Worker *worker)
{
  worker->solver->work += worker->prover.nodes - worker->counted_nodes;
  worker->counted_nodes = worker->prover.nodes;
  worker->prover.next_poll = worker->prover.nodes + NODES_BETWEEN_POLLS;
}

static void
work_on_task (Worker *worker)
{
  Task *task = &worker->solver->task;

  worker->found = worker->solver->prove (&worker->prover, task->board, task->goal);
  task->is_over = true;
  count_work (worker);
}

static bool
poll_helper (Prover *prover)
{
  Worker *worker = (Worker *) prover;

  count_work (worker);
  return worker->solver->task.is_over;
}

static void *
run_helper (void *worker)
{
  work_on_task (worker);
  return NULL;
}

static Worker *
prepare_worker (Solver *solver, unsigned index, bool (*poll) (Prover *prover))
{
  Worker *worker = solver->workers[index];

  if (solver->table.buckets == NULL)
    table_init (&solver->table, solver->table_size);
  if (worker == NULL) {
    worker = solver->workers[index] = g_aligned_alloc0 (1, sizeof (Worker), alignof (Worker));
    worker->solver = solver;
    worker->prover.early_table = solver->table;
    worker->prover.network = embedded_network ();
    worker->prover.poll = poll;
    table_init (&worker->prover.late_table, LATE_TABLE_SIZE);
  }
  worker->prover.book = solver->book;
  worker->prover.busy = solver->n_threads > 1 ? solver->busy : NULL;
  count_work (worker);
  return worker;
}

/* Makes do with fewer threads if the system refuses more. */
static void
call_helpers (Solver *solver)
{
  Task *task = &solver->task;

  task->has_called_helpers = true;
  while (task->n_running < solver->n_threads) {
    Worker *helper = prepare_worker (solver, task->n_running, poll_helper);

    if (pthread_create (&helper->thread, NULL, run_helper, helper) != 0)
      return;
    task->n_running++;
  }
}

static void
update_budget (Solver *solver)
{
  solver->budget.work = solver->work;
  budget_poll (&solver->budget);
}

static bool
poll_caller (Prover *prover)
{
  Solver *solver = ((Worker *) prover)->solver;
  Task *task = &solver->task;
  uint64_t nodes;

  count_work ((Worker *) prover);
  update_budget (solver);
  nodes = solver->work - task->first_work;
  if (solver->budget.is_out || task->is_over || nodes >= task->max_nodes)
    return true;
  if (!task->has_called_helpers && nodes >= NODES_BEFORE_HELPERS)
    call_helpers (solver);
  return false;
}

Bounds
solver_look_up (const Solver *solver, Board board)
{
  return bounds_meet (bounds_at_a_glance (board), book_look_up (&solver->book, board));
}

Bounds
solver_test (Solver *solver, Board board, int goal, uint64_t max_nodes)
{
  Bounds bounds = solver_look_up (solver, board);
  Task *task = &solver->task;

  if (bounds_settle (bounds, goal) || solver->budget.is_out)
    return bounds;

  *task = (Task) { board, goal, solver->work, max_nodes, .n_running = 1 };
  work_on_task (prepare_worker (solver, 0, poll_caller));
  for (unsigned i = 0; i < task->n_running; i++) {
    if (i > 0)
      pthread_join (solver->workers[i]->thread, NULL);
    bounds = bounds_meet (bounds, solver->workers[i]->found);
  }
  update_budget (solver);
  return bounds;
}
