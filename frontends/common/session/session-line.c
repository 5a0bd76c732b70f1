/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-line.h"

/* Long enough for a disc to fall the height of the board, and be seen at rest. */
#define STEP_MS 750

struct SessionLine {
  SessionSeat *seat;
  const SessionRound *round;
  SessionLineFunc func;
  gpointer user_data;

  GPtrArray *moves; /* from the start of the round */
  guint stem;
  GPtrArray *positions;
  GCancellable *loading;

  guint depth;
  guint goal;
  guint timer;
};

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SessionLine *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->loading);
  self->positions = parlor_game_describe_line_finish (PARLOR_GAME (game), result, &error);
  if (self->positions == NULL) {
    session_line_set (self, self->stem, NULL, NULL);
    session_seat_report (self->seat, error);
  }
  self->func (self->user_data);
}

static void
unload (SessionLine *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->positions, g_ptr_array_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
load (SessionLine *self)
{
  unload (self);
  if (session_line_get_length (self) == 0)
    return;

  g_autofree char *moves = g_strjoinv (" ", (GStrv) self->moves->pdata);

  self->loading = g_cancellable_new ();
  parlor_game_describe_line (self->round->game, self->round->starter, moves, self->loading,
                             on_described, self);
}

SessionLine *
session_line_new (SessionSeat *seat, const SessionRound *round, SessionLineFunc func, gpointer data)
{
  SessionLine *self = g_new (SessionLine, 1);

  *self =
      (SessionLine) { seat, round, func, data, g_ptr_array_new_null_terminated (1, g_free, TRUE) };
  return self;
}

void
session_line_free (SessionLine *self)
{
  unload (self);
  g_ptr_array_unref (self->moves);
  g_free (self);
}

void
session_line_set (SessionLine *self, guint stem, const char *first, const char *const *rest)
{
  g_ptr_array_set_size (self->moves, 0);
  for (guint i = 0; i < stem; i++)
    g_ptr_array_add (self->moves, g_strdup (self->round->moves[i]));
  if (first != NULL)
    g_ptr_array_add (self->moves, g_strdup (first));
  for (; rest != NULL && *rest != NULL; rest++)
    g_ptr_array_add (self->moves, g_strdup (*rest));

  self->stem = stem;
  self->depth = 0;
  load (self);
}

void
session_line_extend (SessionLine *self, const char *move)
{
  guint ply = self->stem + self->depth++;

  /* What lies beyond a move that is played again stays. */
  if (ply < self->moves->len && g_str_equal (self->moves->pdata[ply], move))
    return;
  g_ptr_array_set_size (self->moves, (int) ply);
  g_ptr_array_add (self->moves, g_strdup (move));
  load (self);
}

void
session_line_branch_sooner (SessionLine *self)
{
  self->stem--;
  self->depth = 0;
}

void
session_line_show (SessionLine *self, int depth)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->depth = CLAMP (depth, 0, (int) session_line_get_length (self));
}

static gboolean
on_step (gpointer user_data)
{
  SessionLine *self = user_data;

  if (self->positions == NULL)
    return G_SOURCE_CONTINUE;
  self->depth++;
  session_line_play_to (self, self->goal);
  self->func (self->user_data);
  return G_SOURCE_REMOVE;
}

void
session_line_play_to (SessionLine *self, guint depth)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->goal = MIN (depth, session_line_get_length (self));
  if (self->depth < self->goal)
    self->timer = g_timeout_add (STEP_MS, on_step, self);
}

guint
session_line_get_stem (const SessionLine *self)
{
  return self->stem;
}

guint
session_line_get_length (const SessionLine *self)
{
  return self->moves->len - self->stem;
}

guint
session_line_get_depth (const SessionLine *self)
{
  return self->depth;
}

gboolean
session_line_is_loading (const SessionLine *self)
{
  return self->loading != NULL;
}

ParlorPosition *
session_line_get_position (const SessionLine *self, guint depth)
{
  return self->positions != NULL ? self->positions->pdata[self->stem + depth] : NULL;
}
