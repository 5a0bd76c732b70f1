/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a review's scene, and passes on what the person does. */

#include "app-review-page.h"

#include "app-summary.h"
#include "app-value-graph.h"
#include "board/app-board.h"
#include "session-family.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-activity-bar.h"
#include "widgets/app-move-list.h"
#include "widgets/app-page-header.h"
#include "widgets/app-stage.h"
#include "wording.h"

#include <glib/gi18n.h>

/* In ems: the summary and a lesson's sentence, without scrolling. */
#define PANEL_HEIGHT 21

struct _AppReviewPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GMenuModel *menu;
  AppActivityBar *activities;
  AppStage *stage;
  AppBoard *board;
  GtkScrolledWindow *scroller;
  AppSummary *summary;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *introduction;
  GtkWidget *line_box;
  GtkLabel *line_title;
  AppMoveList *line;
  GtkWidget *offers;
  GtkWidget *first_offer;
  GtkWidget *second_offer;
  GtkWidget *third_offer;
  AppValueGraph *graph;
  AppMoveList *moves;

  SessionReview *review;
  SessionMode mode; /* that is on show */
};

G_DEFINE_FINAL_TYPE (AppReviewPage, app_review_page, GTK_TYPE_BOX)

/* Drawing */

/* Advice waits for the piece that it is about. */
static void
on_shown (AppReviewPage *self)
{
  if (app_playback_is_current (app_board_get_playback (self->board)))
    app_board_set_advice (self->board, &session_review_get_scene (self->review)->advice);
}

static void
show_board (AppReviewPage *self, const SessionScene *scene)
{
  const SessionRound *round = session_review_get_round (self->review);
  ParlorPosition *shown = app_board_get_position (self->board);

  app_board_set_use (self->board,
                     session_scene_takes_move (scene) ? APP_BOARD_FREE : APP_BOARD_SHOW);
  /* The next numbered piece is played, and any other position is just there. */
  if (shown != NULL && scene->advice.n_numbered > 0 &&
      parlor_position_get_n_moves (shown) + 1 == parlor_position_get_n_moves (scene->position))
    app_board_queue (self->board, round->game, session_round_get_cast (round), scene->position);
  else
    app_board_jump (self->board, round->game, session_round_get_cast (round), scene->position);
  on_shown (self);
}

static void
show_offer (GtkWidget *button, const SessionOffer *offer)
{
  g_autofree char *action = g_strconcat ("review.", offer->action, NULL);

  gtk_widget_set_visible (button, offer->action != NULL);
  if (offer->action != NULL)
    g_object_set (button, "title", offer->title, "action-name", action, NULL);
}

static void
show_panel (AppReviewPage *self, const SessionScene *scene)
{
  const SessionRound *round = session_review_get_round (self->review);

  gtk_widget_set_visible (GTK_WIDGET (self->summary), scene->mode == SESSION_MODE_ROUND);
  gtk_label_set_label (self->title, scene->title);
  app_widget_set_css_class (GTK_WIDGET (self->title), "solved", scene->mode == SESSION_MODE_SOLVED);
  gtk_label_set_label (self->text, scene->text);
  gtk_widget_set_visible (self->introduction, round->moves[0] == NULL && scene->line == NULL);

  gtk_widget_set_visible (self->line_box, scene->line != NULL);
  if (scene->line != NULL) {
    gtk_label_set_label (self->line_title, scene->line_title);
    app_move_list_show_line (self->line, round->game, scene->line, scene->stem,
                             session_round_get_cast (round));
    app_move_list_select (self->line, scene->advice.n_numbered);
  }

  show_offer (self->first_offer, &scene->offers[0]);
  show_offer (self->second_offer, &scene->offers[1]);
  show_offer (self->third_offer, &scene->offers[2]);
  gtk_widget_set_visible (self->offers, scene->offers[1].action != NULL);
  app_value_graph_select (self->graph, scene->move);
  app_move_list_select (self->moves, scene->move);
}

static void
open_stage (AppReviewPage *self)
{
  const SessionRound *round = session_review_get_round (self->review);

  app_move_list_show (self->moves, round->game, session_review_get_end (self->review),
                      session_round_get_cast (round));
  gtk_widget_set_visible (GTK_WIDGET (self->moves), round->moves[0] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), round->moves[0] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stage), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
on_changed (AppReviewPage *self, const char *spoken)
{
  const SessionScene *scene = session_review_get_scene (self->review);

  show_board (self, scene);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->stage)))
    open_stage (self);
  show_panel (self, scene);

  /* The button that had the focus may have gone, or mean something else now. */
  if (scene->mode != self->mode) {
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  }
  self->mode = scene->mode;
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
on_judged (AppReviewPage *self)
{
  GPtrArray *steps = session_review_get_steps (self->review);

  app_value_graph_show (self->graph, steps, session_review_get_round (self->review));
  app_move_list_show_verdicts (self->moves, steps);
}

/* Input */

static void
go_to (AppReviewPage *self, guint move)
{
  session_review_go_to (self->review, (int) move);
}

