/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view that steps through a finished round, with the coach's verdict on each move. */

#include "config.h"

#include "draw/charts.h"
#include "input/positions.h"
#include "past-round.h"
#include "progress.h"
#include "ui.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GRAPH_HALF_HEIGHT 2
#define PAGE_MOVES 10

typedef struct {
  Ui *ui;
  PastRound *round;
  guint ply;                /* the moves that are on the board */
  ParlorPosition *position; /* after them */
  GPtrArray *steps;         /* NULL until the coach has answered */
  ParlorSearch *search;
  GCancellable *cancellable;
  double fraction;
  gboolean has_failed;
} Review;

static void
free_review (gpointer data)
{
  Review *review = data;

  g_cancellable_cancel (review->cancellable);
  g_object_unref (review->cancellable);
  g_signal_handlers_disconnect_by_data (review->search, review);
  g_object_unref (review->search);
  g_clear_pointer (&review->steps, g_ptr_array_unref);
  g_clear_pointer (&review->position, parlor_position_unref);
  past_round_free (review->round);
  g_free (review);
}

/* The verdict on the last move on the board, if there is one yet. */
static ParlorReviewStep *
get_step (const Review *review)
{
  if (review->steps == NULL || review->ply == 0 || review->ply > review->steps->len)
    return NULL;
  return review->steps->pdata[review->ply - 1];
}

static gboolean
is_fault (ParlorReviewStep *step)
{
  ParlorVerdict verdict = parlor_review_step_get_verdict (step);

  return verdict == PARLOR_VERDICT_MISTAKE || verdict == PARLOR_VERDICT_DOUBTFUL;
}

/* Drawing */

static void
add_graph (Ui *ui, Canvas *canvas)
{
  const Review *review = ui->view_state;
  int room = (int) charts_count_values (canvas->width);
  int first = CLAMP ((int) review->ply - room / 2, 0, MAX ((int) review->round->n_moves - room, 0));
  g_autofree char *heading =
      g_strdup_printf (_ ("Move %1$u of %2$u"), review->ply, review->round->n_moves);
  g_autofree char *bar = progress_draw_bar (review->fraction, MAX (canvas->width, 1));

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, heading);
  if (review->steps != NULL) {
    charts_add_values (canvas, parlor_table_get_game (ui->table), review->steps, first,
                       (int) review->ply - 1, GRAPH_HALF_HEIGHT);
  } else if (!review->has_failed) {
    canvas_add_paragraph (canvas, 0, STYLE_DIM, _ ("Reviewing"));
    canvas_add_paragraph (canvas, 0, INK_ACCENT, bar);
  }
}

static void
add_verdict (const Review *review, Canvas *canvas)
{
  ParlorReviewStep *step = get_step (review);

  if (step != NULL) {
    ParlorVerdict verdict = parlor_review_step_get_verdict (step);
    g_autofree char *value = wording_evaluation (parlor_table_get_game (review->round->table),
                                                 parlor_review_step_get_played (step));
    g_autofree char *title =
        g_strdup_printf (C_ ("status", "%1$s: %2$s"), wording_verdict (verdict), value);
    g_autofree char *advice = past_round_word_advice (review->round, step);

    canvas_add_paragraph (canvas, 0, charts_verdict_style (verdict), title);
    canvas_add_paragraph (canvas, 0, INK_PLAIN, advice);
  }
  if (review->ply == review->round->n_moves)
    canvas_add_paragraph (canvas, 0, INK_ACCENT | STYLE_BOLD,
                          past_round_word_result (review->round));
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  const Review *review = ui->view_state;
  ParlorGame *game = parlor_table_get_game (ui->table);
  ParlorReviewStep *step = get_step (review);
  const char *better[2] = { NULL };
  g_autoptr (GPtrArray) marks = step != NULL ? past_round_pick_reasons (step) : NULL;
  Scene scene = { .position = review->position, .targets = better, .marks = marks };
  g_autoptr (Canvas) graph = NULL;
  g_autoptr (Canvas) verdict = NULL;
  Rect panel;

  if (step != NULL && is_fault (step) && parlor_review_step_get_best (step)->len > 0) {
    const char *move = parlor_evaluation_get_move (parlor_review_step_get_best (step)->pdata[0]);

    better[0] = parlor_game_get_gravity (game)
                    ? parlor_position_get_cell_for_move (review->position, move)
                    : move;
  }

  panel = stage_draw_board (ui, canvas, area, &scene);
  graph = canvas_new (stage_panel_width (panel));
  verdict = canvas_new (stage_panel_width (panel));
  add_graph (ui, graph);
  add_verdict (review, verdict);
  stage_draw_panel (canvas, panel, graph, verdict);
  ui->caption = wording_last_move (game, review->position, parlor_table_get_two_player (ui->table));
}

