/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One side of a round: who it is, its piece, and how many of those it has left. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_PLAYER_CARD (app_player_card_get_type ())
G_DECLARE_FINAL_TYPE (AppPlayerCard, app_player_card, APP, PLAYER_CARD, GtkFlowBoxChild)

void app_player_card_show (AppPlayerCard *self,
                           ParlorTable *table,
                           ParlorPosition *position,
                           guint player);

/* For a side that is at no table. The detail may be NULL. */
void app_player_card_set (AppPlayerCard *self,
                          ParlorGame *game,
                          guint starter,
                          guint player,
                          const char *name,
                          const char *detail);
