/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows one table's record, and pages through its history. */

#include "config.h"

#include "app-record-page.h"

#include "app-score-chart.h"
#include "toolkit/app-flow-box.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-level-bar.h"
#include "widgets/app-page-header.h"
#include "wording.h"

#include <glib/gi18n.h>

#define PAGE_SIZE 40

struct _AppRecordPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  AppLevelBar *levels;
  GtkFlowBox *figures;
  GtkWidget *chart_group;
  AppScoreChart *chart;
  GtkListBox *rounds;
  GtkWidget *older;

  AppSeat *seat;
  ParlorTable *table;
  GSignalGroup *table_signals;
  GCancellable *loading;
  guint64 oldest; /* the id of the last round listed, or 0 to start the list again */
};

G_DEFINE_FINAL_TYPE (AppRecordPage, app_record_page, GTK_TYPE_BOX)

static void
add_figure (AppRecordPage *self, const char *title, const char *value)
{
  GtkWidget *tile = gtk_flow_box_child_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *name = g_strjoin (": ", title, value, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", value, "css-classes",
                                (const char *[]){ "title-3", "numeric", NULL }, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "css-classes",
                                (const char *[]){ "caption", "detail", NULL }, NULL));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (tile), box);
  gtk_widget_add_css_class (tile, "card");
  app_speech_set_name (tile, name);
  gtk_flow_box_append (self->figures, tile);
}

static void
add_count (AppRecordPage *self, const char *title, guint count)
{
  g_autofree char *value = g_strdup_printf ("%'u", count);

  add_figure (self, title, value);
}

static gboolean
has_scores (ParlorTable *table)
{
  return parlor_game_get_has_score (parlor_table_get_game (table)) &&
         !parlor_table_get_two_player (table);
}

static void
show_figures (AppRecordPage *self)
{
  ParlorStatistics *statistics = parlor_table_get_statistics (self->table);
  gboolean two_player = parlor_table_get_two_player (self->table);
  GtkFlowBoxChild *tile;

  while ((tile = gtk_flow_box_get_child_at_index (self->figures, 0)) != NULL)
    gtk_flow_box_remove (self->figures, GTK_WIDGET (tile));

  add_count (self, _ ("Played"), parlor_statistics_get_played (statistics));
  add_count (self, two_player ? wording_player (1, TRUE) : _ ("Wins"),
             parlor_statistics_get_wins (statistics));
  add_count (self, two_player ? wording_player (2, TRUE) : _ ("Losses"),
             parlor_statistics_get_losses (statistics));
  add_count (self, _ ("Draws"), parlor_statistics_get_draws (statistics));
  if (!two_player) {
    add_count (self, wording_standing (PARLOR_STANDING_ASSISTED),
               parlor_statistics_get_assisted (statistics));
    add_count (self, _ ("Streak"), parlor_statistics_get_streak (statistics));
    add_count (self, _ ("Best streak"), parlor_statistics_get_best_streak (statistics));
  }
  if (has_scores (self->table)) {
    add_count (self, _ ("Best score"), parlor_statistics_get_best_score (statistics));
    add_count (self, _ ("Total score"), parlor_statistics_get_total_score (statistics));
    add_figure (self, _ ("Rank"), wording_rank (parlor_table_get_rank (self->table)));
  }
  gtk_flow_box_set_max_children_per_line (self->figures, has_scores (self->table) ? 5 : 4);
}

static char *
word_round (ParlorRound *round)
{
  g_autoptr (GDateTime) ended = g_date_time_to_local (parlor_round_get_ended (round));
  guint n_moves = g_strv_length ((char **) parlor_round_get_moves (round));
  /* Translators: When a round ended, in the format of g_date_time_format(). */
  g_autofree char *date = g_date_time_format (ended, _ ("%-e %b %Y, %H:%M"));
  GString *text = g_string_new (date);

  g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%u move", "%u moves", n_moves), n_moves);
  if (parlor_round_get_standing (round) != PARLOR_STANDING_COUNTED)
    app_speech_append (text, " · ", wording_standing (parlor_round_get_standing (round)));
  return g_string_free (text, FALSE);
}