static void
go_along (AppReviewPage *self, guint depth)
{
  session_review_go_along (self->review, (int) depth);
}

static void
on_chosen (AppReviewPage *self, int cell)
{
  ParlorGame *game = session_review_get_round (self->review)->game;
  g_autofree char *move = typed_move_for_cell (game, parlor_game_get_cells (game)[cell]);

  if (!session_review_play (self->review, move))
    app_board_refuse (self->board, app_board_get_target (
                                       self->board, app_board_get_position (self->board), cell));
}

static void
on_confirmed (AppReviewPage *self)
{
  const SessionScene *scene = session_review_get_scene (self->review);

  if (scene->mode != SESSION_MODE_STUDY)
    session_review_act (self->review, scene->offers[0].action);
}

/* Its positions are those of a board that is no more. */
static void
on_game_rebuilt (AppReviewPage *self)
{
  g_signal_handlers_disconnect_by_data (self->review, self);
  gtk_widget_set_visible (GTK_WIDGET (self->stage), FALSE);
}

static gboolean
app_review_page_grab_focus (GtkWidget *widget)
{
  AppReviewPage *self = APP_REVIEW_PAGE (widget);

  return gtk_widget_get_visible (GTK_WIDGET (self->stage)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
app_review_page_dispose (GObject *object)
{
  AppReviewPage *self = APP_REVIEW_PAGE (object);

  if (self->review != NULL)
    g_signal_handlers_disconnect_by_data (app_board_get_playback (self->board), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", NULL);
  g_clear_object (&self->review);
  G_OBJECT_CLASS (app_review_page_parent_class)->dispose (object);
}

static void
app_review_page_class_init (AppReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_review_page_dispose;
  widget_class->grab_focus = app_review_page_grab_focus;

  g_type_ensure (APP_TYPE_ACTIVITY_BAR);
  g_type_ensure (APP_TYPE_BOARD);
  g_type_ensure (APP_TYPE_MOVE_LIST);
  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_STAGE);
  g_type_ensure (APP_TYPE_SUMMARY);
  g_type_ensure (APP_TYPE_VALUE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/review/app-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, menu);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, activities);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, stage);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, text);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, line_box);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, line_title);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, line);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, offers);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, first_offer);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, second_offer);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, third_offer);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, AppReviewPage, moves);
  gtk_widget_class_bind_template_callback (widget_class, go_along);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
app_review_page_init (AppReviewPage *self)
{
  static const AppKey keys[] = {
    { "Left|comma|u|BackSpace|<Control>z", "review.previous" },
    { "Right|period|r|<Control><Shift>z", "review.next" },
    { "Home", "review.first" },
    { "End", "review.last" },
    { "Up", "review.line-previous" },
    { "Down", "review.line-next" },
    { "m", "review.lesson" },
    { "f", "review.find" },
    { "w", "review.best" },
    { "y", "review.study" },
    { "e", "review.values" },
    { "t", "review.try-again" },
    { "Escape", "review.leave" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys, G_N_ELEMENTS (keys));
  app_page_header_add_menu (self->header, self->menu);
  g_signal_connect_swapped (app_board_get_playback (self->board), "shown", G_CALLBACK (on_shown),
                            self);
}

/* The tab Study looks like the others, though it is a page over theirs. */
static void
become_tab (AppReviewPage *self, SessionSeat *seat, ParlorGame *game)
{
  ParlorClient *client = session_seat_get_client (seat);

  app_page_header_set_title (
      self->header, parlor_game_get_name (parlor_client_get_head (client, game)),
      session_family_has_choice (client, game) ? wording_variant (game) : NULL);
  app_page_header_lead_to_games (self->header);
  app_activity_bar_set_seat (self->activities, seat, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->activities), TRUE);
}

GtkWidget *
app_review_page_new (SessionSeat *seat, SessionRound *round)
{
  AppReviewPage *self = g_object_new (APP_TYPE_REVIEW_PAGE, NULL);
  g_autofree char *table = round->table != NULL ? wording_table (round->table) : NULL;

  self->review = session_review_new (seat, round);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (self->review));
  if (round->moves[0] == NULL && round->table == NULL &&
      round->game == parlor_table_get_game (session_seat_get_table (seat))) {
    become_tab (self, seat, round->game);
  } else {
    app_page_header_set_title (self->header,
                               round->moves[0] != NULL ? _ ("Review") : C_ ("page", "Study"),
                               table != NULL ? table : parlor_game_get_name (round->game));
    app_stage_set_panel_height (self->stage, PANEL_HEIGHT);
    app_board_set_trim (self->board, PAINTER_TRIM_LABELS);
  }
  app_stage_set_n_cells (self->stage, parlor_game_get_n_cells (round->game));
  app_summary_follow (self->summary, self->review);
  g_signal_connect_object (self->review, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (round->game, "notify::name", G_CALLBACK (on_game_rebuilt), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

SessionReview *
app_review_page_get_review (AppReviewPage *self)
{
  return self->review;
}
