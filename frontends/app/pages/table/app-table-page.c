/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Joins the seat and the coach to the board and its panel. The panel follows the board, which may
 * be a move or two behind the table. */

#include "app-table-page.h"

#include "app-game-title.h"
#include "app-lobby.h"
#include "app-narrator.h"
#include "app-table-panel.h"
#include "board/app-board.h"
#include "model/app-news.h"
#include "session-activity.h"
#include "session-coach.h"
#include "session-link.h"
#include "session-look-back.h"
#include "session-presence.h"
#include "session-refutation.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-narrow.h"
#include "toolkit/app-sound.h"
#include "toolkit/app-speech.h"
#include "widgets/app-activity-bar.h"
#include "widgets/app-games-button.h"
#include "widgets/app-stage.h"
#include "wording.h"

struct _AppTablePage {
  GtkBox parent_instance;

  AdwHeaderBar *bar;
  AppGameTitle *title;
  AppActivityBar *activities;
  AppStage *stage;
  GtkWidget *lobby; /* in its place at a remote table without a friend; NULL until then */
  GtkStack *boards;
  AppBoard *board;
  AppBoard *aside; /* in its place for an earlier position or a refutation; NULL until then */
  AppTablePanel *panel;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;

  SessionSeat *seat;
  SessionCoach *coach;
  SessionLookBack *look_back;
  SessionRefutation *refutation;
  SessionFriend *friend;
  SessionPresence *presence; /* while the page is on screen */
  AppNarrator *narrator;
  GSignalGroup *table_signals;
  gint64 shown_at;
};

G_DEFINE_FINAL_TYPE (AppTablePage, app_table_page, GTK_TYPE_BOX)

static gboolean
is_current (AppTablePage *self)
{
  return app_playback_is_current (app_board_get_playback (self->board));
}

/* The last state of the table that the board has caught up with. */
static gboolean
shows_end (AppTablePage *self)
{
  return parlor_position_get_state (app_board_get_position (self->board)) != PARLOR_STATE_PLAYING ||
         (is_current (self) && parlor_table_get_to_move (session_seat_get_table (self->seat)) == 0);
}

static void
update_buttons (AppTablePage *self)
{
  app_table_panel_show_buttons (self->panel, shows_end (self),
                                session_look_back_get_position (self->look_back) != NULL);
}

static void
update_panel (AppTablePage *self)
{
  ParlorPosition *position = app_board_get_position (self->board);

  app_table_panel_show (self->panel, position);
  if (session_look_back_get_position (self->look_back) == NULL)
    app_table_panel_select_move (self->panel, parlor_position_get_n_moves (position));
  update_buttons (self);
}

/* The lobby is made when it is first needed. */
static void
update_friend (AppTablePage *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  gboolean is_vacant = session_is_vacant (table);
  gboolean was_vacant = !gtk_widget_get_visible (GTK_WIDGET (self->stage));

  app_table_panel_update_friend (self->panel);
  if (is_vacant && self->lobby == NULL) {
    self->lobby = app_lobby_new (self->seat);
    gtk_box_append (GTK_BOX (self), self->lobby);
  }
  if (self->lobby != NULL) {
    app_lobby_update (APP_LOBBY (self->lobby));
    gtk_widget_set_visible (self->lobby, is_vacant);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->stage), !is_vacant);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.refuse-advice",
                                 session_is_forbidden (table, PARLOR_ACTION_ADVICE));
  if (is_vacant != was_vacant && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* News does not cut short what is said of a move that is still falling. */
static void
on_friend_changed (AppTablePage *self, const char *news)
{
  if (news != NULL && !is_current (self) && gtk_widget_get_visible (GTK_WIDGET (self->stage)))
    app_narrator_add (self->narrator, news);
  else
    app_speech_say (GTK_WIDGET (self), news);
}

static void show_aside (AppTablePage *self);

static void
on_shown (AppTablePage *self)
{
  self->shown_at = g_get_monotonic_time ();
  update_panel (self);
  show_aside (self);
  if (is_current (self))
    session_coach_look (self->coach);
}

static void
on_table_changed (AppTablePage *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  app_news_mark_seen (table);
  update_friend (self);
  app_board_queue (self->board, parlor_table_get_game (table), table,
                   parlor_table_get_position (table));
  if (is_current (self))
    update_panel (self);
}

static void
on_seat_moved (AppTablePage *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  g_signal_group_set_target (self->table_signals, table);
  app_news_mark_seen (table);
  app_stage_set_n_cells (self->stage, parlor_game_get_n_cells (parlor_table_get_game (table)));
  update_friend (self);
  app_board_jump (self->board, parlor_table_get_game (table), table,
                  parlor_table_get_position (table));
  self->shown_at = 0;
}

static gboolean
is_switched_on (AppTablePage *self, const char *action)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->coach), action);

  return g_variant_get_boolean (state);
}

