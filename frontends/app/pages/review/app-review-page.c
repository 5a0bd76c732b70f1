/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows one move of a round at a time: the board after it, its verdict, and the reasons. */

#include "config.h"

#include "app-review-page.h"

#include "app-value-graph.h"
#include "board/app-board.h"
#include "model/app-review.h"
#include "toolkit/app-speech.h"
#include "widgets/app-move-list.h"
#include "widgets/app-page-header.h"
#include "widgets/app-stage.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppReviewPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkWidget *stage;
  AppBoard *board;
  GtkProgressBar *progress;
  AppValueGraph *graph;
  GtkLabel *title;
  GtkLabel *comment;
  GtkCheckButton *shows_better;
  AppMoveList *moves;
  GtkWidget *try_again;

  AppSeat *seat;
  ParlorTable *table;
  AppReview *review;
  guint n_shown; /* the moves up to the one that is looked at */
};

G_DEFINE_FINAL_TYPE (AppReviewPage, app_review_page, GTK_TYPE_BOX)

static gboolean
had_better (ParlorReviewStep *step)
{
  ParlorVerdict verdict =
      step != NULL ? parlor_review_step_get_verdict (step) : PARLOR_VERDICT_GOOD;

  return verdict != PARLOR_VERDICT_GOOD && verdict != PARLOR_VERDICT_BEST &&
         parlor_review_step_get_best (step)->len > 0;
}

/* What speaks for a poor move would read as praise, so it gets only its warnings. */
static GPtrArray *
pick_reasons (ParlorReviewStep *step)
{
  GPtrArray *picked = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_mark_unref);

  for (guint i = 0; step != NULL && i < parlor_review_step_get_reasons (step)->len; i++) {
    ParlorMark *mark = parlor_review_step_get_reasons (step)->pdata[i];

    if (!had_better (step) || parlor_mark_is_warning (mark))
      g_ptr_array_add (picked, parlor_mark_ref (mark));
  }
  return picked;
}

/* The next after the move that is shown, going round; or 0. */
static guint
find_mistake (AppReviewPage *self)
{
  guint n_moves = app_review_get_n_moves (self->review);

  for (guint i = 0; i < n_moves; i++) {
    guint move = (self->n_shown + i) % n_moves + 1;
    ParlorReviewStep *step = app_review_get_step (self->review, move);

    if (had_better (step) && parlor_review_step_get_verdict (step) != PARLOR_VERDICT_SLOWER)
      return move;
  }
  return 0;
}

/* A person's poor move is what they want to try again, and a finished board can't be played on. */
static guint
get_moves_to_keep (AppReviewPage *self)
{
  ParlorReviewStep *step = app_review_get_step (self->review, self->n_shown);
  gboolean is_own_slip = had_better (step) && (parlor_review_step_get_player (step) == 1 ||
                                               parlor_table_get_two_player (self->table));
  guint kept = self->n_shown - (is_own_slip || gtk_check_button_get_active (self->shows_better));

  if (parlor_position_get_state (app_review_get_position (self->review, kept)) ==
      PARLOR_STATE_PLAYING)
    return kept;

  /* Not the computer's winning move either, which it would only play again. */
  kept--;
  if (kept > 0 && !parlor_table_get_two_player (self->table) &&
      wording_mover (app_review_get_position (self->review, kept + 1), kept) == 2)
    kept--;
  return kept;
}

static char *
word_title (AppReviewPage *self, ParlorReviewStep *step)
{
  if (self->n_shown == 0)
    return g_strdup (_ ("Start of the round"));
  if (step == NULL)
    return g_strdup_printf (_ ("Move %u"), self->n_shown);
  /* Translators: The number of a move, and a verdict such as "Mistake". */
  return g_strdup_printf (C_ ("verdict", "Move %1$u: %2$s"), self->n_shown,
                          wording_verdict (parlor_review_step_get_verdict (step)));
}

