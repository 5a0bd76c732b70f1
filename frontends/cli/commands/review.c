/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that look back on a finished round: replay and review. */

#include "commands.h"
#include "draw/charts.h"
#include "input/rounds.h"
#include "output.h"
#include "progress.h"
#include "report.h"
#include "show.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GRAPH_HALF_HEIGHT 3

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

static char *
word_last_move (const SessionRound *round, ParlorPosition *position)
{
  guint n_moves = parlor_position_get_n_moves (position);
  guint player = n_moves > 0 ? parlor_position_get_mover (position, n_moves - 1) : 0;
  g_autofree char *move = NULL;

  if (player == 0 || round->names[player - 1] == NULL)
    return wording_last_move (round->game, position, round->table);
  move = wording_move_name (round->game, round->moves[n_moves - 1]);
  /* Translators: A player's name, and a move such as "column 4" or "b2". */
  return g_strdup_printf (C_ ("named player", "%1$s played %2$s."), round->names[player - 1], move);
}

static void
show_position (const Invocation *invocation, const SessionRound *round, ParlorPosition *position)
{
  g_autofree char *move = word_last_move (round, position);
  g_autofree char *board = wording_board (round->game, position, round->table);

  g_print ("%u. %s\n", parlor_position_get_n_moves (position), move);
  show_game_scene (invocation, round->game, &(Scene){ .position = position });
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
report_steps (GPtrArray *steps)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < steps->len; i++) {
    ParlorReviewStep *step = steps->pdata[i];

    g_variant_builder_add_parsed (
        &report,
        "{'ply': <%u>, 'player': <%u>, 'played': %v, 'verdict': <%s>, 'best': %v, 'reasons': %v,"
        " 'best-reasons': %v}",
        i + 1, parlor_review_step_get_player (step),
        report_evaluation (parlor_review_step_get_played (step)),
        parlor_verdict_to_string (parlor_review_step_get_verdict (step)),
        report_evaluations (parlor_review_step_get_best (step)),
        report_marks (parlor_review_step_get_reasons (step)),
        report_marks (parlor_review_step_get_best_reasons (step)));
  }
  return g_variant_builder_end (&report);
}

static void
add_graph (Canvas *canvas, ParlorGame *game, GPtrArray *steps)
{
  for (guint first = 0; first < steps->len;) {
    canvas_add_gap (canvas);
    first += charts_add_values (canvas, game, steps, first, -1, GRAPH_HALF_HEIGHT);
  }
  canvas_add_paragraph (canvas, 0, STYLE_DIM,
                        _ ("█ proved win   ▒ estimate   ═ proved draw   × mistake   ? doubtful   "
                           "~ slower"));
}

/* Each step's row is laid out with all the others, so that the columns line up, and then taken
 * out to stand above its advice. */
static void
add_steps (Canvas *canvas, const SessionRound *round, GPtrArray *steps)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Canvas) columns = canvas_new (canvas->width * 2);

  for (guint i = 0; i < steps->len; i++) {
    ParlorReviewStep *step = steps->pdata[i];
    g_autofree char *value = wording_evaluation (round->game, parlor_review_step_get_played (step));

    g_ptr_array_add (
        rows, g_strdup_printf (
                  "%2u.\t%s\t%s\t%s\t%s", i + 1,
                  session_round_word_player (round, parlor_review_step_get_player (step)),
                  round->moves[i], value, wording_verdict (parlor_review_step_get_verdict (step))));
  }
  canvas_add_columns (columns, 2, rows, INK_PLAIN);

  for (guint i = 0; i < steps->len; i++) {
    ParlorVerdict verdict = parlor_review_step_get_verdict (steps->pdata[i]);
    g_autofree char *advice = wording_step (round->game, steps->pdata[i], "\n");
    int y = canvas->height;

    canvas_copy (canvas, (Rect){ 0, y, canvas->width, 1 }, columns, 0, (int) i);
    canvas_put (canvas, 0, y, charts_verdict_style (verdict), charts_verdict_sign (verdict));
    if (wording_had_better (steps->pdata[i]))
      canvas_add_paragraph (canvas, 7, INK_PLAIN, advice);
  }
}

/* Offers the person's last mistake, which is the one that decided the round. */
static void
offer_retry (const SessionRound *round, GPtrArray *steps)
{
  for (guint number = steps->len; number > 0; number--) {
    ParlorReviewStep *step = steps->pdata[number - 1];
    g_autoptr (GString) command = NULL;

    if (parlor_review_step_get_verdict (step) != PARLOR_VERDICT_MISTAKE ||
        !parlor_table_is_person (round->table, parlor_review_step_get_player (step)))
      continue;

    command = g_string_new ("parlor review");
    if (round->id != 0)
      g_string_append_printf (command, " %" G_GUINT64_FORMAT, round->id);
    g_string_append_printf (command, " -t %s --retry %u", parlor_table_get_id (round->table),
                            number);
    output_line ("");
    /* Translators: %2$s is a command to type. */
    g_print (_ ("Try again from move %1$u: %2$s\n"), number, command->str);
    return;
  }
}

static void
show_review (const Invocation *invocation, const SessionRound *round, GPtrArray *steps)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();
  g_autofree char *table = round->table != NULL ? wording_table (round->table)
                                                : g_strdup (parlor_game_get_name (round->game));
  g_autofree char *result = session_round_word_result (round);
  g_autofree char *title = g_strdup_printf (C_ ("status", "%1$s: %2$s"), table, result);

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, title);
  if (!invocation_has (invocation, OPTION_PLAIN) && steps->len > 0)
    add_graph (canvas, round->game, steps);
  canvas_add_gap (canvas);
  add_steps (canvas, round, steps);
  output_canvas (canvas);
  if (round->table != NULL)
    offer_retry (round, steps);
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
  Progress progress;

  if (round == NULL)
    return FALSE;
  if (invocation_has (invocation, OPTION_RETRY))
    return retry (invocation, round, error);

  moves = g_strjoinv (" ", round->moves);
  progress_begin (&progress, search, _ ("Reviewing"));
  steps = parlor_game_review_sync (round->game, round->starter, moves, search, NULL, error);
  progress_end (&progress);
  if (steps == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON))
    report_print (report_steps (steps));
  else
    show_review (invocation, round, steps);
  return TRUE;
}
