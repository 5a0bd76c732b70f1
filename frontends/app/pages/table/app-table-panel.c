/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows the buttons that fit the state of the round. Their actions are the page's. */

#include "app-table-panel.h"

#include "app-friend-panel.h"
#include "app-status.h"
#include "session-link.h"
#include "session-refutation.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-shorthands.h"
#include "widgets/app-move-list.h"
#include "widgets/app-player-card.h"

#include <glib/gi18n.h>

struct _AppTablePanel {
  GtkBox parent_instance;

  GtkWidget *essentials;
  AppStatus *status;
  AdwBin *friend_slot;
  AppPlayerCard *player1;
  AppPlayerCard *player2;
  GtkLabel *advice;
  AppMoveList *moves;
  GtkWidget *redo;
  GtkWidget *coaching;
  GtkWidget *try_again;
  GtkWidget *resign;
  GtkWidget *review;
  GtkWidget *resume;
  GtkWidget *new_round;
  GtkMenuButton *coach_button;
  GMenuModel *coach_menu;

  SessionSeat *seat;
  SessionFriend *friend;
};

G_DEFINE_FINAL_TYPE (AppTablePanel, app_table_panel, GTK_TYPE_BOX)

enum {
  MOVE_PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
on_move_picked (AppTablePanel *self, guint n_moves)
{
  g_signal_emit (self, signals[MOVE_PICKED], 0, n_moves);
}

static void
on_seat_moved (AppTablePanel *self)
{
  gboolean is_puzzle =
      parlor_table_get_kind (session_seat_get_table (self->seat)) == PARLOR_TABLE_KIND_PUZZLE;

  g_object_set (self->new_round, "title", is_puzzle ? _ ("Next Puzzle") : _ ("New Round"), NULL);
}

static void
app_table_panel_dispose (GObject *object)
{
  AppTablePanel *self = APP_TABLE_PANEL (object);

  g_clear_object (&self->friend);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_table_panel_parent_class)->dispose (object);
}

static void
app_table_panel_class_init (AppTablePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_table_panel_dispose;

  g_type_ensure (APP_TYPE_MOVE_LIST);
  g_type_ensure (APP_TYPE_PLAYER_CARD);
  g_type_ensure (APP_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/table/app-table-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, essentials);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, status);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, friend_slot);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, player1);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, player2);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, advice);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, moves);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, redo);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, coaching);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, try_again);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, review);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, resign);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, resume);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, new_round);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, coach_button);
  gtk_widget_class_bind_template_child (widget_class, AppTablePanel, coach_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_move_picked);

  signals[MOVE_PICKED] = g_signal_new ("move-picked", APP_TYPE_TABLE_PANEL, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
app_table_panel_init (AppTablePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_menu_button_set_model (self->coach_button, self->coach_menu);
}

void
app_table_panel_set_seat (AppTablePanel *self, SessionSeat *seat, SessionFriend *friend)
{
  self->seat = g_object_ref (seat);
  self->friend = g_object_ref (friend);
  app_status_set_seat (self->status, seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
}

void
app_table_panel_show (AppTablePanel *self, ParlorPosition *position)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  ParlorGame *game = parlor_table_get_game (table);
  guint n_moves = parlor_position_get_n_moves (position);

  app_status_show (self->status, table, position);
  app_player_card_show (self->player1, table, position, 1);
  app_player_card_show (self->player2, table, position, 2);
  app_move_list_show (self->moves, game, position, table);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), n_moves > 0);
}

void
app_table_panel_show_buttons (AppTablePanel *self, gboolean is_over, gboolean looks_back)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  gboolean is_puzzle = parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE;
  gboolean is_wrong = is_over && session_has_gone_wrong (table);
  gboolean faces_friend = !is_over && session_is_linked (table);

  gtk_widget_set_visible (self->redo, !is_over && !is_puzzle && !faces_friend);
  gtk_widget_set_visible (self->coaching, !is_over && !faces_friend);
  gtk_widget_set_visible (self->resign, faces_friend && !looks_back);
  gtk_widget_set_visible (self->new_round, !faces_friend && !looks_back);
  gtk_widget_set_visible (self->resume, looks_back);
  gtk_widget_set_visible (self->try_again, is_wrong && !looks_back);
  gtk_widget_set_visible (self->review, is_over && !is_wrong);
  app_widget_set_css_class (self->new_round, "suggested-action", is_over && !is_wrong);
}

void
app_table_panel_select_move (AppTablePanel *self, guint n_moves)
{
  app_move_list_select (self->moves, n_moves);
}

void
app_table_panel_show_advice (AppTablePanel *self, const char *advice)
{
  app_label_show_text (self->advice, advice);
}

/* The part for a friend is made when it is first needed. */
void
app_table_panel_update_friend (AppTablePanel *self)
{
  gboolean is_linked = session_is_linked (session_seat_get_table (self->seat));

  if (is_linked && adw_bin_get_child (self->friend_slot) == NULL)
    adw_bin_set_child (self->friend_slot, app_friend_panel_new (self->seat, self->friend));
  gtk_widget_set_visible (GTK_WIDGET (self->friend_slot), is_linked);
}

GtkWidget *
app_table_panel_get_essentials (AppTablePanel *self)
{
  return self->essentials;
}
