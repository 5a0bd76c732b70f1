/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes the opening book, or goes on with one that was stopped.
 *
 * It solves every board of one ply, then the earlier plies, which follow at once, and then later
 * plies until it is stopped. All threads share one large table. Whatever else in there was dear to
 * prove goes into the book too. */

#include "solver/solver.h"
#include "tool.h"

#include <pthread.h>
#include <signal.h>

enum {
  MAX_ENTRIES = (4 << 20) / sizeof (uint64_t),
  SECONDS_BETWEEN_SAVES = 180,
  NODES_BETWEEN_POLLS = 4096,
  /* A table entry with this much work, a binary logarithm of nodes, gets the lowest rank. */
  LEAST_WORK = 15,
};

typedef struct {
  const char *path;
  Table table;
  GArray *book; /* of packed entries; changes only while no thread runs */

  GArray *tasks; /* of BookEntry */
  atomic_uint next_task;
  gint64 pause_time;
} Maker;

static int n_threads = 1, table_bits = 31, first_ply = 6, last_ply = 8;
static atomic_bool is_interrupted;

static void
interrupt (int signal_number)
{
  is_interrupted = true;
}

static Book
maker_get_book (const Maker *maker)
{
  return (Book) { (const uint64_t *) maker->book->data, maker->book->len };
}

static Bounds
maker_look_up (const Maker *maker, Board board)
{
  Book book = maker_get_book (maker);

  return bounds_meet (bounds_at_a_glance (board), book_look_up (&book, board));
}

/* Solving */

static bool
poll_for_interrupt (Prover *prover)
{
  prover->next_poll = prover->nodes + NODES_BETWEEN_POLLS;
  return is_interrupted;
}

static void *
solve_tasks (void *data)
{
  Maker *maker = data;
  ProveFunc prove = solver_get_prove_func (processor_get_instructions ());
  Prover prover = { .early_table = maker->table,
                    .network = embedded_network (),
                    .book = maker_get_book (maker),
                    .poll = poll_for_interrupt };

  table_init (&prover.late_table, LATE_TABLE_SIZE);
  while (!is_interrupted && g_get_monotonic_time () < maker->pause_time) {
    unsigned index = maker->next_task++;
    BookEntry *task;

    if (index >= maker->tasks->len)
      break;
    task = &g_array_index (maker->tasks, BookEntry, index);
    while (!bounds_are_exact (task->bounds) && !is_interrupted) {
      Bounds found = prove (&prover, task->board, bounds_next_goal (task->bounds));

      task->bounds = bounds_meet (task->bounds, found);
      g_assert (task->bounds.lower <= task->bounds.upper);
    }
  }
  table_release (&prover.late_table);
  return NULL;
}

static void
solve_for_a_while (Maker *maker)
{
  g_autofree pthread_t *threads = g_new (pthread_t, n_threads);
  int n_helpers = 0;

  maker->pause_time = g_get_monotonic_time () + SECONDS_BETWEEN_SAVES * G_TIME_SPAN_SECOND;
  while (n_helpers + 1 < n_threads &&
         pthread_create (&threads[n_helpers], NULL, solve_tasks, maker) == 0)
    n_helpers++;
  solve_tasks (maker);
  while (n_helpers > 0)
    pthread_join (threads[--n_helpers], NULL);
}

/* The book */

static void
add_entry (GArray *entries, BookEntry entry)
{
  uint64_t packed = book_entry_pack (entry);

  g_array_append_val (entries, packed);
}

static BookEntry
entry_at (const GArray *entries, size_t index)
{
  return book_entry_unpack (g_array_index (entries, uint64_t, index));
}

/* Leaves one entry for each board, with all that was known of it. */
static void
merge_entries (GArray *entries)
{
  uint64_t *packed = (uint64_t *) entries->data;
  size_t n_merged = 0;

  g_array_sort (entries, book_entry_compare);
  for (size_t i = 0; i < entries->len; i++) {
    BookEntry entry = entry_at (entries, i);

    if (n_merged > 0 && book_entry_compare (&packed[i], &packed[n_merged - 1]) == 0) {
      BookEntry other = entry_at (entries, --n_merged);

      entry.bounds = bounds_meet (entry.bounds, other.bounds);
      entry.rank = MAX (entry.rank, other.rank);
    }
    packed[n_merged++] = book_entry_pack (entry);
  }
  g_array_set_size (entries, n_merged);
}

/* Of two entries with one rank, the earlier board is met more often. */
static int
compare_by_falling_worth (const void *a, const void *b)
{
  BookEntry first = book_entry_unpack (*(const uint64_t *) a);
  BookEntry second = book_entry_unpack (*(const uint64_t *) b);

  return (2 * second.rank - board_ply (second.board)) - (2 * first.rank - board_ply (first.board));
}

