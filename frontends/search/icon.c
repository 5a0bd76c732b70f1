/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's board as a small picture. */

#include "icon.h"

#include "painter.h"

/* GNOME Shell shows 24 pixels, which on a dense screen are 48. */
#define ICON_SIZE 48
#define CHANNELS 4
#define BITS_PER_CHANNEL 8
#define ICON_KEY "search-icon"

typedef struct {
  ParlorPosition *position;
  GVariant *pixels;
} Icon;

static void
icon_free (gpointer data)
{
  Icon *icon = data;

  parlor_position_unref (icon->position);
  g_variant_unref (icon->pixels);
  g_free (icon);
}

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

/* Raw pixels, (iiibiiay), as both desktops and notifications take them. */
static GVariant *
draw (ParlorGame *game, ParlorPosition *position)
{
  cairo_surface_t *surface = painter_create_thumbnail (game, position, ICON_SIZE);
  guint8 rgba[ICON_SIZE][ICON_SIZE][CHANNELS];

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

void
icon_add (GVariantBuilder *dictionary, const char *key, ParlorTable *table)
{
  ParlorGame *game = parlor_table_get_game (table);
  ParlorPosition *position = parlor_table_get_position (table);
  /* Most tables are empty, and one picture does for all of a game's that are. */
  gboolean is_empty = parlor_position_get_n_moves (position) == 0;
  GObject *holder = is_empty ? G_OBJECT (game) : G_OBJECT (table);
  Icon *icon = g_object_get_data (holder, ICON_KEY);

  if (icon == NULL || (!is_empty && icon->position != position)) {
    icon = g_new (Icon, 1);
    icon->position = parlor_position_ref (position);
    icon->pixels = draw (game, position);
    g_object_set_data_full (holder, ICON_KEY, icon, icon_free);
  }
  g_variant_builder_add (dictionary, "{sv}", key, icon->pixels);
}
