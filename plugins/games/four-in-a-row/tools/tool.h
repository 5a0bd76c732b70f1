/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The command line of a development program: whole numbers as options, and then paths. */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *name;
  const char *help;
  int *value; /* holds the default */
  int least;
  int most;
} ToolOption;

typedef struct {
  const char *usage; /* what follows the options */
  int n_paths;
  const char *summary;
  const ToolOption *options; /* ends with one that has no name */
  bool (*run) (char **paths, GError **error);
} Tool;

/* Returns the exit status: 0 when done, 1 on failure, 2 for wrong usage. */
int tool_run (const Tool *tool, int argc, char **argv);
