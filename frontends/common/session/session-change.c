/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-change.h"

#include "wording-friend.h"

#include <glib/gi18n-lib.h>

SessionChange *
session_change_new (SessionChangeKind kind, ParlorTable *table, guint starter, const char *moves)
{
  SessionChange *self = g_rc_box_new (SessionChange);
  gboolean expects_answer =
      parlor_table_get_thinking (table) ||
      (parlor_table_get_friend (table) != NULL && parlor_table_get_to_move (table) == 2);

  *self = (SessionChange) { kind,    g_object_ref (table), parlor_table_get_revision (table),
                            starter, g_strdup (moves),     expects_answer };
  return self;
}

SessionChange *
session_change_ref (SessionChange *self)
{
  return g_rc_box_acquire (self);
}

static void
session_change_clear (gpointer data)
{
  SessionChange *self = data;

  g_object_unref (self->table);
  g_free (self->moves);
  g_free (self->theme);
  g_free (self->names[0]);
  g_free (self->names[1]);
}

void
session_change_unref (SessionChange *self)
{
  g_rc_box_release_full (self, session_change_clear);
}

static SessionQuestion
ask_to_set_up (const SessionChange *self)
{
  ParlorCost cost = parlor_table_get_cost (self->table, PARLOR_ACTION_NEW_ROUND);
  g_autofree char *of_practice = self->moves != NULL ? wording_practice_cost (self->table) : NULL;
  GString *text = g_string_new (
      self->moves != NULL ? of_practice : wording_cost (self->table, PARLOR_ACTION_NEW_ROUND));
  SessionQuestion question = { _ ("Start a New Round?"), NULL, _ ("_Start") };

  if (cost == PARLOR_COST_FAILED) {
    question.heading = _ ("Give Up This Puzzle?");
  } else if (self->moves != NULL) {
    question.heading = _ ("Start a Practice Round?");
  } else if (self->starter == 2 &&
             parlor_table_get_occupant (self->table, 2) == PARLOR_OCCUPANT_COMPUTER) {
    question.heading = _ ("Let the Computer Start?");
    wording_append (text, " ", wording_cost (self->table, PARLOR_ACTION_SECOND_STARTS));
  }

  question.is_destructive = cost != PARLOR_COST_NONE;
  question.hides_loss = cost == PARLOR_COST_LOSS || cost == PARLOR_COST_FAILED;
  if (cost == PARLOR_COST_FAILED)
    question.verb = _ ("_Give Up");
  else if (question.is_destructive)
    question.verb = question.hides_loss ? _ ("_Resign") : _ ("_Discard");
  question.cost = g_string_free (text, text->len == 0);
  return question;
}

SessionQuestion
session_change_make_question (const SessionChange *self)
{
  switch (self->kind) {
  case SESSION_CHANGE_UNDO:
    return (SessionQuestion) { _ ("Take Back the Move?"),
                               g_strdup (wording_cost (self->table, PARLOR_ACTION_UNDO)),
                               _ ("_Undo"),
                               .is_asked_once =
                                   parlor_table_get_cost (self->table, PARLOR_ACTION_UNDO) ==
                                   PARLOR_COST_ASSISTED };
  case SESSION_CHANGE_RESIGN:
    if (parlor_table_get_puzzle (self->table) != NULL)
      return (SessionQuestion) { _ ("Give Up This Puzzle?"),
                                 g_strdup (wording_cost (self->table, PARLOR_ACTION_RESIGN)),
                                 _ ("_Give Up"), TRUE };
    return (SessionQuestion) { _ ("Resign This Round?"),
                               g_strdup (wording_cost (self->table, PARLOR_ACTION_RESIGN)),
                               _ ("_Resign"), TRUE };
  case SESSION_CHANGE_SET_UP:
  case SESSION_CHANGE_HOLD_RIVAL:
  case SESSION_CHANGE_SET_PUZZLE:
    return ask_to_set_up (self);
  case SESSION_CHANGE_CLEAR_RECORD:
    return (SessionQuestion) { _ ("Clear This Record?"), wording_clear_cost (self->table),
                               _ ("C_lear"), TRUE };
  case SESSION_CHANGE_LEAVE:
    return (SessionQuestion) { _ ("Leave This Table?"), wording_leave_cost (self->table),
                               _ ("_Leave"), TRUE, parlor_table_get_at_stake (self->table) };
  default:
    return (SessionQuestion) { NULL };
  }
}

