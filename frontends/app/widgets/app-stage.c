/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Chooses the arrangement that gives the board more room. */

#include "app-stage.h"

#include "toolkit/app-shorthands.h"

/* In pixels. */
#define SMALLEST_BOARD 180
#define SMALLEST_MARGIN 6
#define NARROWEST_PANEL 350
#define PANEL_PADDING 14 /* as in the style sheet */

/* In ems, so that larger text gets a larger panel. */
#define PANEL_WIDTH 21
#define PANEL_HEIGHT 17
#define WIDEST_PANEL 40

/* Of its height, a board keeps this share however long the essentials are. */
#define KEPT_SHARE 0.75

#define FEWEST_DENSE_CELLS 64

struct _AppStage {
  GtkWidget parent_instance;

  double panel_height;
  gboolean is_dense;
  GtkWidget *essentials; /* within the panel; or NULL */
  gboolean is_steady;
  int essential_height; /* while steady, the most that they have needed at this width */
  int width;
};

G_DEFINE_FINAL_TYPE (AppStage, app_stage, GTK_TYPE_WIDGET)

static void
app_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = MAX (app_widget_get_minimum (gtk_widget_get_last_child (widget), orientation, -1),
                  SMALLEST_BOARD);
  *natural = *minimum;
}

/* The height of a panel that shows the essentials, above the buttons that end it. */
static int
get_essential_height (AppStage *self, int width)
{
  GtkWidget *panel = gtk_widget_get_last_child (GTK_WIDGET (self));
  GtkWidget *buttons = gtk_widget_get_last_child (panel);

  if (self->essentials == NULL)
    return 0;

  int inner_width = MAX (width - 2 * PANEL_PADDING,
                         app_widget_get_minimum (self->essentials, GTK_ORIENTATION_HORIZONTAL, -1));

  return PANEL_PADDING +
         app_widget_get_minimum (self->essentials, GTK_ORIENTATION_VERTICAL, inner_width) +
         app_widget_get_minimum (buttons, GTK_ORIENTATION_VERTICAL, width);
}

static void
app_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AppStage *self = APP_STAGE (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  double em = app_widget_get_em (widget);
  int least_width = app_widget_get_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1);
  int panel_width = MAX (MAX (least_width, NARROWEST_PANEL), PANEL_WIDTH * em);
  int panel_height = MAX (app_widget_get_minimum (panel, GTK_ORIENTATION_VERTICAL, width),
                          MIN (self->panel_height * em, height * (self->is_dense ? 0.375 : 0.5)));
  int beside = MIN (width - panel_width, height);
  int above = MIN (width, height - panel_height);
  int side = MAX (beside, above);
  int margin = side > 400 ? side / 32 : MIN (SMALLEST_MARGIN, side / 2);

  if (beside > above) {
    int board_width = MIN (width - panel_width, height * 1.15);
    int left = (width - panel_width - board_width) / 2;

    app_widget_place_child (widget, board,
                            (GtkAllocation) { left + margin, margin,
                                              MAX (board_width - margin * 3 / 2, 0),
                                              height - 2 * margin });
    app_widget_place_child (widget, panel,
                            (GtkAllocation) { left + board_width, 0, panel_width, height });
  } else {
    panel_width = MAX (MIN (width, WIDEST_PANEL * em), least_width);
    self->essential_height =
        MAX (get_essential_height (self, panel_width),
             self->is_steady && width == self->width ? self->essential_height : 0);
    self->width = width;
    above = MIN (above, MAX (height - self->essential_height,
                             MAX ((int) (above * KEPT_SHARE), SMALLEST_BOARD)));
    app_widget_place_child (widget, board,
                            (GtkAllocation) { margin, margin, width - 2 * margin, above - margin });
    app_widget_place_child (
        widget, panel,
        (GtkAllocation) { (width - panel_width) / 2, above, panel_width, height - above });
  }
}

static void
app_stage_dispose (GObject *object)
{
  app_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (app_stage_parent_class)->dispose (object);
}

static void
app_stage_class_init (AppStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_stage_dispose;
  widget_class->measure = app_stage_measure;
  widget_class->size_allocate = app_stage_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_stage_init (AppStage *self)
{
  self->panel_height = PANEL_HEIGHT;
}

void
app_stage_set_panel_height (AppStage *self, double ems)
{
  self->panel_height = ems;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
app_stage_keep_in_sight (AppStage *self, GtkWidget *essentials)
{
  self->essentials = essentials;
}

void
app_stage_set_steady (AppStage *self, gboolean is_steady)
{
  if (self->is_steady && !is_steady)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->is_steady = is_steady;
}

void
app_stage_set_n_cells (AppStage *self, guint n_cells)
{
  self->is_dense = n_cells >= FEWEST_DENSE_CELLS;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
