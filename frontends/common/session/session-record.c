/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a round: the record, then the position that it starts from, then its moves by the rules. */

#include "session-record.h"

#include "list-words.h"
#include "session-record-board.h"
#include "session-record-game.h"
#include "session-record-rules.h"
#include "wording.h"

#include <glib/gi18n.h>

typedef struct {
  Record *record;
  MoveList *list;
  char *remark;     /* on the choice of the game, or NULL */
  guint n_arranged; /* the first moves, which were found for a board */
} Reading;

static const ParlorState states[] = {
  [LIST_RESULT_NONE] = PARLOR_STATE_PLAYING,
  [LIST_RESULT_OPEN] = PARLOR_STATE_PLAYING,
  [LIST_RESULT_FIRST_WON] = PARLOR_STATE_PLAYER1_WON,
  [LIST_RESULT_SECOND_WON] = PARLOR_STATE_PLAYER2_WON,
  [LIST_RESULT_DRAWN] = PARLOR_STATE_DRAWN,
};

static void
reading_free (gpointer data)
{
  g_autofree Reading *reading = data;

  g_clear_pointer (&reading->record, record_free);
  g_clear_pointer (&reading->list, move_list_free);
  g_free (reading->remark);
}

static void
fail (GTask *task, const GError *error)
{
  g_autofree char *text = wording_error (g_task_get_source_object (task), error);
  gboolean is_several = g_error_matches (error, G_IO_ERROR, RECORD_ERROR_SEVERAL);

  g_task_return_new_error (task, G_IO_ERROR, is_several ? RECORD_ERROR_SEVERAL : G_IO_ERROR_FAILED,
                           "%s", text);
}

/* The round */

static gboolean
check_result (ParlorPosition *position, ListResult result, guint line, GError **error)
{
  ParlorState state = parlor_position_get_state (position);

  return state == PARLOR_STATE_PLAYING || states[result] == PARLOR_STATE_PLAYING ||
         states[result] == state ||
         /* Translators: %s is how the moves end, such as "Player 1 won". */
         list_fail (error, line, _ ("The result does not fit the moves, which end in “%s”."),
                    wording_result (state, FALSE, NULL));
}

static GStrv
word_remarks (const Reading *reading)
{
  const MoveList *list = reading->list;
  GStrv remarks = g_new0 (char *, list->titles->len + 3);
  char **next = remarks;

  if (reading->remark != NULL)
    *next++ = g_strdup (reading->remark);
  for (guint i = 0; i < list->titles->len; i++) {
    const ListItem *title = &g_array_index (list->titles, ListItem, i);
    g_autofree char *echo = echo_shorten (title->text);

    *next++ = g_strdup_printf (_ ("Line %1$u was skipped as a title: “%2$s”"), title->line, echo);
  }
  /* One piece each can be played in only one order. */
  if (reading->n_arranged > 2)
    *next = g_strdup_printf (
        _ ("The record starts from a board. Moves 1 to %u lead to it, but may have been played in "
           "another order."),
        reading->n_arranged);
  return remarks;
}

/* Where the board gives no result, only one after the moves does: without that they may have been
 * cut short. */
static SessionRound *
new_round (ParlorGame *game, ParlorPosition *position, const Reading *reading)
{
  const Record *record = reading->record;
  SessionRound *round = session_round_new (game, parlor_position_get_starter (position),
                                           parlor_position_get_moves (position));

  round->names[0] = g_strdup (record->names[0]);
  round->names[1] = g_strdup (record->names[1]);
  round->date = record->date != NULL ? g_date_time_ref (record->date) : NULL;
  round->remarks = word_remarks (reading);
  round->state = parlor_position_get_state (position);
  if (round->state == PARLOR_STATE_PLAYING) {
    round->state = states[reading->list->result];
    round->resigned = record->resigned && round->state != PARLOR_STATE_PLAYING &&
                      round->state != PARLOR_STATE_DRAWN;
  }
  return round;
}

