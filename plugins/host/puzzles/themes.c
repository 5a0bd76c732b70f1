/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "themes.h"

/* A win in more moves than this is a long one. */
#define MOST_COUNTED_MOVES 4

enum {
  THEME_LONG_WIN = MOST_COUNTED_MOVES,
  THEME_HOLD,
  THEME_DEFEND,
};

/* Translators: these are the names of kinds of puzzle. */
static const ParlorPuzzleTheme task_themes[] = {
  { "win-in-1", PARLOR_MESSAGE_IN ("puzzle theme", "Win at once") },
  { "win-in-2", PARLOR_MESSAGE_IN ("puzzle theme", "Win in 2") },
  { "win-in-3", PARLOR_MESSAGE_IN ("puzzle theme", "Win in 3") },
  { "win-in-4", PARLOR_MESSAGE_IN ("puzzle theme", "Win in 4") },
  [THEME_LONG_WIN] = { "long-win", PARLOR_MESSAGE_IN ("puzzle theme", "Long wins") },
  [THEME_HOLD] = { "hold", PARLOR_MESSAGE_IN ("puzzle theme", "Hold the draw") },
  [THEME_DEFEND] = { "defend", PARLOR_MESSAGE_IN ("puzzle theme", "Stay out of trouble") },
};

/* The ideas of teaching/reasons.c, which sees them only where any empty cell can be played. */
static const ParlorPuzzleTheme open_board_themes[] = {
  { "fork", PARLOR_MESSAGE_IN ("puzzle theme", "Forks"), "allows-fork missed-fork" },
  { "chain", PARLOR_MESSAGE_IN ("puzzle theme", "Chains of threats"), "allows-chain missed-chain" },
  { "build-up", PARLOR_MESSAGE_IN ("puzzle theme", "Building up to a fork"),
    "allows-later-fork missed-later-fork" },
  { "block", PARLOR_MESSAGE_IN ("puzzle theme", "Block first"), "allows-win", "block" },
};

static void
add_themes (GArray *list, const ParlorPuzzleTheme *themes, size_t n_themes, bool is_hosts)
{
  for (size_t i = 0; i < n_themes; i++) {
    PuzzleTheme added = { &themes[i], is_hosts };
    unsigned place = 0;

    while (place < list->len &&
           !g_str_equal (g_array_index (list, PuzzleTheme, place).theme->id, themes[i].id))
      place++;
    g_array_set_size (list, MAX (list->len, place + 1));
    g_array_index (list, PuzzleTheme, place) = added;
  }
}

GArray *
themes_list (const Rules *rules)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (PuzzleTheme));

  add_themes (list, task_themes, G_N_ELEMENTS (task_themes), true);
  if (!rules->plugin.has_gravity && rules->n_blocks == 0)
    add_themes (list, open_board_themes, G_N_ELEMENTS (open_board_themes), true);
  add_themes (list, rules->plugin.themes, rules->plugin.n_themes, false);
  return list;
}

const char *
themes_name_task (const PuzzleTask *task)
{
  if (task->goal == PUZZLE_HOLD)
    return task_themes[task->horizon > 0 ? THEME_DEFEND : THEME_HOLD].id;
  return task_themes[CLAMP (task->within, 1, THEME_LONG_WIN + 1) - 1].id;
}
