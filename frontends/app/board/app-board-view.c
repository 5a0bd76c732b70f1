/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a board. What stands still is kept as render nodes, so that a frame of an animation costs
 * only the piece that moves. */

#include "app-board-view.h"

#include "app-lettering.h"
#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"

#include <math.h>

#define SLIDE_MS 110
#define SHAKE_MS 360
#define REFUSAL_MS 900

/* Of a board with crossings, a bare picture shows no more lines than this. */
#define PICTURE_LINES 8

typedef enum {
  LAYER_BACK,
  LAYER_PIECES,
  LAYER_FRONT,
  LAYER_OUTCOME,
  LAYER_ADVICE,
  N_LAYERS,
} Layer;

struct _AppBoardView {
  GtkWidget parent_instance;

  PainterTrim trim;
  ParlorGame *game;
  PainterScene *scene;
  Painter painter;
  GskRenderNode *layers[N_LAYERS];

  AppMotion motion;
  AppPointing pointing;
  SessionAdvice advice;

  AdwAnimation *slide; /* its value is the waiting piece's column */
  AdwAnimation *shake;
  int refused;
  guint refusal_timeout;
};

G_DEFINE_FINAL_TYPE (AppBoardView, app_board_view, GTK_TYPE_WIDGET)

static void
invalidate (AppBoardView *self, Layer first, Layer last)
{
  for (Layer layer = first; layer <= last; layer++)
    g_clear_pointer (&self->layers[layer], gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
wants_move_numbers (AppBoardView *self)
{
  return self->trim != PAINTER_TRIM_BARE && painter_has_stones (&self->painter) &&
         g_settings_get_boolean (app_settings_get (), "move-numbers");
}

/* What the painter needs to know of the round, and of the advice. */
static void
brief_painter (AppBoardView *self)
{
  self->painter.second_starts = parlor_position_get_starter (self->scene->position) == 2;
  self->painter.has_numbers = self->advice.n_numbered > 0 || wants_move_numbers (self);
}

static void
refit (GtkWidget *widget)
{
  AppBoardView *self = APP_BOARD_VIEW (widget);

  if (self->game != NULL) {
    self->painter = app_settings_make_painter (widget, self->game, self->trim);
    if (self->trim == PAINTER_TRIM_BARE)
      painter_zoom_in (&self->painter, self->scene, gtk_widget_get_width (widget), PICTURE_LINES);
    brief_painter (self);
  }
  invalidate (self, LAYER_BACK, LAYER_ADVICE);
}

static gboolean
is_upright (AppBoardView *self)
{
  return self->painter.geometry.style == PARLOR_BOARD_STYLE_DROP;
}

static void
draw_layer (AppBoardView *self, cairo_t *cr, Layer layer)
{
  const Painter *painter = &self->painter;

  if (layer == LAYER_BACK) {
    painter_draw_back (painter, cr, self->scene);
  } else if (layer == LAYER_PIECES) {
    painter_draw_pieces (painter, cr, self->scene);
    /* The numbers of a lesson take the place of those of the round. */
    if (painter->has_numbers && self->advice.n_numbered == 0)
      app_lettering_draw_move_numbers (GTK_WIDGET (self), painter, cr, self->scene);
  } else if (layer == LAYER_FRONT) {
    painter_draw_front (painter, cr, self->scene);
    if (self->trim != PAINTER_TRIM_BARE)
      app_lettering_draw_labels (GTK_WIDGET (self), painter, cr);
  } else if (layer == LAYER_OUTCOME) {
    painter_draw_outcome (painter, cr, self->scene,
                          self->motion.kind == APP_MOTION_CELEBRATE ? self->motion.progress : 1);
  } else {
    app_lettering_draw_advice (GTK_WIDGET (self), painter, cr, self->scene->position,
                               &self->advice);
  }
}

/* A renderer replays a recording onto a surface as large as its clip, however little it holds. */
static GskRenderNode *
record_layer (AppBoardView *self, Layer layer)
{
  GtkSnapshot *recording = gtk_snapshot_new ();
  cairo_t *cr = app_widget_append_cairo (GTK_WIDGET (self), recording);
  g_autoptr (GskRenderNode) node = NULL;
  cairo_rectangle_t ink = { 0 };
  graphene_rect_t clip;

  draw_layer (self, cr, layer);
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_RECORDING)
    cairo_recording_surface_ink_extents (cairo_get_target (cr), &ink.x, &ink.y, &ink.width,
                                         &ink.height);
  cairo_destroy (cr);

  node = gtk_snapshot_free_to_node (recording);
  if (node == NULL || ink.width == 0)
    return g_steal_pointer (&node);
  graphene_rect_init (&clip, ink.x, ink.y, ink.width, ink.height);
  return gsk_clip_node_new (node, &clip);
}

static void
append_layer (AppBoardView *self, GtkSnapshot *snapshot, Layer layer)
{
  if (self->layers[layer] == NULL)
    self->layers[layer] = record_layer (self, layer);
  if (self->layers[layer] != NULL)
    gtk_snapshot_append_node (snapshot, self->layers[layer]);
}

/* A context for the surroundings of a cell that is moved by some cells. */
static cairo_t *
append_near_cell (AppBoardView *self, GtkSnapshot *snapshot, int cell, double right, double down)
{
  cairo_matrix_t matrix = painter_geometry_get_cell_matrix (&self->painter.geometry, cell);
  double reach = ceil (self->painter.geometry.unit * 0.7) + 3;
  cairo_t *cr;

  cairo_matrix_translate (&matrix, right, down);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (floor (matrix.x0 - reach),
                                                                 floor (matrix.y0 - reach),
                                                                 2 * reach, 2 * reach));
  cairo_translate (cr, right * matrix.xx, down * matrix.yy);
  return cr;
}

