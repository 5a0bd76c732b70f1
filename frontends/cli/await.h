/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Waits for what has no blocking form. */

#pragma once

#include "session-link.h"

/* A callback, whose data is the address of a GAsyncResult pointer that starts as NULL. */
void await_keep (GObject *source, GAsyncResult *result, gpointer place);

/* Runs the main loop until the result is in its place, and returns it. */
GAsyncResult *await_result (GAsyncResult *const *place);

/* Runs it until the link has done its errand, and fails if that did. */
gboolean await_link (SessionSeat *seat, SessionLink *link, GError **error);

/* Runs it while the table waits for its friend, for at most so many seconds unless that is 0. It
 * fails where there is no friend to wait for. */
gboolean await_friend (ParlorClient *client, ParlorTable *table, guint seconds, GError **error);
