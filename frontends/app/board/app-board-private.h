/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a board shares with its keys. */

#pragma once

#include "app-board.h"
#include "app-spots.h"

struct _AppBoard {
  GtkWidget parent_instance;

  AppBoardView *view;
  AppSpots *spots;
  AppPlayback *playback;
  GSignalGroup *game_signals;
  ParlorGame *game;
  ParlorPosition *latest; /* which a move is meant for, though the screen may be behind */
  ParlorTable *table;     /* which the client keeps */
  AppBoardUse use;
  SessionAdvice advice;

  int cell;            /* pointed at; with gravity only its column counts, unless walking */
  int keypad_block;    /* picked by a first digit */
  gboolean is_walking; /* the keys read cells, on a board where they otherwise pick columns */
  gboolean uses_keys;
  gboolean is_hovered;
  double pointer_x, pointer_y;
  int pressed;
};

const PainterGeometry *app_board_get_geometry (AppBoard *self);
gboolean app_board_picks_columns (AppBoard *self);
void app_board_choose (AppBoard *self, int cell);
void app_board_point_into_block (AppBoard *self, int block);
void app_board_add_keys (AppBoard *self);
