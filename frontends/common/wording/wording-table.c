/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where a table stands, and what an action there would cost. */

#include "wording-friend.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

char *
wording_table (ParlorTable *table)
{
  /* Translators: A game and a level, such as "Four in a row, Hard". */
  return g_strdup_printf (C_ ("table", "%1$s, %2$s"),
                          parlor_game_get_name (parlor_table_get_game (table)),
                          wording_level (parlor_table_get_level (table)));
}

const char *
wording_table_state (ParlorTable *table)
{
  ParlorState state = parlor_table_get_state (table);
  gboolean is_puzzle = parlor_table_get_puzzle (table) != NULL;

  if (wording_vacancy (table) != NULL && parlor_object_is_available (PARLOR_OBJECT (table)))
    return wording_vacancy (table);
  if (state != PARLOR_STATE_PLAYING && !is_puzzle)
    return wording_result (state, parlor_table_get_resigned (table), table);
  if (!parlor_object_is_available (PARLOR_OBJECT (table)))
    return C_ ("table's state", "Not installed");
  if (parlor_table_get_fault (table) != NULL)
    return C_ ("table's state", "Faulty plugin");
  return is_puzzle ? wording_puzzle_state (table)
                   : wording_turn (parlor_table_get_to_move (table), table);
}

static gboolean
has_rated_rival (ParlorTable *table)
{
  return parlor_table_get_strength (table) > 0 && parlor_table_get_held_strength (table) == 0;
}

const char *
wording_description (ParlorTable *table)
{
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_TWO_PLAYER)
    return _ ("Two people play at one board, and take turns to start.");
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE)
    return _ ("Find the one right move, and play on to the goal. The puzzles follow your rating, "
              "and only your first try counts.");
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_REMOTE)
    return _ ("You play a friend on another computer, and take turns to start. Either of you can "
              "close Parlor and go on later. Hints and analysis are off until the round is over.");
  if (parlor_table_get_held_strength (table) > 0)
    return _ ("Stays at the strength that you chose, and overlooks things as people do. These "
              "rounds do not change your rating. You take turns to start.");
  if (has_rated_rival (table))
    return _ ("Plays at your own strength, and overlooks things as people do. It gets stronger "
              "when you win, and weaker when you lose. You take turns to start.");
  return parlor_table_get_description (table);
}

const char *
wording_introduction (ParlorTable *table)
{
  const char *description = wording_description (table);

  /* What describes a computer player leaves out who is meant. */
  if (description == NULL || parlor_table_get_kind (table) != PARLOR_TABLE_KIND_COMPUTER)
    return description;
  return wording_intern (C_ ("status", "%1$s: %2$s"),
                         wording_level (parlor_table_get_level (table)), description);
}

const char *
wording_no_more_moves (ParlorTable *table)
{
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);

  if (wording_vacancy (table) != NULL)
    return wording_no_friend ();
  if (puzzle == NULL)
    return _ ("The round is over.");
  return parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_WRONG
             ? _ ("Your last move was wrong. Undo it to try again.")
             : _ ("This puzzle is over.");
}

char *
wording_table_status (ParlorTable *table)
{
  g_autofree char *title = wording_table (table);
  g_autofree char *halt = wording_halt (table);
  const char *state = wording_table_state (table);
  guint n_moves = parlor_position_get_n_moves (parlor_table_get_position (table));
  guint score = parlor_table_get_score (table);

  if (parlor_table_get_running (table) && !parlor_table_get_thinking (table) && halt == NULL &&
      parlor_table_get_puzzle (table) == NULL && wording_vacancy (table) == NULL)
    /* Translators: A table, whose turn it is, and the number of the coming move. */
    return g_strdup_printf (_ ("%1$s: %2$s, move %3$u"), title, state, n_moves + 1);
  if (score > 0)
    /* Translators: A table, "You won", and the score. */
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%1$s: %2$s, %3$'u point", "%1$s: %2$s, %3$'u points", score),
        title, state, score);
  /* Translators: A table, and whose turn it is or the result. */
  return g_strdup_printf (C_ ("status", "%1$s: %2$s"), title, state);
}

