/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's board as a small picture. */

#include "icon.h"

#include "thumbnail.h"

#include <gmodule.h>

#define ICON_KEY "search-icon"

typedef struct {
  ParlorPosition *position;
  GVariant *pixels;
} Icon;

static ThumbnailDraw *draw;

static void
icon_free (gpointer data)
{
  Icon *icon = data;

  parlor_position_unref (icon->position);
  g_variant_unref (icon->pixels);
  g_free (icon);
}

void
icon_prepare (void)
{
  static gboolean has_tried;

  if (has_tried)
    return;
  has_tried = TRUE;

  /* Set by `meson devenv`, where nothing is installed. */
  const char *folder = g_getenv ("PARLOR_SEARCH_MODULE_DIR");
  g_autofree char *path =
      g_build_filename (folder != NULL ? folder : MODULEDIR, THUMBNAIL_MODULE, NULL);
  GModule *module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (module == NULL || !g_module_symbol (module, "thumbnail_draw", (gpointer *) &draw))
    g_warning ("Results will have no pictures: %s", g_module_error ());
}

static GVariant *
get_pixels (ParlorTable *table)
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
  return icon->pixels;
}

void
icon_add (GVariantBuilder *dictionary, const char *key, ParlorTable *table)
{
  icon_prepare ();
  if (draw != NULL)
    g_variant_builder_add (dictionary, "{sv}", key, get_pixels (table));
}
