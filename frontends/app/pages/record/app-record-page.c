/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows one table's record, and pages through its history. */

#include "app-record-page.h"

#include "app-score-chart.h"
#include "session-activity.h"
#include "session-history.h"
#include "toolkit/app-flow-box.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-fold.h"
#include "widgets/app-level-menu.h"
#include "widgets/app-page-header.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppRecordPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  AppLevelMenu *levels;
  GtkFlowBox *figures;
  GtkWidget *chart_group;
  AppScoreChart *chart;
  GtkWidget *rounds_group;
  GtkListBox *rounds;
  GtkWidget *older;

  SessionSeat *seat;
  ParlorTable *table;
  SessionHistory *history;
  ParlorStatistics *shown_figures; /* so that the tiles keep the focus unless they change */
};

G_DEFINE_FINAL_TYPE (AppRecordPage, app_record_page, GTK_TYPE_BOX)

static void
add_figure (const char *title, const char *value, gpointer figures)
{
  GtkWidget *tile = gtk_flow_box_child_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *name = g_strjoin (": ", title, value, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", value, "css-classes",
                                (const char *[]) { "title-3", "numeric", NULL }, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "css-classes",
                                (const char *[]) { "caption", "detail", NULL }, NULL));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (tile), box);
  gtk_widget_add_css_class (tile, "card");
  app_speech_set_name (tile, name);
  gtk_flow_box_append (figures, tile);
}

static void
show_figures (AppRecordPage *self)
{
  ParlorStatistics *statistics = parlor_table_get_statistics (self->table);

  app_flow_box_remove_from (self->figures, 0);
  g_clear_pointer (&self->shown_figures, parlor_statistics_unref);
  self->shown_figures = parlor_statistics_ref (statistics);
  wording_figures (self->table, wording_player (1, self->table), wording_player (2, self->table),
                   add_figure, self->figures);
  gtk_flow_box_set_max_children_per_line (self->figures,
                                          parlor_table_get_keeps_score (self->table) ? 5 : 4);
}

static char *
word_round (ParlorRound *round)
{
  guint n_moves = g_strv_length ((char **) parlor_round_get_moves (round));
  /* Translators: When a round ended, in the format of g_date_time_format(). */
  g_autofree char *date =
      g_date_time_format (parlor_round_get_ended (round), _ ("%-e %b %Y, %H:%M"));
  GString *text = g_string_new (date);

  g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%u move", "%u moves", n_moves), n_moves);
  if (parlor_round_get_strength (round) > 0)
    g_string_append_printf (g_string_append (text, " · "), _ ("Strength %u"),
                            parlor_round_get_strength (round));
  if (parlor_round_get_standing (round) != PARLOR_STANDING_COUNTED)
    wording_append (text, " · ", wording_standing (parlor_round_get_standing (round)));
  return g_string_free (text, FALSE);
}

static void
add_round (AppRecordPage *self, ParlorRound *round)
{
  const char *result = wording_round_result (round, self->table);
  g_autofree char *details = word_round (round);
  guint points = parlor_round_get_score (round);
  g_autofree char *score = points > 0 ? g_strdup_printf ("%'u", points) : NULL;
  AdwActionRow *row = app_action_row_new (result, details, score, TRUE);

  gtk_list_box_append (self->rounds, GTK_WIDGET (row));
}

static void
start_list (AppRecordPage *self, GPtrArray *rounds)
{
  app_list_box_clear (self->rounds);
  gtk_widget_set_visible (GTK_WIDGET (self->rounds), TRUE);
  app_score_chart_show (self->chart, self->table, rounds);
  gtk_widget_set_visible (
      self->chart_group,
      parlor_table_get_keeps_score (self->table) &&
          parlor_statistics_get_played (parlor_table_get_statistics (self->table)) > 0);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "page.clear",
      rounds->len > 0 ||
          parlor_statistics_get_played (parlor_table_get_statistics (self->table)) > 0);
}