static void
update_advice (AppTablePage *self)
{
  g_autofree char *earlier = session_look_back_word (self->look_back);
  g_autofree char *refutation =
      is_current (self) ? session_refutation_word (self->refutation) : NULL;
  g_autoptr (GString) text = g_string_new (earlier != NULL ? earlier : refutation);

  for (SessionAdviceKind kind = 0; earlier == NULL && kind < SESSION_N_ADVICE_KINDS; kind++) {
    g_autofree char *line = session_coach_word (self->coach, kind);

    wording_append (text, "\n", line);
  }
  app_table_panel_show_advice (self->panel, text->str);
  /* Their texts come and go with every move. */
  app_stage_set_steady (self->stage,
                        is_switched_on (self, "analysis") || is_switched_on (self, "overlay"));
}

static void
on_advised (AppTablePage *self, const char *spoken)
{
  if (spoken != NULL)
    session_look_back_end (self->look_back);
  app_board_set_advice (self->board, session_coach_get_advice (self->coach));
  update_advice (self);
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
on_confirmed (AppTablePage *self)
{
  if (!session_look_back_end (self->look_back) && is_current (self) &&
      g_get_monotonic_time () - self->shown_at >= SESSION_RESULT_PAUSE)
    session_seat_go_on (self->seat);
}

/* Advice waits for the piece that it is about. */
static void
advise_aside (AppTablePage *self)
{
  if (session_look_back_get_position (self->look_back) == NULL &&
      app_playback_is_current (app_board_get_playback (self->aside)))
    app_board_set_advice (self->aside, session_refutation_get_advice (self->refutation));
}

static void
ensure_aside (AppTablePage *self)
{
  if (self->aside != NULL)
    return;
  self->aside = g_object_new (APP_TYPE_BOARD, NULL);
  app_board_set_use (self->aside, APP_BOARD_SHOW);
  g_signal_connect_swapped (self->aside, "chosen", G_CALLBACK (on_confirmed), self);
  g_signal_connect_swapped (self->aside, "confirmed", G_CALLBACK (on_confirmed), self);
  g_signal_connect_object (app_board_get_playback (self->aside), "shown", G_CALLBACK (advise_aside),
                           self, G_CONNECT_SWAPPED);
  gtk_stack_add_child (self->boards, GTK_WIDGET (self->aside));
}

static void
show_aside (AppTablePage *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  ParlorPosition *earlier = session_look_back_get_position (self->look_back);
  ParlorPosition *position = earlier;
  GtkWidget *shown = gtk_stack_get_visible_child (self->boards);

  if (position == NULL && is_current (self))
    position = session_refutation_get_position (self->refutation);
  if (position != NULL) {
    ensure_aside (self);
    if (earlier == NULL && shown == GTK_WIDGET (self->aside))
      app_board_queue (self->aside, parlor_table_get_game (table), table, position);
    else
      app_board_jump (self->aside, parlor_table_get_game (table), table, position);
    app_board_set_advice (self->aside, NULL);
    advise_aside (self);
  }

  GtkWidget *board = GTK_WIDGET (position != NULL ? self->aside : self->board);

  gtk_stack_set_visible_child (self->boards, board);
  if (board != shown && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (board);
  update_advice (self);
}

static void
on_looked_back (AppTablePage *self, const char *spoken)
{
  ParlorPosition *position = session_look_back_get_position (self->look_back);

  show_aside (self);
  update_buttons (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.resume", position != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.browse", position != NULL);
  app_table_panel_select_move (
      self->panel, parlor_position_get_n_moves (
                       position != NULL ? position : app_board_get_position (self->board)));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  app_speech_say (GTK_WIDGET (self), spoken);
}

static void
on_refuted (AppTablePage *self, const char *spoken)
{
  show_aside (self);
  if (spoken != NULL)
    app_narrator_add (self->narrator, spoken);
}

static void
on_move_picked (AppTablePage *self, guint n_moves)
{
  session_look_back_go_to (self->look_back, (int) n_moves);
}

static void
on_hinted (AppTablePage *self, const char *cell)
{
  app_board_point_at (
      self->board,
      parlor_game_find_cell (parlor_table_get_game (session_seat_get_table (self->seat)), cell));
}

static void
on_chosen (AppTablePage *self, int cell)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  ParlorGame *game = parlor_table_get_game (table);
  int target = app_board_get_target (self->board, parlor_table_get_position (table), cell);
  g_autofree char *move = typed_move_for_cell (game, parlor_game_get_cells (game)[target]);

  /* A puzzle can be over while its round is not. */
  if (parlor_table_get_state (table) == PARLOR_STATE_PLAYING && shows_end (self)) {
    on_confirmed (self);
  } else if (session_seat_can_play (self->seat) && !session_seat_play (self->seat, move)) {
    app_board_refuse (self->board, target);
    app_sound_play ("refuse");
  }
}

static void
activate_review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  session_seat_review_last (APP_TABLE_PAGE (widget)->seat);
}