static void
append_piece (AppBoardView *self, GtkSnapshot *snapshot, AppMotion piece, double right, double down)
{
  cairo_t *cr = append_near_cell (self, snapshot, piece.cell, right, down);

  painter_enter_piece (&self->painter, cr, piece.cell);
  painter_draw_piece (&self->painter, cr, piece.player, piece.progress);
  cairo_restore (cr);
  cairo_destroy (cr);
}

/* A free fall, then one low bounce. */
static double
get_height_of_fall (double distance, double progress)
{
  double fallen = progress / APP_MOTION_IMPACT;
  double bounced = (progress - APP_MOTION_IMPACT) / (1 - APP_MOTION_IMPACT);

  if (fallen < 1)
    return distance * (1 - fallen * fallen);
  return distance * 0.16 * bounced * (1 - bounced);
}

static void
append_placed_piece (AppBoardView *self, GtkSnapshot *snapshot)
{
  const PainterGeometry *geometry = &self->painter.geometry;
  AppMotion piece = self->motion;
  int row = piece.cell / geometry->columns;
  double height = 0;

  if (is_upright (self) && parlor_game_get_gravity (self->game)) {
    height =
        get_height_of_fall (row + painter_geometry_get_waiting_height (geometry), piece.progress);
    piece.progress = 1;
  } else {
    piece.progress = adw_easing_ease (ADW_EASE_OUT_QUAD, piece.progress);
  }
  append_piece (self, snapshot, piece, 0, -height);
}

static void
append_leaving_pieces (AppBoardView *self, GtkSnapshot *snapshot)
{
  const PainterGeometry *geometry = &self->painter.geometry;
  double progress = self->motion.progress;

  if (is_upright (self)) {
    cairo_rectangle_t lowest = painter_geometry_get_cell_area (geometry, self->scene->n_cells - 1);

    gtk_snapshot_push_clip (snapshot,
                            &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                                                 ceil (lowest.y + lowest.height)));
    gtk_snapshot_translate (
        snapshot,
        &GRAPHENE_POINT_INIT (0, round (progress * progress * geometry->rows * geometry->unit)));
  } else {
    gtk_snapshot_push_opacity (snapshot, 1 - progress);
  }
  append_layer (self, snapshot, LAYER_PIECES);
  gtk_snapshot_pop (snapshot);
}

static void
append_waiting_piece (AppBoardView *self, GtkSnapshot *snapshot)
{
  double height = painter_geometry_get_waiting_height (&self->painter.geometry);
  double column = adw_animation_get_value (self->slide);
  double shaken = adw_animation_get_value (self->shake);

  if (height == 0 || self->pointing.player == 0 || !parlor_game_get_gravity (self->game))
    return;

  column += 0.1 * sin (shaken * 6 * G_PI) * (1 - shaken);
  append_piece (self, snapshot, (AppMotion) { .progress = 1, .player = self->pointing.player },
                column, -height);
}

