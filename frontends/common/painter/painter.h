/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws any game's board with cairo. Texts are left to the caller. */

#pragma once

#include "painter-geometry.h"
#include "painter-palette.h"
#include "painter-scene.h"
#include "painter-shapes.h"

/* A new ARGB32 image of a position, size pixels square, that reads on light and dark ground. */
cairo_surface_t *painter_create_thumbnail (ParlorGame *game, ParlorPosition *position, int size);

/* How a game is drawn. A plain value that borrows the game. */
typedef struct {
  ParlorGame *game;
  const PainterPalette *palette;
  gboolean swaps_signs;   /* player 1 draws X */
  gboolean second_starts; /* so player 2 has the black stones */
  gboolean has_numbers;   /* the caller letters the stones, so nothing else goes on their faces */
  PainterGeometry geometry;
} Painter;

/* Where the stones of a bare board would be specks, shows only so many lines around the win or the
 * last move, in a square of this size. The caller must then clip to that square, and is told so. */
gboolean painter_zoom_in (Painter *self, const PainterScene *scene, double size, int n_lines);

/* A whole position at rest: the four layers below, in their order. */
void painter_draw (const Painter *self, cairo_t *cr, const PainterScene *scene);

/* What lies behind the pieces. */
void painter_draw_back (const Painter *self, cairo_t *cr, const PainterScene *scene);

void painter_draw_pieces (const Painter *self, cairo_t *cr, const PainterScene *scene);

/* What lies in front of them: the face of an upright board, or the signs on decided blocks. */
void painter_draw_front (const Painter *self, cairo_t *cr, const PainterScene *scene);

/* Marks the winning cells, to a progress from 0 to 1; without a win, the last move and the
 * forbidden cells. */
void
painter_draw_outcome (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress);

/* One piece, in its own space. From 0 to 1, a stroke is drawn and a disc grows. */
void painter_draw_piece (const Painter *self, cairo_t *cr, guint player, double progress);

/* A faint piece where a player's move would go. */
void painter_draw_ghost (const Painter *self, cairo_t *cr, int cell, guint player);

/* What follows from pointing at a cell: the lines through it on a board with layers, and the
 * blocks to which a move there would send the opponent. */
void painter_draw_prospects (const Painter *self, cairo_t *cr, const PainterScene *scene, int cell);

/* The frame around the cell that the keys are on. */
void painter_draw_cursor (const Painter *self, cairo_t *cr, int cell);

/* On a board with crossings: a cell's row and column from rim to rim, which no finger can hide. */
void painter_draw_crosshair (const Painter *self, cairo_t *cr, int cell);

/* A mark of the coach's, on cells given by name. The player may be 0. */
void painter_draw_mark (const Painter *self,
                        cairo_t *cr,
                        ParlorPosition *position,
                        ParlorShape shape,
                        guint player,
                        const char *const *cells);

/* The sign of no entry, over a cell that can't be played. */
void painter_draw_refusal (const Painter *self, cairo_t *cr, int cell);

/* The ground for a move's value: solid for a win, grey for a draw, hollow for a loss, and dotted
 * for an estimate. Returns the colour for its text. */
PainterColor painter_draw_badge (const Painter *self,
                                 cairo_t *cr,
                                 cairo_rectangle_t area,
                                 ParlorOutcome outcome);
/* The frame around the badge of a best move. */
void painter_draw_best_badge (const Painter *self, cairo_t *cr, cairo_rectangle_t area);

/* The ground for the number on a player's piece, if it needs one. Returns the colour for its text.
 */
PainterColor painter_draw_number_plate (
    const Painter *self, cairo_t *cr, double x, double y, double radius, guint player);

/* Saves the state, to be restored by the caller, and moves into the cell's own space. */
void painter_enter_cell (const Painter *self, cairo_t *cr, int cell);

/* The same for the cell's piece, which stands upright also where the cell lies at a slant. */
void painter_enter_piece (const Painter *self, cairo_t *cr, int cell);

/* Stones count as discs. */
gboolean painter_has_discs (const Painter *self);
gboolean painter_has_stones (const Painter *self);

/* The colour for a text on a player's stone. */
PainterColor painter_get_stone_ink (const Painter *self, guint player);
/* The colour for a text on the board itself. */
PainterColor painter_get_board_ink (const Painter *self);