static void
on_history_grown (AppRecordPage *self, guint first)
{
  GPtrArray *rounds = session_history_get_rounds (self->history);

  if (first == 0 && self->shown_figures != parlor_table_get_statistics (self->table))
    show_figures (self);
  if (first == 0)
    start_list (self, rounds);
  for (guint i = first; i < rounds->len; i++)
    add_round (self, rounds->pdata[i]);
  gtk_widget_set_visible (self->older, session_history_has_more (self->history));
}

static void
on_round_activated (AppRecordPage *self, GtkListBoxRow *row)
{
  GPtrArray *rounds = session_history_get_rounds (self->history);
  guint index = gtk_list_box_row_get_index (row);

  /* The rows of the last table stay until this one's have come. */
  if (rounds != NULL && index < rounds->len) {
    g_autoptr (SessionRound) round =
        session_round_new_from_history (self->table, rounds->pdata[index]);

    session_seat_review (self->seat, round);
  }
}

static void
load_page (AppRecordPage *self)
{
  session_history_read_more (self->history);
}

static void
show_table (AppRecordPage *self, ParlorTable *table)
{
  g_set_object (&self->table, table);
  g_clear_object (&self->history);
  self->history = session_history_new (self->seat, table);
  gtk_widget_set_visible (GTK_WIDGET (self->rounds), FALSE);
  gtk_widget_set_visible (self->rounds_group,
                          parlor_table_get_kind (table) != PARLOR_TABLE_KIND_PUZZLE);
  g_signal_connect_swapped (self->history, "grown", G_CALLBACK (on_history_grown), self);
  app_page_header_set_title (self->header, _ ("Statistics"),
                             parlor_game_get_name (parlor_table_get_game (table)));
  app_level_menu_show (self->levels, table);
  show_figures (self);
}

static void
activate_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppRecordPage *self = APP_RECORD_PAGE (widget);

  session_seat_clear_record (self->seat, self->table);
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *step)
{
  AppRecordPage *self = APP_RECORD_PAGE (widget);
  ParlorTable *next = session_find_next_table (self->table, g_variant_get_int32 (step));

  if (next != NULL)
    show_table (self, next);
}

static gboolean
app_record_page_grab_focus (GtkWidget *widget)
{
  return app_flow_box_focus (APP_RECORD_PAGE (widget)->figures, 0);
}

static void
app_record_page_dispose (GObject *object)
{
  AppRecordPage *self = APP_RECORD_PAGE (object);

  g_clear_pointer (&self->shown_figures, parlor_statistics_unref);
  g_clear_object (&self->history);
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

  g_type_ensure (APP_TYPE_FOLD);
  g_type_ensure (APP_TYPE_LEVEL_MENU);
  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_SCORE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/record/app-record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, levels);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, figures);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, chart_group);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, chart);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, rounds_group);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, AppRecordPage, older);
  gtk_widget_class_bind_template_callback (widget_class, load_page);
  gtk_widget_class_bind_template_callback (widget_class, on_round_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_table);
  gtk_widget_class_install_action (widget_class, "page.clear", NULL, activate_clear);
  gtk_widget_class_install_action (widget_class, "page.step", "i", activate_step);
}

static void
app_record_page_init (AppRecordPage *self)
{
  static const AppKey keys[] = {
    { "bracketleft", "page.step", -1 },
    { "bracketright", "page.step", 1 },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys, G_N_ELEMENTS (keys));
  app_flow_box_guard (self->figures);
  app_speech_mend_buttons (GTK_WIDGET (self));
}

GtkWidget *
app_record_page_new (SessionSeat *seat)
{
  AppRecordPage *self = g_object_new (APP_TYPE_RECORD_PAGE, NULL);

  self->seat = g_object_ref (seat);
  show_table (self, session_seat_get_table (seat));
  return GTK_WIDGET (self);
}