static char *
word_comment (AppReviewPage *self, ParlorReviewStep *step)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  g_autofree char *move = NULL;
  GString *text = g_string_new (NULL);

  if (self->n_shown > 0)
    move = wording_move (game, app_review_get_position (self->review, self->n_shown),
                         self->n_shown - 1, parlor_table_get_two_player (self->table));
  app_speech_append (text, " ", move);

  if (step != NULL) {
    g_autofree char *value = wording_evaluation (game, parlor_review_step_get_played (step));
    /* Translators: %s is what a move is worth to its player, such as "loss in 3". */
    g_autofree char *worth = g_strdup_printf (_ ("Its value: %s."), value);
    g_autoptr (GPtrArray) marks = pick_reasons (step);
    g_autofree char *reasons = wording_marks (marks);
    g_autofree char *better = wording_better_moves (game, step);
    g_autofree char *better_reasons = wording_marks (parlor_review_step_get_best_reasons (step));

    app_speech_append (text, " ", worth);
    app_speech_append (text, " ", reasons);
    app_speech_append (text, " ", better);
    app_speech_append (text, " ", had_better (step) ? better_reasons : NULL);
  }
  return g_string_free (text, FALSE);
}

/* The board before the move, with the best moves pointed out. */
static void
show_better (AppReviewPage *self, ParlorReviewStep *step)
{
  ParlorPosition *before = app_review_get_position (self->review, self->n_shown - 1);
  GPtrArray *best = parlor_review_step_get_best (step);
  g_autofree const char **cells = g_new0 (const char *, best->len + 1);

  for (guint i = 0; i < best->len; i++)
    cells[i] =
        parlor_position_get_cell_for_move (before, parlor_evaluation_get_move (best->pdata[i]));

  app_board_jump (self->board, parlor_table_get_game (self->table), before,
                  parlor_table_get_two_player (self->table));
  app_board_set_advice (self->board,
                        &(AppAdvice){ .cells = (GStrv) cells,
                                      .reasons = parlor_review_step_get_best_reasons (step) });
}

static void
update_actions (AppReviewPage *self, ParlorReviewStep *step)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Start a practice round at move %u"), get_moves_to_keep (self) + 1);

  gtk_widget_action_set_enabled (widget, "page.mistake", find_mistake (self) != 0);
  gtk_widget_action_set_enabled (widget, "page.better", had_better (step));
  gtk_widget_set_visible (GTK_WIDGET (self->shows_better), had_better (step));
  gtk_widget_set_tooltip_text (self->try_again, tooltip);
}

static void
show_move (AppReviewPage *self)
{
  ParlorReviewStep *step = app_review_get_step (self->review, self->n_shown);
  g_autoptr (GPtrArray) reasons = pick_reasons (step);
  g_autofree char *title = word_title (self, step);
  g_autofree char *comment = word_comment (self, step);
  g_autofree char *spoken = g_strjoin ("\n", title, comment, NULL);

  if (gtk_check_button_get_active (self->shows_better)) {
    show_better (self, step);
  } else {
    app_board_jump (self->board, parlor_table_get_game (self->table),
                    app_review_get_position (self->review, self->n_shown),
                    parlor_table_get_two_player (self->table));
    app_board_set_advice (self->board, &(AppAdvice){ .reasons = reasons });
  }

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->comment, comment);
  app_value_graph_select (self->graph, self->n_shown);
  app_move_list_select (self->moves, self->n_shown);
  update_actions (self, step);
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
go_to (AppReviewPage *self, guint n_moves)
{
  if (n_moves == self->n_shown)
    return;

  self->n_shown = n_moves;
  if (gtk_check_button_get_active (self->shows_better))
    gtk_check_button_set_active (self->shows_better, FALSE);
  else
    show_move (self);
}

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppReviewPage *self = APP_REVIEW_PAGE (widget);
  guint n_moves = app_review_get_n_moves (self->review);

  if (!gtk_widget_get_visible (self->stage))
    return;

  if (g_str_equal (action, "page.first"))
    go_to (self, 0);
  else if (g_str_equal (action, "page.previous"))
    go_to (self, MAX (self->n_shown, 1) - 1);
  else if (g_str_equal (action, "page.next"))
    go_to (self, MIN (self->n_shown + 1, n_moves));
  else if (g_str_equal (action, "page.last"))
    go_to (self, n_moves);
  else if (g_str_equal (action, "page.mistake"))
    go_to (self, find_mistake (self));
  else
    gtk_check_button_set_active (self->shows_better,
                                 !gtk_check_button_get_active (self->shows_better));
}