static void
activate_begin (GtkWidget *widget, const char *action, GVariant *activity)
{
  if ((guint) g_variant_get_int32 (activity) < SESSION_N_ACTIVITIES)
    session_activity_begin (g_variant_get_int32 (activity), APP_TABLE_PAGE (widget)->seat);
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *step)
{
  SessionSeat *seat = APP_TABLE_PAGE (widget)->seat;
  ParlorTable *next =
      session_find_next_table (session_seat_get_table (seat), g_variant_get_int32 (step));

  if (next != NULL)
    session_seat_select (seat, next);
}

static void
activate_tell_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  session_coach_tell_move (APP_TABLE_PAGE (widget)->coach);
}

static void
activate_look_back (GtkWidget *widget, const char *action, GVariant *distance)
{
  session_look_back_step (APP_TABLE_PAGE (widget)->look_back, g_variant_get_int32 (distance));
}

static void
activate_resume (GtkWidget *widget, const char *action, GVariant *parameter)
{
  session_look_back_end (APP_TABLE_PAGE (widget)->look_back);
}

static gboolean
app_table_page_grab_focus (GtkWidget *widget)
{
  AppTablePage *self = APP_TABLE_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->stage))
                                    ? gtk_stack_get_visible_child (self->boards)
                                    : self->lobby);
}

static void
app_table_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (app_table_page_parent_class)->map (widget);
  APP_TABLE_PAGE (widget)->presence = session_presence_new (APP_TABLE_PAGE (widget)->seat);
}

static void
app_table_page_unmap (GtkWidget *widget)
{
  g_clear_pointer (&APP_TABLE_PAGE (widget)->presence, session_presence_free);
  GTK_WIDGET_CLASS (app_table_page_parent_class)->unmap (widget);
}

static void
app_table_page_dispose (GObject *object)
{
  AppTablePage *self = APP_TABLE_PAGE (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "coach", NULL);
  g_clear_object (&self->table_signals);
  g_clear_pointer (&self->narrator, app_narrator_free);
  g_clear_object (&self->friend);
  g_clear_object (&self->refutation);
  g_clear_object (&self->look_back);
  g_clear_object (&self->coach);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_table_page_parent_class)->dispose (object);
}

