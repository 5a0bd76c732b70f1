/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-summary.h"

#include "session-commentary.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-piece.h"
#include "widgets/app-player-card.h"

#include <glib/gi18n.h>

#define MOVE "app-move"

struct _AppSummary {
  GtkBox parent_instance;

  AppPlayerCard *player1;
  AppPlayerCard *player2;
  GtkProgressBar *progress;
  GtkLabel *no_lessons;

  GtkWidget *buttons[SESSION_MAX_LESSONS + 1];
};

G_DEFINE_FINAL_TYPE (AppSummary, app_summary, GTK_TYPE_BOX)

static void
on_clicked (SessionReview *review, GObject *button)
{
  session_review_go_to (review, GPOINTER_TO_INT (g_object_get_data (button, MOVE)));
}

static GtkBox *
add_row (AppSummary *self, const SessionRound *round, guint player)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "css-classes",
                              (const char *[]) { "lessons", NULL }, NULL);

  gtk_box_append (row, app_piece_new (round->game, round->starter, player));
  /* Translators: Buttons with the numbers of the moves follow. */
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", _ ("Moves to learn from"), "xalign",
                                     0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                     "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
  return row;
}

/* Each player who has lessons gets a row of them. */
static void
list_lessons (AppSummary *self, SessionReview *review)
{
  const SessionRound *round = session_review_get_round (review);
  GPtrArray *steps = session_review_get_steps (review);
  SessionLessons lessons = session_commentary_list_lessons (round, steps);
  GtkBox *rows[2] = { NULL };

  for (guint i = 0; lessons.moves[i] != 0; i++) {
    guint move = lessons.moves[i], player = parlor_review_step_get_player (steps->pdata[move - 1]);
    g_autofree char *number = g_strdup_printf ("%u", move);
    g_autofree char *name = session_commentary_word_title (round, steps, move);
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (number), "tooltip-text", name,
                      "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    app_speech_set_name (button, name);
    g_object_set_data (G_OBJECT (button), MOVE, GINT_TO_POINTER (move));
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), review, G_CONNECT_SWAPPED);
    if (rows[player - 1] == NULL)
      rows[player - 1] = add_row (self, round, player);
    gtk_box_append (rows[player - 1], button);
    self->buttons[i] = button;
  }
  if (lessons.moves[0] == 0) {
    g_autofree char *why = session_commentary_word_lessons (round, steps);

    app_label_show_text (self->no_lessons, why);
  }
}

static void
on_judged (AppSummary *self, SessionReview *review)
{
  const SessionRound *round = session_review_get_round (review);
  GPtrArray *steps = session_review_get_steps (review);
  double progress = session_review_get_progress (review);

  for (guint player = 1; player <= 2; player++) {
    g_autofree char *accuracy = session_commentary_word_accuracy (steps, player);

    app_player_card_set (player == 1 ? self->player1 : self->player2, round->game, round->starter,
                         player, session_round_word_player (round, player),
                         accuracy != NULL ? accuracy : "…");
  }

  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress >= 0);
  gtk_progress_bar_set_fraction (self->progress, MAX (progress, 0));
  if (progress < 0 && self->buttons[0] == NULL && steps->len > 0 &&
      steps->pdata[steps->len - 1] != NULL)
    list_lessons (self, review);
}

static void
on_changed (AppSummary *self, const char *spoken, SessionReview *review)
{
  int move = (int) session_review_get_scene (review)->move;

  for (GtkWidget **button = self->buttons; *button != NULL; button++)
    app_widget_set_css_class (
        *button, "current", GPOINTER_TO_INT (g_object_get_data (G_OBJECT (*button), MOVE)) == move);
}

static void
app_summary_class_init (AppSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (APP_TYPE_PLAYER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/review/app-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, AppSummary, player1);
  gtk_widget_class_bind_template_child (widget_class, AppSummary, player2);
  gtk_widget_class_bind_template_child (widget_class, AppSummary, progress);
  gtk_widget_class_bind_template_child (widget_class, AppSummary, no_lessons);
}

static void
app_summary_init (AppSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
app_summary_follow (AppSummary *self, SessionReview *review)
{
  g_signal_connect_object (review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}