void
session_change_allow_for_answer (SessionChange *self)
{
  if (self->expects_answer && parlor_table_get_revision (self->table) == self->revision + 1)
    self->revision++;
}

void
session_change_send (SessionChange *self, GAsyncReadyCallback callback, gpointer user_data)
{
  switch (self->kind) {
  case SESSION_CHANGE_PLAY:
    parlor_table_play_at (self->table, self->revision, self->moves, NULL, callback, user_data);
    break;
  case SESSION_CHANGE_UNDO:
    parlor_table_undo_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case SESSION_CHANGE_REDO:
    parlor_table_redo_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case SESSION_CHANGE_RESIGN:
    parlor_table_resign_at (self->table, self->revision, NULL, callback, user_data);
    break;
  case SESSION_CHANGE_SET_UP:
    parlor_table_set_up_at (self->table, self->revision, self->starter, self->moves, NULL, callback,
                            user_data);
    break;
  case SESSION_CHANGE_HOLD_RIVAL:
    parlor_table_hold_rival (self->table, self->revision, self->strength, NULL, callback,
                             user_data);
    break;
  case SESSION_CHANGE_SET_PUZZLE:
    parlor_table_set_puzzle (self->table, self->revision, self->source, self->theme, NULL, NULL,
                             callback, user_data);
    break;
  case SESSION_CHANGE_SET_NAMES:
    parlor_table_set_names (self->table, self->names[0], self->names[1], NULL, callback, user_data);
    break;
  case SESSION_CHANGE_CLEAR_RECORD:
    parlor_table_clear_record (self->table, NULL, callback, user_data);
    break;
  case SESSION_CHANGE_ALLOW_UNDO:
  case SESSION_CHANGE_DECLINE_UNDO:
    parlor_table_answer_undo (self->table, self->kind == SESSION_CHANGE_ALLOW_UNDO, NULL, callback,
                              user_data);
    break;
  case SESSION_CHANGE_LEAVE:
    parlor_table_leave (self->table, NULL, callback, user_data);
    break;
  }
}

gboolean
session_change_send_finish (SessionChange *self, GAsyncResult *result, GError **error)
{
  g_autofree char *answer = NULL;

  switch (self->kind) {
  case SESSION_CHANGE_PLAY:
    answer = parlor_table_play_at_finish (self->table, result, error);
    return answer != NULL;
  case SESSION_CHANGE_UNDO:
    return parlor_table_undo_at_finish (self->table, result, error);
  case SESSION_CHANGE_REDO:
    return parlor_table_redo_at_finish (self->table, result, error);
  case SESSION_CHANGE_RESIGN:
    return parlor_table_resign_at_finish (self->table, result, error);
  case SESSION_CHANGE_SET_UP:
    return parlor_table_set_up_at_finish (self->table, result, error);
  case SESSION_CHANGE_HOLD_RIVAL:
    return parlor_table_hold_rival_finish (self->table, result, error);
  case SESSION_CHANGE_SET_PUZZLE:
    return parlor_table_set_puzzle_finish (self->table, result, error);
  case SESSION_CHANGE_SET_NAMES:
    return parlor_table_set_names_finish (self->table, result, error);
  case SESSION_CHANGE_CLEAR_RECORD:
    return parlor_table_clear_record_finish (self->table, result, error);
  case SESSION_CHANGE_ALLOW_UNDO:
  case SESSION_CHANGE_DECLINE_UNDO:
    return parlor_table_answer_undo_finish (self->table, result, error);
  case SESSION_CHANGE_LEAVE:
    return parlor_table_leave_finish (self->table, result, error);
  }
  g_assert_not_reached ();
}
