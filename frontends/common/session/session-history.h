/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A table's finished rounds, newest first, read a page at a time and again whenever they change.
 * It emits "grown" with the index of the first new round, which is 0 when the list starts anew. */

#pragma once

#include "session-seat.h"

#define SESSION_TYPE_HISTORY (session_history_get_type ())
G_DECLARE_FINAL_TYPE (SessionHistory, session_history, SESSION, HISTORY, GObject)

/* Errors are the seat's to tell. */
SessionHistory *session_history_new (SessionSeat *seat, ParlorTable *table);

/* An array of ParlorRound; NULL until the first page has come. */
GPtrArray *session_history_get_rounds (SessionHistory *self);

gboolean session_history_is_reading (SessionHistory *self);
gboolean session_history_has_more (SessionHistory *self);
void session_history_read_more (SessionHistory *self);