static void
append_pointing (AppBoardView *self, GtkSnapshot *snapshot)
{
  const AppPointing *pointing = &self->pointing;
  cairo_t *cr;

  if (pointing->cell == PAINTER_NO_CELL || !pointing->is_pointed)
    return;

  if (self->painter.geometry.style == PARLOR_BOARD_STYLE_LAYERS ||
      (self->painter.geometry.style == PARLOR_BOARD_STYLE_BLOCKS && pointing->player != 0))
    cr = app_widget_append_cairo (GTK_WIDGET (self), snapshot);
  else
    cr = append_near_cell (self, snapshot, pointing->cell, 0, 0);

  if (!painter_scene_has_win (self->scene))
    painter_draw_prospects (&self->painter, cr, self->scene, pointing->cell);
  if (pointing->player != 0 && self->scene->cells[pointing->cell].is_legal)
    painter_draw_ghost (&self->painter, cr, pointing->cell, pointing->player);
  if (pointing->has_cursor)
    painter_draw_cursor (&self->painter, cr, pointing->cell);
  cairo_destroy (cr);
}

/* It lies under the stones and the labels. */
static void
append_crosshair (AppBoardView *self, GtkSnapshot *snapshot)
{
  cairo_t *cr = app_widget_append_cairo (GTK_WIDGET (self), snapshot);

  painter_draw_crosshair (&self->painter, cr, self->pointing.cell);
  cairo_destroy (cr);
}

static void
append_refusal (AppBoardView *self, GtkSnapshot *snapshot)
{
  double height = painter_geometry_get_waiting_height (&self->painter.geometry);
  cairo_t *cr;

  if (self->refusal_timeout == 0)
    return;
  cr = append_near_cell (self, snapshot, self->refused, 0,
                         parlor_game_get_gravity (self->game) ? -height : 0);
  painter_draw_refusal (&self->painter, cr, self->refused);
  cairo_destroy (cr);
}

static void
app_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppBoardView *self = APP_BOARD_VIEW (widget);
  AppMotionKind motion = self->motion.kind;

  if (self->scene == NULL)
    return;

  append_layer (self, snapshot, LAYER_BACK);
  if (self->pointing.has_crosshair)
    append_crosshair (self, snapshot);
  if (motion == APP_MOTION_CLEAR)
    append_leaving_pieces (self, snapshot);
  else
    append_layer (self, snapshot, LAYER_PIECES);
  if (motion == APP_MOTION_PLACE)
    append_placed_piece (self, snapshot);
  append_layer (self, snapshot, LAYER_FRONT);

  if (motion != APP_MOTION_CLEAR)
    append_layer (self, snapshot, LAYER_OUTCOME);
  if (motion == APP_MOTION_NONE)
    append_pointing (self, snapshot);
  /* Numbers stay while the next piece falls. */
  if (motion == APP_MOTION_NONE ? !session_advice_is_empty (&self->advice)
                                : self->advice.n_numbered > 0)
    append_layer (self, snapshot, LAYER_ADVICE);
  if (motion == APP_MOTION_NONE)
    append_waiting_piece (self, snapshot);
  append_refusal (self, snapshot);
}

static void
app_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  refit (widget);
}

static void
app_board_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (app_board_view_parent_class)->system_setting_changed (widget, setting);
  refit (widget);
}

static void
app_board_view_dispose (GObject *object)
{
  AppBoardView *self = APP_BOARD_VIEW (object);

  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  g_clear_object (&self->slide);
  g_clear_object (&self->shake);
  g_clear_pointer (&self->scene, painter_scene_free);
  g_clear_object (&self->game);
  session_advice_set (&self->advice, NULL);
  invalidate (self, LAYER_BACK, LAYER_ADVICE);
  G_OBJECT_CLASS (app_board_view_parent_class)->dispose (object);
}

