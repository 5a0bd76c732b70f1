/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The palettes. Player 1's disc is much lighter than player 2's, for those who see no hue. */

#include "painter-palette.h"

static const PainterPalette light = {
  .players = { { 0xffe45c, 0xf9c823, 0xdc9a08, 0x1c71d8 },
               { 0xf6554f, 0xe01b24, 0xa51220, 0xe0352b } },
  .stripe_ground = 0xffb0a6,
  .face_top = 0x4593ef,
  .face_bottom = 0x2370d8,
  .plinth = 0x1a57ab,
  .hole = 0x143a73,
  .on_face = 0xffffff,
  .card = 0xffffff,
  .card_edge = 0xdcdce0,
  .closed_card = 0xeeeef0,
  .rule = 0xd2d3d9,
  .accent = 0x3584e4,
  .ink = 0x2e2e36,
  .wood = { 0xf3d296, 0xe8bd75, 0xdcab5e, 0xb9853f, 0x4a3012, 0x1560c4, 0xc4161c, 0x9a2bb5 },
  .win = 0x1b7f4f,
  .loss = 0xc01c28,
};

static const PainterPalette dark = {
  .players = { { 0xffe45c, 0xf6c526, 0xd4920a, 0x78aeed },
               { 0xf6554f, 0xdd222b, 0x9c1220, 0xff7b63 } },
  .stripe_ground = 0xffa89e,
  .face_top = 0x2f72c9,
  .face_bottom = 0x1b539f,
  .plinth = 0x143f7d,
  .hole = 0x0d1c36,
  .on_face = 0xffffff,
  .card = 0x3a3a3f,
  .card_edge = 0x47474d,
  .closed_card = 0x2d2d30,
  .rule = 0x5c5c64,
  .accent = 0x78aeed,
  .ink = 0xf4f4f6,
  .wood = { 0xc79f62, 0xb88c4d, 0xaa7c3e, 0x77532a, 0x2b1a08, 0x0b4aa8, 0xa80d14, 0x7d1a99 },
  .win = 0x8ff0a4,
  .loss = 0xff938a,
};

static const PainterPalette light_high_contrast = {
  .is_high_contrast = TRUE,
  .players = { { 0xffe433, 0xffe433, 0x000000, 0x0040b0 },
               { 0xc00010, 0xc00010, 0x000000, 0xb00010 } },
  .stripe_ground = 0xffffff,
  .face_top = 0x0a3d9c,
  .face_bottom = 0x0a3d9c,
  .plinth = 0x00194d,
  .hole = 0x000000,
  .on_face = 0xffffff,
  .card = 0xffffff,
  .card_edge = 0x000000,
  .closed_card = 0xdcdcdc,
  .rule = 0x404040,
  .accent = 0x0040b0,
  .ink = 0x000000,
  .wood = { 0xe8b860, 0xe8b860, 0xe8b860, 0x000000, 0x000000, 0x0030a0, 0xa00010, 0x6a0088 },
  .win = 0x004d26,
  .loss = 0xa00010,
};

static const PainterPalette dark_high_contrast = {
  .is_high_contrast = TRUE,
  .players = { { 0xffe433, 0xffe433, 0x000000, 0x9cc8ff },
               { 0xe01020, 0xe01020, 0x000000, 0xffa08c } },
  .stripe_ground = 0xffffff,
  .face_top = 0x1450bd,
  .face_bottom = 0x1450bd,
  .plinth = 0x0a2f78,
  .hole = 0x000000,
  .on_face = 0xffffff,
  .card = 0x000000,
  .card_edge = 0xffffff,
  .closed_card = 0x303030,
  .rule = 0xc0c0c0,
  .accent = 0x9cc8ff,
  .ink = 0xffffff,
  .wood = { 0xd0a050, 0xd0a050, 0xd0a050, 0xffffff, 0x000000, 0x002888, 0x880008, 0x580070 },
  .win = 0xa8ffbc,
  .loss = 0xffb4a8,
};

/* The colours in which a theme differs from the classic palette. */
typedef struct {
  struct {
    PainterColor top, bottom, plinth, hole;
  } upright;
  struct {
    PainterColor card, edge, closed, rule;
  } flat;
  struct {
    PainterColor light, body, grain, edge, ink;
  } wood;
} Material;

/* Each is light, and then dark. Black stones need a ground that is pale even in the dark. */
static const Material materials[PAINTER_N_THEMES][2] = {
  [PAINTER_THEME_WALNUT] = {
    { { 0x9a6a42, 0x7c5030, 0x5c3a21, 0x33200f },
      { 0xfdf5e6, 0xdfcba8, 0xeddfc4, 0xd3bd96 },
      { 0xdcae7c, 0xcf9b64, 0xbf8850, 0x8a5a30, 0x38200c } },
    { { 0x7d5535, 0x613e24, 0x472c18, 0x20130a },
      { 0x43362b, 0x544436, 0x332a22, 0x6b5948 },
      { 0xbd9060, 0xad7e4e, 0x9d6e40, 0x66421f, 0x261405 } },
  },
  [PAINTER_THEME_MEADOW] = {
    { { 0x2f9465, 0x1f7a50, 0x165c3c, 0x0c3222 },
      { 0xf6fcf4, 0xc5dcc0, 0xdfecdb, 0xb9d2b4 },
      { 0xbcd9a6, 0xa9cb91, 0x9cc083, 0x6c9455, 0x1f3814 } },
    { { 0x267a53, 0x19603f, 0x11472e, 0x071f15 },
      { 0x2e3e35, 0x3b4e43, 0x242f29, 0x4f6658 },
      { 0x93b37e, 0x83a46d, 0x779960, 0x4b6839, 0x14260c } },
  },
  [PAINTER_THEME_SLATE] = {
    { { 0x6c7686, 0x555e6d, 0x3e4552, 0x20242c },
      { 0xf6f8fb, 0xc8ced8, 0xe0e4eb, 0xbfc6d1 },
      { 0xc5ccd6, 0xb4bcc8, 0xa9b2bf, 0x7b8594, 0x262b33 } },
    { { 0x58616f, 0x444b58, 0x313741, 0x14171c },
      { 0x343a45, 0x424956, 0x282c34, 0x58616f },
      { 0x9da6b3, 0x8d96a4, 0x828c9a, 0x545c69, 0x171a20 } },
  },
};

static PainterPalette
apply_material (PainterPalette palette, const Material *material)
{
  palette.face_top = material->upright.top;
  palette.face_bottom = material->upright.bottom;
  palette.plinth = material->upright.plinth;
  palette.hole = material->upright.hole;
  palette.card = material->flat.card;
  palette.card_edge = material->flat.edge;
  palette.closed_card = material->flat.closed;
  palette.rule = material->flat.rule;
  palette.wood.light = material->wood.light;
  palette.wood.body = material->wood.body;
  palette.wood.grain = material->wood.grain;
  palette.wood.edge = material->wood.edge;
  palette.wood.ink = material->wood.ink;
  return palette;
}

const PainterPalette *
painter_palette_get (PainterTheme theme, gboolean is_dark, gboolean is_high_contrast)
{
  static PainterPalette themed[PAINTER_N_THEMES][2];
  const PainterPalette *classic = is_dark ? &dark : &light;
  int style = is_dark ? 1 : 0;

  if (is_high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  if (theme == PAINTER_THEME_CLASSIC)
    return classic;

  themed[theme][style] = apply_material (*classic, &materials[theme][style]);
  return &themed[theme][style];
}
