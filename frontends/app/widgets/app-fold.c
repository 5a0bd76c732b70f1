/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Decides by the children's natural widths, so that it follows the text's size and language. */

#include "app-fold.h"

#include "toolkit/app-shorthands.h"

struct _AppFold {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AppFold, app_fold, GTK_TYPE_WIDGET)

typedef struct {
  int minimum, natural;
} Extent;

typedef struct {
  GtkAllocation first, second;
  int height;
} Plan;

static Extent
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  Extent extent;

  gtk_widget_measure (child, orientation, for_size, &extent.minimum, &extent.natural, NULL, NULL);
  return extent;
}

/* A negative width is as much as it takes. */
static Plan
make_plan (GtkWidget *widget, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  int first_width = measure_child (first, GTK_ORIENTATION_HORIZONTAL, -1).natural;
  int second_width = measure_child (second, GTK_ORIENTATION_HORIZONTAL, -1).natural;
  int spare = width < 0 ? 0 : width - first_width - second_width;

  if (spare < 0)
    first_width = second_width = width;
  else if (gtk_widget_get_hexpand (first))
    first_width += spare;
  else
    second_width += spare;

  int first_height = measure_child (first, GTK_ORIENTATION_VERTICAL, first_width).minimum;
  int second_height = measure_child (second, GTK_ORIENTATION_VERTICAL, second_width).minimum;
  int height = MAX (first_height, second_height);

  if (spare < 0)
    return (Plan) { { 0, 0, width, first_height },
                    { 0, first_height, width, second_height },
                    first_height + second_height };
  return (Plan) { { 0, 0, first_width, height }, { first_width, 0, second_width, height }, height };
}

static GtkSizeRequestMode
app_fold_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
app_fold_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = make_plan (widget, for_size).height;
    return;
  }

  Extent first = measure_child (gtk_widget_get_first_child (widget), orientation, -1);
  Extent second = measure_child (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = MAX (first.minimum, second.minimum);
  *natural = first.natural + second.natural;
}

static void
app_fold_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = make_plan (widget, width);

  app_widget_place_child (widget, gtk_widget_get_first_child (widget), plan.first);
  if (gtk_widget_should_layout (gtk_widget_get_last_child (widget)))
    app_widget_place_child (widget, gtk_widget_get_last_child (widget), plan.second);
}

static void
app_fold_dispose (GObject *object)
{
  app_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (app_fold_parent_class)->dispose (object);
}

static void
app_fold_class_init (AppFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_fold_dispose;
  widget_class->get_request_mode = app_fold_get_request_mode;
  widget_class->measure = app_fold_measure;
  widget_class->size_allocate = app_fold_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_fold_init (AppFold *self)
{
}
