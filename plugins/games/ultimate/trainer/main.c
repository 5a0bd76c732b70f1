/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The command line and the files of the trainer. */

#include <errno.h>
#include <glib.h>
#include <stdlib.h>

#include "trainer.h"

#define WEIGHTS_HEADING "/* Written by ultimate-trainer, and laid out as network.h says. */\n"
#define WEIGHTS_PER_LINE 32

static char *weights_path;
static int seed = 1;
static PlayOptions play = { .work = 1000, .hindsight = 0.9 };
static int n_samples = 100000;
static int n_epochs = 10;

static const GOptionEntry options[] = {
  { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights_path, "Start from these, not none", "FILE" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed of all chance", "N" },
  { "work", 0, 0, G_OPTION_ARG_INT, &play.work, "Nodes to search for each move", "N" },
  { "hindsight", 0, 0, G_OPTION_ARG_DOUBLE, &play.hindsight, "Weight of later verdicts", "SHARE" },
  { "samples", 0, 0, G_OPTION_ARG_INT, &n_samples, "Samples to make", "N" },
  { "epochs", 0, 0, G_OPTION_ARG_INT, &n_epochs, "Passes over the samples", "N" },
  { NULL },
};

static alignas (NETWORK_ALIGNMENT) int16_t weights[N_WEIGHTS];

static bool
refuse (GError **error, const char *path, const char *reason)
{
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, reason);
  return false;
}

static bool
read_weights (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  char *cursor;

  if (!g_file_get_contents (path, &text, NULL, error))
    return false;
  if (!g_str_has_prefix (text, WEIGHTS_HEADING))
    return refuse (error, path, "not a file of weights");

  cursor = text + strlen (WEIGHTS_HEADING);
  for (int i = 0; i < N_WEIGHTS; i++) {
    weights[i] = (int16_t) strtol (cursor, &cursor, 10);
    if (*cursor++ != ',')
      return refuse (error, path, "too few weights for this network");
  }
  return *g_strchug (cursor) == '\0' || refuse (error, path, "too many weights for this network");
}

static void
print_weights (void)
{
  fputs (WEIGHTS_HEADING, stdout);
  for (int i = 1; i <= N_WEIGHTS; i++)
    printf ("%d,%s", weights[i - 1], i % WEIGHTS_PER_LINE == 0 || i == N_WEIGHTS ? "\n" : "");
}

static bool
run_fit (char **paths, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (false, false, sizeof (Sample));

  for (; *paths != NULL; paths++) {
    g_autofree char *contents = NULL;
    size_t size;

    if (!g_file_get_contents (*paths, &contents, &size, error))
      return false;
    if (size == 0 || size % sizeof (Sample) != 0)
      return refuse (error, *paths, "not a file of samples");
    g_array_append_vals (samples, contents, size / sizeof (Sample));
  }

  fit (&g_array_index (samples, Sample, 0), samples->len, n_epochs, seed, weights);
  print_weights ();
  return true;
}

static bool
run (int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("play | fit SAMPLES...");
  Network network = { weights, network_default ().kernel };

  g_option_context_set_summary (context, "\"play\" prints samples from self-play, and \"fit\" "
                                         "prints weights that are trained on such samples.");
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;
  if (play.work < 1 || n_samples < 1 || n_epochs < 1)
    return refuse (error, "usage", "--work, --samples and --epochs must be at least 1");
  if (play.hindsight < 0 || play.hindsight > 1)
    return refuse (error, "usage", "--hindsight must be from 0 to 1");
  if (weights_path != NULL && !read_weights (weights_path, error))
    return false;

  if (argc == 2 && g_str_equal (argv[1], "play"))
    self_play (network, play, n_samples, seed, stdout);
  else if (argc <= 2 || !g_str_equal (argv[1], "fit"))
    return refuse (error, "usage", "say \"play\", or \"fit\" with files of samples");
  else if (!run_fit (&argv[2], error))
    return false;

  if (fflush (stdout) != 0 || ferror (stdout))
    return refuse (error, "standard output", g_strerror (errno));
  return true;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (!run (argc, argv, &error)) {
    g_printerr ("ultimate-trainer: %s\n", error->message);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
