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
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "DescribeRound",
                              round_arguments (starter, moves) };
}

static ParlorMethodCall
describe_line (guint starter, const char *moves)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "DescribeLine", round_arguments (starter, moves) };
}

static ParlorMethodCall
choose (const char *level, const char *moves, ParlorSearch *search)
{
  GVariant *arguments =
      g_variant_new ("(@s@s)", parlor_string_variant (level), parlor_string_variant (moves));

  return (ParlorMethodCall) { PARLOR_CALL_SEARCH, "Choose", arguments, search };
}

static ParlorMethodCall
analyze (const char *moves, ParlorSearch *search)
{
  GVariant *arguments = g_variant_new ("(@s)", parlor_string_variant (moves));

  return (ParlorMethodCall) { PARLOR_CALL_SEARCH, "Analyze", arguments, search };
}

static ParlorMethodCall
review (guint starter, const char *moves, ParlorSearch *search)
{
  return (ParlorMethodCall) { PARLOR_CALL_SEARCH, "Review", round_arguments (starter, moves),
                              search };
}

static ParlorMethodCall
explain (guint starter, const char *moves, const char *move)
{
  GVariant *arguments = g_variant_new ("(u@s@s)", starter, parlor_string_variant (moves),
                                       parlor_string_variant (move));

  return (ParlorMethodCall) { PARLOR_CALL_THINKS, "Explain", arguments };
}

static ParlorMethodCall
overlay (guint starter, const char *moves)
{
  return (ParlorMethodCall) { PARLOR_CALL_THINKS, "Overlay", round_arguments (starter, moves) };
}

static ParlorPosition *
take_position (ParlorGame *self, GVariant *reply)
{
  if (reply == NULL)
    return NULL;

  g_autoptr (GVariant) position = g_variant_get_child_value (reply, 0);
  g_variant_unref (reply);
  return parlor_position_read (position, parlor_game_get_domain (self));
}

static GPtrArray *
take_positions (ParlorGame *self, GVariant *reply)
{
  return parlor_take_list (reply, parlor_position_read, parlor_position_unref,
                           parlor_game_get_domain (self));
}

static GPtrArray *
take_steps (ParlorGame *self, GVariant *reply)
{
  return parlor_take_list (reply, parlor_review_step_read, parlor_review_step_unref,
                           parlor_game_get_domain (self));
}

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

ParlorPosition *
parlor_game_describe_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_position (self, parlor_call_finish (self, result, error));
}

ParlorPosition *
parlor_game_describe_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_position (
      self, parlor_call_sync (PARLOR_OBJECT (self), describe (starter, moves), cancellable, error));
}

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

GPtrArray *
parlor_game_describe_line_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_positions (self, parlor_call_finish (self, result, error));
}

GPtrArray *
parlor_game_describe_line_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_positions (
      self,
      parlor_call_sync (PARLOR_OBJECT (self), describe_line (starter, moves), cancellable, error));
}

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

char *
parlor_game_choose_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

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

GPtrArray *
parlor_game_analyze_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_evaluations (parlor_call_finish (self, result, error));
}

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

GPtrArray *
parlor_game_review_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return take_steps (self, parlor_call_finish (self, result, error));
}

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

GPtrArray *
parlor_game_explain_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_game_get_domain (self));
}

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

GPtrArray *
parlor_game_overlay_finish (ParlorGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_game_get_domain (self));
}

GPtrArray *
parlor_game_overlay_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_take_marks (
      parlor_call_sync (PARLOR_OBJECT (self), overlay (starter, moves), cancellable, error),
      parlor_game_get_domain (self));
}
