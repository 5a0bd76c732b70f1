/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The four palettes. Player 1's disc is much lighter than player 2's, for those who see no hue. */

#include "painter-palette.h"

static const PainterPalette light = {
  .players = { { 0xffe45c, 0xf9c823, 0xdc9a08, 0x1c71d8 },
               { 0xf6554f, 0xe01b24, 0xa51220, 0xe0352b } },
  .stripe_ground = 0xfff1ea,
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
  .stripe_ground = 0xffece4,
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

const PainterPalette *
painter_palette_get (gboolean is_dark, gboolean is_high_contrast)
{
  if (is_high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return is_dark ? &dark : &light;
}
