/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One player's piece, as an icon beside a text. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_PIECE (app_piece_get_type ())
G_DECLARE_FINAL_TYPE (AppPiece, app_piece, APP, PIECE, GtkWidget)

/* Its size comes from the style sheet. The starter has the black stones. */
GtkWidget *app_piece_new (ParlorGame *game, guint starter, guint player);
void app_piece_set (AppPiece *self, ParlorGame *game, guint starter, guint player);
