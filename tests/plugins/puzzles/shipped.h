/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The games as they were built. */

#pragma once

#include "workshop.h"

#include <string.h>

/* A game's plugin is named after its family. */
static inline char *
shipped_get_family (const char *game)
{
  const char *size = strrchr (game, '-');

  if (g_str_equal (game, "omok") || g_str_equal (game, "renju"))
    return g_strdup ("gomoku");
  return size != NULL && g_ascii_isdigit (size[1]) ? g_strndup (game, size - game)
                                                   : g_strdup (game);
}

static inline char *
shipped_get_path (const char *game, bool is_plugin)
{
  g_autofree char *family = shipped_get_family (game);

  return g_strdup_printf ("%s/%s/%s.%s", g_getenv ("PLUGINS_DIR"), family,
                          is_plugin ? family : game, is_plugin ? "so" : "puzzles");
}

static inline Workshop *
shipped_open (const char *game)
{
  g_autofree char *plugin = shipped_get_path (game, true);
  g_autofree char *collection = shipped_get_path (game, false);
  g_autoptr (GError) error = NULL;
  Workshop *workshop = workshop_open (plugin, collection, &error);

  g_assert_no_error (error);
  return workshop;
}

static inline Puzzle
shipped_read_puzzle (const Workshop *workshop, const char *line)
{
  g_autoptr (GError) error = NULL;
  Puzzle puzzle;

  puzzle_read (workshop->rules, line, &puzzle, &error);
  g_assert_no_error (error);
  return puzzle;
}
