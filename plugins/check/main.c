/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor-plugin-check: runs the laws on plugins. Its report quotes the header and the service's
 * log, so only its help and its usage errors are translated. */

#include "laws.h"
#include "runner.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#define EXIT_USAGE 2

typedef struct {
  const char *name;
  const char *promise;
  void (*run) (Check *check);
  bool is_basic; /* the laws after it rely on it */
} Law;

typedef struct {
  char *law;
  int rounds;
  gint64 seed;
  gboolean list;
  gboolean version;
} Options;

static const Law laws[] = {
  { "start", "a round starts on an empty board, with the first side to move", law_start, true },
  { "moves", "legal moves rise, have room, and end with the round", law_moves, true },
  { "play", "the sides move in turn, and a move adds one piece", law_play, true },
  { "copies", "a position is its bytes and nothing else", law_copies, true },
  { "threads", "the rules work on several threads at once", law_threads },
  { "lines", "winning lines are made of pieces on the board", law_lines },
  { "blocks", "a decided block stays decided", law_blocks },
  { "help", "the diagrams of the help can be played", law_help },
  { "score", "every part of a score has a reason", law_score },
  { "remarks", "the coach's remarks lie on the board and have their texts", law_remarks },
  { "lessons", "a lesson has one warning, and a proof from one of its variations", law_lessons },
  { "stop", "a search ends soon after should_stop(), with a sound answer", law_stop, true },
  { "choose", "every level plays a legal move", law_choose },
  { "seed", "one seed gives one move", law_seed },
  { "engines", "engines on different threads leave each other alone", law_engines },
  { "analysis", "an analysis values every move, until all is proved", law_analysis },
  { "proofs", "what an analysis proves agrees with the rules", law_proofs },
  { "progress", "a search reports its progress, from the calling thread", law_progress },
  { "wins", "what can_win() says agrees with the rules", law_wins },
};

static const Law *
find_law (const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (laws); i++)
    if (g_str_equal (laws[i].name, name))
      return &laws[i];
  return NULL;
}

static void
print_row (const char *verdict, const char *name, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (size_t i = 0; lines[i] != NULL; i++)
    g_print ("  %-4s  %-8s  %s\n", i == 0 ? verdict : "", i == 0 ? name : "", lines[i]);
}

static bool
check_rules (const Rules *rules, const Options *options)
{
  const Law *broken_basis = NULL;
  bool is_sound = true;

  for (const Law *law = laws; law < laws + G_N_ELEMENTS (laws); law++) {
    g_autofree char *text = NULL;
    g_autofree char *lack = NULL;

    if (options->law != NULL && !g_str_equal (options->law, law->name))
      continue;
    if (broken_basis != NULL) {
      text = g_strdup_printf ("it relies on the law \"%s\"", broken_basis->name);
      print_row ("skip", law->name, text);
      continue;
    }

    text = runner_find_fault (law->run, rules, options->rounds, options->seed, &lack);
    if (lack != NULL) {
      text = g_strdup_printf ("it has no %s", lack);
      print_row ("skip", law->name, text);
      continue;
    }
    print_row (text == NULL ? "ok" : "FAIL", law->name, text == NULL ? law->promise : text);
    if (text != NULL && law->is_basic)
      broken_basis = law;
    is_sound = is_sound && text == NULL;
  }
  return is_sound;
}

static bool
check_file (const char *path, const Options *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = rules_load (path, &error);
  g_autofree char *shown_path = g_filename_display_name (path);
  bool is_sound = true;

  if (games == NULL) {
    g_printerr ("%s: Parlor would refuse this file: %s\n", shown_path, error->message);
    return false;
  }

  for (unsigned i = 0; i < games->len; i++) {
    const Rules *rules = games->pdata[i];

    g_print ("%s: %s\n", shown_path, rules->plugin.id);
    is_sound = check_rules (rules, options) && is_sound;
  }
  return is_sound;
}

static bool
parse_options (Options *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    /* Translators: a law is one of the promises that a game plugin must keep. */
    { "law", 0, 0, G_OPTION_ARG_STRING, &options->law, N_ ("Run only this law"), N_ ("NAME") },
    { "list", 0, 0, G_OPTION_ARG_NONE, &options->list, N_ ("List the laws") },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &options->rounds, N_ ("Random rounds for each law (200)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, N_ ("Choose the random rounds (1)"), "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Print the version") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("FILE..."));

  g_option_context_set_summary (context, _ ("Tests game plugins for Parlor on random rounds."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, error))
    return false;

  if (options->law != NULL && find_law (options->law) == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("There is no such law; --list shows them"));
  else if (options->rounds < 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--rounds must be at least 1"));
  else if (*argc < 2 && !options->list && !options->version)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Name a plugin, such as my-game.so"));
  return *error == NULL;
}

static int
run (const Options *options, char **paths)
{
  bool is_sound = true;

  if (options->version) {
    g_print ("parlor-plugin-check %s (plugin ABI %d)\n", PACKAGE_VERSION, PARLOR_PLUGIN_ABI);
  } else if (options->list) {
    for (size_t i = 0; i < G_N_ELEMENTS (laws); i++)
      g_print ("%-8s  %s\n", laws[i].name, laws[i].promise);
  } else {
    for (; *paths != NULL; paths++)
      is_sound = check_file (*paths, options) && is_sound;
  }
  return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  Options options = { .rounds = 200, .seed = 1 };
  g_autoptr (GError) error = NULL;
  int status = EXIT_USAGE;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (parse_options (&options, &argc, &argv, &error))
    status = run (&options, argv + 1);
  else
    g_printerr ("parlor-plugin-check: %s\n", error->message);

  g_free (options.law);
  return status;
}
