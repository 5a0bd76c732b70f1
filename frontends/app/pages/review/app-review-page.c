/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows one move of a round at a time: the board after it, its verdict, and the reasons. */

#include "app-review-page.h"
#include "toolkit/app-shorthands.h"

#include "app-value-graph.h"
#include "board/app-board.h"
#include "session-review.h"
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

  SessionReview *review;
};

G_DEFINE_FINAL_TYPE (AppReviewPage, app_review_page, GTK_TYPE_BOX)

static char *
word_title (guint move, ParlorReviewStep *step)
{
  if (move == 0)
    return g_strdup (_ ("Start of the round"));
  if (step == NULL)
    return g_strdup_printf (_ ("Move %u"), move);
  /* Translators: The number of a move, and a verdict such as "Mistake". */
  return g_strdup_printf (C_ ("verdict", "Move %1$u: %2$s"), move,
                          wording_verdict (parlor_review_step_get_verdict (step)));
}

static char *
word_comment (SessionReview *review, guint move, ParlorReviewStep *step)
{
  ParlorTable *table = session_review_get_table (review);
  ParlorGame *game = parlor_table_get_game (table);
  g_autofree char *played =
      move > 0 ? wording_move (game, session_review_get_position (review, move), move - 1, table)
               : NULL;
  GString *text = g_string_new (played);

  if (step != NULL) {
    g_autofree char *value = wording_evaluation (game, parlor_review_step_get_played (step));
    /* Translators: %s is what a move is worth to its player, such as "loss in 3". */
    g_autofree char *worth = g_strdup_printf (_ ("Its value: %s."), value);
    g_autofree char *advice = wording_step (game, step, " ");

    wording_append (text, " ", worth);
    wording_append (text, " ", advice);
  }
  return g_string_free (text, FALSE);
}

static void
update_actions (AppReviewPage *self, ParlorReviewStep *step)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Start a practice round at move %u"),
                       session_review_count_moves_to_keep (self->review) + 1);

  gtk_widget_action_set_enabled (widget, "page.mistake",
                                 session_review_find_mistake (self->review) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->shows_better), wording_had_better (step));
  gtk_check_button_set_active (self->shows_better, session_review_is_showing_better (self->review));
  gtk_widget_set_tooltip_text (self->try_again, tooltip);
}

static void
on_moved (AppReviewPage *self)
{
  guint move = session_review_get_move (self->review);
  ParlorReviewStep *step = session_review_get_step (self->review);
  g_autofree char *title = word_title (move, step);
  g_autofree char *comment = word_comment (self->review, move, step);
  g_autofree char *spoken = g_strjoin ("\n", title, comment, NULL);

  app_board_jump (self->board, session_review_get_table (self->review),
                  session_review_get_shown (self->review));
  app_board_set_advice (self->board, session_review_get_advice (self->review));
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->comment, comment);
  app_value_graph_select (self->graph, move);
  app_move_list_select (self->moves, move);
  update_actions (self, step);
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
on_progress (AppReviewPage *self)
{
  double progress = session_review_get_progress (self->review);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress >= 0);
  gtk_progress_bar_set_fraction (self->progress, MAX (progress, 0));
}

static void
on_loaded (AppReviewPage *self)
{
  ParlorTable *table = session_review_get_table (self->review);
  ParlorPosition *end =
      session_review_get_position (self->review, session_review_get_n_moves (self->review));
  GPtrArray *steps = session_review_get_steps (self->review);

  on_progress (self);
  if (steps != NULL) {
    gtk_widget_set_visible (GTK_WIDGET (self->graph), TRUE);
    app_value_graph_show (self->graph, steps, table);
    app_move_list_show_verdicts (self->moves, steps);
  } else if (end != NULL && !gtk_widget_get_visible (self->stage)) {
    gtk_widget_set_visible (self->stage, TRUE);
    app_move_list_show (self->moves, parlor_table_get_game (table), end, table);
    app_board_jump (self->board, table, end);
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  }
}

static void
go_to (AppReviewPage *self, guint move)
{
  session_review_go_to (self->review, (int) move);
}

static void
on_better_toggled (AppReviewPage *self)
{
  session_review_show_better (self->review, gtk_check_button_get_active (self->shows_better));
}

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SessionReview *review = APP_REVIEW_PAGE (widget)->review;
  int move = (int) session_review_get_move (review);

  if (g_str_equal (action, "page.first"))
    session_review_go_to (review, 0);
  else if (g_str_equal (action, "page.previous"))
    session_review_go_to (review, move - 1);
  else if (g_str_equal (action, "page.next"))
    session_review_go_to (review, move + 1);
  else if (g_str_equal (action, "page.last"))
    session_review_go_to (review, G_MAXINT);
  else if (g_str_equal (action, "page.mistake"))
    session_review_go_to (review, (int) session_review_find_mistake (review));
  else if (g_str_equal (action, "page.better"))
    session_review_show_better (review, !session_review_is_showing_better (review));
  else
    session_review_try_again (review);
}

static void
app_review_page_dispose (GObject *object)
{
  g_clear_object (&APP_REVIEW_PAGE (object)->review);
  G_OBJECT_CLASS (app_review_page_parent_class)->dispose (object);
}

static void
app_review_page_class_init (AppReviewPageClass *klass)
{
  static const char *const actions[] = { "page.first",    "page.previous", "page.next",
                                         "page.last",     "page.mistake",  "page.better",
                                         "page.try-again" };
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
  gtk_widget_class_bind_template_callback (widget_class, on_better_toggled);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
}

static void
app_review_page_init (AppReviewPage *self)
{
  static const AppKey keys[] = {
    { "Left", "page.previous" }, { "Right", "page.next" }, { "Home", "page.first" },
    { "End", "page.last" },      { "m", "page.mistake" },  { "w", "page.better" },
    { "t", "page.try-again" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys, G_N_ELEMENTS (keys));
  app_board_set_read_only (self->board);
}

GtkWidget *
app_review_page_new (SessionSeat *seat, ParlorTable *table, guint starter, const char *const *moves)
{
  AppReviewPage *self = g_object_new (APP_TYPE_REVIEW_PAGE, NULL);
  g_autofree char *subtitle = wording_table (table);

  self->review = session_review_new (seat, table, starter, moves);
  app_page_header_set_title (self->header, _ ("Review"), subtitle);

  g_signal_connect_swapped (self->review, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->review, "progress", G_CALLBACK (on_progress), self);
  g_signal_connect_swapped (self->review, "moved", G_CALLBACK (on_moved), self);
  return GTK_WIDGET (self);
}
