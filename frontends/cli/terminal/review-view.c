/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review-view.h"

#include "draw/charts.h"
#include "progress.h"
#include "session-history.h"
#include "session-review.h"
#include "stage.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GRAPH_HALF_HEIGHT 2
#define PAGE_MOVES 10

typedef struct {
  SessionHistory *history; /* while the round is yet to be found */
  SessionReview *session;  /* from then on */
  const char *result;
} Review;

static void
free_review (gpointer data)
{
  Review *review = data;

  g_clear_object (&review->history);
  g_clear_object (&review->session);
  g_free (review);
}

/* NULL until it has something to show. */
static SessionReview *
get_session (const Ui *ui)
{
  SessionReview *session = ((const Review *) ui->view_state)->session;

  return session != NULL && session_review_get_shown (session) != NULL ? session : NULL;
}

/* Drawing */

static void
add_graph (SessionReview *session, ParlorGame *game, Canvas *canvas)
{
  int move = (int) session_review_get_move (session);
  int n_moves = (int) session_review_get_n_moves (session);
  int room = (int) charts_count_values (canvas->width);
  int first = CLAMP (move - room / 2, 0, MAX (n_moves - room, 0));
  g_autofree char *heading = g_strdup_printf (_ ("Move %1$u of %2$u"), move, n_moves);

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, heading);
  if (session_review_get_steps (session) != NULL) {
    charts_add_values (canvas, game, session_review_get_steps (session), first, move - 1,
                       GRAPH_HALF_HEIGHT);
  } else if (session_review_get_progress (session) >= 0) {
    g_autofree char *bar =
        progress_draw_bar (session_review_get_progress (session), MAX (canvas->width, 1));

    canvas_add_paragraph (canvas, 0, STYLE_DIM, _ ("Reviewing"));
    canvas_add_paragraph (canvas, 0, INK_ACCENT, bar);
  }
}

static void
add_verdict (ParlorReviewStep *step, ParlorGame *game, Canvas *canvas)
{
  ParlorVerdict verdict = parlor_review_step_get_verdict (step);
  g_autofree char *value = wording_evaluation (game, parlor_review_step_get_played (step));
  g_autofree char *title =
      g_strdup_printf (C_ ("status", "%1$s: %2$s"), wording_verdict (verdict), value);
  g_autofree char *advice = wording_step (game, step, "\n");

  canvas_add_paragraph (canvas, 0, charts_verdict_style (verdict), title);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, advice);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  SessionReview *session = get_session (ui);
  ParlorGame *game = parlor_table_get_game (ui->table);

  if (session == NULL)
    return;

  const SessionAdvice *advice = session_review_get_advice (session);
  Scene scene = { .position = session_review_get_shown (session),
                  .targets = (const char *const *) advice->cells,
                  .marks = advice->reasons };
  Rect panel = stage_draw_board (ui, canvas, area, &scene);
  g_autoptr (Canvas) graph = canvas_new (stage_panel_width (panel));
  g_autoptr (Canvas) verdict = canvas_new (stage_panel_width (panel));

  add_graph (session, game, graph);
  if (session_review_get_step (session) != NULL)
    add_verdict (session_review_get_step (session), game, verdict);
  if (session_review_get_move (session) == session_review_get_n_moves (session))
    canvas_add_paragraph (verdict, 0, INK_ACCENT | STYLE_BOLD, ((Review *) ui->view_state)->result);
  stage_draw_panel (canvas, panel, graph, verdict);
  ui->caption = wording_last_move (game, scene.position, ui->table);
}

/* Stepping */

static void
go_to_mistake (Ui *ui, SessionReview *session)
{
  if (session_review_find_mistake (session) != 0)
    session_review_go_to (session, (int) session_review_find_mistake (session));
  else if (session_review_get_steps (session) != NULL)
    ui_say (ui, g_strdup (_ ("No mistake was found.")));
}

static gboolean
press (Ui *ui, Press press)
{
  SessionReview *session = get_session (ui);
  int distance = keys_scroll_distance (press.key, PAGE_MOVES);

  if (press.key == PRESS_LEFT || press.key == 'a')
    distance = -1;
  else if (press.key == PRESS_RIGHT || press.key == 'd' || press.key == ' ')
    distance = 1;

  if (press.key == 'v')
    ui_go_home (ui);
  else if (session != NULL && distance != 0)
    session_review_go_to (session, (int) session_review_get_move (session) + distance);
  else if (session != NULL && press.key == 'm')
    go_to_mistake (ui, session);
  else if (session != NULL && press.key == 'w')
    session_review_show_better (session, !session_review_is_showing_better (session));
  else if (session != NULL && press.key == 't')
    session_review_try_again (session);
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_loading (const Ui *ui)
{
  const Review *review = ui->view_state;

  if (review->session == NULL)
    return session_history_is_reading (review->history);
  return get_session (ui) == NULL && session_review_get_progress (review->session) >= 0;
}

static gboolean
has_better (const Ui *ui)
{
  return get_session (ui) != NULL &&
         wording_had_better (session_review_get_step (get_session (ui)));
}

static const Shortcut shortcuts[] = {
  { "← →", NC_ ("key", "Step"), PRESS_RIGHT },
  { "M", NC_ ("key", "Next mistake"), 'm' },
  { "T", NC_ ("key", "Try again from here"), 't' },
  { "W", NC_ ("key", "Better move"), 'w', has_better },
  { NULL },
};

/* Opening */

static void
on_history_read (Ui *ui, guint first, SessionHistory *history)
{
  GPtrArray *rounds = session_history_get_rounds (history);

  if (rounds->len > 0) {
    review_view_open (ui, rounds->pdata[0]);
  } else {
    ui_go_home (ui);
    ui_refuse (ui, g_strdup (_ ("No round has been finished yet.")));
  }
}

void
review_view_open (Ui *ui, ParlorRound *round)
{
  static const View view = { draw, press, shortcuts, free_review, is_loading };
  ParlorTable *table = ui->table;
  Review *review = g_new0 (Review, 1);

  if (round != NULL) {
    review->session = session_review_new (ui->seat, table, parlor_round_get_starter (round),
                                          parlor_round_get_moves (round));
    review->result = wording_round_result (round, table);
  } else if (parlor_table_get_state (table) != PARLOR_STATE_PLAYING) {
    review->session = session_review_new (ui->seat, table, parlor_table_get_starter (table),
                                          parlor_table_get_moves (table));
    review->result = wording_table_state (table);
  } else {
    review->history = session_history_new (ui->seat, table);
    g_signal_connect_swapped (review->history, "grown", G_CALLBACK (on_history_read), ui);
  }
  ui_open_view (ui, &view, review);
}
