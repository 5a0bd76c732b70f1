/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Both players' pieces with a dotted line between them, as the picture for playing a friend. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_PAIR (app_pair_get_type ())
G_DECLARE_FINAL_TYPE (AppPair, app_pair, APP, PAIR, GtkBox)

void app_pair_set_game (AppPair *self, ParlorGame *game);
