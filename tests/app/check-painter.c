/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the painter to its laws on every game of the service. test_app_boards.py runs it. */

#include "painter.h"

#include <math.h>

#define PICTURE_SIZE 760

/* The area of a cell, by its pixels' brightness alone. */
typedef struct {
  guint8 samples[16][16];
} Patch;

static ParlorPosition *
play_first_moves (ParlorGame *game, guint n_moves)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  ParlorPosition *position = parlor_game_describe_sync (game, 1, "", NULL, NULL);

  for (guint i = 0; i < n_moves; i++) {
    g_string_append_printf (moves, " %s", parlor_position_get_legal_moves (position)[0]);
    parlor_position_unref (position);
    position = parlor_game_describe_sync (game, 1, moves->str, NULL, NULL);
  }
  g_assert_nonnull (position);
  return position;
}

static void
check_layout (ParlorGame *game, PainterTrim trim, double width, double height)
{
  PainterGeometry geometry;

  painter_geometry_init (&geometry, game, trim, width, height);
  g_assert_cmpint (painter_geometry_get_n_cells (&geometry), ==, parlor_game_get_n_cells (game));
  g_assert_true (fabs (geometry.bounds.width - width) < 1 ||
                 fabs (geometry.bounds.height - height) < 1);
  g_assert_cmpint (painter_geometry_find_cell (&geometry, -1, -1), ==, PAINTER_NO_CELL);

  for (int cell = 0; cell < painter_geometry_get_n_cells (&geometry); cell++) {
    cairo_rectangle_t area = painter_geometry_get_cell_area (&geometry, cell);
    int block = parlor_game_get_cell_block (game, parlor_game_get_cells (game)[cell]);

    g_assert_true (area.x >= 0 && area.x + area.width <= width);
    g_assert_true (area.y >= 0 && area.y + area.height <= height);
    g_assert_cmpint (
        painter_geometry_find_cell (&geometry, area.x + area.width / 2, area.y + area.height / 2),
        ==, cell);
    if (block >= 0)
      g_assert_cmpint (painter_geometry_get_block (&geometry, cell), ==, block);
  }
}

static void
test_cells_fit_and_are_found (gconstpointer game)
{
  static const double sizes[][2] = {
    { 24, 24 }, { 348, 320 }, { 200, 900 }, { 900, 200 }, { 3000, 2000 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (PainterTrim trim = PAINTER_TRIM_BARE; trim <= PAINTER_TRIM_PLAY; trim++)
      check_layout ((ParlorGame *) game, trim, sizes[i][0], sizes[i][1]);
}

static Patch
read_patch (cairo_surface_t *picture, cairo_rectangle_t area)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  Patch patch;

  for (int y = 0; y < 16; y++) {
    for (int x = 0; x < 16; x++) {
      guint32 pixel = pixels[(int) (area.y + area.height * (y + 0.5) / 16) * PICTURE_SIZE +
                             (int) (area.x + area.width * (x + 0.5) / 16)];

      patch.samples[y][x] =
          0.21 * (pixel >> 16 & 0xff) + 0.72 * (pixel >> 8 & 0xff) + 0.07 * (pixel & 0xff);
    }
  }
  return patch;
}

static Patch
draw_first_cell (const Painter *painter, PainterScene *scene, guint owner)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIZE, PICTURE_SIZE);
  cairo_rectangle_t area = painter_geometry_get_cell_area (&painter->geometry, 0);
  cairo_t *cr = cairo_create (picture);
  Patch patch;

  scene->cells[0].owner = owner;
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  painter_draw (painter, cr, scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  patch = read_patch (picture, area);
  cairo_surface_destroy (picture);
  return patch;
}

static int
count_clear_differences (const Patch *one, const Patch *other)
{
  int count = 0;

  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 16; x++)
      count += ABS (one->samples[y][x] - other->samples[y][x]) > 50;
  return count;
}

static void
test_players_differ_in_grey (gconstpointer data)
{
  ParlorGame *game = (ParlorGame *) data;
  g_autoptr (ParlorPosition) position = play_first_moves (game, 0);
  g_autoptr (PainterScene) scene = painter_scene_new (game, position);
  Painter painter = { .game = game };

  painter_geometry_init (&painter.geometry, game, PAINTER_TRIM_PLAY, PICTURE_SIZE, PICTURE_SIZE);
  /* Each theme, and then high contrast, both light and dark. */
  for (int style = 0; style < 2 * PAINTER_N_THEMES + 2; style++) {
    Patch patches[3];

    painter.palette = painter_palette_get (style / 2 % PAINTER_N_THEMES, style % 2 == 1,
                                           style / 2 == PAINTER_N_THEMES);
    for (guint owner = 0; owner < 3; owner++)
      patches[owner] = draw_first_cell (&painter, scene, owner);
    for (guint owner = 0; owner < 3; owner++)
      g_assert_cmpint (count_clear_differences (&patches[owner], &patches[(owner + 1) % 3]), >=,
                       12);
  }
}

static void
test_starter_has_black (gconstpointer data)
{
  ParlorGame *game = (ParlorGame *) data;
  g_autoptr (ParlorPosition) position = play_first_moves (game, 0);
  g_autoptr (PainterScene) scene = painter_scene_new (game, position);
  Painter painter = { .game = game,
                      .palette = painter_palette_get (PAINTER_THEME_CLASSIC, FALSE, FALSE) };

  painter_geometry_init (&painter.geometry, game, PAINTER_TRIM_PLAY, PICTURE_SIZE, PICTURE_SIZE);
  for (guint starter = 1; starter <= 2; starter++) {
    painter.second_starts = starter == 2;
    g_assert_cmpint (draw_first_cell (&painter, scene, starter).samples[8][8], <, 90);
    g_assert_cmpint (draw_first_cell (&painter, scene, 3 - starter).samples[8][8], >, 220);
  }
}

static void
test_thumbnail_shows_each_move (gconstpointer data)
{
  ParlorGame *game = (ParlorGame *) data;
  g_autoptr (GBytes) previous = g_bytes_new (NULL, 0);

  for (guint n_moves = 0; n_moves < 3; n_moves++) {
    g_autoptr (ParlorPosition) position = play_first_moves (game, n_moves);
    cairo_surface_t *thumbnail = painter_create_thumbnail (game, position, 24);
    GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (thumbnail), 24 * 24 * 4);

    g_assert_false (g_bytes_equal (pixels, previous));
    g_bytes_unref (previous);
    previous = pixels;
    cairo_surface_destroy (thumbnail);
  }
}

static void
add_test (ParlorGame *game, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/painter/%s/%s", parlor_game_get_id (game), name);

  g_test_add_data_func (path, game, test);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorClient) client = NULL;
  GListModel *games;

  g_test_init (&argc, &argv, NULL);
  client = parlor_client_new_sync (NULL, &error);
  g_assert_no_error (error);

  games = parlor_client_get_games (client);
  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (games, i);

    add_test (game, "cells-fit-and-are-found", test_cells_fit_and_are_found);
    add_test (game, "players-differ-in-grey", test_players_differ_in_grey);
    add_test (game, "thumbnail-shows-each-move", test_thumbnail_shows_each_move);
    if (parlor_game_get_piece_style (game) == PARLOR_PIECE_STYLE_STONES)
      add_test (game, "starter-has-black", test_starter_has_black);
  }
  return g_test_run ();
}
