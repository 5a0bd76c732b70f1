/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The command line and the files of the trainer. */

#include "trainer.h"

#include <errno.h>

#define MATCH_OPENING_PLIES 3
#define MATCH_OPENING_MARGIN 60

static char *weights_path;
static char *rules_name;
static int seed = 1;
static int work = 2000;
static int count = 1000;
static FitOptions fit_options = { .n_epochs = 4, .rate = 0.002, .hindsight = 0.6 };

static const GOptionEntry options[] = {
  { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights_path, "Start from these, not random ones",
    "FILE" },
  { "rules", 0, 0, G_OPTION_ARG_STRING, &rules_name, "gomoku, omok or renju", "NAME" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed of all chance", "N" },
  { "work", 0, 0, G_OPTION_ARG_INT, &work, "Nodes to search for each move", "N" },
  { "count", 0, 0, G_OPTION_ARG_INT, &count, "Samples or openings to make", "N" },
  { "epochs", 0, 0, G_OPTION_ARG_INT, &fit_options.n_epochs, "Passes over the samples", "N" },
  { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &fit_options.rate, "The first rate of learning", "RATE" },
  { "hindsight", 0, 0, G_OPTION_ARG_DOUBLE, &fit_options.hindsight, "Weight of the outcome",
    "SHARE" },
  { NULL },
};

static Weights weights;
static uint8_t weight_bytes[WEIGHTS_FILE_SIZE];

static bool
refuse (GError **error, const char *subject, const char *reason)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "%s: %s", subject, reason);
  return false;
}

static bool
parse_rules (const char *name, RuleSet *rules, GError **error)
{
  static const char *const names[N_RULE_SETS] = { "gomoku", "omok", "renju" };

  for (*rules = 0; *rules < N_RULE_SETS; (*rules)++) {
    if (g_str_equal (name, names[*rules]))
      return true;
  }
  return refuse (error, name, "the rules are gomoku, omok or renju");
}

static uint8_t *
read_weights (const char *path, GError **error)
{
  g_autofree char *bytes = NULL;
  size_t size;

  if (!g_file_get_contents (path, &bytes, &size, error))
    return NULL;
  if (size != WEIGHTS_FILE_SIZE) {
    refuse (error, path, "not a file of weights for this network");
    return NULL;
  }
  return (uint8_t *) g_steal_pointer (&bytes);
}

static bool
load_weights (GError **error)
{
  g_autofree uint8_t *bytes = NULL;

  if (weights_path == NULL) {
    weights_randomize (&weights, seed);
  } else {
    bytes = read_weights (weights_path, error);
    if (bytes == NULL)
      return false;
    weights_decode (&weights, bytes);
  }
  weights_encode (&weights, weight_bytes);
  return true;
}

static bool
is_sound (const Sample *sample)
{
  unsigned columns = 0;

  for (int row = 0; row < BOARD_SIZE; row++)
    columns |= sample->stones[BLACK][row] | sample->stones[WHITE][row];
  for (int row = 0; row < BOARD_SIZE; row++) {
    if ((sample->stones[BLACK][row] & sample->stones[WHITE][row]) != 0)
      return false;
  }
  return columns >> BOARD_SIZE == 0 && sample->rules < N_RULE_SETS && sample->mover <= WHITE;
}

static bool
read_samples (const char *path, GArray *samples, GError **error)
{
  g_autofree char *contents = NULL;
  size_t size, first = samples->len;

  if (!g_file_get_contents (path, &contents, &size, error))
    return false;
  if (size == 0 || size % sizeof (Sample) != 0)
    return refuse (error, path, "not a file of samples");

  g_array_append_vals (samples, contents, size / sizeof (Sample));
  for (size_t i = first; i < samples->len; i++) {
    if (!is_sound (&g_array_index (samples, Sample, i)))
      return refuse (error, path, "not a file of samples");
  }
  return true;
}

static bool
run_fit (char **paths, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (false, false, sizeof (Sample));

  for (; *paths != NULL; paths++) {
    if (!read_samples (*paths, samples, error))
      return false;
  }

  fit_options.seed = seed;
  fit (&weights, &g_array_index (samples, Sample, 0), samples->len, fit_options);
  weights_encode (&weights, weight_bytes);
  fwrite (weight_bytes, 1, sizeof weight_bytes, stdout);
  return true;
}

static void
print_openings (Player *player)
{
  for (int i = 0; i < count; i++) {
    Point moves[MAX_OPENING_PLIES];
    int n_plies = opening_find (player, MATCH_OPENING_PLIES, MATCH_OPENING_MARGIN, moves);

    for (int ply = 0; ply < n_plies; ply++)
      printf ("%c%d", 'a' + point_column (moves[ply]), 1 + point_row (moves[ply]));
    putchar ('\n');
  }
}

static bool
run_player (const char *command, GError **error)
{
  g_autoptr (Engine) engine = engine_new (weight_bytes);
  Player player = { engine, RULES_GOMOKU, work, { random_mix (seed) } };

  if (rules_name != NULL && !parse_rules (rules_name, &player.rules, error))
    return false;

  player.random.state += player.rules;
  if (g_str_equal (command, "play"))
    self_play (&player, count, stdout);
  else if (g_str_equal (command, "openings"))
    print_openings (&player);
  else
    return refuse (error, "usage", "say \"play\", \"openings\", or \"fit\" with samples");
  return true;
}

static bool
run (int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("play | openings | fit SAMPLES...");
  bool is_done;

  g_option_context_set_summary (context, "\"play\" prints samples from self-play, \"openings\" "
                                         "prints balanced openings for matches,\nand \"fit\" "
                                         "prints weights that are trained on samples.");
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;
  if (work < 1 || count < 1 || fit_options.n_epochs < 1)
    return refuse (error, "usage", "--work, --count and --epochs must be at least 1");
  if (fit_options.hindsight < 0 || fit_options.hindsight > 1 || fit_options.rate < 0 ||
      fit_options.rate > 1)
    return refuse (error, "usage", "--hindsight and --rate must be from 0 to 1");
  if (!load_weights (error))
    return false;

  if (argc > 2 && g_str_equal (argv[1], "fit"))
    is_done = run_fit (&argv[2], error);
  else
    is_done = run_player (argc == 2 ? argv[1] : "", error);

  if (is_done && (fflush (stdout) != 0 || ferror (stdout)))
    return refuse (error, "standard output", g_strerror (errno));
  return is_done;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (!run (argc, argv, &error)) {
    g_printerr ("gomoku-trainer: %s\n", error->message);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
