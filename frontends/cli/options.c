/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every option of the command line. Each command takes some of them. */

#include "options.h"

#include <glib/gi18n.h>

#define MAX_PAGE 1000
#define MAX_PLY 1000
#define MAX_RATING 10000
#define MAX_SECONDS 1000000
#define MAX_THREADS 256

static const char *const formats[] = { "pgn", "moves", "sgf", NULL };
static const char *const protocols[] = { "ugi", "gomocup", NULL };

const Option options[N_OPTIONS] = {
  [OPTION_TABLE] = { "table", N_ ("Use this table, and not the current one"), N_ ("GAME/LEVEL"),
                     't' },
  [OPTION_PLAIN] = { "plain", N_ ("Use words, and draw no board") },
  [OPTION_FOLLOW] = { "follow", N_ ("Print the line again at each change"), NULL, 'f' },
  [OPTION_STARTER] = { "starter",
                       N_ ("Let player 1 or 2 start. In a game with a score, a round that the "
                           "computer starts is practice"),
                       "N", 0, 1, 2 },
  [OPTION_RESIGN] = { "resign", N_ ("Give up the running round, even if that is a loss") },
  [OPTION_RATING] = { "rating", N_ ("Hold the rival at this strength; 0 lets it follow you"), "N",
                      0, 0, MAX_RATING },
  [OPTION_DAILY] = { "daily", N_ ("Take the puzzle of the day") },
  [OPTION_MISTAKES] = { "mistakes", N_ ("Take puzzles from your own rounds") },
  [OPTION_THEME] = { "theme", N_ ("Take puzzles with this theme"), N_ ("THEME") },
  [OPTION_ID] = { "id", N_ ("Take the puzzle with this id"), "ID" },
  [OPTION_ADDRESS] = { "address", N_ ("Where to wait for the friend, or where to find them"),
                       N_ ("HOST[:PORT]") },
  [OPTION_NAME] = { "name", N_ ("Tell the friend this name, and not your account’s"), N_ ("NAME") },
  [OPTION_TIMEOUT] = { "timeout", N_ ("Give up after this long"), N_ ("SECONDS"), 0, 1,
                       MAX_SECONDS },
  [OPTION_ALL] = { "all", N_ ("Show the other tables too"), NULL, 'a' },
  [OPTION_LIMIT] = { "limit", N_ ("Show at most N rounds (default: 20)"), "N", 'n', 1, MAX_PAGE },
  [OPTION_BEFORE] = { "before", N_ ("Show only the rounds before this one"), N_ ("ROUND"), 0, 1,
                      G_MAXINT64 },
  [OPTION_PLY] = { "ply", N_ ("Show only the position after N moves"), "N", 0, 0, MAX_PLY },
  [OPTION_RETRY] = { "retry", N_ ("Start a practice round from just before move N"), "N", 0, 1,
                     MAX_PLY },
  [OPTION_FILE] = { "file", N_ ("Take the round from a file, or - for standard input"),
                    N_ ("FILE") },
  [OPTION_FORMAT] = { "format", N_ ("Write it in this format (default: pgn)"), "pgn|moves|sgf",
                      .choices = formats },
  [OPTION_YES] = { "yes", N_ ("Do not ask first"), NULL, 'y' },
  [OPTION_TIME_LIMIT] = { "time-limit", N_ ("Search for at most this long, or 0 for no limit"),
                          N_ ("MILLISECONDS"), 0, 0, G_MAXINT },
  [OPTION_NO_BOOK] = { "no-book", N_ ("Use no opening book") },
  [OPTION_THREADS] = { "threads", N_ ("Search on N threads"), "N", 0, 1, MAX_THREADS },
  [OPTION_PROTOCOL] = { "protocol", N_ ("Speak this protocol (default: ugi)"), "ugi|gomocup",
                        .choices = protocols },
  [OPTION_ENGINE_RATING] = { "rating", N_ ("Play as the rival, at this strength"), "N", 0, 0,
                             MAX_RATING },
  [OPTION_RELOAD] = { "reload", N_ ("First read the folders again, and retry faulty plugins") },
  [OPTION_JSON] = { "json", N_ ("Print JSON, which is stable and the same in every locale") },
  [OPTION_HELP] = { "help", N_ ("Show this, or a command’s options"), NULL, 'h' },
};

const Option *
options_find (const char *word)
{
  for (const Option *option = options; option < options + N_OPTIONS; option++) {
    const char letter[] = { '-', option->letter, '\0' };

    if ((g_str_has_prefix (word, "--") && g_str_equal (word + 2, option->name)) ||
        (option->letter != 0 && g_str_equal (word, letter)))
      return option;
  }
  return NULL;
}

gboolean
options_wants_value (const char *word)
{
  const Option *option = options_find (word);

  return option != NULL && option->placeholder != NULL;
}