static char *
word_wins (guint wins, const char *player)
{
  return g_strdup_printf (
      /* Translators: Part of the tally. %2$s is a person's name, or "Player 1". */
      g_dngettext (GETTEXT_PACKAGE, "%1$'u win for %2$s", "%1$'u wins for %2$s", wins), wins,
      player);
}

char *
wording_record (ParlorTable *table)
{
  ParlorStatistics *statistics = parlor_table_get_statistics (table);
  guint wins = parlor_statistics_get_wins (statistics);
  guint losses = parlor_statistics_get_losses (statistics);
  guint draws = parlor_statistics_get_draws (statistics);
  gboolean is_puzzle = parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE;
  g_auto (GStrv) parts = g_new0 (char *, 4);

  if (wins + losses + draws == 0 && (is_puzzle || !wording_says_you (table)))
    return g_strdup (_ ("No results yet"));
  if (is_puzzle)
    /* Translators: How many puzzles were solved, and how many were tried. */
    return g_strdup_printf (_ ("Solved %1$'u of %2$'u"), wins, wins + losses);

  if (!wording_says_you (table)) {
    parts[0] = word_wins (wins, wording_player (1, table));
    parts[1] = word_wins (losses, wording_player (2, table));
  } else {
    parts[0] = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%'u win", "%'u wins", wins), wins);
    parts[1] =
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%'u loss", "%'u losses", losses), losses);
  }
  if (draws > 0 || wording_says_you (table))
    parts[2] =
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%'u draw", "%'u draws", draws), draws);
  return wording_list ((const char *const *) parts);
}

void
wording_figures (ParlorTable *table,
                 const char *first_wins,
                 const char *second_wins,
                 WordingFigureFunc func,
                 gpointer data)
{
  gboolean says_you = wording_says_you (table);
  gboolean keeps_streak = parlor_table_get_keeps_streak (table);
  gboolean keeps_score = parlor_table_get_keeps_score (table);
  gboolean has_rounds = parlor_table_get_kind (table) != PARLOR_TABLE_KIND_PUZZLE;
  g_autofree char *rating = wording_rating (table);
  const struct {
    const char *title;
    guint (*count) (ParlorStatistics *statistics);
    gboolean is_kept;
  } figures[] = {
    { C_ ("statistics", "Played"), parlor_statistics_get_played, TRUE },
    { says_you ? C_ ("statistics", "Wins") : first_wins, parlor_statistics_get_wins, has_rounds },
    { says_you ? C_ ("statistics", "Losses") : second_wins, parlor_statistics_get_losses,
      has_rounds },
    { C_ ("statistics", "Solved"), parlor_statistics_get_wins, !has_rounds },
    { C_ ("statistics", "Missed"), parlor_statistics_get_losses, !has_rounds },
    { C_ ("statistics", "Draws"), parlor_statistics_get_draws, has_rounds },
    { C_ ("statistics", "Assisted"), parlor_statistics_get_assisted, keeps_streak && has_rounds },
    { C_ ("statistics", "Streak"), parlor_statistics_get_streak, keeps_streak },
    { C_ ("statistics", "Best streak"), parlor_statistics_get_best_streak, keeps_streak },
    { C_ ("statistics", "Best score"), parlor_statistics_get_best_score, keeps_score },
    { C_ ("statistics", "Total score"), parlor_statistics_get_total_score, keeps_score },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++) {
    g_autofree char *value =
        g_strdup_printf ("%'u", figures[i].count (parlor_table_get_statistics (table)));

    if (figures[i].is_kept)
      func (figures[i].title, value, data);
  }

  if (keeps_score)
    func (C_ ("statistics", "Rank"), wording_rank (parlor_table_get_rank (table)), data);
  if (rating != NULL)
    func (C_ ("statistics", "Rating"), rating, data);
}

