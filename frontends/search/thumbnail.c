/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Draws a board with cairo, in a module that only a search for a game loads. */

#include "thumbnail.h"

#include "painter.h"

/* GNOME Shell shows 24 pixels, which on a dense screen are 48. */
#define ICON_SIZE 48
#define CHANNELS 4
#define BITS_PER_CHANNEL 8

/* Cairo has alpha on top and multiplied into the colours; the bus wants plain RGBA. */
static void
convert_pixel (guint32 argb, guint8 *rgba)
{
  guint alpha = argb >> 24;

  for (int channel = 0; channel < 3; channel++) {
    guint value = (argb >> (16 - 8 * channel)) & 0xff;
    rgba[channel] = alpha > 0 ? (value * 0xff + alpha / 2) / alpha : 0;
  }
  rgba[3] = alpha;
}

GVariant *
thumbnail_draw (ParlorGame *game, ParlorPosition *position)
{
  cairo_surface_t *surface = painter_create_thumbnail (game, position, ICON_SIZE);
  guint8 rgba[ICON_SIZE][ICON_SIZE][CHANNELS];

  cairo_surface_flush (surface);
  const guint32 *argb = (const guint32 *) cairo_image_surface_get_data (surface);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof *argb;
  for (int y = 0; y < ICON_SIZE; y++) {
    for (int x = 0; x < ICON_SIZE; x++)
      convert_pixel (argb[y * stride + x], rgba[y][x]);
  }
  cairo_surface_destroy (surface);

  return g_variant_ref_sink (g_variant_new (
      "(iiibii@ay)", ICON_SIZE, ICON_SIZE, ICON_SIZE * CHANNELS, TRUE, BITS_PER_CHANNEL, CHANNELS,
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, rgba, sizeof rgba, 1)));
}
