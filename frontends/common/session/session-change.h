/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One change that the person asked of a table, which can be sent again. */

#pragma once

#include "session-question.h"

#include <parlor/parlor.h>

typedef enum {
  SESSION_CHANGE_PLAY,
  SESSION_CHANGE_UNDO,
  SESSION_CHANGE_REDO,
  SESSION_CHANGE_RESIGN,
  SESSION_CHANGE_SET_UP,
  SESSION_CHANGE_HOLD_RIVAL,
  SESSION_CHANGE_SET_PUZZLE,
  SESSION_CHANGE_SET_NAMES,
  SESSION_CHANGE_CLEAR_RECORD,
  SESSION_CHANGE_ALLOW_UNDO,
  SESSION_CHANGE_DECLINE_UNDO,
  SESSION_CHANGE_LEAVE,
} SessionChangeKind;

/* It names the revision that the person saw, so it never lands on another position. */
typedef struct {
  SessionChangeKind kind;
  ParlorTable *table;
  gint64 revision;
  guint starter; /* of a set-up, or 0 */
  char *moves;   /* the move to play, or a set-up's move list, or NULL */
  gboolean expects_answer;
  guint strength; /* to hold the rival at, or 0 */
  ParlorPuzzleSource source;
  char *theme; /* or NULL */
  char *names[2];
  gpointer sender; /* for the one who sends it */
} SessionChange;

SessionChange *
session_change_new (SessionChangeKind kind, ParlorTable *table, guint starter, const char *moves);
SessionChange *session_change_ref (SessionChange *self);
void session_change_unref (SessionChange *self);

SessionQuestion session_change_make_question (const SessionChange *self);

/* The opponent's answer was to be expected, so it does not make a change that waited for the
 * person's word stale. */
void session_change_allow_for_answer (SessionChange *self);

void session_change_send (SessionChange *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean session_change_send_finish (SessionChange *self, GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SessionChange, session_change_unref)
