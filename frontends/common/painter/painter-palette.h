/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The colours of a board. Nothing is told by colour alone. */

#pragma once

#include <glib.h>

/* 0xRRGGBB. */
typedef guint32 PainterColor;

typedef struct {
  PainterColor light, body, dark; /* of a disc */
  PainterColor stroke;            /* of an O or an X, and of the player's marks on a flat board */
} PainterPlayerColors;

typedef struct {
  PainterColor light, body, grain, edge;
  PainterColor ink; /* of its lines and labels */
  PainterColor accent, danger;
  PainterColor for_white; /* of the white side's marks; the black side's have the accent */
} PainterWoodColors;

typedef struct {
  gboolean is_high_contrast; /* shapes have outlines, and nothing is faint */
  PainterPlayerColors players[2];
  PainterColor stripe_ground;

  /* An upright board. */
  PainterColor face_top, face_bottom, plinth, hole, on_face;

  /* A flat board. */
  PainterColor card, card_edge, closed_card, rule, accent, ink;

  /* A board with crossings. */
  PainterWoodColors wood;

  /* The values of moves. */
  PainterColor win, loss;
} PainterPalette;

/* What a board is made of. The pieces are the same in every theme, as the help describes them. */
typedef enum {
  PAINTER_THEME_CLASSIC,
  PAINTER_THEME_WALNUT,
  PAINTER_THEME_MEADOW,
  PAINTER_THEME_SLATE,
  PAINTER_N_THEMES
} PainterTheme;

/* High contrast has colours of its own, whatever the theme. */
const PainterPalette *
painter_palette_get (PainterTheme theme, gboolean is_dark, gboolean is_high_contrast);
