/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Centres tabs of one width. Where large text leaves no room for a row of them, they take more
 * rows, so that none is ever cut or out of sight. */

#include "app-activity-bar.h"

#include "app-activity-tab.h"
#include "toolkit/app-shorthands.h"

/* In ems, where there is room. */
#define TAB_WIDTH 7

struct _AppActivityBar {
  GtkWidget parent_instance;

  AppActivityTab *tabs[SESSION_N_ACTIVITIES];
  SessionSeat *seat;
  gboolean is_over_study;
};

G_DEFINE_FINAL_TYPE (AppActivityBar, app_activity_bar, GTK_TYPE_WIDGET)

typedef struct {
  int tab_width, tab_height; /* that the largest needs */
  int columns, rows;
} Grid;

/* A negative width is as much as it takes. */
static Grid
plan_grid (GtkWidget *widget, int width)
{
  Grid grid = { 0 };
  int n_tabs = 0;

  for (GtkWidget *tab = gtk_widget_get_first_child (widget); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab)) {
    GtkRequisition size;

    gtk_widget_get_preferred_size (tab, NULL, &size);
    grid.tab_width = MAX (grid.tab_width, size.width);
    grid.tab_height = MAX (grid.tab_height, size.height);
    n_tabs += gtk_widget_should_layout (tab);
  }

  grid.columns = MAX (n_tabs, 1);
  while (width >= 0 && grid.columns > 1 && grid.columns * grid.tab_width > width)
    grid.columns = (grid.columns + 1) / 2;
  grid.rows = (n_tabs + grid.columns - 1) / grid.columns;
  return grid;
}

static GtkSizeRequestMode
app_activity_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
app_activity_bar_measure (GtkWidget *widget,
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

static void
app_activity_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Grid grid = plan_grid (widget, width);
  int roomy = (int) (TAB_WIDTH * app_widget_get_em (widget));
  int tab_width = MAX (grid.tab_width, MIN (width / grid.columns, roomy));
  int left = (width - grid.columns * tab_width) / 2;
  int place = 0;

  for (GtkWidget *tab = gtk_widget_get_first_child (widget); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab)) {
    if (!gtk_widget_should_layout (tab))
      continue;
    app_widget_place_child (widget, tab,
                            (GtkAllocation){ left + place % grid.columns * tab_width,
                                             place / grid.columns * grid.tab_height, tab_width,
                                             grid.tab_height });
    place++;
  }
}

static SessionActivity
get_current (AppActivityBar *self)
{
  return self->is_over_study ? SESSION_ACTIVITY_STUDY
                             : session_activity_at (session_seat_get_table (self->seat));
}

static void
update (AppActivityBar *self)
{
  for (SessionActivity activity = 0; activity < SESSION_N_ACTIVITIES; activity++) {
    app_activity_tab_follow (self->tabs[activity], session_seat_get_table (self->seat));
    gtk_widget_set_visible (GTK_WIDGET (self->tabs[activity]),
                            session_activity_is_offered (activity, self->seat));
  }
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tabs[get_current (self)]), TRUE);
}

static void
on_clicked (AppActivityBar *self, AppActivityTab *tab)
{
  SessionActivity activity = app_activity_tab_get_activity (tab);

  if (activity == get_current (self))
    return;

  session_activity_begin (activity, self->seat);
  /* The seat may have refused, and study leaves it where it is. */
  update (self);
  if (self->is_over_study)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
app_activity_bar_dispose (GObject *object)
{
  app_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&APP_ACTIVITY_BAR (object)->seat);
  G_OBJECT_CLASS (app_activity_bar_parent_class)->dispose (object);
}

static void
app_activity_bar_class_init (AppActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_activity_bar_dispose;
  widget_class->get_request_mode = app_activity_bar_get_request_mode;
  widget_class->measure = app_activity_bar_measure;
  widget_class->size_allocate = app_activity_bar_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_activity_bar_init (AppActivityBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "tabs");
}

void
app_activity_bar_set_seat (AppActivityBar *self, SessionSeat *seat, gboolean is_over_study)
{
  self->seat = g_object_ref (seat);
  self->is_over_study = is_over_study;

  for (SessionActivity activity = 0; activity < SESSION_N_ACTIVITIES; activity++) {
    AppActivityTab *tab = app_activity_tab_new (activity);

    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (tab), (GtkToggleButton *) self->tabs[0]);
    /* After the button's own handler, which makes it the active one. */
    g_signal_connect_object (tab, "clicked", G_CALLBACK (on_clicked), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_widget_set_parent (GTK_WIDGET (tab), GTK_WIDGET (self));
    self->tabs[activity] = tab;
  }
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
