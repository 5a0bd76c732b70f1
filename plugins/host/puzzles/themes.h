/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The themes that a game's puzzles can have: those of any game, and then the plugin's own. None of
 * this runs a plugin. */

#pragma once

#include "puzzle.h"

typedef struct {
  const ParlorPuzzleTheme *theme;
  bool is_hosts; /* its title is in Parlor's text domain, and not in the plugin's */
} PuzzleTheme;

/* An array of PuzzleTheme. A collection need not have a puzzle for each. */
GArray *themes_list (const Rules *rules);

/* The one that says what is asked, such as "win-in-2". */
const char *themes_name_task (const PuzzleTask *task);
