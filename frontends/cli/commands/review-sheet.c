/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review-sheet.h"

#include "draw/board.h"
#include "draw/charts.h"
#include "output.h"
#include "session-commentary.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GRAPH_HALF_HEIGHT 3
#define ADVICE_INDENT 7

static void
add_title (Canvas *canvas, const SessionRound *round)
{
  g_autofree char *table = round->table != NULL ? wording_table (round->table)
                                                : g_strdup (parlor_game_get_name (round->game));
  g_autofree char *result = session_round_word_result (round);
  g_autofree char *title = g_strdup_printf (C_ ("status", "%1$s: %2$s"), table, result);

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, title);
}

static void
add_graph (Canvas *canvas, const SessionRound *round, GPtrArray *steps)
{
  for (guint first = 0; first < steps->len;) {
    canvas_add_gap (canvas);
    first += charts_add_values (canvas, round->game, round->starter, steps, first, -1,
                                GRAPH_HALF_HEIGHT);
  }
  canvas_add_paragraph (canvas, 0, STYLE_DIM,
                        _ ("█ forced win   ▒ ahead   ═ forced draw   × mistake   ? doubtful   "
                           "~ slower"));
}

static void
add_advice (Canvas *canvas, ParlorGame *game, ParlorReviewStep *step)
{
  g_autofree char *reason = wording_reason (step);
  g_autofree char *better = wording_better (game, step);

  canvas_add_paragraph (canvas, ADVICE_INDENT, INK_PLAIN, reason);
  canvas_add_paragraph (canvas, ADVICE_INDENT, STYLE_DIM, better);
}

/* Each step's row is laid out with all the others, so that the columns line up, and then taken
 * out to stand above its advice. */
static void
add_steps (Canvas *canvas, const SessionRound *round, GPtrArray *steps)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Canvas) columns = canvas_new (canvas->width * 2);
  guint first = session_round_count_unjudged (round);

  for (guint i = first; i < steps->len; i++) {
    ParlorReviewStep *step = steps->pdata[i];
    g_autofree char *value = wording_evaluation (round->game, parlor_review_step_get_played (step));

    g_ptr_array_add (rows, g_strdup_printf ("%2u.\t%s\t%s\t%s\t%s", i + 1,
                                            session_round_word_player (
                                                round, parlor_review_step_get_player (step)),
                                            round->moves[i], value, wording_verdict (step)));
  }
  canvas_add_columns (columns, 2, rows, INK_PLAIN);

  for (guint i = first; i < steps->len; i++) {
    ParlorVerdict verdict = parlor_review_step_get_verdict (steps->pdata[i]);
    int y = canvas->height;

    canvas_copy (canvas, (Rect) { 0, y, canvas->width, 1 }, columns, 0, (int) (i - first));
    canvas_put (canvas, 0, y, charts_verdict_style (verdict), charts_verdict_sign (verdict));
    if (wording_had_better (steps->pdata[i]) && !session_commentary_is_lesson (round, steps, i + 1))
      add_advice (canvas, round->game, steps->pdata[i]);
  }
}

/* The board at the end of a step's proof, with the proof's pieces numbered. */
static gboolean
add_proof_board (
    Canvas *canvas, const SessionRound *round, ParlorReviewStep *step, guint stem, GError **error)
{
  const char *const *proof = parlor_review_step_get_proof (step);
  g_autofree char *before = notation_join ((const char *const *) round->moves, stem);
  g_autofree char *after = notation_join (proof, G_MAXUINT);
  g_autofree char *moves = g_strjoin (" ", before, after, NULL);
  g_autoptr (GPtrArray) marks = wording_pick_reason (parlor_review_step_get_reasons (step), TRUE);
  g_autoptr (ParlorPosition) position =
      parlor_game_describe_sync (round->game, round->starter, moves, NULL, error);

  if (position == NULL)
    return FALSE;
  board_add_compact (canvas, round->game,
                     &(Scene) { .position = position,
                                .marks = marks,
                                .n_numbered = g_strv_length ((GStrv) proof) });
  return TRUE;
}

static void
add_lesson (Canvas *canvas, const SessionRound *round, GPtrArray *steps, guint move)
{
  ParlorReviewStep *step = steps->pdata[move - 1];
  g_autofree char *title = session_commentary_word_title (round, steps, move);
  g_autofree char *played = wording_move_name (round->game, round->moves[move - 1]);
  g_autofree char *heading = g_strdup_printf (
      C_ ("lesson, player, move", "%1$s (%2$s, %3$s)"), title,
      session_round_word_player (round, parlor_review_step_get_player (step)), played);
  g_autofree char *reason = wording_reason (step);
  g_autofree char *proof = session_commentary_word_proof (round, step);
  g_autofree char *better = wording_better (round->game, step);

  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, STYLE_BOLD, heading);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, reason);
  if (proof != NULL)
    canvas_add_paragraph (canvas, 0, INK_PLAIN, proof);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, better);
}

gboolean
review_sheet_print (const SessionRound *round, GPtrArray *steps, gboolean is_plain, GError **error)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();
  g_autofree char *summary = session_commentary_word_summary (round, steps);
  SessionLessons lessons = session_commentary_list_lessons (round, steps);

  add_title (canvas, round);
  if (!is_plain && steps->len > 0)
    add_graph (canvas, round, steps);
  canvas_add_gap (canvas);
  add_steps (canvas, round, steps);
  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, summary);

  for (const guint *move = lessons.moves; *move != 0; move++) {
    add_lesson (canvas, round, steps, *move);
    if (!is_plain && !add_proof_board (canvas, round, steps->pdata[*move - 1], *move - 1, error))
      return FALSE;
  }
  output_canvas (canvas);
  return TRUE;
}
