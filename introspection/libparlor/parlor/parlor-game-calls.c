/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A game's calls, which touch no table. */

#include "private/call.h"
#include "private/objects.h"
#include "private/values.h"

static GVariant *
round_arguments (guint starter, const char *moves)
{
  return g_variant_new ("(u@s)", starter, parlor_string_variant (moves));
}

static ParlorMethodCall
describe (guint starter, const char *moves)
{
  return (ParlorMethodCall){ PARLOR_CALL_QUICK, "DescribeRound", round_arguments (starter, moves) };
}

static ParlorMethodCall
describe_line (guint starter, const char *moves)
{
  return (ParlorMethodCall){ PARLOR_CALL_QUICK, "DescribeLine", round_arguments (starter, moves) };
}

static ParlorMethodCall
choose (const char *level, const char *moves, ParlorSearch *search)
{
  GVariant *arguments =
      g_variant_new ("(@s@s)", parlor_string_variant (level), parlor_string_variant (moves));

  return (ParlorMethodCall){ PARLOR_CALL_SEARCH, "Choose", arguments, search };
}

static ParlorMethodCall
analyze (const char *moves, ParlorSearch *search)
{
  GVariant *arguments = g_variant_new ("(@s)", parlor_string_variant (moves));

  return (ParlorMethodCall){ PARLOR_CALL_SEARCH, "Analyze", arguments, search };
}

static ParlorMethodCall
review (guint starter, const char *moves, ParlorSearch *search)
{
  return (ParlorMethodCall){ PARLOR_CALL_SEARCH, "Review", round_arguments (starter, moves),
                             search };
}

static ParlorMethodCall
explain (guint starter, const char *moves, const char *move)
{
  GVariant *arguments = g_variant_new ("(u@s@s)", starter, parlor_string_variant (moves),
                                       parlor_string_variant (move));

  return (ParlorMethodCall){ PARLOR_CALL_THINKS, "Explain", arguments };
}

static ParlorMethodCall
overlay (guint starter, const char *moves)
{
  return (ParlorMethodCall){ PARLOR_CALL_THINKS, "Overlay", round_arguments (starter, moves) };
}

static ParlorPosition *
take_position (GVariant *reply)
{
  if (reply == NULL)
    return NULL;

  g_autoptr (GVariant) position = g_variant_get_child_value (reply, 0);
  g_variant_unref (reply);
  return parlor_position_read (position, NULL);
}

static GPtrArray *
take_positions (GVariant *reply)
{
  return parlor_take_list (reply, parlor_position_read, parlor_position_unref, NULL);
}

static GPtrArray *
take_steps (ParlorGame *self, GVariant *reply)
{
  return parlor_take_list (reply, parlor_review_step_read, parlor_review_step_unref,
                           parlor_game_get_domain (self));
}

/**
 * parlor_game_describe:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Works out the position after a move list.
 *
 * A move list is one string, its moves separated by white space or commas, or run together.
 */
void
parlor_game_describe (ParlorGame *self,
                      guint starter,
                      const char *moves,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), describe (starter, moves), cancellable, callback,
               user_data);
}

/**
 * parlor_game_describe_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.describe].
 *
 * Returns: (transfer full): the position
 */
ParlorPosition *
parlor_game_describe_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_position (parlor_call_finish (self, result, error));
}

/**
 * parlor_game_describe_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.describe].
 *
 * Returns: (transfer full): the position
 */
ParlorPosition *
parlor_game_describe_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_position (
      parlor_call_sync (PARLOR_OBJECT (self), describe (starter, moves), cancellable, error));
}

/**
 * parlor_game_describe_line:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Works out the position before the first move of a list, and after each.
 *
 * Since: 0.2
 */
void
parlor_game_describe_line (ParlorGame *self,
                           guint starter,
                           const char *moves,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), describe_line (starter, moves), cancellable, callback,
               user_data);
}

/**
 * parlor_game_describe_line_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.describe_line].
 *
 * Returns: (transfer full) (element-type ParlorPosition): one more position than there are moves
 *
 * Since: 0.2
 */
GPtrArray *
parlor_game_describe_line_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_positions (parlor_call_finish (self, result, error));
}

