/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The game line by line, in words: for screen readers, pipes and dumb terminals. */

#include "config.h"

#include "plain-game.h"

#include "actions.h"
#include "input/decode.h"
#include "input/line-reader.h"
#include "lookup.h"
#include "output.h"
#include "terminal/keys.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct {
  ParlorClient *client;
  ParlorTable *table;
  LineReader reader;
  const char *argument; /* what follows the word of the running order */
  gint64 told_revision; /* of the last turn that was announced */
  gboolean is_attended; /* a person types the input */
  gboolean is_done;
  gboolean has_failed;
} PlainGame;

typedef struct {
  const char *word;
  const char *letter;
  const char *description;
  gboolean (*run) (PlainGame *game, GError **error);
  gboolean takes_argument;
} Order;

/* Telling */

static void
tell (char *text)
{
  output_line (text);
  output_flush (NULL);
  g_free (text);
}

static void
tell_notice (const char *text, gpointer data)
{
  output_line (text);
}

static void
tell_turn (PlainGame *game)
{
  ParlorTable *table = game->table;

  if (parlor_table_get_thinking (table) || game->told_revision == parlor_table_get_revision (table))
    return;
  game->told_revision = parlor_table_get_revision (table);

  if (parlor_table_get_state (table) != PARLOR_STATE_PLAYING) {
    /* Translators: "new" is typed as it is. */
    tell (g_strdup (_ ("Type “new” for another round.")));
    return;
  }
  tell (wording_next_block (parlor_table_get_game (table), parlor_table_get_position (table)));
  tell (g_strdup_printf (C_ ("sentence", "%s."), wording_table_state (table)));
}

/* A change ends with the event for the last move, or with the one for the result. */
static void
on_event (ParlorTable *table, const char *signal, GVariant *arguments, PlainGame *game)
{
  guint n_moves = parlor_position_get_n_moves (parlor_table_get_position (table));
  guint ply = n_moves;

  tell (wording_event (table, signal, arguments));
  g_variant_lookup (arguments, "ply", "u", &ply);
  if (ply == n_moves &&
      (parlor_table_get_state (table) == PARLOR_STATE_PLAYING || g_str_equal (signal, "Ended")))
    tell_turn (game);
}

static gboolean
tell_board (PlainGame *game, GError **error)
{
  tell (wording_board (parlor_table_get_game (game->table), parlor_table_get_position (game->table),
                       parlor_table_get_two_player (game->table)));
  return TRUE;
}

static void
tell_table (PlainGame *game)
{
  tell (wording_table (game->table));
  tell_board (game, NULL);
  if (parlor_table_get_state (game->table) != PARLOR_STATE_PLAYING)
    tell (wording_round_end (game->table));
  game->told_revision = -1;
  tell_turn (game);
}

static void
on_reloaded (PlainGame *game)
{
  if (game->told_revision != parlor_table_get_revision (game->table))
    tell_table (game);
}

static void
sit_at (PlainGame *game, ParlorTable *table)
{
  if (game->table != NULL)
    g_signal_handlers_disconnect_by_data (game->table, game);
  g_set_object (&game->table, table);
  if (table != NULL) {
    g_signal_connect (table, "event", G_CALLBACK (on_event), game);
    tell_table (game);
  }
}

/* Asking */

static gboolean
confirm (PlainGame *game, const char *cost, GError **error)
{
  g_autofree char *answer = NULL;

  if (cost == NULL)
    return TRUE;
  tell (g_strjoin (" ", cost, _ ("Go ahead? [y/N]"), NULL));
  answer = line_reader_next (&game->reader, NULL);
  return (answer != NULL && actions_is_yes (answer)) ||
         output_fail (error, _ ("Nothing was changed."));
}

/* A script that asks for help outright is told the cost, and has no second line to give. */
static gboolean
warn (PlainGame *game, const char *cost, GError **error)
{
  if (game->is_attended)
    return confirm (game, cost, error);
  output_line (cost);
  return TRUE;
}

/* Orders */

static gboolean
start_round (PlainGame *game, GError **error)
{
  guint64 starter = 0;

  if (*game->argument != '\0' && !decode_number (game->argument, 1, 2, &starter))
    /* Translators: "new" is typed as it is. */
    return output_fail (error, _ ("Type “new 1” or “new 2” to say who starts."));
  if (!(parlor_table_get_at_stake (game->table) ? confirm : warn) (
          game, wording_new_round_cost (game->table), error))
    return FALSE;
  if (starter == 2)
    output_line (wording_computer_start_cost (game->table));
  return parlor_table_set_up_sync (game->table, starter, NULL, NULL, error);
}

