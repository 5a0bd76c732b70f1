/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the painter's files share: the measures of a board, and the parts that draw it. */

#pragma once

#include "painter.h"

#include <math.h>

/* In cells. */
#define FRAME_WIDTH 0.2     /* of an upright board, around its holes */
#define PLINTH_HEIGHT 0.42  /* of the foot that an upright board stands on */
#define PLINTH_OVERHANG 0.1 /* of that foot, on each side */
#define CARD_PADDING 0.1    /* of a flat board or block, around its cells */
#define CARD_RADIUS 0.16
#define DISC_RADIUS 0.42
#define STONE_RADIUS 0.475
#define RIM_WIDTH 0.72     /* of a wooden board, around its cells; it bears the labels */
#define BARE_RIM_WIDTH 0.2 /* the same without labels */
#define SLAB_FOOT 0.3      /* below a wooden board, for its edge and its shadow */

/* Below this many pixels to a cell, detail is only noise. */
#define SMALLEST_DETAILED_UNIT 9

/* Above this many, lines that kept growing with the cell would look clumsy. */
#define LARGE_UNIT 100

/* Between layers that lie side by side a line would zigzag. There only its cells are lit. */
gboolean painter_shows_straight (const Painter *self, const char *const *line);
/* Adds a line through the middles of cells. */
void painter_add_polyline (const Painter *self, cairo_t *cr, const char *const *cells);

void painter_upright_draw_back (const Painter *self, cairo_t *cr);
void painter_upright_draw_face (const Painter *self, cairo_t *cr);

/* A block's card, in the space of its first cell. */
cairo_rectangle_t painter_flat_get_card (const PainterGeometry *geometry);
void painter_flat_draw_back (const Painter *self, cairo_t *cr, const PainterScene *scene);
void painter_flat_draw_decided (const Painter *self, cairo_t *cr, const PainterScene *scene);

void painter_wood_draw (const Painter *self, cairo_t *cr);

/* These draw in the space of the piece. */
void painter_stones_draw_piece (const Painter *self, cairo_t *cr, guint player, double progress);
void painter_stones_draw_last_move (const Painter *self, cairo_t *cr);
void painter_stones_draw_win (const Painter *self, cairo_t *cr, double progress);
/* And these in that of the cell. */
void painter_stones_draw_mark (
    const Painter *self, cairo_t *cr, ParlorShape shape, guint player, gboolean is_taken);
void painter_stones_draw_forbidden (const Painter *self, cairo_t *cr);
/* Goes around the stones along the path, which is in pixels, so that their faces stay free. */
void painter_stones_ring_line (const Painter *self, cairo_t *cr, guint player);

/* Paints over the stripes of a disc, so that a mark on it stands alone. */
void painter_clear_disc_face (const Painter *self, cairo_t *cr, guint player);
