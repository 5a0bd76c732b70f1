/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The programs that make the book and the network. */

#include "probe.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>

static const char *make_book, *sample_searches, *fit_ordering;
static char *scratch_dir;

static void
remove_file (void *path)
{
  g_remove (path);
  g_free (path);
}

/* The file goes at the end of the test. */
static const char *
scratch_path (const char *name)
{
  char *path = g_build_filename (scratch_dir, name, NULL);

  g_test_queue_destroy (remove_file, path);
  return path;
}

/* Returns what it printed, on either stream. */
static char *
run (int status, const char *const *argv)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL);
  char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return output;
}

static void
check_run (int status, const char *words, const char *const *argv)
{
  g_autofree char *output = run (status, argv);

  if (strstr (output, words) == NULL)
    g_error ("“%s” is not in “%s”", words, output);
}

static Book
book_in (GMappedFile *file)
{
  g_assert_nonnull (file);
  return (Book) { (const uint64_t *) g_mapped_file_get_contents (file),
                  g_mapped_file_get_length (file) / sizeof (uint64_t) };
}

/* The built-in book's entries of one ply. */
static void
write_ply (const char *path, int ply)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  Book book = embedded_book ();

  for (size_t i = 0; i < book.n_entries; i++) {
    if (board_ply (book_entry_unpack (book.entries[i]).board) == ply)
      g_array_append_val (entries, book.entries[i]);
  }
  g_assert_true (
      g_file_set_contents (path, entries->data, (gssize) (entries->len * sizeof (uint64_t)), NULL));
}

/* Solving ply 3 again would take minutes. */
static void
test_book_is_resumed (void)
{
  const char *path = scratch_path ("book.bin");
  const char *argv[] = {
    make_book, "--table-bits=20", "--threads=2", "--first-ply=3", "--last-ply=3", path, NULL
  };
  g_autoptr (GMappedFile) file = NULL;
  Book book;

  write_ply (path, 3);
  check_run (0, "Ply 2: 25 of 25 boards", argv);
  file = g_mapped_file_new (path, FALSE, NULL);
  book = book_in (file);
  g_assert_true (book_is_sound (book));
  g_assert_cmpint (book_look_up (&book, (Board) { 0 }).lower, ==, 1);
  g_assert_cmpint (book_look_up (&book, board_from_moves ("1")).upper, ==, 2);
}

static void
test_book_is_interrupted (void)
{
  const char *path = scratch_path ("book.bin");
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                      make_book, "--table-bits=20", path, NULL);
  g_autoptr (GMappedFile) file = NULL;

  /* It makes the file as it starts, to find out at once whether it can. */
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_usleep (1000);
  g_subprocess_send_signal (process, SIGINT);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  file = g_mapped_file_new (path, FALSE, NULL);
  g_assert_true (book_is_sound (book_in (file)));
}

static void
test_network_is_fitted (void)
{
  const char *samples = scratch_path ("samples"), *network = scratch_path ("network.bin");
  g_autoptr (GMappedFile) file = NULL;
  double regrets[2];

  check_run (0, "",
             (const char *[]) { sample_searches, "--samples=300", "--first-ply=24", "--last-ply=26",
                                samples, NULL });
  for (int i = 0; i < 2; i++) {
    const char *steps = i == 0 ? "--steps=1" : "--steps=25";
    g_autofree char *output =
        run (0, (const char *[]) { fit_ordering, steps, samples, network, NULL });

    regrets[i] = g_ascii_strtod (output + strlen ("Mean regret:"), NULL);
  }
  g_assert_cmpfloat (regrets[1], <, regrets[0]);
  file = g_mapped_file_new (network, FALSE, NULL);
  g_assert_cmpuint (g_mapped_file_get_length (file), ==, sizeof (Network));
}

static void
test_bad_input (void)
{
  const char *path = scratch_path ("letter");
  g_autofree char *text = NULL;

  g_assert_true (g_file_set_contents (path, "Not a book, sir.", -1, NULL));
  check_run (1, "is not an opening book", (const char *[]) { make_book, path, NULL });
  check_run (1, "is not a file of", (const char *[]) { fit_ordering, path, path, NULL });
  check_run (2, "--threads goes from", (const char *[]) { make_book, "--threads=0", path, NULL });
  check_run (2, "Usage", (const char *[]) { sample_searches, NULL });
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "Not a book, sir.");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 4);
  make_book = argv[1];
  sample_searches = argv[2];
  fit_ordering = argv[3];
  g_test_add_func ("/tools/book-is-resumed", test_book_is_resumed);
  g_test_add_func ("/tools/book-is-interrupted", test_book_is_interrupted);
  g_test_add_func ("/tools/network-is-fitted", test_network_is_fitted);
  g_test_add_func ("/tools/bad-input", test_bad_input);

  scratch_dir = g_dir_make_tmp ("parlor-tools-XXXXXX", NULL);
  g_assert_nonnull (scratch_dir);
  status = g_test_run ();
  g_rmdir (scratch_dir);
  g_free (scratch_dir);
  return status;
}
