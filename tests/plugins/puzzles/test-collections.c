/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The reader, the shipped collections, and that their proof can fail. */

#include "proof.h"
#include "puzzles/symmetry.h"
#include "puzzles/tagging.h"
#include "shipped.h"

#include <errno.h>
#include <glib/gstdio.h>

#define N_SAMPLED 12
/* A puzzle on a large board has hundreds of wrong moves to refute. */
#define N_SAMPLED_IF_LARGE 1
#define MOST_CELLS_IF_SMALL 100
#define MAX_TOTAL_SIZE (1 << 20)

typedef struct {
  const char *game;
  unsigned least_count;
  unsigned n_symmetries;
  /* A second search can afford a win in so many moves, and any puzzle with so few empty cells. */
  unsigned plain_moves;
  unsigned plain_cells;
} Shipped;

static const Shipped shipped[] = {
  { "four-in-a-row", 3000, 2, 4, 14 },
  { "four-in-a-row-5x4", 100, 2, 4, 14 },
  { "four-in-a-row-6x5", 100, 2, 4, 14 },
  { "four-in-a-row-8x7", 100, 2, 4, 14 },
  { "tic-tac-toe", 100, 8, 0, 9 },
  { "tic-tac-toe-4x4", 50, 32, 0, 16 },
  { "tic-tac-toe-5x5", 100, 8, 0, 16 },
  { "ultimate", 300, 8, 4, 0 },
  { "qubic", 300, 192, 2, 0 },
  { "gomoku", 170, 8, 2, 0 },
  { "omok", 170, 8, 2, 0 },
  { "renju", 170, 8, 2, 0 },
};

static void
test_shipped (gconstpointer data)
{
  const Shipped *game = data;
  g_autoptr (Workshop) workshop = shipped_open (game->game);
  g_autofree char *path = shipped_get_path (game->game, false);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) puzzles = workshop_read (workshop, path, &error);
  unsigned n_sampled =
      workshop->rules->n_cells > MOST_CELLS_IF_SMALL ? N_SAMPLED_IF_LARGE : N_SAMPLED;
  unsigned n_confirmed = 0;
  size_t index;

  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, >=, game->least_count);
  g_assert_cmpuint (workshop->symmetries->len, ==, game->n_symmetries);
  g_assert_cmpstr (proof_check_positions (workshop, puzzles, &index), ==, NULL);

  for (unsigned i = 0; i < puzzles->len; i++) {
    const Puzzle *puzzle = &g_array_index (puzzles, Puzzle, i);
    const PuzzleTask *task = &puzzle->task;
    Puzzle again = *puzzle;

    g_assert_cmpuint (puzzle->rating, >, 0);
    g_assert_true (workshop_is_compact (workshop, &puzzle->moves));
    if (i < n_sampled) {
      g_assert_cmpstr (proof_check_puzzle (workshop, puzzle), ==, NULL);
      g_assert_true (tagging_tag (workshop->oracle, &again, NULL));
      g_assert_cmpstr (again.themes, ==, puzzle->themes);
      symmetry_name_puzzle (workshop->rules, workshop->symmetries, "", &again);
      g_assert_cmpstr (again.id, ==, puzzle->id);
    }
    if (n_confirmed < 2 * n_sampled &&
        ((task->goal == PUZZLE_WIN && task->within <= game->plain_moves) ||
         workshop->rules->n_cells - task->start <= game->plain_cells)) {
      g_assert_cmpint (proof_ask_second_opinion (workshop, puzzle, 0), ==, SECOND_OPINION_AGREES);
      n_confirmed++;
    }
  }
  g_assert_cmpuint (n_confirmed, ==, 2 * n_sampled);
}

static void
test_total_size (void)
{
  goffset total = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (shipped); i++) {
    g_autofree char *path = shipped_get_path (shipped[i].game, false);
    GStatBuf status;

    g_assert_no_errno (g_stat (path, &status));
    total += status.st_size;
  }
  g_assert_cmpint (total, <, MAX_TOTAL_SIZE);
}

static void
test_proof_can_fail (void)
{
  static const char *const cases[][3] = {
    { "a win 2 0 - 7 7 5 1 2 2", "b win 2 0 - 1 1 3 7 6 6", "mirror image" },
    { "a win 2 0 - 7 7 5 1 2 2", "b win 2 0 - 5 1 2 2 7 7", "same position" },
    { "a win 2 0 - 1 1 1 1 1 1 1", NULL, "not legal" },
    { "a win 2 0 - 1 2 1 2 1 2 1", NULL, "round is over" },
    { "a win 1 0 - 7 7 5 1 2 2", NULL, "no right first move" },
    { "a win 2 0 - 4 4 5 5", NULL, "several right" },
    { "a win 2 0 - 1 2 1 2 1 2", NULL, "sooner" },
    { "a hold 1 0 - 1 2 1 2 1 2", NULL, "but wins" },
  };
  g_autoptr (Workshop) workshop = shipped_open ("four-in-a-row");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));
    size_t index;

    for (size_t j = 0; j < 2 && cases[i][j] != NULL; j++) {
      Puzzle puzzle = shipped_read_puzzle (workshop, cases[i][j]);

      g_array_append_val (puzzles, puzzle);
    }

    const char *fault = proof_check_positions (workshop, puzzles, &index)
                            ?: proof_check_puzzle (workshop, (Puzzle *) puzzles->data);
    g_assert_nonnull (fault);
    g_assert_nonnull (strstr (fault, cases[i][2]));
  }
}

