/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Titles for the service's fixed words, and lists. */

#include "wording.h"

#include <glib/gi18n-lib.h>

const char *
wording_level (const char *level)
{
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
    /* Translators: A round in which the person had help. */
    return C_ ("standing", "Assisted");
  if (standing == PARLOR_STANDING_PRACTICE)
    /* Translators: A round that changes no statistics. */
    return C_ ("standing", "Practice");
  /* Translators: A round whose result counts in full. */
  return C_ ("standing", "Counted");
}

gboolean
wording_says_you (ParlorTable *table)
{
  return table != NULL && !parlor_table_is_person (table, 2);
}

const char *
wording_player (guint player, ParlorTable *table)
{
  if (!wording_says_you (table))
    return player == 1 ? C_ ("player", "Player 1") : C_ ("player", "Player 2");
  return player == 1 ? C_ ("player", "You") : C_ ("player", "Computer");
}

const char *
wording_turn (guint player, ParlorTable *table)
{
  if (!wording_says_you (table))
    return player == 1 ? _ ("Player 1’s turn") : _ ("Player 2’s turn");
  return player == 1 ? _ ("Your turn") : _ ("The computer is thinking…");
}

const char *
wording_result (ParlorState state, gboolean resigned, ParlorTable *table)
{
  gboolean first_won = state == PARLOR_STATE_PLAYER1_WON;

  if (state == PARLOR_STATE_PLAYING)
    return C_ ("result", "Unfinished");
  if (state == PARLOR_STATE_DRAWN)
    return C_ ("result", "Draw");
  if (!wording_says_you (table) && resigned)
    return first_won ? _ ("Player 2 resigned") : _ ("Player 1 resigned");
  if (!wording_says_you (table))
    return first_won ? _ ("Player 1 won") : _ ("Player 2 won");
  if (first_won)
    return _ ("You won");
  return resigned ? _ ("You resigned") : _ ("The computer won");
}

const char *
wording_round_result (ParlorRound *round, ParlorTable *table)
{
  return wording_result (parlor_round_get_state (round), parlor_round_get_resigned (round), table);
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
