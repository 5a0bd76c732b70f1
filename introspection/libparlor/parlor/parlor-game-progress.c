/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A game's rival and puzzles, and how the person has fared with them. */

#include "private/call.h"
#include "private/description.h"
#include "private/objects.h"
#include "private/values.h"

static const ParlorMethodCall read_progress = { PARLOR_CALL_QUICK, "ReadProgress" };

static guint
peek_range (ParlorGame *self, gsize index)
{
  GVariant *range = parlor_object_peek (self, "RivalRange");
  guint number = 0;

  if (range != NULL)
    g_variant_get_child (range, index, "u", &number);
  return number;
}

static ParlorProgress *
take_progress (ParlorGame *self, GVariant *reply)
{
  if (reply == NULL)
    return NULL;

  g_autoptr (GVariant) progress = g_variant_get_child_value (reply, 0);
  g_variant_unref (reply);
  return parlor_progress_read (progress, parlor_game_get_domain (self));
}

guint
parlor_game_get_rival_weakest (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return peek_range (self, 0);
}

guint
parlor_game_get_rival_strongest (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return peek_range (self, 1);
}

ParlorTable *
parlor_game_get_puzzle_table (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_game_get_table (self, "puzzle");
}

GPtrArray *
parlor_game_get_puzzle_themes (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  ParlorDescription *description = parlor_game_get_description (self);

  if (description->puzzle_themes == NULL)
    description->puzzle_themes =
        parlor_read_list (parlor_object_peek (self, "PuzzleThemes"), parlor_theme_read,
                          parlor_theme_unref, description->domain);
  return description->puzzle_themes;
}

void
parlor_game_read_progress (ParlorGame *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), read_progress, cancellable, callback, user_data);
}

ParlorProgress *
parlor_game_read_progress_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_progress (self, parlor_call_finish (self, result, error));
}

ParlorProgress *
parlor_game_read_progress_sync (ParlorGame *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_progress (self,
                        parlor_call_sync (PARLOR_OBJECT (self), read_progress, cancellable, error));
}
