/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-family.h"

#include <glib/gi18n-lib.h>

gboolean
session_family_has_choice (ParlorClient *client, ParlorGame *game)
{
  return g_list_model_get_n_items (parlor_client_get_variants (client, game)) > 1;
}

gboolean
session_family_holds (ParlorGame *game, ParlorTable *table)
{
  return parlor_object_is_available (PARLOR_OBJECT (table)) &&
         g_str_equal (parlor_game_get_family (parlor_table_get_game (table)),
                      parlor_game_get_family (game));
}

ParlorTable *
session_family_get_table (SessionSeat *seat, ParlorGame *game)
{
  ParlorTable *table = session_seat_get_table (seat);

  if (session_family_holds (game, table))
    return table;
  return parlor_game_get_recent_table (
      parlor_client_get_recent_variant (session_seat_get_client (seat), game));
}

ParlorTable *
session_family_match_level (ParlorGame *variant, ParlorTable *table)
{
  ParlorTable *match = parlor_game_get_table (variant, parlor_table_get_level (table));

  return match != NULL ? match : parlor_game_get_recent_table (variant);
}

ParlorGame *
session_family_get_neighbor (ParlorClient *client, ParlorGame *game, int step)
{
  GListModel *variants = parlor_client_get_variants (client, game);
  int n_variants = (int) g_list_model_get_n_items (variants);

  for (int i = 0; i < n_variants; i++) {
    g_autoptr (ParlorGame) variant = g_list_model_get_item (variants, i);
    g_autoptr (ParlorGame) neighbor =
        g_list_model_get_item (variants, (i + step + n_variants) % n_variants);

    if (variant == game)
      return neighbor;
  }
  return parlor_client_get_head (client, game);
}

void
session_family_step (SessionSeat *seat, int step)
{
  ParlorTable *table = session_seat_get_table (seat);
  ParlorGame *game = parlor_table_get_game (table);
  ParlorGame *neighbor = session_family_get_neighbor (session_seat_get_client (seat), game, step);

  if (neighbor != game)
    session_seat_select (seat, session_family_match_level (neighbor, table));
  else
    session_seat_refuse (seat, _ ("This game has no other size or rule set."));
}