static gboolean
undo (PlainGame *game, GError **error)
{
  return warn (game, wording_undo_cost (game->table), error) &&
         parlor_table_undo_sync (game->table, NULL, error);
}

static gboolean
redo (PlainGame *game, GError **error)
{
  return parlor_table_redo_sync (game->table, NULL, error);
}

static gboolean
resign (PlainGame *game, GError **error)
{
  return warn (game, wording_resign_cost (game->table), error) &&
         parlor_table_resign_sync (game->table, NULL, error);
}

static gboolean
give_hint (PlainGame *game, GError **error)
{
  ParlorGame *rules = parlor_table_get_game (game->table);
  g_autoptr (GPtrArray) reasons = NULL;
  g_autofree char *move = NULL;

  if (warn (game, wording_help_cost (game->table), error))
    move = parlor_table_hint_sync (game->table, NULL, error);
  if (move == NULL)
    return FALSE;

  reasons = actions_explain (rules, parlor_table_get_position (game->table), move);
  tell (actions_word_hint (rules, move, reasons));
  return TRUE;
}

static gboolean
analyze (PlainGame *game, GError **error)
{
  ParlorGame *rules = parlor_table_get_game (game->table);
  g_autoptr (GPtrArray) values = NULL;

  if (warn (game, wording_help_cost (game->table), error))
    values = parlor_table_analyze_sync (game->table, NULL, NULL, error);

  for (guint i = 0; values != NULL && i < values->len; i++) {
    g_autofree char *move =
        wording_move_name (rules, parlor_evaluation_get_move (values->pdata[i]));
    g_autofree char *value = wording_evaluation (rules, values->pdata[i]);

    tell (g_strdup_printf (C_ ("listing", "%1$s: %2$s."), move, value));
  }
  return values != NULL;
}

static gboolean
tell_threats (PlainGame *game, GError **error)
{
  g_autoptr (GPtrArray) marks = NULL;

  if (actions_check_overlay (parlor_table_get_game (game->table), error) &&
      warn (game, wording_help_cost (game->table), error))
    marks = parlor_table_overlay_sync (game->table, NULL, error);
  if (marks != NULL)
    tell (wording_overlay (marks, parlor_table_get_two_player (game->table)));
  return marks != NULL;
}

static gboolean
tell_last_move (PlainGame *game, GError **error)
{
  tell (wording_last_move (parlor_table_get_game (game->table),
                           parlor_table_get_position (game->table),
                           parlor_table_get_two_player (game->table)));
  return TRUE;
}

static gboolean
tell_legal_moves (PlainGame *game, GError **error)
{
  const char *const *moves = parlor_table_get_legal_moves (game->table);
  g_autofree char *choices = wording_choices (moves);

  tell (*moves != NULL ? g_strdup_printf (_ ("Play %s."), choices)
                       : g_strdup (_ ("The round is over.")));
  return TRUE;
}

static gboolean
tell_record (PlainGame *game, GError **error)
{
  tell (wording_record (game->table));
  tell (wording_prospect (game->table));
  tell (wording_next_rank (game->table));
  return TRUE;
}

static gboolean
tell_rules (PlainGame *game, GError **error)
{
  GPtrArray *pages = parlor_game_get_help_pages (parlor_table_get_game (game->table));

  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (parlor_help_page_get_topic (pages->pdata[i]), "rules"))
      output_line (parlor_help_page_get_body (pages->pdata[i]));
  return TRUE;
}

static gboolean
move_to (PlainGame *game, ParlorTable *table, GError **error)
{
  if (table == NULL)
    return FALSE;
  sit_at (game, table);
  return parlor_client_select_sync (game->client, table, NULL, error);
}

static gboolean
pick_table (PlainGame *game, GError **error)
{
  ParlorTable *table;

  if (*game->argument != '\0')
    return move_to (game, lookup_table (game->client, game->argument, game->table, error), error);

  for (guint i = 0; (table = lookup_item (parlor_client_get_tables (game->client), i)) != NULL; i++)
    output_line (parlor_table_get_id (table));
  return TRUE;
}

static gboolean
go_easier (PlainGame *game, GError **error)
{
  return move_to (game, lookup_neighbor (game->table, -1), error);
}

static gboolean
go_harder (PlainGame *game, GError **error)
{
  return move_to (game, lookup_neighbor (game->table, 1), error);
}

static gboolean
quit (PlainGame *game, GError **error)
{
  game->is_done = TRUE;
  return TRUE;
}

static gboolean tell_orders (PlainGame *game, GError **error);

