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
#define SPACING 4

/* An even number, so that each column holds one side's moves. */
#define MOST_COLUMNS 4

struct _AppMoveList {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkFlowBox *chips;
  ParlorGame *game;
  gboolean is_line;
  guint selected;
  guint scrolling;
};

G_DEFINE_FINAL_TYPE (AppMoveList, app_move_list, ADW_TYPE_BIN)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
add_chip (
    AppMoveList *self, ParlorPosition *position, guint index, guint number, const char *sentence)
{
  GtkWidget *chip = gtk_flow_box_child_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  g_autofree char *ordinal = g_strdup_printf ("%u.", number);

  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", ordinal, "css-classes",
                                (const char *[]) { "caption", "detail", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), app_piece_new (self->game, parlor_position_get_starter (position),
                                                parlor_position_get_mover (position, index)));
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
scroll (gpointer user_data)
{
  AppMoveList *self = user_data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkFlowBoxChild *chip =
      gtk_flow_box_get_child_at_index (self->chips, (int) MAX (self->selected, 1) - 1);
  graphene_rect_t bounds;

  self->scrolling = 0;
  /* A new chip has no place yet, and is the last. */
  if (chip == NULL || gtk_widget_get_next_sibling (GTK_WIDGET (chip)) == NULL)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  else if (gtk_widget_compute_bounds (GTK_WIDGET (chip), GTK_WIDGET (self->chips), &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
scroll_soon (AppMoveList *self)
{
  if (self->scrolling == 0 && self->scroller != NULL)
    self->scrolling = g_idle_add_once (scroll, self);
}

static int
get_row_height (AppMoveList *self)
{
  int height = 0;

  for (GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (self->chips)); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    height = MAX (height, app_widget_get_minimum (chip, GTK_ORIENTATION_VERTICAL, -1));
  return height;
}

static void
measure_row (GtkWidget *widget,
             GtkOrientation orientation,
             int for_size,
             int *minimum,
             int *natural,
             int *minimum_baseline,
             int *natural_baseline)
{
  AppMoveList *self = APP_MOVE_LIST (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? get_row_height (self)
                            : app_widget_get_minimum (GTK_WIDGET (self->scroller), orientation, -1);
}

/* So that a list that has scrolled to a move shows no half of a row. */
static void
allocate_whole_rows (GtkWidget *widget, int width, int height, int baseline)
{
  AppMoveList *self = APP_MOVE_LIST (widget);
  int spare = (height + SPACING) % (get_row_height (self) + SPACING);

  app_widget_place_child (widget, GTK_WIDGET (self->scroller),
                          (GtkAllocation) { 0, 0, width, MAX (height - spare, 0) });
}

/* The whole list is one stop for the Tab key. Its flow box has the arrows. */
static gboolean
app_move_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  AppMoveList *self = APP_MOVE_LIST (widget);

  return gtk_widget_get_focus_child (widget) == NULL &&
         app_flow_box_focus (self->chips, MAX (self->selected, 1) - 1);
}

static void
app_move_list_dispose (GObject *object)
{
  g_clear_handle_id (&APP_MOVE_LIST (object)->scrolling, g_source_remove);
  g_clear_object (&APP_MOVE_LIST (object)->game);
  G_OBJECT_CLASS (app_move_list_parent_class)->dispose (object);
}

static void
app_move_list_class_init (AppMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = app_move_list_dispose;
  GTK_WIDGET_CLASS (klass)->focus = app_move_list_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "moves");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
app_move_list_init (AppMoveList *self)
{
  self->chips =
      g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE,
                    "max-children-per-line", MOST_COLUMNS, "row-spacing", SPACING, "column-spacing",
                    SPACING, "valign", GTK_ALIGN_START, NULL);
  app_flow_box_guard (self->chips);
  app_speech_set_name (GTK_WIDGET (self->chips), _ ("Moves"));
  g_signal_connect_swapped (self->chips, "child-activated", G_CALLBACK (on_activated), self);

  /* A scroll bar would be taller than one row. */
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "vscrollbar-policy", GTK_POLICY_EXTERNAL, "focusable", FALSE,
                                 "child", self->chips, NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (scroll_soon), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure_row, allocate_whole_rows));
}

