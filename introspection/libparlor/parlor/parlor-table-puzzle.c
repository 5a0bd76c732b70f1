/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The puzzle at a table, and the call that sets another. */

#include "private/call.h"
#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static ParlorMethodCall
set_puzzle (gint64 revision, ParlorPuzzleSource source, const char *theme, const char *id)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  if (id != NULL)
    g_variant_dict_insert_value (&options, "puzzle", parlor_string_variant (id));
  else
    g_variant_dict_insert_value (&options, "source",
                                 parlor_string_variant (parlor_puzzle_source_to_string (source)));
  if (theme != NULL)
    g_variant_dict_insert_value (&options, "theme", parlor_string_variant (theme));
  return parlor_table_make_set_up (revision, &options);
}

ParlorPuzzle *
parlor_table_get_puzzle (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  GVariant *puzzle = parlor_object_peek (self, "Puzzle");

  if (self->puzzle == NULL && puzzle != NULL && g_variant_n_children (puzzle) > 0)
    self->puzzle = parlor_puzzle_read (puzzle, NULL);
  return self->puzzle;
}

const char *
parlor_table_get_puzzle_theme (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  const char *theme = parlor_object_peek_string (self, "PuzzleTheme");
  return *theme != '\0' ? theme : NULL;
}

void
parlor_table_set_puzzle (ParlorTable *self,
                         gint64 revision,
                         ParlorPuzzleSource source,
                         const char *theme,
                         const char *id,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), set_puzzle (revision, source, theme, id), cancellable,
               callback, user_data);
}

gboolean
parlor_table_set_puzzle_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_set_puzzle_sync (ParlorTable *self,
                              gint64 revision,
                              ParlorPuzzleSource source,
                              const char *theme,
                              const char *id,
                              GCancellable *cancellable,
                              GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), set_puzzle (revision, source, theme, id), cancellable, error));
}
