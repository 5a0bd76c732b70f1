/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Follows the screen and not the table, so that each move is heard as it is seen. A move and a
 * quick answer are spoken together, since a second announcement would cut the first short. */

#include "app-narrator.h"

#include "session-friend.h"
#include "toolkit/app-sound.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct AppNarrator {
  SessionSeat *seat;
  AppBoard *board;
  ParlorTable *table; /* last spoken of */
  GPtrArray *moves;   /* on the board, as it was told or is about to be */
  GString *untold;
  char *told;
  char *aside; /* to be said after them */
};

static void
on_landed (AppNarrator *self, ParlorPosition *position, guint index)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  g_autofree char *move = wording_move (game, position, index, self->table);

  g_ptr_array_add (self->moves, g_strdup (parlor_position_get_moves (position)[index]));
  wording_append (self->untold, " ", move);
  app_sound_play (parlor_game_get_piece_style (game) == PARLOR_PIECE_STYLE_STROKES ? "stroke"
                                                                                   : "drop");
}

static const char *
get_end_sound (ParlorTable *table)
{
  if (parlor_table_get_puzzle (table) != NULL)
    return session_has_gone_wrong (table) || parlor_table_get_resigned (table) ? "loss" : "win";
  if (parlor_table_get_state (table) == PARLOR_STATE_DRAWN)
    return "draw";
  guint winner = parlor_table_get_state (table) == PARLOR_STATE_PLAYER1_WON ? 1 : 2;
  return parlor_table_is_person (table, winner) ? "win" : "loss";
}

/* Whether the position is the board that was told of, or an earlier one of its round. */
static gboolean
is_known (AppNarrator *self, ParlorPosition *position)
{
  return self->moves->len >= parlor_position_get_n_moves (position) &&
         notation_continues (parlor_position_get_moves (position),
                             (const char *const *) self->moves->pdata);
}

static const char *
word_change (AppNarrator *self, ParlorPosition *position)
{
  if (parlor_position_get_to_move (position) == 0)
    return "";
  if (parlor_position_get_n_moves (position) == 0)
    return _ ("The board is empty.");
  return is_known (self, position) ? _ ("Taken back.") : _ ("The board has changed.");
}

/* Unless the pieces that landed explain the position, what was to be said of them is now untrue. */
static void
take_in (AppNarrator *self, ParlorPosition *position)
{
  if (self->untold->len == 0 || parlor_position_get_n_moves (position) != self->moves->len ||
      !is_known (self, position))
    g_string_assign (self->untold, word_change (self, position));

  g_ptr_array_set_size (self->moves, 0);
  for (const char *const *move = parlor_position_get_moves (position); *move != NULL; move++)
    g_ptr_array_add (self->moves, g_strdup (*move));
}

/* Another board may be showing in this one's place. */
static void
speak (AppNarrator *self)
{
  g_autofree char *aside = g_steal_pointer (&self->aside);
  g_autoptr (GString) text = g_string_new (self->told);

  wording_append (text, " ", aside);
  app_speech_say (gtk_widget_get_parent (GTK_WIDGET (self->board)), text->str);
}

static void
on_shown (AppNarrator *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  ParlorPosition *position = app_board_get_position (self->board);
  g_autofree char *limits = wording_limits (parlor_table_get_game (table), position);
  g_autofree char *text = NULL;

  take_in (self, position);
  if (g_set_object (&self->table, table)) {
    text = wording_table_status (table);
    g_string_assign (self->untold, text);
  } else if (!app_playback_is_current (app_board_get_playback (self->board))) {
    return;
  } else if (parlor_table_get_to_move (table) != 0) {
    wording_append (self->untold, " ", limits);
    wording_append (self->untold, " ", wording_table_state (table));
  } else {
    text = wording_round_end (table);
    wording_append (self->untold, " ", text);
    if (!session_is_vacant (table))
      app_sound_play (get_end_sound (table));
  }

  g_free (self->told);
  self->told = g_strdup (self->untold->str);
  g_string_truncate (self->untold, 0);
  speak (self);
}

void
app_narrator_add (AppNarrator *self, const char *text)
{
  g_free (self->aside);
  self->aside = g_strdup (text);
  if (app_playback_is_current (app_board_get_playback (self->board)))
    speak (self);
}

AppNarrator *
app_narrator_new (SessionSeat *seat, AppBoard *board)
{
  AppNarrator *self = g_new0 (AppNarrator, 1);
  AppPlayback *playback = app_board_get_playback (board);

  self->seat = g_object_ref (seat);
  self->board = board;
  self->moves = g_ptr_array_new_with_free_func (g_free);
  self->untold = g_string_new (NULL);
  g_signal_connect_swapped (playback, "landed", G_CALLBACK (on_landed), self);
  g_signal_connect_swapped (playback, "shown", G_CALLBACK (on_shown), self);
  return self;
}

void
app_narrator_free (AppNarrator *self)
{
  g_signal_handlers_disconnect_by_data (app_board_get_playback (self->board), self);
  g_object_unref (self->seat);
  g_clear_object (&self->table);
  g_ptr_array_unref (self->moves);
  g_string_free (self->untold, TRUE);
  g_free (self->told);
  g_free (self->aside);
  g_free (self);
}
