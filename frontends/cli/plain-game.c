/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The game line by line, in words: for screen readers, pipes and dumb terminals. */

#include "plain-game.h"

#include "await.h"
#include "decode.h"
#include "input/line-reader.h"
#include "lookup.h"
#include "output.h"
#include "plain-choices.h"
#include "plain-friend.h"
#include "plain-review.h"
#include "session-activity.h"
#include "session-coach.h"
#include "session-family.h"
#include "session-link.h"
#include "session-notices.h"
#include "session-refutation.h"
#include "terminal/keys.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct {
  SessionSeat *seat;
  SessionCoach *coach;
  SessionRefutation *refutation;
  SessionFriend *friend;
  ParlorClient *client;
  ParlorTable *table;
  SessionReview *review; /* while one is open */
  LineReader reader;
  const char *argument; /* what follows the word of the running order */
  int detail;           /* of the running order */
  gint64 told_revision; /* of the last turn that was announced */
  gboolean is_attended; /* a person types the input */
  gboolean is_done;
  gboolean has_failed;
} PlainGame;

typedef struct {
  const char *word;
  const char *letter;
  const char *description;
  gboolean (*run) (PlainGame *game, GError **error); /* NULL for the seat's action of that name */
  gboolean takes_argument;
  int detail; /* for orders that share a function: a kind of advice, an activity or a step */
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
tell_puzzle (ParlorTable *table)
{
  if (parlor_table_get_to_move (table) != 0)
    tell (wording_limits (parlor_table_get_game (table), parlor_table_get_position (table)));
  tell (parlor_table_get_to_move (table) == 0
            ? wording_round_end (table)
            : g_strdup_printf (C_ ("sentence", "%s."), wording_table_state (table)));
  if (!session_has_gone_wrong (table))
    tell (wording_puzzle (table));
  if (parlor_table_get_to_move (table) == 0 && !session_has_gone_wrong (table))
    /* Translators: "new" is typed as it is. */
    tell (g_strdup (_ ("Type “new” for the next puzzle.")));
}

static void
on_refuted (PlainGame *game, const char *spoken)
{
  if (spoken == NULL)
    return;
  output_line (spoken);
  /* Translators: "undo" and "new" are typed as they are. */
  tell (g_strdup (_ ("Type “undo” to try again, or “new” for the next puzzle.")));
}

static void
tell_turn (PlainGame *game)
{
  ParlorTable *table = game->table;

  if (parlor_table_get_thinking (table) || game->told_revision == parlor_table_get_revision (table))
    return;
  game->told_revision = parlor_table_get_revision (table);

  if (session_seat_is_halted (game->seat)) {
    tell (wording_halt (table));
    game->has_failed = TRUE;
    return;
  }
  if (parlor_table_get_puzzle (table) != NULL) {
    tell_puzzle (table);
    return;
  }
  if (session_is_vacant (table))
    return;
  if (parlor_table_get_state (table) != PARLOR_STATE_PLAYING) {
    /* Translators: "new" and "review" are typed as they are. */
    tell (g_strdup (_ ("Type “new” for another round, or “review”.")));
    return;
  }
  tell (wording_limits (parlor_table_get_game (table), parlor_table_get_position (table)));
  tell (g_strdup_printf (C_ ("sentence", "%s."), wording_table_state (table)));
}

/* A change ends with the event for the last move, or with the one for the result. */
static void
on_event (ParlorTable *table, const char *signal, GVariant *arguments, PlainGame *game)
{
  guint n_moves = parlor_position_get_n_moves (parlor_table_get_position (table));
  guint ply = n_moves;
  gboolean is_puzzle = parlor_table_get_puzzle (table) != NULL;

  if (!is_puzzle || !g_str_equal (signal, "Ended"))
    tell (wording_event (table, signal, arguments));
  if (is_puzzle && g_str_equal (signal, "Started"))
    tell (wording_board (parlor_table_get_game (table), parlor_table_get_position (table), table));
  g_variant_lookup (arguments, "ply", "u", &ply);
  if (ply == n_moves &&
      (parlor_table_get_state (table) == PARLOR_STATE_PLAYING || g_str_equal (signal, "Ended")))
    tell_turn (game);
}

static gboolean
tell_board (PlainGame *game, GError **error)
{
  tell (wording_board (parlor_table_get_game (game->table), parlor_table_get_position (game->table),
                       game->table));
  return TRUE;
}

static void
tell_table (PlainGame *game)
{
  tell (wording_table (game->table));
  if (parlor_table_get_puzzle (game->table) == NULL)
    output_line (wording_round_standing (game->table));
  tell_board (game, NULL);
  if (parlor_table_get_state (game->table) != PARLOR_STATE_PLAYING &&
      parlor_table_get_puzzle (game->table) == NULL)
    tell (wording_round_end (game->table));
  plain_friend_tell (game->seat);
  game->told_revision = -1;
  tell_turn (game);
}

/* A restore, or a service that came back, changes the table with no event. */
static void
catch_up (PlainGame *game)
{
  if (!parlor_table_get_thinking (game->table) &&
      game->told_revision != parlor_table_get_revision (game->table))
    tell_table (game);
}

static void
on_halt_changed (PlainGame *game)
{
  game->told_revision = -1;
  if (session_seat_is_halted (game->seat))
    tell_turn (game);
  else
    catch_up (game);
}

static void
close_review (PlainGame *game)
{
  g_clear_object (&game->review);
}

static void
on_seat_moved (PlainGame *game)
{
  close_review (game);
  if (game->table != NULL)
    g_signal_handlers_disconnect_by_data (game->table, game);
  game->table = session_seat_get_table (game->seat);
  g_signal_connect (game->table, "event", G_CALLBACK (on_event), game);
  g_signal_connect_swapped (game->table, "notify::fault", G_CALLBACK (on_halt_changed), game);
  g_signal_connect_swapped (game->table, "notify::available", G_CALLBACK (on_halt_changed), game);
  tell_table (game);
}

static void
on_refused (PlainGame *game, const char *why)
{
  output_remark (why);
}

/* A refusal is part of playing. A service that can't do its work is a failure. */
static void
on_failure (PlainGame *game)
{
  output_remark (session_seat_get_failure (game->seat));
  game->has_failed |= session_seat_get_failure (game->seat) != NULL;
}

/* Closing one announces the next. */
static void
tell_notice (SessionNotices *notices)
{
  if (session_notices_peek (notices) == NULL)
    return;
  tell (g_strdup (session_notices_peek (notices)));
  session_notices_close (notices);
}

/* Asking and waiting */

/* A script that gives an order outright is told its cost, and has no second line to give. */
static void
answer_question (PlainGame *game)
{
  const SessionQuestion *question = session_seat_get_question (game->seat);
  gboolean agrees = TRUE;

  if (question == NULL)
    return;

  if (game->is_attended || question->hides_loss) {
    tell (g_strjoin (" ", question->cost, _ ("Go ahead? [y/N]"), NULL));
    agrees = line_reader_confirm (&game->reader) && session_seat_get_question (game->seat) != NULL;
  } else {
    output_line (question->cost);
  }

  if (!agrees)
    output_remark (_ ("Nothing was changed."));
  session_seat_answer (game->seat, agrees);
}

static void
finish_order (PlainGame *game)
{
  answer_question (game);
  /* A person may want to type "quit" while the service is stalled. */
  while ((session_seat_is_busy (game->seat) || session_coach_is_busy (game->coach) ||
          session_refutation_is_busy (game->refutation) || session_friend_is_busy (game->friend)) &&
         !(game->is_attended && parlor_client_get_stalled (game->client)))
    g_main_context_iteration (NULL, TRUE);
}

/* Orders */

static gboolean
start_round (PlainGame *game, GError **error)
{
  guint64 starter = 0;

  if (*game->argument != '\0' && !decode_number (game->argument, 1, 2, &starter))
    /* Translators: "new" is typed as it is. */
    return output_fail (error, _ ("Type “new 1” or “new 2” to say who starts."));
  session_seat_start (game->seat, starter);
  return TRUE;
}

static void
tell_values (ParlorGame *rules, GPtrArray *values)
{
  for (guint i = 0; i < values->len; i++) {
    g_autofree char *move =
        wording_move_name (rules, parlor_evaluation_get_move (values->pdata[i]));
    g_autofree char *value = wording_evaluation (rules, values->pdata[i]);

    tell (g_strdup_printf (C_ ("listing", "%1$s: %2$s."), move, value));
  }
}

/* Each kind of advice is told once, and does not stay on. */
static gboolean
tell_advice (PlainGame *game, GError **error)
{
  SessionAdviceKind kind = game->detail;
  const SessionAdvice *advice = session_coach_get_advice (game->coach);

  if (kind == SESSION_ADVICE_HINT)
    session_coach_tell_move (game->coach);
  else
    session_coach_toggle (game->coach, kind);
  finish_order (game);
  if (advice->values != NULL)
    tell_values (parlor_table_get_game (game->table), advice->values);
  else
    tell (session_coach_word (game->coach, kind));

  if (session_coach_is_on (game->coach, kind))
    session_coach_toggle (game->coach, kind);
  return TRUE;
}

static gboolean
tell_clue (PlainGame *game, GError **error)
{
  session_coach_toggle (game->coach, SESSION_ADVICE_HINT);
  finish_order (game);
  tell (session_coach_word (game->coach, SESSION_ADVICE_HINT));
  return TRUE;
}

static void
open_review (PlainGame *game, SessionRound *round)
{
  close_review (game);
  game->review = plain_review_open (game->seat, round);
}

static gboolean
review (PlainGame *game, GError **error)
{
  session_seat_review_last (game->seat);
  return TRUE;
}

static gboolean
tell_last_move (PlainGame *game, GError **error)
{
  tell (wording_last_move (parlor_table_get_game (game->table),
                           parlor_table_get_position (game->table), game->table));
  return TRUE;
}

static gboolean
tell_legal_moves (PlainGame *game, GError **error)
{
  static const guint most_listed = 100;
  ParlorPosition *position = parlor_table_get_position (game->table);

  tell (*parlor_position_get_legal_moves (position) != NULL
            ? wording_legal_moves (position, most_listed)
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
  if (table != NULL)
    session_seat_select (game->seat, table);
  return table != NULL;
}

static gboolean
pick_table (PlainGame *game, GError **error)
{
  ParlorGame *head;

  if (*game->argument != '\0')
    return move_to (game, lookup_table (game->client, game->argument, game->table, error), error);

  for (guint i = 0; (head = lookup_item (parlor_client_get_families (game->client), i)) != NULL;
       i++) {
    g_autoptr (GPtrArray) tables = lookup_list_tables (game->client, head);

    for (guint j = 0; j < tables->len; j++)
      output_line (parlor_table_get_id (tables->pdata[j]));
    tell (lookup_word_variants (game->client, head));
  }
  return TRUE;
}

static gboolean
change_level (PlainGame *game, GError **error)
{
  return move_to (game, lookup_neighbor (game->table, game->detail), error);
}

static gboolean
change_variant (PlainGame *game, GError **error)
{
  session_family_step (game->seat, 1);
  return TRUE;
}

static gboolean
begin_activity (PlainGame *game, GError **error)
{
  SessionActivity activity = game->detail;

  if (activity == session_activity_at (game->table))
    tell_table (game);
  else
    session_activity_begin (activity, game->seat);
  return TRUE;
}

static gboolean
invite (PlainGame *game, GError **error)
{
  return plain_friend_invite (game->seat, game->argument, error);
}

static gboolean
join (PlainGame *game, GError **error)
{
  return plain_friend_join (game->seat, game->argument, error);
}

static gboolean
reach (PlainGame *game, GError **error)
{
  return plain_friend_reach (game->seat, game->argument, error);
}

static gboolean
wait_for_friend (PlainGame *game, GError **error)
{
  return await_friend (game->client, game->table, 0, error);
}

static gboolean
choose (PlainGame *game, GError **error)
{
  return plain_choices_choose (game->seat, game->argument, error);
}

static gboolean
tell_progress (PlainGame *game, GError **error)
{
  plain_choices_tell_progress (game->seat);
  return TRUE;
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
  { "new", "n",
    N_ ("Start a new round; “new 2” lets the other side start. In a game with a score, a round "
        "that the computer starts is practice"),
    start_round, TRUE },
  { "undo", "u", N_ ("Take back a move (counts as assisted)") },
  { "redo", "r", N_ ("Play again what was taken back") },
  { "resign", "x", N_ ("Give up the round") },
  { "hint", "h", N_ ("Suggest a move, and say why (counts as assisted)"), tell_advice, FALSE,
    SESSION_ADVICE_HINT },
  { "clue", NULL, N_ ("Give a hint in steps (counts as assisted)"), tell_clue },
  { "analyze", "e", N_ ("Show how good each move is (counts as assisted)"), tell_advice, FALSE,
    SESSION_ADVICE_ANALYSIS },
  { "threats", "t", N_ ("Show both sides’ threats (counts as assisted)"), tell_advice, FALSE,
    SESSION_ADVICE_OVERLAY },
  { "review", "v", N_ ("Go over the last round, and its lessons"), review },
  { "study", NULL, N_ ("Play any moves on an empty board, and hear how good they are"),
    begin_activity, FALSE, SESSION_ACTIVITY_STUDY },
  { "stats", "s", N_ ("Show your wins, losses and scores"), tell_record },
  { "progress", "p", N_ ("Tell your ratings, and what to practise"), tell_progress },
  { "play", NULL, N_ ("Go back to your last opponent"), begin_activity, FALSE,
    SESSION_ACTIVITY_PLAY },
  { "puzzles", "z", N_ ("Go to the puzzles"), begin_activity, FALSE, SESSION_ACTIVITY_PUZZLES },
  { "friend", NULL, N_ ("Go to the table for a friend on another computer"), begin_activity, FALSE,
    SESSION_ACTIVITY_FRIEND },
  { "invite", NULL,
    N_ ("Invite a friend; “invite ADDRESS” uses only that address of this computer"), invite,
    TRUE },
  { "join", NULL, N_ ("Accept an invitation: “join INVITATION”, or “join INVITATION at ADDRESS”"),
    join, TRUE },
  { "wait", NULL, N_ ("Wait until your friend has moved or answered"), wait_for_friend },
  { "allow", NULL, N_ ("Let your friend take back a move") },
  { "decline", NULL, N_ ("Decline a request to take back, or withdraw your own") },
  { "reach", NULL, N_ ("Look for your friend at a new address"), reach, TRUE },
  { "leave", NULL, N_ ("Stop playing your friend, or withdraw the invitation") },
  { "options", "o", N_ ("List the strengths, the puzzles or who may start; add a number to choose"),
    choose, TRUE },
  { "game", "g", N_ ("List the tables; “game GAME/LEVEL” goes to one"), pick_table, TRUE },
  { "previous", "[", N_ ("Go to the previous level"), change_level, FALSE, -1 },
  { "next", "]", N_ ("Go to the next level"), change_level, FALSE, 1 },
  { "size", "}", N_ ("Go to the next size or rule set"), change_variant },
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
        (const char *[]) { order->word, has_letter (game, order) ? order->letter : NULL, NULL });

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

/* FALSE for a word that closes the review, and has yet to be obeyed. */
static gboolean
obey_in_review (PlainGame *game, const Order *order, const char *words, const char *line)
{
  static const char *const closers[] = { "done", "new",    "game", "review",
                                         "quit", "invite", "join", NULL };

  if (g_strv_contains (closers, words)) {
    close_review (game);
    /* These may say nothing, and the next move would be taken for one to study. */
    if (order != NULL && order->takes_argument)
      output_line (_ ("You are back at the table."));
    return FALSE;
  }

  if (*words == '\0' || plain_review_obey (game->review, words))
    return TRUE;
  if (order == NULL)
    plain_review_play (game->review, line);
  else
    /* Translators: "done" is typed as it is. */
    output_remark (_ ("That works only at the table. Type “done” to return there."));
  return TRUE;
}

static gboolean
obey (PlainGame *game, const char *line, GError **error)
{
  g_autofree char *folded = g_strstrip (notation_fold (line));
  g_autofree char *word = g_strndup (folded, strcspn (folded, " "));
  const Order *order = find_order (game, word);

  game->detail = order != NULL ? order->detail : 0;
  game->argument = g_strchug (folded + strlen (word));
  if (game->reader.is_too_long)
    return output_fail (error, _ ("That is not a move of this game."));
  /* "h 5" is a mistyped cell, and must not cost the person a hint. */
  if (order != NULL && !order->takes_argument && *game->argument != '\0')
    order = NULL;

  if (game->review != NULL &&
      obey_in_review (game, order, order != NULL ? order->word : folded, line))
    return TRUE;
  if (g_str_equal (word, "done")) {
    tell_table (game);
    return TRUE;
  }

  if (order != NULL && order->run != NULL)
    return order->run (game, error);
  if (order != NULL)
    session_seat_act (game->seat, order->word);
  /* A script may answer a question that it turned out not to be asked. */
  else if (*word != '\0' && !g_str_equal (word, "y") && !g_str_equal (word, "yes"))
    session_seat_play (game->seat, line);
  return TRUE;
}

gboolean
plain_game_run (SessionSeat *seat, GError **error)
{
  ParlorClient *client = session_seat_get_client (seat);
  g_autoptr (SessionCoach) coach = session_coach_new (seat);
  g_autoptr (SessionNotices) notices = session_notices_new (client);
  g_autoptr (SessionRefutation) refutation = session_refutation_new (seat);
  g_autoptr (SessionFriend) friend = plain_friend_follow (seat);
  PlainGame game = {
    seat, coach, refutation, friend, client, .is_attended = isatty (STDIN_FILENO)
  };

  /* Translators: "help" is typed as it is. */
  output_line (_ ("Type a move, or “help”."));
  output_line (wording_saves (parlor_client_get_saves (client)));
  on_seat_moved (&game);
  g_signal_connect_swapped (seat, "notify::table", G_CALLBACK (on_seat_moved), &game);
  g_signal_connect_swapped (seat, "reviewing", G_CALLBACK (open_review), &game);
  g_signal_connect_swapped (seat, "practising", G_CALLBACK (close_review), &game);
  g_signal_connect_swapped (seat, "refused", G_CALLBACK (on_refused), &game);
  g_signal_connect_swapped (seat, "notify::failure", G_CALLBACK (on_failure), &game);
  g_signal_connect (client, "notify::stalled", G_CALLBACK (output_if_stalled), &game);
  g_signal_connect_swapped (client, "reloaded", G_CALLBACK (catch_up), &game);
  g_signal_connect_swapped (refutation, "changed", G_CALLBACK (on_refuted), &game);
  g_signal_connect (notices, "changed", G_CALLBACK (tell_notice), NULL);
  tell_notice (notices);

  while (!game.is_done) {
    g_autoptr (GError) mistake = NULL;
    g_autofree char *line = NULL;

    finish_order (&game);
    catch_up (&game);
    if (output_flush (error))
      line = line_reader_next (&game.reader, error);
    if (line == NULL)
      break;
    if (!obey (&game, line, &mistake))
      output_error (client, mistake);
  }

  g_signal_handlers_disconnect_by_data (game.table, &game);
  g_signal_handlers_disconnect_by_data (client, &game);
  g_signal_handlers_disconnect_by_data (seat, &game);
  close_review (&game);
  line_reader_clear (&game.reader);
  return *error == NULL && !game.has_failed;
}
