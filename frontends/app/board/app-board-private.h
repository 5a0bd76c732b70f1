/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a board shares with its keys and its pointer. */

#pragma once

#include "app-board.h"
#include "app-spots.h"
#include "session-entry.h"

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

  gboolean is_aiming;  /* the cell waits to be confirmed */
  gboolean confirms;   /* the press is on the cell that was aimed at, and has not left it */
  GtkWidget *offer;    /* the button that plays that cell or the typed one; NULL until needed */
  gboolean has_typing; /* its keys have been added */
  SessionEntry entry;
  guint prompt_timeout;
};

const PainterGeometry *app_board_get_geometry (AppBoard *self);
gboolean app_board_picks_columns (AppBoard *self);
void app_board_choose (AppBoard *self, int cell);
void app_board_point_into_block (AppBoard *self, int block);
/* Whether a move could be chosen now, or will be after the one that is awaited. */
gboolean app_board_takes_move (AppBoard *self);
gboolean app_board_invites_move (AppBoard *self, guint player);
/* Shows what is pointed at, aimed at or typed. */
void app_board_update_pointing (AppBoard *self);
/* Forgets what was aimed at or typed. */
void app_board_drop_aim (AppBoard *self);

void app_board_add_keys (AppBoard *self);
void app_board_add_pointer (AppBoard *self);
/* Does nothing until the board has a game that needs it. */
void app_board_add_typing (AppBoard *self);
