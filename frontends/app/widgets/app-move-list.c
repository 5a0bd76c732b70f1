/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Flows a round's moves into rows of small chips. */

#include "app-move-list.h"

#include "app-piece.h"
#include "toolkit/app-flow-box.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

#define SENTENCE "app-sentence"

struct _AppMoveList {
  AdwBin parent_instance;

  GtkFlowBox *chips;
  ParlorGame *game;
};

G_DEFINE_FINAL_TYPE (AppMoveList, app_move_list, ADW_TYPE_BIN)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
add_chip (AppMoveList *self, ParlorPosition *position, guint index, const char *sentence)
{
  GtkWidget *chip = gtk_flow_box_child_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box),
                  app_piece_new (self->game, parlor_position_get_mover (position, index)));
  gtk_box_append (GTK_BOX (box), gtk_label_new (parlor_position_get_moves (position)[index]));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (chip), box);
  g_object_set_data_full (G_OBJECT (chip), SENTENCE, g_strdup (sentence), g_free);
  app_speech_set_name (chip, sentence);
  gtk_flow_box_append (self->chips, chip);
}

static void
on_activated (AppMoveList *self, GtkFlowBoxChild *chip)
{
  g_signal_emit (self, signals[PICKED], 0, (guint) gtk_flow_box_child_get_index (chip) + 1);
}

static void
app_move_list_finalize (GObject *object)
{
  g_clear_object (&APP_MOVE_LIST (object)->game);
  G_OBJECT_CLASS (app_move_list_parent_class)->finalize (object);
}

static void
app_move_list_class_init (AppMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_move_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "moves");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
app_move_list_init (AppMoveList *self)
{
  self->chips = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                              GTK_SELECTION_NONE, "max-children-per-line", 6, "row-spacing", 4,
                              "column-spacing", 4, "valign", GTK_ALIGN_START, NULL);
  app_flow_box_guard (self->chips);
  app_speech_set_name (GTK_WIDGET (self->chips), _ ("Moves"));
  g_signal_connect_swapped (self->chips, "child-activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->chips));
}

void
app_move_list_show (AppMoveList *self,
                    ParlorGame *game,
                    ParlorPosition *position,
                    ParlorTable *table)
{
  guint n_moves = parlor_position_get_n_moves (position);

  if (g_set_object (&self->game, game))
    app_flow_box_remove_from (self->chips, 0);

  /* The chips of the moves that have not changed stay. */
  for (guint i = 0; i < n_moves; i++) {
    GtkFlowBoxChild *chip = gtk_flow_box_get_child_at_index (self->chips, i);
    g_autofree char *move = wording_move (game, position, i, table);
    /* Translators: The number of a move in its round, and a sentence that tells the move. */
    g_autofree char *sentence = g_strdup_printf (_ ("Move %1$u: %2$s"), i + 1, move);

    if (chip == NULL || !g_str_equal (g_object_get_data (G_OBJECT (chip), SENTENCE), sentence)) {
      app_flow_box_remove_from (self->chips, i);
      add_chip (self, position, i, sentence);
    }
  }
  app_flow_box_remove_from (self->chips, n_moves);
}

/* The signs of chess, which need no colour and no translation. */
static const char *const signs[] = {
  [PARLOR_VERDICT_BEST] = "✓",     [PARLOR_VERDICT_GOOD] = "",      [PARLOR_VERDICT_SLOWER] = "~",
  [PARLOR_VERDICT_DOUBTFUL] = "?", [PARLOR_VERDICT_MISTAKE] = "??",
};

void
app_move_list_show_verdicts (AppMoveList *self, GPtrArray *steps)
{
  GtkFlowBoxChild *chip;

  for (guint i = 0;
       i < steps->len && (chip = gtk_flow_box_get_child_at_index (self->chips, i)) != NULL; i++) {
    ParlorVerdict verdict = parlor_review_step_get_verdict (steps->pdata[i]);
    g_autofree char *name = g_strjoin (" ", g_object_get_data (G_OBJECT (chip), SENTENCE),
                                       wording_verdict (verdict), NULL);
    GtkWidget *sign = gtk_label_new (signs[verdict]);

    gtk_widget_add_css_class (sign, "sign");
    gtk_box_append (GTK_BOX (gtk_flow_box_child_get_child (chip)), sign);
    gtk_widget_add_css_class (GTK_WIDGET (chip), parlor_verdict_to_string (verdict));
    gtk_widget_set_tooltip_text (GTK_WIDGET (chip), wording_verdict (verdict));
    app_speech_set_name (GTK_WIDGET (chip), name);
  }
}

void
app_move_list_select (AppMoveList *self, guint n_moves)
{
  GtkFlowBoxChild *chip;

  for (guint i = 0; (chip = gtk_flow_box_get_child_at_index (self->chips, i)) != NULL; i++)
    app_widget_set_css_class (GTK_WIDGET (chip), "current", i + 1 == n_moves);
}
