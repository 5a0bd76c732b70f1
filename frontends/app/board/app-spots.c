/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps an unseen button for each cell, and with gravity for each column. They are buttons because
 * Orca speaks no change to a cell of a grid. */

#include "app-spots.h"

#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#define NAME "app-name"

struct _AppSpots {
  GtkWidget parent_instance;

  AppBoardView *view; /* a sibling */
  ParlorGame *game;
  GPtrArray *cells;
  GPtrArray *columns;
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (AppSpots, app_spots, GTK_TYPE_WIDGET)

enum {
  ACTIVATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The top cell of a column has the column's number. */
static void
on_clicked (AppSpots *self, GtkWidget *spot)
{
  guint cell;

  if (g_ptr_array_find (self->cells, spot, &cell) || g_ptr_array_find (self->columns, spot, &cell))
    g_signal_emit (self, signals[ACTIVATED], 0, (int) cell);
}

static void
add_spots (AppSpots *self, GPtrArray *spots, guint count)
{
  for (guint i = 0; i < count; i++) {
    GtkWidget *spot = g_object_new (GTK_TYPE_BUTTON, "css-name", "spot", NULL);

    g_signal_connect_swapped (spot, "clicked", G_CALLBACK (on_clicked), self);
    gtk_widget_set_parent (spot, GTK_WIDGET (self));
    g_ptr_array_add (spots, spot);
  }
}

static void
rebuild (AppSpots *self)
{
  /* If it lost the focused widget, GTK would later move the focus on by itself. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  self->current = NULL;
  g_ptr_array_set_size (self->cells, 0);
  g_ptr_array_set_size (self->columns, 0);
  app_widget_remove_children (GTK_WIDGET (self));

  if (parlor_game_get_gravity (self->game))
    add_spots (self, self->columns, parlor_game_get_columns (self->game));
  add_spots (self, self->cells, parlor_game_get_n_cells (self->game));
}

/* Every update would reach the screen reader, also one that changes nothing. */
static void
update_spot (GtkWidget *spot, const char *name, gboolean is_closed)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (spot), NAME), name) != 0) {
    g_object_set_data_full (G_OBJECT (spot), NAME, g_strdup (name), g_free);
    app_speech_set_name (spot, name);
  }
  if (is_closed != gtk_widget_has_css_class (spot, "closed")) {
    app_widget_set_css_class (spot, "closed", is_closed);
    gtk_accessible_update_state (GTK_ACCESSIBLE (spot), GTK_ACCESSIBLE_STATE_DISABLED, is_closed,
                                 -1);
  }
}

static void
update_cell (AppSpots *self, int cell, const SessionAdvice *advice, ParlorTable *table)
{
  const PainterScene *scene = app_board_view_get_scene (self->view);
  const char *cell_name = parlor_game_get_cells (self->game)[cell];
  const char *move = parlor_position_get_move_for_cell (scene->position, cell_name);
  g_autofree char *contents = wording_cell (self->game, scene->position, cell_name, table);
  g_autofree char *destination =
      move != NULL ? wording_destination (self->game, scene->position, move) : NULL;
  g_autoptr (GString) name = g_string_new (contents);

  session_advice_describe_cell (advice, self->game, scene->position, cell_name, table, name);
  wording_append (name, "; ", destination);

  /* An empty cell that can't be played, in a block that is closed, has nothing else to tell so. */
  update_spot (self->cells->pdata[cell], name->str,
               self->columns->len == 0 && scene->cells[cell].owner == 0 &&
                   !scene->cells[cell].is_legal &&
                   parlor_position_get_state (scene->position) == PARLOR_STATE_PLAYING);
}

static void
update_column (AppSpots *self, guint column, const SessionAdvice *advice, ParlorTable *table)
{
  const PainterScene *scene = app_board_view_get_scene (self->view);
  g_autofree char *contents = wording_column (self->game, scene->position, column, table);
  g_autoptr (GString) name = g_string_new (contents);

  for (int cell = column; cell < scene->n_cells; cell += self->columns->len)
    if (scene->cells[cell].is_legal)
      session_advice_describe_cell (advice, self->game, scene->position,
                                    parlor_game_get_cells (self->game)[cell], table, name);
  update_spot (self->columns->pdata[column], name->str, scene->cells[column].owner != 0);
}

static void
place (GtkWidget *spot, cairo_rectangle_t area)
{
  gtk_widget_measure (spot, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (spot, &(GtkAllocation) { area.x, area.y, area.width, area.height }, -1);
}

static void
app_spots_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AppSpots *self = APP_SPOTS (widget);
  const PainterGeometry *geometry = &app_board_view_get_painter (self->view)->geometry;

  for (guint i = 0; i < self->columns->len; i++)
    place (self->columns->pdata[i], painter_geometry_get_column_area (geometry, i));
  for (guint i = 0; i < self->cells->len; i++)
    place (self->cells->pdata[i], painter_geometry_get_cell_area (geometry, i));
}

static void
app_spots_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
}

static gboolean
app_spots_grab_focus (GtkWidget *widget)
{
  AppSpots *self = APP_SPOTS (widget);

  return self->current != NULL && gtk_widget_grab_focus (self->current);
}

/* The whole board is one stop for the Tab key. */
static gboolean
app_spots_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && app_spots_grab_focus (widget);
}

static void
app_spots_dispose (GObject *object)
{
  AppSpots *self = APP_SPOTS (object);

  self->current = NULL;
  app_widget_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  g_clear_pointer (&self->columns, g_ptr_array_unref);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (app_spots_parent_class)->dispose (object);
}

static void
app_spots_class_init (AppSpotsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_spots_dispose;
  widget_class->size_allocate = app_spots_size_allocate;
  widget_class->snapshot = app_spots_snapshot;
  widget_class->grab_focus = app_spots_grab_focus;
  widget_class->focus = app_spots_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[ACTIVATED] = g_signal_new ("activated", APP_TYPE_SPOTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
app_spots_init (AppSpots *self)
{
  self->cells = g_ptr_array_new ();
  self->columns = g_ptr_array_new ();
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
app_spots_new (AppBoardView *view)
{
  AppSpots *self = g_object_new (APP_TYPE_SPOTS, NULL);

  self->view = view;
  return GTK_WIDGET (self);
}

void
app_spots_update (AppSpots *self, const SessionAdvice *advice, ParlorTable *table)
{
  if (g_set_object (&self->game, app_board_view_get_painter (self->view)->game)) {
    rebuild (self);
    app_speech_set_name (GTK_WIDGET (self), parlor_game_get_name (self->game));
  }

  for (guint column = 0; column < self->columns->len; column++)
    update_column (self, column, advice, table);
  for (guint cell = 0; cell < self->cells->len; cell++)
    update_cell (self, cell, advice, table);
}

void
app_spots_set_current (AppSpots *self, int cell, gboolean is_column)
{
  self->current =
      is_column ? self->columns->pdata[cell % self->columns->len] : self->cells->pdata[cell];
}
