/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every option of the command line. Each command takes some of them. */

#pragma once

#include <glib.h>

typedef enum {
  OPTION_TABLE,
  OPTION_PLAIN,
  OPTION_FOLLOW,
  OPTION_STARTER,
  OPTION_RESIGN,
  OPTION_RATING,
  OPTION_DAILY,
  OPTION_MISTAKES,
  OPTION_THEME,
  OPTION_ID,
  OPTION_ADDRESS,
  OPTION_NAME,
  OPTION_TIMEOUT,
  OPTION_ALL,
  OPTION_LIMIT,
  OPTION_BEFORE,
  OPTION_PLY,
  OPTION_RETRY,
  OPTION_FILE,
  OPTION_FORMAT,
  OPTION_YES,
  OPTION_TIME_LIMIT,
  OPTION_NO_BOOK,
  OPTION_THREADS,
  OPTION_PROTOCOL,
  OPTION_ENGINE_RATING,
  OPTION_RELOAD,
  OPTION_JSON,
  OPTION_HELP,
  N_OPTIONS,
} OptionId;

/* In the order of the choices of --format. */
typedef enum {
  FORMAT_PGN,
  FORMAT_MOVES,
  FORMAT_SGF,
} Format;

/* In the order of the choices of --protocol. */
typedef enum {
  PROTOCOL_UGI,
  PROTOCOL_GOMOCUP,
} Protocol;

#define TAKES(option) (1U << (option))
G_STATIC_ASSERT (N_OPTIONS <= 32);

/* What every command takes. One that draws nothing is plain already. */
#define COMMON_OPTIONS (TAKES (OPTION_TABLE) | TAKES (OPTION_PLAIN) | TAKES (OPTION_HELP))

typedef struct {
  const char *name;
  const char *description; /* not yet translated, like the placeholder */
  const char *placeholder; /* NULL for a flag */
  char letter;
  guint64 min;
  guint64 max;                /* 0 unless the value is a number */
  const char *const *choices; /* if the value is one of these, its number is its place */
} Option;

extern const Option options[N_OPTIONS];

/* The option that a word such as "-t" or "--table" spells; or NULL. */
const Option *options_find (const char *word);
/* Whether the word is an option whose value is the next word. */
gboolean options_wants_value (const char *word);