char *
wording_prospect (ParlorTable *table)
{
  GPtrArray *parts = parlor_table_get_score_parts (table);
  guint points = 0;

  for (guint i = 0; i < parts->len; i++)
    points += parlor_score_part_get_points (parts->pdata[i]);
  if (points == 0 || parlor_table_get_state (table) != PARLOR_STATE_PLAYING)
    return NULL;
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A win can still earn %'u point",
                                       "A win can still earn %'u points", points),
                          points);
}

char *
wording_next_rank (ParlorTable *table)
{
  guint best = parlor_statistics_get_best_score (parlor_table_get_statistics (table));

  for (const char *const *rank = parlor_table_get_ranks (table); *rank != NULL; rank++) {
    guint score = parlor_table_get_rank_score (table, *rank);

    if (score > best)
      return g_strdup_printf (
          /* Translators: A rank, such as "Expert", and the score that earns it. */
          g_dngettext (GETTEXT_PACKAGE, "Win with %2$'u point to become %1$s",
                       "Win with %2$'u points to become %1$s", score),
          wording_rank (*rank), score);
  }
  return NULL;
}

const char *
wording_round_standing (ParlorTable *table)
{
  ParlorStanding standing = parlor_table_get_standing (table);

  if (standing == PARLOR_STANDING_PRACTICE && parlor_table_get_starter (table) == 2 &&
      parlor_table_get_keeps_score (table))
    return _ ("Practice, since the computer started");
  return standing != PARLOR_STANDING_COUNTED ? wording_standing (standing) : NULL;
}

char *
wording_round_end (ParlorTable *table)
{
  ParlorAchievements achievements = parlor_table_get_achievements (table);
  guint streak = parlor_statistics_get_streak (parlor_table_get_statistics (table));
  guint score = parlor_table_get_score (table);
  g_autofree char *rating = wording_rating_change (table);
  ParlorState state = parlor_table_get_state (table);
  GString *text = g_string_new (NULL);

  /* Translators: Makes a sentence of a title, such as "You won". */
  g_string_append_printf (text, C_ ("sentence", "%s."),
                          wording_vacancy (table) != NULL && state != PARLOR_STATE_PLAYING
                              ? wording_result (state, parlor_table_get_resigned (table), table)
                              : wording_table_state (table));
  wording_append (text, " ", rating);
  if (score > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        g_dngettext (GETTEXT_PACKAGE, "That earns %'u point.", "That earns %'u points.", score),
        score);
  if (achievements & PARLOR_ACHIEVEMENTS_BEST_SCORE)
    g_string_append_printf (text, " %s", _ ("It is your best score."));
  if (achievements & PARLOR_ACHIEVEMENTS_BEST_STREAK)
    g_string_append_printf (g_string_append_c (text, ' '),
                            g_dngettext (GETTEXT_PACKAGE, "Your best streak is now %'u win.",
                                         "Your best streak is now %'u wins.", streak),
                            streak);
  if (achievements & PARLOR_ACHIEVEMENTS_RANK)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Your rank is now %s."),
                            wording_rank (parlor_table_get_rank (table)));
  return g_string_free (text, FALSE);
}

char *
wording_event (ParlorTable *table, const char *signal, GVariant *arguments)
{
  ParlorPosition *position = parlor_table_get_position (table);
  guint number = 0;

  if (g_str_equal (signal, "Moved") && g_variant_lookup (arguments, "ply", "u", &number) &&
      number >= 1 && number <= parlor_position_get_n_moves (position))
    return wording_move (parlor_table_get_game (table), position, number - 1, table);
  if (g_str_equal (signal, "Undone") && g_variant_lookup (arguments, "plies", "u", &number))
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Taken back: %u move remains.",
                                         "Taken back: %u moves remain.", number),
                            number);
  if (g_str_equal (signal, "Started"))
    return g_strdup (parlor_table_get_puzzle (table) != NULL ? _ ("Here is a new puzzle.")
                                                             : _ ("A new round has begun."));
  return g_str_equal (signal, "Ended") ? wording_round_end (table) : NULL;
}