static const Order orders[] = {
  { "board", "b", N_ ("Read the board"), tell_board },
  { "last", "l", N_ ("Read the last move"), tell_last_move },
  { "moves", "m", N_ ("List the legal moves"), tell_legal_moves },
  { "new", "n", N_ ("Start a new round; “new 2” lets the other side start"), start_round, TRUE },
  { "undo", "u", N_ ("Take back a move (counts as help)"), undo },
  { "redo", "r", N_ ("Play again what was taken back"), redo },
  { "resign", "x", N_ ("Give up the round"), resign },
  { "hint", "h", N_ ("Suggest a move, and say why (counts as help)"), give_hint },
  { "analyze", "e", N_ ("Value each move (counts as help)"), analyze },
  { "threats", "t", N_ ("Show both sides’ threats (counts as help)"), tell_threats },
  { "stats", "s", N_ ("Show the record"), tell_record },
  { "game", "g", N_ ("List the tables, or go to the one named after it"), pick_table, TRUE },
  { "previous", "[", N_ ("Go to the previous level"), go_easier },
  { "next", "]", N_ ("Go to the next level"), go_harder },
  { "rules", NULL, N_ ("Read the rules"), tell_rules },
  { "help", "?", N_ ("Read this list"), tell_orders, TRUE },
  { "quit", "q", N_ ("Leave; the round is saved"), quit },
};

/* Where a column's letter is a move, it can't be an order too. */
static gboolean
has_letter (const PlainGame *game, const Order *order)
{
  ParlorGame *rules = parlor_table_get_game (game->table);

  return order->letter != NULL && !(parlor_game_get_gravity (rules) && *order->letter >= 'a' &&
                                    *order->letter < 'a' + (int) parlor_game_get_columns (rules));
}

static gboolean
tell_orders (PlainGame *game, GError **error)
{
  tell_legal_moves (game, NULL);
  for (const Order *order = orders; order < orders + G_N_ELEMENTS (orders); order++) {
    g_autofree char *names = wording_choices (
        (const char *[]){ order->word, has_letter (game, order) ? order->letter : NULL, NULL });

    tell (g_strdup_printf (C_ ("listing", "%1$s: %2$s."), names, _ (order->description)));
  }
  return TRUE;
}

static const Order *
find_order (const PlainGame *game, const char *word)
{
  gunichar letter = g_utf8_strlen (word, -1) == 1 ? keys_to_latin (g_utf8_get_char (word)) : 0;

  for (const Order *order = orders; order < orders + G_N_ELEMENTS (orders); order++)
    if (g_str_equal (word, order->word) ||
        (has_letter (game, order) && letter == (guchar) *order->letter))
      return order;
  return g_str_equal (word, "exit") ? find_order (game, "quit") : NULL;
}

static gboolean
obey (PlainGame *game, const char *line, GError **error)
{
  g_autofree char *folded = g_strstrip (decode_fold (line));
  g_autofree char *word = g_strndup (folded, strcspn (folded, " "));
  g_autofree char *answer = NULL;
  const Order *order = find_order (game, word);

  game->argument = g_strchug (folded + strlen (word));
  if (game->reader.is_too_long)
    return output_fail (error, _ ("That is not a move of this game."));
  /* "h 5" is a mistyped cell, and must not cost the person a hint. */
  if (order != NULL && (order->takes_argument || *game->argument == '\0'))
    return order->run (game, error);
  /* A script may answer a question that it turned out not to be asked. */
  if (*word == '\0' || g_str_equal (word, "y") || g_str_equal (word, "yes"))
    return TRUE;

  answer = actions_play (game->table, parlor_table_get_revision (game->table), line, error);
  return answer != NULL;
}

/* A refusal is part of playing. A service that can't do its work is a failure. */
static gboolean
is_failure (const GError *error)
{
  return g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STORAGE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE) ||
         g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NO_REPLY);
}

gboolean
plain_game_run (ParlorClient *client, ParlorTable *table, GError **error)
{
  PlainGame game = { .client = client, .is_attended = isatty (STDIN_FILENO) };

  /* Translators: "help" is typed as it is. */
  output_line (_ ("Type a move, or “help”."));
  output_line (wording_saves (parlor_client_get_saves (client)));
  sit_at (&game, table);
  g_signal_connect_swapped (client, "reloaded", G_CALLBACK (on_reloaded), &game);

  while (!game.is_done) {
    g_autoptr (GError) failure = NULL;
    g_autofree char *line = NULL;

    actions_tell_notices (client, tell_notice, NULL);
    if (output_flush (error))
      line = line_reader_next (&game.reader, error);
    if (line == NULL)
      break;
    if (!obey (&game, line, &failure)) {
      output_error (client, failure);
      game.has_failed |= is_failure (failure);
    }
  }

  g_signal_handlers_disconnect_by_data (client, &game);
  sit_at (&game, NULL);
  line_reader_clear (&game.reader);
  return *error == NULL && !game.has_failed;
}