/**
 * parlor_game_describe_line_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.describe_line].
 *
 * Returns: (transfer full) (element-type ParlorPosition): one more position than there are moves
 *
 * Since: 0.2
 */
GPtrArray *
parlor_game_describe_line_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_positions (
      parlor_call_sync (PARLOR_OBJECT (self), describe_line (starter, moves), cancellable, error));
}

/**
 * parlor_game_choose:
 * @self: a game
 * @level: a level, such as "normal"
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what a level plays after a move list that player 1 started.
 */
void
parlor_game_choose (ParlorGame *self,
                    const char *level,
                    const char *moves,
                    ParlorSearch *search,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), choose (level, moves, search), cancellable, callback,
               user_data);
}

/**
 * parlor_game_choose_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.choose].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_game_choose_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_game_choose_sync:
 * @self: a game
 * @level: a level, such as "normal"
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.choose].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_game_choose_sync (ParlorGame *self,
                         const char *level,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), choose (level, moves, search), cancellable, error));
}

/**
 * parlor_game_analyze:
 * @self: a game
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what each move is worth after a move list that player 1 started. Without a time limit in
 * @search, it takes up to two seconds.
 */
void
parlor_game_analyze (ParlorGame *self,
                     const char *moves,
                     ParlorSearch *search,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), analyze (moves, search), cancellable, callback,
               user_data);
}

/**
 * parlor_game_analyze_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_game_analyze_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_evaluations (parlor_call_finish (self, result, error));
}

/**
 * parlor_game_analyze_sync:
 * @self: a game
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_game_analyze_sync (ParlorGame *self,
                          const char *moves,
                          ParlorSearch *search,
                          GCancellable *cancellable,
                          GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_evaluations (
      parlor_call_sync (PARLOR_OBJECT (self), analyze (moves, search), cancellable, error));
}

/**
 * parlor_game_review:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Judges each move of a round. Without a time limit in @search, it takes up to 15 seconds.
 */
void
parlor_game_review (ParlorGame *self,
                    guint starter,
                    const char *moves,
                    ParlorSearch *search,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), review (starter, moves, search), cancellable, callback,
               user_data);
}

/**
 * parlor_game_review_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.review].
 *
 * Returns: (transfer container) (element-type ParlorReviewStep): a step for each move
 */
GPtrArray *
parlor_game_review_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_steps (self, parlor_call_finish (self, result, error));
}

/**
 * parlor_game_review_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.review].
 *
 * Returns: (transfer container) (element-type ParlorReviewStep): a step for each move
 */
GPtrArray *
parlor_game_review_sync (ParlorGame *self,
                         guint starter,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_steps (self, parlor_call_sync (PARLOR_OBJECT (self), review (starter, moves, search),
                                             cancellable, error));
}

/**
 * parlor_game_explain:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks for the reasons for and against a move after a move list.
 */
void
parlor_game_explain (ParlorGame *self,
                     guint starter,
                     const char *moves,
                     const char *move,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), explain (starter, moves, move), cancellable, callback,
               user_data);
}

/**
 * parlor_game_explain_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.explain].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks, weightiest reason first
 */
GPtrArray *
parlor_game_explain_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_game_get_domain (self));
}

/**
 * parlor_game_explain_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.explain].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks, weightiest reason first
 */
GPtrArray *
parlor_game_explain_sync (ParlorGame *self,
                          guint starter,
                          const char *moves,
                          const char *move,
                          GCancellable *cancellable,
                          GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (
      parlor_call_sync (PARLOR_OBJECT (self), explain (starter, moves, move), cancellable, error),
      parlor_game_get_domain (self));
}

/**
 * parlor_game_overlay:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what is worth seeing after a move list, such as both sides' threats.
 */
void
parlor_game_overlay (ParlorGame *self,
                     guint starter,
                     const char *moves,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_GAME (self));

  parlor_call (self, PARLOR_OBJECT (self), overlay (starter, moves), cancellable, callback,
               user_data);
}

/**
 * parlor_game_overlay_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_game_overlay_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_game_get_domain (self));
}

/**
 * parlor_game_overlay_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_game_overlay_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (
      parlor_call_sync (PARLOR_OBJECT (self), overlay (starter, moves), cancellable, error),
      parlor_game_get_domain (self));
}