static void
on_played (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Reading *reading = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorPosition) position = session_record_play_finish (result, &error);

  if (position != NULL &&
      check_result (position, reading->record->result, reading->record->result_line, &error) &&
      check_result (position, reading->list->result, reading->list->result_line, &error))
    g_task_return_pointer (task, new_round (PARLOR_GAME (game), position, reading),
                           (GDestroyNotify) session_round_unref);
  else
    fail (task, error);
}

/* Its start */

static MoveList *
read_opening (ParlorGame *game, GAsyncResult *result, guint line, GError **error)
{
  Notation notation = typed_move_get_notation (game);
  g_autoptr (GError) failure = NULL;
  g_autofree char *moves = session_record_arrange_finish (result, &failure);
  MoveList *opening =
      moves != NULL ? move_list_parse (moves, &notation, MOVE_LIST_ARGUMENT, &failure) : NULL;

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    /* Translators: %s is a technical cause, which may be in English. */
    list_fail (error, line, _ ("The position in the tag FEN can’t be set up (%s)."),
               failure->message);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return opening;
}

/* 0 with an error. */
static guint
find_starter (const Reading *reading, guint n_opening, GError **error)
{
  guint tagged = reading->record->starter;
  guint numbered = n_opening % 2 == 0 ? 2 : 1;

  if (!reading->list->second_leads)
    return MAX (tagged, 1);
  if (tagged == 0 || tagged == numbered)
    return numbered;
  list_fail (error, reading->record->starter_line,
             _ ("The starter does not fit the numbers of the moves."));
  return 0;
}

static void
on_arranged (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ParlorGame *game = PARLOR_GAME (source);
  Reading *reading = g_task_get_task_data (task);
  guint line = reading->record->fen.line;
  g_autoptr (GError) error = NULL;
  g_autoptr (MoveList) opening = read_opening (game, result, line, &error);
  guint starter = opening != NULL ? find_starter (reading, opening->moves->len, &error) : 0;

  if (starter == 0) {
    fail (task, error);
    return;
  }
  if (reading->record->fen.text != NULL && strchr (reading->record->fen.text, '/') != NULL)
    reading->n_arranged = opening->moves->len;
  for (guint i = 0; i < opening->moves->len; i++) {
    ListItem move = { g_strdup (move_list_get (opening, i)->text), line };

    g_array_insert_val (reading->list->moves, i, move);
  }
  session_record_play (game, starter, reading->list, MOVE_LIST_FILE, g_task_get_cancellable (task),
                       on_played, g_object_ref (task));
}

/* The text */

static gboolean
read_moves (Reading *reading, ParlorGame *game, GError **error)
{
  Notation notation = typed_move_get_notation (game);

  reading->list = record_read_moves (reading->record, &notation, error);
  return reading->list != NULL &&
         (reading->list->moves->len > 0 || reading->list->result != LIST_RESULT_NONE ||
          reading->record->fen.text != NULL || list_fail (error, 0, _ ("It holds no moves.")));
}

void
session_record_read_nth (ParlorClient *client,
                         ParlorGame *fallback,
                         GBytes *bytes,
                         guint number,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (client, cancellable, callback, data);
  g_autoptr (GError) error = NULL;
  Reading *reading = g_new0 (Reading, 1);
  Record *record =
      record_open (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), number, &error);
  ParlorGame *game =
      record != NULL ? session_record_find_game (client, record, fallback, &reading->remark, &error)
                     : NULL;

  reading->record = record;
  g_task_set_task_data (task, reading, reading_free);
  if (game != NULL && read_moves (reading, game, &error))
    session_record_arrange (game, record->fen.text != NULL ? record->fen.text : "", cancellable,
                            on_arranged, g_object_ref (task));
  else
    fail (task, error);
}

void
session_record_read (ParlorClient *client,
                     ParlorGame *fallback,
                     GBytes *bytes,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  session_record_read_nth (client, fallback, bytes, 0, cancellable, callback, data);
}

SessionRound *
session_record_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
