/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-look-back.h"

#include "wording.h"

#include <glib/gi18n-lib.h>

struct _SessionLookBack {
  GObject parent_instance;

  SessionSeat *seat;
  ParlorTable *table; /* only compared: others may hear first that the seat has moved */
  GSignalGroup *table_signals;
  GCancellable *call; /* from when it begins until it ends */
  guint n_moves;
  ParlorPosition *position;
};

G_DEFINE_FINAL_TYPE (SessionLookBack, session_look_back, G_TYPE_OBJECT)

static guint changed_signal;

static guint
count_moves (SessionLookBack *self)
{
  return g_strv_length ((GStrv) parlor_table_get_moves (session_seat_get_table (self->seat)));
}

static void
call_off (SessionLookBack *self)
{
  g_cancellable_cancel (self->call);
  g_clear_object (&self->call);
}

gboolean
session_look_back_end (SessionLookBack *self)
{
  g_autoptr (ParlorPosition) position = g_steal_pointer (&self->position);

  call_off (self);
  if (position != NULL)
    g_signal_emit (self, changed_signal, 0, NULL);
  return position != NULL;
}

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorPosition) position =
      parlor_game_describe_finish (PARLOR_GAME (game), result, &error);
  SessionLookBack *self = user_data;

  if (session_was_called_off (result))
    return;
  if (position == NULL) {
    session_look_back_end (self);
    session_seat_report (self->seat, error);
    return;
  }

  g_clear_pointer (&self->position, parlor_position_unref);
  self->position = g_steal_pointer (&position);

  g_autofree char *spoken = session_look_back_word (self);
  g_signal_emit (self, changed_signal, 0, spoken);
}

void
session_look_back_go_to (SessionLookBack *self, int n_moves)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  self->n_moves = MAX (n_moves, 0);
  if (self->n_moves >= count_moves (self)) {
    session_look_back_end (self);
    return;
  }

  g_autofree char *moves = notation_join (parlor_table_get_moves (table), self->n_moves);

  call_off (self);
  self->call = g_cancellable_new ();
  parlor_game_describe (parlor_table_get_game (table), parlor_table_get_starter (table), moves,
                        self->call, on_described, self);
}

void
session_look_back_step (SessionLookBack *self, int distance)
{
  session_look_back_go_to (self, (int) (self->call != NULL ? self->n_moves : count_moves (self)) +
                                     distance);
}

ParlorPosition *
session_look_back_get_position (SessionLookBack *self)
{
  return self->table == session_seat_get_table (self->seat) ? self->position : NULL;
}

char *
session_look_back_word (SessionLookBack *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  if (session_look_back_get_position (self) == NULL)
    return NULL;

  g_autofree char *move = wording_last_move (parlor_table_get_game (table), self->position, table);
  /* Translators: %3$s is a sentence that tells that move. */
  return g_strdup_printf (_ ("Looking back at move %1$u of %2$u. %3$s"),
                          parlor_position_get_n_moves (self->position), count_moves (self), move);
}

static void
on_revised (SessionLookBack *self)
{
  session_look_back_end (self);
}

static void
on_table_changed (SessionLookBack *self)
{
  self->table = session_seat_get_table (self->seat);
  g_signal_group_set_target (self->table_signals, self->table);
  session_look_back_end (self);
}

static void
session_look_back_finalize (GObject *object)
{
  SessionLookBack *self = SESSION_LOOK_BACK (object);

  call_off (self);
  g_clear_pointer (&self->position, parlor_position_unref);
  g_object_unref (self->table_signals);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_look_back_parent_class)->finalize (object);
}

static void
session_look_back_class_init (SessionLookBackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_look_back_finalize;
  changed_signal = g_signal_new ("changed", SESSION_TYPE_LOOK_BACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
session_look_back_init (SessionLookBack *self)
{
  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify::revision", G_CALLBACK (on_revised),
                                  self);
}

SessionLookBack *
session_look_back_new (SessionSeat *seat)
{
  SessionLookBack *self = g_object_new (SESSION_TYPE_LOOK_BACK, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  on_table_changed (self);
  return self;
}
