/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that help the person to move. */

#include "private/call.h"
#include "private/objects.h"
#include "private/values.h"

static ParlorMethodCall
analyze (ParlorSearch *search)
{
  return (ParlorMethodCall){ PARLOR_CALL_SEARCH, "Analyze", NULL, search };
}

static const ParlorMethodCall hint = { PARLOR_CALL_THINKS, "Hint" };

static const ParlorMethodCall overlay = { PARLOR_CALL_THINKS, "Overlay" };

/**
 * parlor_table_hint:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks for the best move that the game can find. A hint is help, and lowers
 * [property@Table:standing]. It fails with `PARLOR_ERROR_STALE` if the round changes meanwhile.
 */
void
parlor_table_hint (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), hint, cancellable, callback, user_data);
}

/**
 * parlor_table_hint_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_table_hint_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_hint_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_table_hint_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), hint, cancellable, error));
}

/**
 * parlor_table_analyze:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.analyze] on this position. It is help, and goes stale, as a hint does.
 */
void
parlor_table_analyze (ParlorTable *self,
                      ParlorSearch *search,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), analyze (search), cancellable, callback, user_data);
}

/**
 * parlor_table_analyze_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_table_analyze_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_evaluations (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_analyze_sync:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_table_analyze_sync (ParlorTable *self,
                           ParlorSearch *search,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_evaluations (
      parlor_call_sync (PARLOR_OBJECT (self), analyze (search), cancellable, error));
}

/**
 * parlor_table_overlay:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.overlay] on this position. It is help, as a hint is.
 */
void
parlor_table_overlay (ParlorTable *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), overlay, cancellable, callback, user_data);
}

/**
 * parlor_table_overlay_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_table_overlay_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_table_get_domain (self));
}

/**
 * parlor_table_overlay_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_table_overlay_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_sync (PARLOR_OBJECT (self), overlay, cancellable, error),
                            parlor_table_get_domain (self));
}
