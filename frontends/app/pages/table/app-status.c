/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Words a round's state, and at its end adds up the score and names what it set anew. */

#include "app-status.h"

#include "app-choices.h"
#include "session-activity.h"
#include "toolkit/app-shorthands.h"
#include "widgets/app-fold.h"
#include "widgets/app-level-menu.h"
#include "wording.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "

struct _AppStatus {
  GtkBox parent_instance;

  GtkLabel *title;
  AppLevelMenu *opponents;
  AppChoices *choices;
  GtkLabel *detail;
  GtkBox *result;

  SessionSeat *seat;
};

G_DEFINE_FINAL_TYPE (AppStatus, app_status, GTK_TYPE_BOX)

/* For whoever has yet to play at the table; else NULL. */
static const char *
word_introduction (ParlorTable *table)
{
  if (*parlor_table_get_moves (table) != NULL || parlor_table_get_friend (table) != NULL ||
      parlor_statistics_get_played (parlor_table_get_statistics (table)) > 0)
    return NULL;
  if (wording_says_you (table) && wording_description (table) != NULL)
    return wording_introduction (table);
  return parlor_game_get_summary (parlor_table_get_game (table));
}

static void
show_detail (AppStatus *self, ParlorTable *table)
{
  g_autoptr (GString) text = g_string_new (wording_round_standing (table));
  const char *introduction = word_introduction (table);
  ParlorStatistics *statistics = parlor_table_get_statistics (table);
  g_autofree char *prospect = wording_prospect (table);
  g_autofree char *next_rank = wording_next_rank (table);
  g_autofree char *record = wording_record (table);
  gboolean has_tally = !wording_says_you (table) || parlor_table_get_friend (table) != NULL;
  guint n_draws = parlor_statistics_get_draws (statistics);

  if (parlor_table_get_puzzle (table) != NULL) {
    g_autofree char *puzzle = wording_puzzle (table);

    g_string_assign (text, puzzle);
  } else if (text->len == 0 && introduction != NULL) {
    g_string_assign (text, introduction);
  } else if (prospect != NULL && parlor_table_get_state (table) == PARLOR_STATE_PLAYING) {
    wording_append (text, SEPARATOR, prospect);
    wording_append (text, "\n", next_rank);
  } else if (text->len == 0 && !has_tally && parlor_statistics_get_played (statistics) > 0) {
    g_string_assign (text, record);
  } else if (n_draws > 0 && has_tally) {
    /* The wins are on the players' cards. */
    g_autofree char *draws = g_strdup_printf (ngettext ("%'u draw", "%'u draws", n_draws), n_draws);

    wording_append (text, SEPARATOR, draws);
  }
  app_label_show_text (self->detail, text->str);
}

static void
add_row (AppStatus *self, const char *text, GtkWidget *figure, const char *css_class)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (GTK_BOX (row), figure);
  gtk_widget_add_css_class (row, css_class);
  gtk_box_append (self->result, row);
}

static void
add_points (AppStatus *self, const char *text, guint points, const char *css_class)
{
  g_autofree char *figure = g_strdup_printf ("%'u", points);

  add_row (self, text, gtk_label_new (figure), css_class);
}

static void
add_achievement (AppStatus *self, ParlorTable *table, ParlorAchievements achievement)
{
  g_autofree char *streak =
      g_strdup_printf ("%'u", parlor_statistics_get_streak (parlor_table_get_statistics (table)));
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (achievement == PARLOR_ACHIEVEMENTS_BEST_STREAK)
    gtk_box_append (GTK_BOX (figure), gtk_label_new (streak));
  else if (achievement == PARLOR_ACHIEVEMENTS_RANK)
    gtk_box_append (GTK_BOX (figure), gtk_label_new (wording_rank (parlor_table_get_rank (table))));
  gtk_box_append (GTK_BOX (figure),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "parlor-star-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  add_row (self, wording_achievement (achievement), figure, "achievement");
}

static void
add_rating (AppStatus *self, ParlorTable *table)
{
  g_autofree char *rating = wording_rating (table);
  g_autofree char *figure =
      g_strdup_printf ("%s (%+d)", rating, parlor_table_get_rating_change (table));

  add_row (self, _ ("Your rating"),
           gtk_label_new (parlor_table_get_provisional (table) ? rating : figure), "total");
}

static void
add_result (AppStatus *self, ParlorTable *table)
{
  GPtrArray *parts = parlor_table_get_score_parts (table);

  if (parlor_table_get_rating_change (table) != 0 && !session_has_gone_wrong (table))
    add_rating (self, table);
  if (parlor_table_get_score (table) > 0) {
    for (guint i = 0; i < parts->len; i++)
      add_points (self, parlor_score_part_get_text (parts->pdata[i]),
                  parlor_score_part_get_points (parts->pdata[i]), "part");
    add_points (self, _ ("Score"), parlor_table_get_score (table), "total");
  }

  for (guint flag = PARLOR_ACHIEVEMENTS_BEST_SCORE; flag <= PARLOR_ACHIEVEMENTS_RANK; flag <<= 1)
    if (parlor_table_get_achievements (table) & flag)
      add_achievement (self, table, flag);
}

static void
on_opponent_picked (AppStatus *self, ParlorTable *table)
{
  session_seat_select (self->seat, table);
}

static void
on_seat_moved (AppStatus *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  app_level_menu_show (self->opponents, table);
  gtk_widget_set_visible (GTK_WIDGET (self->opponents),
                          session_activity_at (table) == SESSION_ACTIVITY_PLAY);
}

static void
app_status_finalize (GObject *object)
{
  g_clear_object (&APP_STATUS (object)->seat);
  G_OBJECT_CLASS (app_status_parent_class)->finalize (object);
}

static void
app_status_class_init (AppStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_status_finalize;

  g_type_ensure (APP_TYPE_CHOICES);
  g_type_ensure (APP_TYPE_FOLD);
  g_type_ensure (APP_TYPE_LEVEL_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/table/app-status.ui");
  gtk_widget_class_bind_template_child (widget_class, AppStatus, title);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, opponents);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, choices);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, result);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_picked);
}

static void
app_status_init (AppStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_level_menu_keep_to_opponents (self->opponents);
}

void
app_status_set_seat (AppStatus *self, SessionSeat *seat)
{
  self->seat = g_object_ref (seat);
  app_choices_set_seat (self->choices, seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
}

/* On a phone the whole sentence would push the menu aside, and the panel down, at every move. */
static void
show_headline (AppStatus *self, const char *text)
{
  /* Translators: Short for "The computer is thinking…". */
  gtk_label_set_label (self->title,
                       g_str_equal (text, wording_thinking ()) ? _ ("Thinking…") : text);
}

void
app_status_show (AppStatus *self, ParlorTable *table, ParlorPosition *position)
{
  gboolean is_current = parlor_position_equal (position, parlor_table_get_position (table));
  ParlorState state = parlor_position_get_state (position);

  if (is_current)
    show_headline (self, wording_table_state (table));
  else if (state == PARLOR_STATE_PLAYING && parlor_table_get_puzzle (table) == NULL)
    show_headline (self, wording_turn (parlor_position_get_to_move (position), table));

  /* The table's figures would give away the end of a move that is still falling. */
  if (!is_current)
    return;

  show_detail (self, table);
  app_widget_remove_children (GTK_WIDGET (self->result));
  if (parlor_table_get_to_move (table) == 0)
    add_result (self, table);
  gtk_widget_set_visible (GTK_WIDGET (self->result),
                          gtk_widget_get_first_child (GTK_WIDGET (self->result)) != NULL);
}