static void
app_table_page_class_init (AppTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_table_page_dispose;
  widget_class->grab_focus = app_table_page_grab_focus;
  widget_class->map = app_table_page_map;
  widget_class->unmap = app_table_page_unmap;

  g_type_ensure (APP_TYPE_ACTIVITY_BAR);
  g_type_ensure (APP_TYPE_BOARD);
  g_type_ensure (APP_TYPE_GAME_TITLE);
  g_type_ensure (APP_TYPE_GAMES_BUTTON);
  g_type_ensure (APP_TYPE_STAGE);
  g_type_ensure (APP_TYPE_TABLE_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/table/app-table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, bar);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, title);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, activities);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, stage);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, boards);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, board);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, panel);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, main_button);
  gtk_widget_class_bind_template_child (widget_class, AppTablePage, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_picked);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, activate_review);
  gtk_widget_class_install_action (widget_class, "page.begin", "i", activate_begin);
  gtk_widget_class_install_action (widget_class, "page.step", "i", activate_step);
  gtk_widget_class_install_action (widget_class, "page.tell-move", NULL, activate_tell_move);
  /* Where advice is forbidden its own actions are off, and asking for any says why. */
  gtk_widget_class_install_action (widget_class, "page.refuse-advice", NULL, activate_tell_move);
  gtk_widget_class_install_action (widget_class, "page.look-back", "i", activate_look_back);
  gtk_widget_class_install_action (widget_class, "page.browse", "i", activate_look_back);
  gtk_widget_class_install_action (widget_class, "page.resume", NULL, activate_resume);
}

static void
app_table_page_init (AppTablePage *self)
{
  static const AppKey keys[] = {
    { "n|<Control>n", "seat.new-round" },
    { "u|<Control>z", "seat.undo" },
    { "r|<Control><Shift>z", "seat.redo" },
    { "c", "seat.computer-starts" },
    { "h", "coach.hint" },
    { "e", "coach.analysis" },
    { "t", "coach.overlay" },
    { "h|e|t", "page.refuse-advice" },
    { "v", "page.review" },
    { "s", "win.show-record" },
    { "p", "win.show-progress" },
    { "z", "page.begin", SESSION_ACTIVITY_PUZZLES },
    { "f", "page.begin", SESSION_ACTIVITY_FRIEND },
    { "m", "page.tell-move" },
    { "y", "page.begin", SESSION_ACTIVITY_STUDY },
    { "bracketleft", "page.step", -1 },
    { "bracketright", "page.step", 1 },
    { "comma", "page.look-back", -1 },
    { "period", "page.look-back", 1 },
  };
  /* These come before the window's, and only while the person looks back. */
  static const AppKey browsing_keys[] = {
    { "Left", "page.browse", -1 },
    { "Right", "page.browse", 1 },
    { "Escape", "page.resume" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_header_bar_adapt (self->bar);
  app_menu_button_set_model (self->main_button, self->main_menu);
  app_stage_keep_in_sight (self->stage, app_table_panel_get_essentials (self->panel));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, browsing_keys,
                       G_N_ELEMENTS (browsing_keys));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.resume", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.browse", FALSE);

  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify", G_CALLBACK (on_table_changed),
                                  self);
  g_signal_connect_swapped (app_board_get_playback (self->board), "shown", G_CALLBACK (on_shown),
                            self);
}

GtkWidget *
app_table_page_new (SessionSeat *seat)
{
  AppTablePage *self = g_object_new (APP_TYPE_TABLE_PAGE, NULL);

  self->seat = g_object_ref (seat);
  self->coach = session_coach_new (seat);
  self->look_back = session_look_back_new (seat);
  self->refutation = session_refutation_new (seat);
  self->friend = session_friend_new (seat);
  self->narrator = app_narrator_new (seat, self->board);
  app_game_title_set_seat (self->title, seat);
  app_activity_bar_set_seat (self->activities, seat, FALSE);
  app_table_panel_set_seat (self->panel, seat, self->friend);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seat", G_ACTION_GROUP (seat));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "coach", G_ACTION_GROUP (self->coach));

  g_signal_connect_object (self->coach, "advised", G_CALLBACK (on_advised), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->look_back, "changed", G_CALLBACK (on_looked_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->refutation, "changed", G_CALLBACK (on_refuted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->friend, "changed", G_CALLBACK (on_friend_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "hinted", G_CALLBACK (on_hinted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
  return GTK_WIDGET (self);
}
