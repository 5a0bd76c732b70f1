/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-tab-layout.h"

#include "app-shorthands.h"

/* In ems, where there is room. */
#define TAB_WIDTH 7

typedef struct {
  int n_tabs, total_width;
  int tab_width, tab_height; /* that the largest needs */
  int columns, rows;
} Grid;

static int
get_tab_width (GtkWidget *tab)
{
  return app_widget_get_minimum (tab, GTK_ORIENTATION_HORIZONTAL, -1);
}

/* A negative width is as much as it takes. */
static Grid
plan_grid (GtkWidget *widget, int width)
{
  Grid grid = { 0 };

  for (GtkWidget *tab = gtk_widget_get_first_child (widget); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab)) {
    grid.n_tabs += gtk_widget_should_layout (tab);
    grid.total_width += get_tab_width (tab);
    grid.tab_width = MAX (grid.tab_width, get_tab_width (tab));
    grid.tab_height =
        MAX (grid.tab_height, app_widget_get_minimum (tab, GTK_ORIENTATION_VERTICAL, -1));
  }

  grid.columns = MAX (grid.n_tabs, 1);
  if (width >= 0 && grid.total_width > width)
    while (grid.columns > 1 && grid.columns * grid.tab_width > width)
      grid.columns = (grid.columns + 1) / 2;
  grid.rows = (grid.n_tabs + grid.columns - 1) / grid.columns;
  return grid;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  Grid grid = plan_grid (widget, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = grid.rows * grid.tab_height;
  } else {
    *minimum = grid.tab_width;
    *natural = grid.columns * grid.tab_width;
  }
}

/* Tabs have one width, unless only their own widths let them share a row. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Grid grid = plan_grid (widget, width);
  gboolean is_tight = grid.columns * grid.tab_width > width;
  int roomy = (int) (TAB_WIDTH * app_widget_get_em (widget));
  int even_width = MAX (grid.tab_width, MIN (width / grid.columns, roomy));
  int place = 0, x = 0;

  for (GtkWidget *tab = gtk_widget_get_first_child (widget); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab)) {
    int tab_width =
        is_tight ? get_tab_width (tab) + (width - grid.total_width) / grid.columns : even_width;

    if (!gtk_widget_should_layout (tab))
      continue;
    if (!is_tight && place % grid.columns == 0)
      x = (width - MIN (grid.columns, grid.n_tabs - place) * even_width) / 2;
    app_widget_place_child (
        widget, tab,
        (GtkAllocation) { x, place / grid.columns * grid.tab_height, tab_width, grid.tab_height });
    x += tab_width;
    place++;
  }
}

GtkLayoutManager *
app_tab_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