static const char *
word_loss (ParlorTable *table, ParlorAction action)
{
  if (has_rated_rival (table))
    return action == PARLOR_ACTION_NEW_ROUND
               ? _ ("A new round resigns this one, which counts as a loss and lowers your rating.")
               : _ ("Resigning counts as a loss, and lowers your rating.");
  if (action == PARLOR_ACTION_NEW_ROUND)
    return _ ("A new round resigns this one, which counts as a loss.");
  if (wording_says_you (table))
    return _ ("Resigning counts as a loss.");
  if (wording_name (parlor_table_get_to_move (table), table) != NULL)
    /* Translators: %s is a person's name. */
    return wording_intern (_ ("Resigning counts as a loss for %s."),
                           wording_name (parlor_table_get_to_move (table), table));
  if (parlor_table_get_to_move (table) == 1)
    return _ ("Resigning counts as a loss for player 1.");
  return _ ("Resigning counts as a loss for player 2.");
}

const char *
wording_cost (ParlorTable *table, ParlorAction action)
{
  switch (parlor_table_get_cost (table, action)) {
  case PARLOR_COST_FAILED:
    return action == PARLOR_ACTION_ADVICE ? _ ("This puzzle will count as missed.")
                                          : _ ("Giving up counts this puzzle as missed.");
  case PARLOR_COST_ASSISTED:
    if (has_rated_rival (table))
      return _ ("This round will be marked as assisted, so it can’t raise your rating.");
    if (parlor_table_get_keeps_score (table))
      return _ ("This round will be marked as assisted, so a win or a draw counts separately and "
                "earns no points.");
    return _ ("This round will be marked as assisted, so a win or a draw counts separately.");
  case PARLOR_COST_PRACTICE:
    if (action == PARLOR_ACTION_SECOND_STARTS)
      return _ ("A round that the computer starts is practice: it changes no statistics.");
    return _ ("The result stays on record, and the round goes on as practice.");
  case PARLOR_COST_LOSS:
    return word_loss (table, action);
  case PARLOR_COST_FORBIDDEN:
    if (parlor_table_get_puzzle (table) != NULL)
      return _ ("In a puzzle it is always your move first.");
    if (action == PARLOR_ACTION_SECOND_STARTS)
      return _ ("You and your friend take turns to start.");
    return _ (
        "Hints and analysis are off in a round with a friend. You can both review it afterwards.");
  case PARLOR_COST_DISCARD:
    return _ ("This round is not finished, and a new one discards it.");
  default:
    return NULL;
  }
}

/* The person is looking at another round, so this names the one that is at stake. */
char *
wording_practice_cost (ParlorTable *table)
{
  ParlorCost cost = parlor_table_get_cost (table, PARLOR_ACTION_NEW_ROUND);
  g_autofree char *title = wording_table (table);

  if (cost == PARLOR_COST_NONE)
    return NULL;
  return g_strdup_printf (
      cost == PARLOR_COST_LOSS
          /* Translators: %s is a table, such as "Four in a row, Hard". */
          ? _ ("Your round at “%s” is not finished. Practice resigns it, which counts as a loss.")
          /* Translators: %s is a table, such as "Four in a row, Hard". */
          : _ ("The round at “%s” is not finished. Practice discards it."),
      title);
}

char *
wording_clear_cost (ParlorTable *table)
{
  g_autofree char *title = wording_table (table);

  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE)
    /* Translators: %s is a table, such as "Four in a row, Puzzles". */
    return g_strdup_printf (_ ("Your rating at “%s” will be gone for good, with its statistics and "
                               "the puzzles made from your mistakes."),
                            title);
  if (parlor_table_get_rating (table) > 0)
    /* Translators: %s is a table, such as "Four in a row, Rival". */
    return g_strdup_printf (
        _ ("Your rating at “%s” will be gone for good, with its statistics and history."), title);
  /* Translators: %s is a table, such as "Four in a row, Hard". */
  return g_strdup_printf (_ ("The statistics and the history of “%s” will be gone for good."),
                          title);
}
