/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-progress-page.h"

#include "app-trend.h"
#include "session-choices.h"
#include "session-progress.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-page-header.h"
#include "wording.h"

#include <glib/gi18n.h>

#define RATING_STEP 100
#define ACCURACY_STEP 10

struct _AppProgressPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkWidget *contents;
  AdwPreferencesGroup *rival_group;
  AppTrend *rival;
  AdwPreferencesGroup *puzzle_group;
  AppTrend *puzzles;
  AdwPreferencesGroup *accuracy_group;
  AppTrend *accuracy;
  GtkWidget *practice_group;
  GtkListBox *practice;

  SessionSeat *seat;
  ParlorGame *game;
  SessionProgress *progress;
  GArray *choices; /* of SessionChoice, for the rows of the practice */
};

G_DEFINE_FINAL_TYPE (AppProgressPage, app_progress_page, GTK_TYPE_BOX)

static void
describe (AdwPreferencesGroup *group, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_preferences_group_set_description (group, markup);
}

static void
show_ratings (AdwPreferencesGroup *group, AppTrend *trend, GPtrArray *points)
{
  g_autoptr (GArray) values = session_progress_list_ratings (points);
  g_autofree char *text = wording_rating_trend (points);

  describe (group, text);
  app_trend_show (trend, values, RATING_STEP);
}

static void
show_practice (AppProgressPage *self)
{
  app_list_box_clear (self->practice);
  g_clear_pointer (&self->choices, g_array_unref);
  self->choices = session_choices_list_practice (self->game, session_progress_get (self->progress));

  for (guint i = 0; i < self->choices->len; i++) {
    const SessionChoice *choice = &g_array_index (self->choices, SessionChoice, i);
    AdwActionRow *row = app_action_row_new (choice->title, choice->detail, NULL, !choice->is_idle);

    gtk_list_box_append (self->practice, GTK_WIDGET (row));
  }
  gtk_widget_set_visible (self->practice_group, self->choices->len > 0);
}

static void
on_changed (AppProgressPage *self)
{
  ParlorProgress *progress = session_progress_get (self->progress);
  g_autoptr (GArray) accuracies = session_progress_list_accuracies (progress);
  g_autofree char *accuracy = wording_recent_accuracy (progress);
  gboolean is_first = !gtk_widget_get_visible (self->contents);

  show_ratings (self->rival_group, self->rival, parlor_progress_get_rival_ratings (progress));
  show_ratings (self->puzzle_group, self->puzzles, parlor_progress_get_puzzle_ratings (progress));
  describe (self->accuracy_group, accuracy);
  app_trend_show (self->accuracy, accuracies, ACCURACY_STEP);
  show_practice (self);
  gtk_widget_set_visible (self->contents, TRUE);

  if (is_first) {
    g_autofree char *summary = wording_progress (self->game, progress);

    gtk_widget_child_focus (self->contents, GTK_DIR_TAB_FORWARD);
    app_speech_say (GTK_WIDGET (self), summary);
  }
}

static void
on_row_activated (AppProgressPage *self, GtkListBoxRow *row)
{
  const SessionChoice *choice =
      &g_array_index (self->choices, SessionChoice, gtk_list_box_row_get_index (row));

  session_set_puzzle (self->seat, parlor_game_get_puzzle_table (self->game), choice->number,
                      choice->theme);
}

static void
app_progress_page_dispose (GObject *object)
{
  AppProgressPage *self = APP_PROGRESS_PAGE (object);

  g_clear_pointer (&self->choices, g_array_unref);
  g_clear_object (&self->progress);
  g_clear_object (&self->game);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_progress_page_parent_class)->dispose (object);
}

static gboolean
app_progress_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
app_progress_page_class_init (AppProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_progress_page_dispose;
  widget_class->grab_focus = app_progress_page_grab_focus;

  g_type_ensure (APP_TYPE_PAGE_HEADER);
  g_type_ensure (APP_TYPE_TREND);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/progress/app-progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, contents);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, rival_group);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, rival);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, puzzle_group);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, accuracy_group);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, accuracy);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, practice_group);
  gtk_widget_class_bind_template_child (widget_class, AppProgressPage, practice);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
app_progress_page_init (AppProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The way to the table at which the group's rating is earned, if the game has that. */
static void
lead_to_table (AdwPreferencesGroup *group, const char *title, ParlorTable *table)
{
  gtk_widget_set_visible (GTK_WIDGET (group), table != NULL);
  if (table == NULL)
    return;

  AdwActionRow *row = app_action_row_new (title, NULL, NULL, TRUE);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", parlor_table_get_id (table));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "app.open-table");
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

GtkWidget *
app_progress_page_new (SessionSeat *seat)
{
  AppProgressPage *self = g_object_new (APP_TYPE_PROGRESS_PAGE, NULL);

  self->seat = g_object_ref (seat);
  self->game = g_object_ref (parlor_table_get_game (session_seat_get_table (seat)));
  self->progress = session_progress_new (seat, self->game);
  g_signal_connect_swapped (self->progress, "changed", G_CALLBACK (on_changed), self);
  app_page_header_set_title (self->header, _ ("Progress"), parlor_game_get_name (self->game));
  lead_to_table (self->rival_group, _ ("Play the Rival"),
                 parlor_game_get_table (self->game, "rival"));
  lead_to_table (self->puzzle_group, _ ("Solve Puzzles"),
                 parlor_game_get_puzzle_table (self->game));
  return GTK_WIDGET (self);
}