static void
show_from (
    AppMoveList *self, ParlorGame *game, ParlorPosition *position, guint first, ParlorTable *table)
{
  guint n_moves = parlor_position_get_n_moves (position) - first;

  if (g_set_object (&self->game, game))
    app_flow_box_remove_from (self->chips, 0);

  /* The chips of the moves that have not changed stay. */
  for (guint i = 0; i < n_moves; i++) {
    GtkFlowBoxChild *chip = gtk_flow_box_get_child_at_index (self->chips, i);
    g_autofree char *move = wording_move (game, position, first + i, table);
    /* Translators: The number of a move in its round, and a sentence that tells the move. */
    g_autofree char *sentence =
        self->is_line ? g_strdup_printf (C_ ("numbered move", "%1$u: %2$s"), i + 1, move)
                      : g_strdup_printf (_ ("Move %1$u: %2$s"), i + 1, move);

    if (chip == NULL || !g_str_equal (g_object_get_data (G_OBJECT (chip), SENTENCE), sentence)) {
      app_flow_box_remove_from (self->chips, i);
      add_chip (self, position, first + i, i + 1, sentence);
    }
  }
  app_flow_box_remove_from (self->chips, n_moves);
}

void
app_move_list_show (AppMoveList *self,
                    ParlorGame *game,
                    ParlorPosition *position,
                    ParlorTable *table)
{
  show_from (self, game, position, 0, table);
}

void
app_move_list_show_line (
    AppMoveList *self, ParlorGame *game, ParlorPosition *position, guint stem, ParlorTable *table)
{
  /* A line is short, and takes just the rows that it needs. */
  if (!self->is_line) {
    g_autoptr (GtkWidget) chips = g_object_ref (GTK_WIDGET (self->chips));

    gtk_viewport_set_child (GTK_VIEWPORT (gtk_widget_get_parent (chips)), NULL);
    gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_bin_layout_new ());
    adw_bin_set_child (ADW_BIN (self), chips);
    g_clear_handle_id (&self->scrolling, g_source_remove);
    self->scroller = NULL;
  }
  self->is_line = TRUE;
  show_from (self, game, position, stem, table);
}

/* The signs of chess, which need no colour and no translation. */
static const char *const signs[] = {
  [PARLOR_VERDICT_BEST] = "✓",     [PARLOR_VERDICT_GOOD] = "",      [PARLOR_VERDICT_SLOWER] = "~",
  [PARLOR_VERDICT_DOUBTFUL] = "?", [PARLOR_VERDICT_MISTAKE] = "??",
};

static void
show_verdict (GtkWidget *chip, ParlorReviewStep *step)
{
  ParlorVerdict verdict = parlor_review_step_get_verdict (step);
  GtkWidget *box = gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (chip));
  GtkWidget *sign = gtk_widget_get_last_child (box);
  g_autofree char *name =
      g_strjoin (" ", g_object_get_data (G_OBJECT (chip), SENTENCE), wording_verdict (step), NULL);

  if (!gtk_widget_has_css_class (sign, "sign")) {
    sign = gtk_label_new (NULL);
    gtk_box_append (GTK_BOX (box), sign);
  } else if (gtk_widget_has_css_class (sign, parlor_verdict_to_string (verdict))) {
    return;
  }
  gtk_label_set_label (GTK_LABEL (sign), signs[verdict]);
  gtk_widget_set_css_classes (
      sign, (const char *[]) { "sign", parlor_verdict_to_string (verdict), NULL });
  gtk_widget_set_tooltip_text (chip, wording_verdict (step));
  app_speech_set_name (chip, name);
}

void
app_move_list_show_verdicts (AppMoveList *self, GPtrArray *steps)
{
  GtkFlowBoxChild *chip;

  for (guint i = 0;
       i < steps->len && (chip = gtk_flow_box_get_child_at_index (self->chips, i)) != NULL; i++)
    if (steps->pdata[i] != NULL)
      show_verdict (GTK_WIDGET (chip), steps->pdata[i]);
}

void
app_move_list_select (AppMoveList *self, guint n_moves)
{
  GtkFlowBoxChild *chip;

  for (guint i = 0; (chip = gtk_flow_box_get_child_at_index (self->chips, i)) != NULL; i++)
    app_widget_set_css_class (GTK_WIDGET (chip), "current", i + 1 == n_moves);
  self->selected = n_moves;
  scroll_soon (self);
}