/* Stepping */

static void
step_to (Ui *ui, int ply)
{
  Review *review = ui->view_state;
  guint target = CLAMP (ply, 0, (int) review->round->n_moves);
  g_autoptr (GError) error = NULL;
  ParlorPosition *position = past_round_describe (review->round, target, &error);

  if (position == NULL) {
    ui_fail (ui, error);
    return;
  }

  parlor_position_unref (review->position);
  review->position = position;
  review->ply = target;
}

static void
step_to_fault (Ui *ui)
{
  const Review *review = ui->view_state;

  if (review->steps == NULL)
    return;

  for (guint i = 0; i < review->steps->len; i++) {
    guint index = (review->ply + i) % review->steps->len;

    if (is_fault (review->steps->pdata[index])) {
      step_to (ui, (int) index + 1);
      return;
    }
  }
  ui_say (ui, g_strdup (_ ("No mistake was found.")));
}

/* A person's move on the board is the one to try again. After the computer's, play goes on from
 * there, unless that ended the round. */
static void
try_again (Ui *ui)
{
  const Review *review = ui->view_state;
  guint starter = review->round->starter;
  guint ply = review->ply;
  g_autofree char *moves = NULL;

  if (ply > 0 &&
      (parlor_table_get_two_player (ui->table) || wording_mover (review->position, ply - 1) == 1))
    ply--;
  else if (parlor_position_get_state (review->position) != PARLOR_STATE_PLAYING)
    ply -= MIN (ply, 2);

  moves = positions_join ((const char *const *) review->round->moves, ply);
  ui_open_view (ui, &board_view, NULL);
  play_set_up (ui, starter, moves);
}

static gboolean
press (Ui *ui, Press press)
{
  const Review *review = ui->view_state;
  int distance = keys_scroll_distance (press.key, PAGE_MOVES);

  if (press.key == PRESS_LEFT || press.key == 'a')
    distance = -1;
  else if (press.key == PRESS_RIGHT || press.key == 'd' || press.key == ' ')
    distance = 1;

  if (distance != 0)
    step_to (ui, (int) review->ply + distance);
  else if (press.key == 'm')
    step_to_fault (ui);
  else if (press.key == 't')
    ui_confirm (ui, wording_new_round_cost (ui->table), try_again);
  else if (press.key == 'v')
    ui_open_view (ui, &board_view, NULL);
  else
    return FALSE;
  return TRUE;
}

static const Shortcut shortcuts[] = {
  { "← →", NC_ ("key", "Step"), PRESS_RIGHT },
  { "M", NC_ ("key", "Next mistake"), 'm' },
  { "T", NC_ ("key", "Try again from here"), 't' },
  { NULL },
};

/* Opening */

static void
on_progress (ParlorSearch *search, double fraction, guint64 work, Review *review)
{
  review->fraction = fraction;
  review->ui->needs_redraw = TRUE;
}

static void
on_reviewed (GObject *game, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) steps = parlor_game_review_finish (PARLOR_GAME (game), result, &error);
  Ui *ui = ui_end_call (call);
  Review *review;

  if (ui == NULL)
    return;

  review = ui->view_state;
  review->has_failed = steps == NULL;
  review->steps = g_steal_pointer (&steps);
  if (review->has_failed)
    ui_fail (ui, error);
}

void
review_open (Ui *ui, ParlorRound *round)
{
  static const View view = { draw, press, shortcuts, free_review };
  g_autoptr (GError) error = NULL;
  PastRound *past =
      round != NULL ? past_round_new (ui->table, round) : past_round_find (ui->table, 0, &error);
  ParlorPosition *position =
      past != NULL ? past_round_describe (past, past->n_moves, &error) : NULL;
  g_autofree char *moves = NULL;
  Review *review;

  if (position == NULL) {
    g_clear_pointer (&past, past_round_free);
    ui_fail (ui, error);
    return;
  }

  review = g_new (Review, 1);
  *review = (Review){ ui,
                      past,
                      past->n_moves,
                      position,
                      .search = parlor_search_new (),
                      .cancellable = g_cancellable_new () };
  ui_open_view (ui, &view, review);

  moves = g_strjoinv (" ", past->moves);
  g_signal_connect (review->search, "progress", G_CALLBACK (on_progress), review);
  parlor_game_review (parlor_table_get_game (ui->table), past->starter, moves, review->search,
                      review->cancellable, on_reviewed, ui_begin_call (ui, review->cancellable));
}
