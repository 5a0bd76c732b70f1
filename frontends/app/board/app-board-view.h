/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A picture of a position: a thumbnail, a diagram, or the face of a board in play. */

#pragma once

#include "painter.h"
#include "session-advice.h"

#include <adwaita.h>

#define APP_TYPE_BOARD_VIEW (app_board_view_get_type ())
G_DECLARE_FINAL_TYPE (AppBoardView, app_board_view, APP, BOARD_VIEW, GtkWidget)

typedef enum {
  APP_MOTION_NONE,
  APP_MOTION_PLACE,     /* a piece falls, or is drawn */
  APP_MOTION_CELEBRATE, /* the win is marked */
  APP_MOTION_CLEAR,     /* the pieces fall out, or fade */
} AppMotionKind;

typedef struct {
  AppMotionKind kind;
  double progress; /* from 0 to 1 */
  int cell;        /* of a piece that is placed */
  guint player;
} AppMotion;

/* The share of a fall after which the piece has landed, and only bounces. */
#define APP_MOTION_IMPACT 0.72

/* What the person points at. */
typedef struct {
  int cell;            /* or PAINTER_NO_CELL */
  guint player;        /* whose piece waits to go there, or 0 */
  gboolean is_pointed; /* by the pointer or the keys, and not merely remembered */
  gboolean has_cursor;
  gboolean has_crosshair;
} AppPointing;

GtkWidget *app_board_view_new (PainterTrim trim);
void app_board_view_set_trim (AppBoardView *self, PainterTrim trim);

/* Both are of use only once a position is set; until then the scene is NULL. */
const Painter *app_board_view_get_painter (AppBoardView *self);
const PainterScene *app_board_view_get_scene (AppBoardView *self);

void app_board_view_set_position (AppBoardView *self, ParlorGame *game, ParlorPosition *position);

/* Adds a piece that has come to rest, ahead of the position that holds it. */
void app_board_view_add_piece (AppBoardView *self, int cell, guint player);

void app_board_view_set_motion (AppBoardView *self, AppMotion motion);
void app_board_view_set_pointing (AppBoardView *self, AppPointing pointing);
void app_board_view_set_advice (AppBoardView *self, const SessionAdvice *advice);

/* Shows for a moment that a move to this cell can't be played. */
void app_board_view_refuse (AppBoardView *self, int cell);