static void
test_scattered (void)
{
  static const struct {
    const char *line;
    bool is_compact;
  } cases[] = {
    { "a win 1 0 - h8 h9 i8 g7 j8 k10", true },
    { "a win 1 0 - h8 h9 i8 g7 j8 m8", false },
    { "a win 1 0 - a1 a2 b1 b2 c1 c2", false },
    { "a win 1 0 - h8 j10 l12 n14 f6 d4", false },
  };
  g_autoptr (Workshop) workshop = shipped_open ("gomoku");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    Puzzle puzzle = shipped_read_puzzle (workshop, cases[i].line);

    g_assert_cmpint (workshop_is_compact (workshop, &puzzle.moves), ==, cases[i].is_compact);
  }
}

static Collection *
read_text (const Workshop *workshop, const char *text, GError **error)
{
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  Collection *collection = collection_read (workshop->rules, path, error);
  g_unlink (path);
  return collection;
}

static void
test_reader (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("tic-tac-toe");
  g_autoptr (Collection) none = collection_read (workshop->rules, "/nonexistent", NULL);
  g_autoptr (Collection) collection =
      read_text (workshop,
                 "\xef\xbb\xbf# Mine\r\n\r\n"
                 "  first\twin  2 1200 win-in-2,fork A2 b2 b3 c2 \r\n"
                 "second hold:2 1 900 - a1",
                 NULL);
  Puzzle puzzle;
  size_t index;

  g_assert_cmpuint (collection_get_size (none), ==, 0);
  g_assert_cmpuint (collection_get_size (collection), ==, 2);
  g_assert_cmpuint (collection_count_theme (collection, "fork"), ==, 1);
  g_assert_cmpuint (collection_count_theme (collection, "for"), ==, 0);
  g_assert_false (collection_find (collection, "third", &index));

  const char *const lines[] = { "first win 2 1200 win-in-2,fork a2 b2 b3 c2",
                                "second hold:2 1 900 - a1" };
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_assert_true (collection_get (collection, i, &puzzle, NULL));
    g_assert_true (collection_find (collection, puzzle.id, &index));
    g_assert_cmpuint (index, ==, i);
    g_assert_cmpuint (collection_get_rating (collection, i), ==, puzzle.rating);
    g_assert_cmpint (collection_has_theme (collection, i, "fork"), ==, i == 0);
    g_assert_cmpint (puzzle_has_theme (&puzzle, "fork"), ==, i == 0);

    g_autofree char *line = puzzle_write (workshop->rules, &puzzle);
    g_assert_cmpstr (line, ==, lines[i]);
  }
}

static void
test_bad_lines (void)
{
  static const char *const cases[][2] = {
    { "B win 2 1200 - a1", "is not an id" },
    { "b lose 2 1200 - a1", "is not a goal" },
    { "b hold:0 2 1200 - a1", "is not a goal" },
    { "b win 0 1200 - a1", "is not the number of moves" },
    { "b win 2 -5 - a1", "is not a rating" },
    { "b win 2", "it ends before a rating" },
    { "b win 2 1200 a1 b2", "this game has no theme a1" },
    { "a win 2 1200 - a1", "the id a is used twice" },
    { "b win 2 1200 - d4", "is not a move of this game" },
    { "b win 2 1200 - a1 a1 a1 a1 a1 a1 a1 a1 a1", "leaves room" },
  };
  g_autoptr (Workshop) workshop = shipped_open ("tic-tac-toe");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("a win 2 1200 - a1\n\n", cases[i][0], NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (Collection) collection = read_text (workshop, text, &error);
    Puzzle puzzle;

    if (collection != NULL)
      collection_get (collection, 1, &puzzle, &error);
    g_assert_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_LINE);
    g_assert_nonnull (strstr (error->message, ", line 3: "));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

/* Only a file that is not there is an empty collection. */
static void
test_unreachable_file (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("tic-tac-toe");
  g_autoptr (GError) error = NULL;

  g_assert_null (collection_read (workshop->rules, "/dev/null/tic-tac-toe.puzzles", &error));
  g_assert_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_FILE);
  g_assert_true (g_str_has_suffix (error->message, g_strerror (ENOTDIR)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collections/reader", test_reader);
  g_test_add_func ("/collections/bad-lines", test_bad_lines);
  g_test_add_func ("/collections/unreachable-file", test_unreachable_file);
  g_test_add_func ("/collections/proof-can-fail", test_proof_can_fail);
  g_test_add_func ("/collections/scattered", test_scattered);
  for (size_t i = 0; i < G_N_ELEMENTS (shipped); i++) {
    g_autofree char *name = g_strconcat ("/collections/shipped/", shipped[i].game, NULL);

    g_test_add_data_func (name, &shipped[i], test_shipped);
  }
  g_test_add_func ("/collections/total-size", test_total_size);
  return g_test_run ();
}
