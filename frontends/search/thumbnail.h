/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Draws a board with cairo, in a module that only a search for a game loads. */

#pragma once

#include <parlor/parlor.h>

#define THUMBNAIL_MODULE "parlor-search-thumbnail.so"

/* Returns raw pixels, (iiibiiay), as both desktops and notifications take them. */
typedef GVariant *ThumbnailDraw (ParlorGame *game, ParlorPosition *position);

ThumbnailDraw thumbnail_draw;
