/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a puzzle asks for, and how the attempt stands. */

#include "wording.h"

#include <glib/gi18n-lib.h>

/* Its id if the game does not know it. */
static const char *
title_theme (ParlorGame *game, const char *id)
{
  GPtrArray *themes = parlor_game_get_puzzle_themes (game);

  for (guint i = 0; i < themes->len; i++)
    if (g_str_equal (parlor_theme_get_id (themes->pdata[i]), id))
      return parlor_theme_get_title (themes->pdata[i]);
  return id;
}

/* Otherwise a hold is about a round that may be lost in theory. */
static gboolean
has_draw (ParlorPuzzle *puzzle)
{
  return g_strv_contains (parlor_puzzle_get_themes (puzzle), "hold");
}

const char *
wording_puzzle_state (ParlorTable *table)
{
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);
  guint n_left = parlor_puzzle_get_moves_left (puzzle);

  if (parlor_table_get_resigned (table))
    return _ ("You gave up");
  if (parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_WRONG)
    return _ ("Not this one");
  if (parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_REACHED)
    return parlor_puzzle_get_result (puzzle) == PARLOR_PUZZLE_RESULT_SOLVED
               ? C_ ("puzzle", "Solved")
               /* Translators: A puzzle was played to its goal, after a wrong move or a hint. */
               : C_ ("puzzle", "Found in the end");
  if (parlor_table_get_thinking (table))
    return wording_thinking ();
  if (parlor_puzzle_get_goal (puzzle) == PARLOR_PUZZLE_GOAL_HOLD)
    return has_draw (puzzle) ? _ ("Hold the draw") : _ ("Stay out of trouble");
  return wording_intern (g_dngettext (GETTEXT_PACKAGE, "Win in %u move", "Win in %u moves", n_left),
                         n_left);
}

static char *
word_origin (ParlorPuzzle *puzzle)
{
  guint rating = parlor_puzzle_get_rating (puzzle);

  if (parlor_puzzle_get_source (puzzle) == PARLOR_PUZZLE_SOURCE_MISTAKE)
    return g_strdup (_ ("From one of your own rounds."));
  if (parlor_puzzle_get_source (puzzle) == PARLOR_PUZZLE_SOURCE_DAILY)
    /* Translators: %u is how hard it is, as measured by a computer player and not by people. */
    return g_strdup_printf (_ ("Puzzle of the day. Difficulty %u, rated by a computer model."),
                            rating);
  /* Translators: %u is how hard a puzzle is, as measured by a computer player. */
  return g_strdup_printf (_ ("Difficulty %u, rated by a computer model."), rating);
}

static char *
word_themes (ParlorGame *game, const char *const *ids)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (const char *const *id = ids; *id != NULL; id++)
    wording_append (titles, "; ", title_theme (game, *id));
  /* Translators: %s lists a puzzle's themes. */
  return titles->len > 0 ? g_strdup_printf (_ ("Theme: %s."), titles->str) : NULL;
}

static char *
word_going (ParlorTable *table, ParlorPuzzle *puzzle)
{
  guint n_left = parlor_puzzle_get_moves_left (puzzle);
  gboolean is_hold = parlor_puzzle_get_goal (puzzle) == PARLOR_PUZZLE_GOAL_HOLD;

  if (parlor_table_get_resigned (table))
    return g_strdup (_ ("To see the solution, undo and take a hint."));
  if (parlor_table_get_thinking (table) || parlor_table_get_to_move (table) == 0)
    return NULL;
  if (n_left < parlor_puzzle_get_within (puzzle))
    return g_strdup (is_hold ? _ ("That was right. Keep defending.")
                             : _ ("That was right. Go on."));
  if (!is_hold)
    return NULL;
  return g_strdup (has_draw (puzzle) ? _ ("Find the move that does not lose.")
                                     : _ ("Find a move that avoids a quick loss."));
}

/* Its themes would give it away, so until the end it tells only the one that was asked for. */
char *
wording_puzzle (ParlorTable *table)
{
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);
  gboolean is_reached = parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_REACHED;
  g_autofree char *going = word_going (table, puzzle);
  gboolean is_under_way = parlor_table_get_to_move (table) != 0 &&
                          parlor_puzzle_get_moves_left (puzzle) < parlor_puzzle_get_within (puzzle);
  g_autofree char *origin = is_under_way ? NULL : word_origin (puzzle);
  const char *const chosen[] = { parlor_table_get_puzzle_theme (table), NULL };
  g_autofree char *themes = word_themes (parlor_table_get_game (table),
                                         is_reached ? parlor_puzzle_get_themes (puzzle) : chosen);
  GString *text = g_string_new (going);

  wording_append (text, " ", origin);
  wording_append (text, " ", themes);
  return g_string_free (text, FALSE);
}
