/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A board must not move under the hand, so there the toast floats over the board's top edge. Every
 * other page can scroll, and makes room for it at its foot. */

#include "app-toast-area.h"

#include "app-page-stack.h"
#include "toolkit/app-shorthands.h"
#include "widgets/app-stage.h"

struct _AppToastArea {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AppToastArea, app_toast_area, GTK_TYPE_WIDGET)

/* NULL if the page on top shows none. */
static GtkWidget *
find_board (AppPageStack *pages)
{
  GtkWidget *page = app_page_stack_get_top (pages);

  for (GtkWidget *child = page != NULL ? gtk_widget_get_first_child (page) : NULL; child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (APP_IS_STAGE (child) && gtk_widget_get_visible (child))
      return gtk_widget_get_first_child (child);
  return NULL;
}

static GtkSizeRequestMode
app_toast_area_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

static void
app_toast_area_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
float_over (GtkWidget *widget, GtkWidget *toast, GtkWidget *board)
{
  graphene_rect_t bounds;
  GtkAllocation area = { .width = gtk_widget_get_width (widget) };
  int least_width = app_widget_get_minimum (toast, GTK_ORIENTATION_HORIZONTAL, -1);

  /* Measured against its page, which may still be sliding in. */
  if (gtk_widget_compute_bounds (board, gtk_widget_get_ancestor (board, GTK_TYPE_BOX), &bounds))
    area = (GtkAllocation) { (int) bounds.origin.x, (int) bounds.origin.y,
                             MAX ((int) bounds.size.width, least_width) };
  area.height = app_widget_get_minimum (toast, GTK_ORIENTATION_VERTICAL, area.width);
  gtk_widget_size_allocate (toast, &area, -1);
}

static void
app_toast_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *pages = gtk_widget_get_first_child (widget);
  GtkWidget *toast = gtk_widget_get_last_child (widget);
  GtkWidget *board = find_board (APP_PAGE_STACK (pages));
  int foot = board == NULL ? app_widget_get_minimum (toast, GTK_ORIENTATION_VERTICAL, width) : 0;

  app_widget_place_child (
      widget, pages,
      (GtkAllocation) {
          0, 0, width,
          MAX (height - foot, app_widget_get_minimum (pages, GTK_ORIENTATION_VERTICAL, width)) });
  if (!gtk_widget_should_layout (toast))
    return;

  if (board != NULL)
    float_over (widget, toast, board);
  else
    app_widget_place_child (widget, toast, (GtkAllocation) { 0, height - foot, width, foot });
}

static void
app_toast_area_dispose (GObject *object)
{
  app_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (app_toast_area_parent_class)->dispose (object);
}

static void
app_toast_area_class_init (AppToastAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_toast_area_dispose;
  widget_class->get_request_mode = app_toast_area_get_request_mode;
  widget_class->measure = app_toast_area_measure;
  widget_class->size_allocate = app_toast_area_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_toast_area_init (AppToastArea *self)
{
}