static void
add_round (AppRecordPage *self, ParlorRound *round)
{
  const char *result =
      wording_result (parlor_round_get_state (round), parlor_round_get_resigned (round),
                      parlor_table_get_two_player (self->table));
  g_autofree char *details = word_round (round);
  g_autofree char *score = g_strdup_printf ("%'u", parlor_round_get_score (round));
  g_autoptr (GString) name = g_string_new (result);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", result,
                                    "subtitle", details, "activatable", TRUE, NULL);

  app_speech_append (name, ", ", details);
  if (parlor_round_get_score (round) > 0) {
    adw_action_row_add_suffix (row,
                               g_object_new (GTK_TYPE_LABEL, "label", score, "css-classes",
                                             (const char *[]){ "heading", "numeric", NULL }, NULL));
    app_speech_append (name, ", ", score);
  }
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  app_speech_set_name (GTK_WIDGET (row), name->str);
  gtk_actionable_set_action_target (
      GTK_ACTIONABLE (row), "(su^as)", parlor_table_get_id (self->table),
      parlor_round_get_starter (round), parlor_round_get_moves (round));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.review");
  gtk_list_box_append (self->rounds, GTK_WIDGET (row));
  self->oldest = parlor_round_get_id (round);
}

static void
start_list (AppRecordPage *self, GPtrArray *rounds)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rounds, 0)) != NULL)
    gtk_list_box_remove (self->rounds, GTK_WIDGET (row));

  app_score_chart_show (self->chart, self->table, rounds);
  gtk_widget_set_visible (
      self->chart_group,
      has_scores (self->table) &&
          parlor_statistics_get_played (parlor_table_get_statistics (self->table)) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.clear", rounds->len > 0);
}

static void
on_page_loaded (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = parlor_table_history_finish (PARLOR_TABLE (table), result, &error);
  AppRecordPage *self = user_data;

  if (rounds == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      app_seat_report (self->seat, error);
    return;
  }

  if (self->oldest == 0)
    start_list (self, rounds);
  for (guint i = 0; i < MIN (rounds->len, PAGE_SIZE); i++)
    add_round (self, rounds->pdata[i]);
  gtk_widget_set_visible (self->older, rounds->len > PAGE_SIZE);
}

/* One round more than a page tells whether there is another page. */
static void
load_page (AppRecordPage *self)
{
  parlor_table_history (self->table, self->oldest, PAGE_SIZE + 1,
                        app_cancellable_renew (&self->loading), on_page_loaded, self);
}

static void
reload (AppRecordPage *self)
{
  show_figures (self);
  self->oldest = 0;
  load_page (self);
}

static void
show_table (AppRecordPage *self, ParlorTable *table)
{
  g_set_object (&self->table, table);
  g_signal_group_set_target (self->table_signals, table);
  app_page_header_set_title (self->header, _ ("Statistics"),
                             parlor_game_get_name (parlor_table_get_game (table)));
  app_level_bar_show (self->levels, table);
  reload (self);
}

static void
activate_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppRecordPage *self = APP_RECORD_PAGE (widget);

  app_seat_clear_record (self->seat, self->table);
}

static gboolean
app_record_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (APP_RECORD_PAGE (widget)->figures),
                                 GTK_DIR_TAB_FORWARD);
}

static void
app_record_page_dispose (GObject *object)
{
  AppRecordPage *self = APP_RECORD_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->table_signals);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_record_page_parent_class)->dispose (object);
}

static void
app_record_page_class_init (AppRecordPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_record_page_dispose;
  widget_class->grab_focus = app_record_page_grab_focus;

  g_type_ensure (APP_TYPE_LEVEL_BAR);
  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_SCORE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/record/app-record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, levels);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, figures);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, chart_group);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, chart);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, older);
  gtk_widget_class_bind_template_callback (widget_class, load_page);
  gtk_widget_class_bind_template_callback (widget_class, show_table);
  gtk_widget_class_install_action (widget_class, "page.clear", NULL, activate_clear);
}

static void
app_record_page_init (AppRecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_flow_box_guard (self->figures);
  app_speech_mend_buttons (GTK_WIDGET (self));

  /* A practice round joins the history without changing the statistics. */
  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify::statistics", G_CALLBACK (reload),
                                  self);
  g_signal_group_connect_swapped (self->table_signals, "ended", G_CALLBACK (reload), self);
}

GtkWidget *
app_record_page_new (AppSeat *seat)
{
  AppRecordPage *self = g_object_new (APP_TYPE_RECORD_PAGE, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "record-cleared", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  show_table (self, app_seat_get_table (seat));
  return GTK_WIDGET (self);
}