static void
app_board_view_class_init (AppBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_board_view_dispose;
  widget_class->snapshot = app_board_view_snapshot;
  widget_class->size_allocate = app_board_view_size_allocate;
  widget_class->system_setting_changed = app_board_view_system_setting_changed;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
app_board_view_init (AppBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->pointing.cell = PAINTER_NO_CELL;
  self->slide = adw_timed_animation_new (widget, 0, 0, SLIDE_MS,
                                         adw_callback_animation_target_new (redraw, self, NULL));
  self->shake = adw_timed_animation_new (widget, 0, 1, SHAKE_MS,
                                         adw_callback_animation_target_new (redraw, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->shake), ADW_LINEAR);
  app_settings_watch_look (widget, refit);
}

GtkWidget *
app_board_view_new (PainterTrim trim)
{
  AppBoardView *self = g_object_new (APP_TYPE_BOARD_VIEW, NULL);

  self->trim = trim;
  if (trim == PAINTER_TRIM_BARE)
    gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  return GTK_WIDGET (self);
}

void
app_board_view_set_trim (AppBoardView *self, PainterTrim trim)
{
  self->trim = trim;
  refit (GTK_WIDGET (self));
}

const Painter *
app_board_view_get_painter (AppBoardView *self)
{
  return &self->painter;
}

const PainterScene *
app_board_view_get_scene (AppBoardView *self)
{
  return self->scene;
}

void
app_board_view_set_position (AppBoardView *self, ParlorGame *game, ParlorPosition *position)
{
  PainterScene *scene = painter_scene_new (game, position);

  g_clear_pointer (&self->scene, painter_scene_free);
  self->scene = scene;

  /* A bare picture may be zoomed in on the last move. */
  if (g_set_object (&self->game, game) || self->trim == PAINTER_TRIM_BARE) {
    self->pointing = (AppPointing) { .cell = PAINTER_NO_CELL };
    g_clear_handle_id (&self->refusal_timeout, g_source_remove);
    refit (GTK_WIDGET (self));
    return;
  }

  brief_painter (self);
  if (self->painter.geometry.style == PARLOR_BOARD_STYLE_BLOCKS) {
    invalidate (self, LAYER_BACK, LAYER_ADVICE);
  } else {
    invalidate (self, LAYER_PIECES, LAYER_PIECES);
    invalidate (self, LAYER_OUTCOME, LAYER_ADVICE);
  }
}

void
app_board_view_add_piece (AppBoardView *self, int cell, guint player)
{
  painter_scene_add_piece (self->scene, cell, player);
  invalidate (self, LAYER_PIECES, LAYER_PIECES);
  invalidate (self, LAYER_OUTCOME, LAYER_OUTCOME);
}

void
app_board_view_set_motion (AppBoardView *self, AppMotion motion)
{
  if (motion.kind == APP_MOTION_CELEBRATE || self->motion.kind == APP_MOTION_CELEBRATE)
    invalidate (self, LAYER_OUTCOME, LAYER_OUTCOME);
  self->motion = motion;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
app_board_view_set_pointing (AppBoardView *self, AppPointing pointing)
{
  AdwTimedAnimation *slide = ADW_TIMED_ANIMATION (self->slide);
  int column = MAX (pointing.cell, 0) % self->painter.geometry.columns;

  if (memcmp (&pointing, &self->pointing, sizeof pointing) == 0)
    return;

  if (column != (int) adw_timed_animation_get_value_to (slide)) {
    adw_timed_animation_set_value_from (slide, adw_animation_get_value (self->slide));
    adw_timed_animation_set_value_to (slide, column);
    adw_animation_play (self->slide);
    if (self->pointing.player == 0 || !is_upright (self))
      adw_animation_skip (self->slide);
  }
  self->pointing = pointing;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
app_board_view_set_advice (AppBoardView *self, const SessionAdvice *advice)
{
  gboolean had_lesson = self->advice.n_numbered > 0;

  session_advice_set (&self->advice, advice);
  if (self->game != NULL && had_lesson != (self->advice.n_numbered > 0)) {
    brief_painter (self);
    invalidate (self, LAYER_PIECES, LAYER_PIECES);
    invalidate (self, LAYER_OUTCOME, LAYER_OUTCOME);
  }
  invalidate (self, LAYER_ADVICE, LAYER_ADVICE);
}

static void
end_refusal (gpointer user_data)
{
  AppBoardView *self = user_data;

  self->refusal_timeout = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
app_board_view_refuse (AppBoardView *self, int cell)
{
  self->refused = cell;
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_MS, end_refusal, self);
  adw_animation_play (self->shake);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
