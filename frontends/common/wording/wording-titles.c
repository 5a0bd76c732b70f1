/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Titles for the service's fixed words, and lists. */

#include "wording.h"

#include <glib/gi18n-lib.h>

const char *
wording_level (const char *level)
{
  if (g_str_equal (level, "rival"))
    /* Translators: The computer opponent that plays at the person's own strength. */
    return C_ ("level", "Rival");
  if (g_str_equal (level, "puzzle"))
    return C_ ("level", "Puzzles");
  if (g_str_equal (level, "easy"))
    return C_ ("level", "Easy");
  if (g_str_equal (level, "normal"))
    return C_ ("level", "Normal");
  if (g_str_equal (level, "hard"))
    return C_ ("level", "Hard");
  if (g_str_equal (level, "perfect"))
    return C_ ("level", "Perfect");
  if (g_str_equal (level, "two-player"))
    return C_ ("level", "Two players");
  if (g_str_equal (level, "remote"))
    /* Translators: The table for playing a friend on another computer. */
    return C_ ("level", "Friend");
  return level;
}

const char *
wording_variant (ParlorGame *game)
{
  const char *variant = parlor_game_get_variant (game);

  return variant != NULL ? variant : parlor_game_get_name (game);
}

const char *
wording_rank (const char *rank)
{
  if (rank == NULL || *rank == '\0')
    return C_ ("rank", "No rank");
  if (g_str_equal (rank, "expert"))
    return C_ ("rank", "Expert");
  if (g_str_equal (rank, "pro"))
    return C_ ("rank", "Pro");
  return rank;
}

const char *
wording_standing (ParlorStanding standing)
{
  if (standing == PARLOR_STANDING_ASSISTED)
    /* Translators: A round in which the person took a hint or undid a move. */
    return C_ ("standing", "Assisted");
  if (standing == PARLOR_STANDING_PRACTICE)
    /* Translators: A round that changes no statistics. */
    return C_ ("standing", "Practice");
  /* Translators: A round whose result counts in full. */
  return C_ ("standing", "Counted");
}

const char *
wording_topic (const char *topic)
{
  if (g_str_equal (topic, "rules"))
    return C_ ("help topic", "Rules");
  if (g_str_equal (topic, "scoring"))
    return C_ ("help topic", "Scoring");
  if (g_str_equal (topic, "strategy"))
    return C_ ("help topic", "Strategy");
  if (g_str_equal (topic, "questions"))
    return C_ ("help topic", "Questions");
  return topic;
}

const char *
wording_achievement (ParlorAchievements achievement)
{
  if (achievement == PARLOR_ACHIEVEMENTS_BEST_SCORE)
    return _ ("New best score");
  if (achievement == PARLOR_ACHIEVEMENTS_BEST_STREAK)
    return _ ("New best streak");
  return _ ("New rank");
}

void
wording_append (GString *text, const char *separator, const char *more)
{
  if (more == NULL || *more == '\0')
    return;
  if (text->len > 0)
    g_string_append (text, separator);
  g_string_append (text, more);
}

char *
wording_list (const char *const *items)
{
  /* Translators: What stands between the items of a list. */
  return g_strjoinv (C_ ("list separator", ", "), (GStrv) items);
}

char *
wording_choices (const char *const *items)
{
  guint n_items = g_strv_length ((GStrv) items);
  g_autofree const char **others = NULL;
  g_autofree char *list = NULL;

  if (n_items < 2)
    return wording_list (items);

  others = g_memdup2 (items, n_items * sizeof *items);
  others[n_items - 1] = NULL;
  list = wording_list (others);
  /* Translators: The end of a list of choices, such as "1, 2, 3 or 4". */
  return g_strdup_printf (C_ ("choices", "%1$s or %2$s"), list, items[n_items - 1]);
}