static void
activate_try_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppReviewPage *self = APP_REVIEW_PAGE (widget);
  ParlorPosition *start = app_review_get_position (self->review, 0);
  g_autofree char *moves = NULL;

  if (start == NULL)
    return;
  moves = app_review_dup_moves (self->review, get_moves_to_keep (self));
  app_seat_practise (self->seat, self->table, parlor_position_get_starter (start), moves);
}

static void
on_review_changed (AppReviewPage *self)
{
  GPtrArray *steps = app_review_get_steps (self->review);
  gboolean two_player = parlor_table_get_two_player (self->table);

  if (steps == NULL) {
    gtk_widget_set_visible (self->stage, TRUE);
    app_move_list_show (self->moves, parlor_table_get_game (self->table),
                        app_review_get_position (self->review, self->n_shown), two_player);
  } else {
    gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self->graph), TRUE);
    app_value_graph_show (self->graph, steps, two_player);
    app_move_list_show_verdicts (self->moves, steps);
  }

  show_move (self);
  if (steps == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
on_progress (AppReviewPage *self, double fraction)
{
  gtk_progress_bar_set_fraction (self->progress, CLAMP (fraction, 0, 1));
}

static void
on_review_failed (AppReviewPage *self, const GError *error)
{
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  app_seat_report (self->seat, error);
}

static void
app_review_page_dispose (GObject *object)
{
  AppReviewPage *self = APP_REVIEW_PAGE (object);

  g_clear_object (&self->review);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_review_page_parent_class)->dispose (object);
}

static void
app_review_page_class_init (AppReviewPageClass *klass)
{
  static const char *const steps[] = { "page.first", "page.previous", "page.next",
                                       "page.last",  "page.mistake",  "page.better" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_review_page_dispose;

  g_type_ensure (APP_TYPE_BOARD);
  g_type_ensure (APP_TYPE_MOVE_LIST);
  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_STAGE);
  g_type_ensure (APP_TYPE_VALUE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/review/app-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, stage);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, comment);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, shows_better);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, moves);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, try_again);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, show_move);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_install_action (widget_class, steps[i], NULL, activate);
  gtk_widget_class_install_action (widget_class, "page.try-again", NULL, activate_try_again);
}

static void
app_review_page_init (AppReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_board_set_read_only (self->board);
}

GtkWidget *
app_review_page_new (AppSeat *seat, ParlorTable *table, guint starter, const char *const *moves)
{
  AppReviewPage *self = g_object_new (APP_TYPE_REVIEW_PAGE, NULL);
  g_autofree char *subtitle = wording_table (table);

  self->seat = g_object_ref (seat);
  self->table = g_object_ref (table);
  self->review = app_review_new (parlor_table_get_game (table), starter, moves);
  self->n_shown = app_review_get_n_moves (self->review);
  app_page_header_set_title (self->header, _ ("Review"), subtitle);

  g_signal_connect_swapped (self->review, "changed", G_CALLBACK (on_review_changed), self);
  g_signal_connect_swapped (self->review, "failed", G_CALLBACK (on_review_failed), self);
  g_signal_connect_object (app_review_get_search (self->review), "progress",
                           G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