static void
gather_from_table (Maker *maker)
{
  for (size_t index = 0; index < table_count_buckets (&maker->table); index++) {
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
      uint64_t entry = bucket_read (&maker->table.buckets[index], slot);
      int rank = (int) (entry >> WORK_SHIFT) - LEAST_WORK;
      Board board;

      if (rank < 0)
        continue;
      board = table_entry_board (&maker->table, index, entry);
      if (board_ply (board) <= BOOK_MAX_PLY)
        add_entry (maker->book,
                   (BookEntry) { board, entry_bounds (entry), MIN (rank, BOOK_MAX_RANK) });
    }
  }
}

static bool
save (Maker *maker, GError **error)
{
  for (unsigned i = 0; i < MIN (maker->next_task, maker->tasks->len); i++) {
    BookEntry task = g_array_index (maker->tasks, BookEntry, i);

    add_entry (maker->book, (BookEntry) { task.board, task.bounds, BOOK_MAX_RANK });
  }
  gather_from_table (maker);
  merge_entries (maker->book);
  if (maker->book->len > MAX_ENTRIES) {
    g_array_sort (maker->book, compare_by_falling_worth);
    g_array_set_size (maker->book, MAX_ENTRIES);
    g_array_sort (maker->book, book_entry_compare);
  }
  return g_file_set_contents (maker->path, maker->book->data,
                              (gssize) (maker->book->len * sizeof (uint64_t)), error);
}

static bool
load (Maker *maker, GError **error)
{
  g_autofree char *contents = NULL;
  size_t size = 0;

  if (!g_file_test (maker->path, G_FILE_TEST_EXISTS))
    return g_file_set_contents (maker->path, "", 0, error);
  if (!g_file_get_contents (maker->path, &contents, &size, error))
    return false;
  g_array_append_vals (maker->book, contents, size / sizeof (uint64_t));
  if (size % sizeof (uint64_t) == 0 && book_is_sound (maker_get_book (maker)))
    return true;
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not an opening book", maker->path);
  return false;
}

/* The order of work */

/* Depth first, so that neighbours in the list share most of their searches. A task's rank is how
 * near a draw its parent is: those are the dear ones, and the ones that good play leads to. */
static void
list_tasks (Maker *maker, GHashTable *seen, Board board, int plies_left, int rank)
{
  uint64_t key = cells_least_image (board_key (board));
  Bounds bounds = maker_look_up (maker, board);

  if (board_is_over (board) || !g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
    return;
  if (plies_left == 0) {
    if (!bounds_are_exact (bounds))
      g_array_append_val (maker->tasks, ((BookEntry) { board, bounds, rank }));
    return;
  }
  rank = bounds_are_exact (bounds) ? MAX_SCORE - ABS (bounds.lower) : 0;
  for (int i = 0; i < COLUMNS; i++) {
    Cells move = board_landing (board, column_by_rank (i));

    if (move != 0)
      list_tasks (maker, seen, board_after (board, move), plies_left - 1, rank);
  }
}

static int
compare_by_falling_rank (const void *a, const void *b)
{
  return ((const BookEntry *) b)->rank - ((const BookEntry *) a)->rank;
}

static bool
solve_ply (Maker *maker, int ply, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  g_array_set_size (maker->tasks, 0);
  list_tasks (maker, seen, (Board) { 0 }, ply, 0);
  g_array_sort (maker->tasks, compare_by_falling_rank);

  for (maker->next_task = 0; maker->next_task < maker->tasks->len && !is_interrupted;) {
    solve_for_a_while (maker);
    if (!save (maker, error))
      return false;
    g_print ("Ply %d: %u of %u boards; the book has %u entries\n", ply,
             MIN (maker->next_task, maker->tasks->len), maker->tasks->len, maker->book->len);
  }
  return true;
}

static bool
make_book (char **paths, GError **error)
{
  g_autoptr (GArray) book = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  g_autoptr (GArray) tasks = g_array_new (FALSE, FALSE, sizeof (BookEntry));
  Maker maker = { .path = paths[0], .book = book, .tasks = tasks };
  bool is_well = load (&maker, error);

  table_init (&maker.table, (size_t) 1 << table_bits);
  for (int ply = first_ply; ply >= 0 && is_well; ply--)
    is_well = solve_ply (&maker, ply, error);
  for (int ply = first_ply + 1; ply <= last_ply && is_well; ply++)
    is_well = solve_ply (&maker, ply, error);
  table_release (&maker.table);
  return is_well;
}

int
main (int argc, char **argv)
{
  const ToolOption options[] = {
    { "threads", "How many threads to use", &n_threads, 1, 1024 },
    { "table-bits", "The table has 2 to this power of bytes", &table_bits, 20,
      MIN (40, 8 * sizeof (size_t) - 1) },
    { "first-ply", "The ply to solve first", &first_ply, 0, 9 },
    { "last-ply", "The ply to solve last", &last_ply, 0, 9 },
    { NULL },
  };
  const Tool tool = { "BOOK", 1,
                      "Makes the opening book, or adds to one. Interrupted, it saves what it has.",
                      options, make_book };

  signal (SIGINT, interrupt);
  signal (SIGTERM, interrupt);
  return tool_run (&tool, argc, argv);
}
