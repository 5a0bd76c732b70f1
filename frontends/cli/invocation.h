/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One run of a command: its options, its arguments and its table. */

#pragma once

#include "options.h"

#include <parlor/parlor.h>

typedef struct Invocation Invocation;

/* What a command's arguments are, for checking and completing them. */
typedef enum {
  ARGUMENTS_NONE,
  ARGUMENTS_NONE_NOR_GAME, /* it also runs where no game is installed, and then has no table */
  ARGUMENTS_OPTIONAL_TABLE,
  ARGUMENTS_TABLE,
  ARGUMENTS_MOVE,
  ARGUMENTS_MOVES,
  ARGUMENTS_NAMES,
  ARGUMENTS_ROUND,
  ARGUMENTS_FILE,
  ARGUMENTS_INVITATION,
} Arguments;

typedef struct {
  const char *name;
  const char *synopsis; /* of the arguments; not yet translated, like the summary */
  const char *summary;
  Arguments arguments;
  guint options;           /* TAKES() each, beyond COMMON_OPTIONS */
  gboolean leaves_notices; /* nobody may be reading, or its game tells them in its own way */

  /* A G_OPTION_ERROR is wrong usage. FALSE without an error: the failure has been reported. */
  gboolean (*run) (Invocation *invocation, GError **error);

  const char *heading; /* in the help, if it is the first of a group; not yet translated */
} Command;

struct Invocation {
  const Command *command;
  GStrv arguments;
  gboolean flags[N_OPTIONS];
  char *values[N_OPTIONS];
  guint64 numbers[N_OPTIONS];

  ParlorClient *client;
  ParlorTable *table;
  gboolean names_table; /* the table was asked for, and is not merely the current one */
  gboolean names_level; /* and not by its game alone */
};

/* The words are the command line without the program and the command. With --help, nothing else is
 * checked. */
gboolean invocation_parse (Invocation *invocation, const char *const *words, GError **error);
gboolean invocation_connect (Invocation *invocation, GError **error);
void invocation_clear (Invocation *invocation);

gboolean invocation_has (const Invocation *invocation, OptionId option);
guint64 invocation_number (const Invocation *invocation, OptionId option, guint64 otherwise);

/* An option's value as UTF-8; NULL if it was not given. */
char *invocation_dup_text (const Invocation *invocation, OptionId option);

/* With --time-limit, --threads and --no-book applied. */
ParlorSearch *invocation_new_search (const Invocation *invocation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Invocation, invocation_clear)
