/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that look back on a finished round: replay and review. */

#include "commands.h"
#include "input/rounds.h"
#include "output.h"
#include "progress-bar.h"
#include "report.h"
#include "review-sheet.h"
#include "session-commentary.h"
#include "show.h"
#include "wording.h"

#include <glib/gi18n.h>

static gboolean
check_move_number (const SessionRound *round, guint number, GError **error)
{
  guint n_moves = g_strv_length (round->moves);

  return number <= n_moves || output_fail (error,
                                           ngettext ("The round has only %u move.",
                                                     "The round has only %u moves.", n_moves),
                                           n_moves);
}

/* Replay */

static void
show_position (const Invocation *invocation, const SessionRound *round, ParlorPosition *position)
{
  g_autofree char *move = session_commentary_word_move (round, position);
  g_autofree char *board = wording_board (round->game, position, session_round_get_cast (round));

  g_print ("%u. %s\n", parlor_position_get_n_moves (position), move);
  show_game_scene (invocation, round->game, &(Scene) { .position = position });
  if (invocation_has (invocation, OPTION_PLAIN) && invocation_has (invocation, OPTION_PLY))
    output_line (board);
}

gboolean
command_replay (Invocation *invocation, GError **error)
{
  g_autoptr (SessionRound) round = rounds_find (invocation, TRUE, error);
  g_auto (GVariantBuilder) report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  guint last;

  if (round == NULL)
    return FALSE;
  last = invocation_number (invocation, OPTION_PLY, g_strv_length (round->moves));
  if (!check_move_number (round, last, error))
    return FALSE;

  g_autofree char *moves = notation_join ((const char *const *) round->moves, last);
  g_autoptr (GPtrArray) positions =
      parlor_game_describe_line_sync (round->game, round->starter, moves, NULL, error);
  if (positions == NULL)
    return FALSE;

  for (guint ply = invocation_number (invocation, OPTION_PLY, 1); ply < positions->len; ply++) {
    ParlorPosition *position = positions->pdata[ply];

    g_variant_builder_open (&report, G_VARIANT_TYPE_VARDICT);
    report_add_all (&report, parlor_position_get_variant (position));
    g_variant_builder_close (&report);
    if (!invocation_has (invocation, OPTION_JSON))
      show_position (invocation, round, position);
  }

  g_autofree char *result = session_round_word_result (round);
  if (invocation_has (invocation, OPTION_JSON))
    report_print (g_variant_builder_end (&report));
  else if (round->moves[last] == NULL)
    show_paragraph (STYLE_BOLD, result);
  return TRUE;
}

/* Review */

static GVariant *
report_steps (GPtrArray *steps, guint first)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < steps->len; i++) {
    ParlorReviewStep *step = steps->pdata[i];

    g_variant_builder_add_parsed (
        &report,
        "{'ply': <%u>, 'player': <%u>, 'played': %v, 'verdict': <%s>, 'best': %v, 'reasons': %v,"
        " 'best-reasons': %v, 'line': <%^as>, 'best-line': <%^as>, 'lesson': <%b>,"
        " 'proof': <%^as>, 'accepted': <%^as>, 'accuracy': <%u>}",
        first + i + 1, parlor_review_step_get_player (step),
        report_evaluation (parlor_review_step_get_played (step)),
        parlor_verdict_to_string (parlor_review_step_get_verdict (step)),
        report_evaluations (parlor_review_step_get_best (step)),
        report_marks (parlor_review_step_get_reasons (step)),
        report_marks (parlor_review_step_get_best_reasons (step)),
        parlor_review_step_get_line (step), parlor_review_step_get_best_line (step),
        parlor_review_step_is_lesson (step), parlor_review_step_get_proof (step),
        parlor_review_step_get_accepted (step), parlor_review_step_get_accuracy (step));
  }
  return g_variant_builder_end (&report);
}

static void
offer_retry (const SessionRound *round, GPtrArray *steps)
{
  guint move = session_commentary_list_lessons (round, steps).moves[0];
  g_autoptr (GString) command = g_string_new ("parlor review");

  if (move == 0 || round->table == NULL || session_round_is_puzzle (round))
    return;
  if (round->id != 0)
    g_string_append_printf (command, " %" G_GUINT64_FORMAT, round->id);
  g_string_append_printf (command, " -t %s --retry %u", parlor_table_get_id (round->table), move);
  output_line ("");
  /* Translators: %2$s is a command to type. */
  g_print (_ ("Try again from move %1$u: %2$s\n"), move, command->str);
}

static gboolean
retry (Invocation *invocation, const SessionRound *round, GError **error)
{
  guint number = invocation_number (invocation, OPTION_RETRY, 1);
  g_autofree char *moves = notation_join ((const char *const *) round->moves, number - 1);

  return check_move_number (round, number, error) &&
         rounds_choose_table (invocation, round, error) &&
         command_set_up (invocation, round->starter, moves, error);
}

gboolean
command_review (Invocation *invocation, GError **error)
{
  g_autoptr (SessionRound) round = rounds_find (invocation, TRUE, error);
  g_autoptr (ParlorSearch) search = invocation_new_search (invocation);
  g_autoptr (GPtrArray) steps = NULL;
  g_autofree char *moves = NULL;
  ProgressBar progress;

  if (round == NULL || !rounds_check_fair (round, error))
    return FALSE;
  if (invocation_has (invocation, OPTION_RETRY))
    return retry (invocation, round, error);

  /* A script may count on a step for every move of a round. */
  gboolean is_whole = invocation_has (invocation, OPTION_JSON) && !session_round_is_puzzle (round);
  guint first = is_whole ? 0 : session_round_count_unjudged (round);

  if (first > 0 && round->moves[first] == NULL)
    return output_fail (error,
                        _ ("You made no move. “parlor undo” and “parlor hint” show the solution."));

  moves = g_strjoinv (" ", round->moves);
  parlor_search_set_first (search, first);
  progress_bar_begin (&progress, search, _ ("Reviewing"));
  steps = parlor_game_review_sync (round->game, round->starter, moves, search, NULL, error);
  progress_bar_end (&progress);
  if (steps == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_print (report_steps (steps, first));
    return TRUE;
  }

  g_autoptr (GPtrArray) by_move = g_ptr_array_new ();

  g_ptr_array_set_size (by_move, (int) first);
  g_ptr_array_extend (by_move, steps, NULL, NULL);
  if (!review_sheet_print (round, by_move, invocation_has (invocation, OPTION_PLAIN), error))
    return FALSE;
  offer_retry (round, by_move);
  return TRUE;
}
