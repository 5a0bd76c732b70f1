/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays a move list, with the service as the judge of the rules. */

#pragma once

#include "move-list.h"

#include <parlor/parlor.h>

/* The list must last until the callback. */
void session_record_play (ParlorGame *game,
                          guint starter,
                          const MoveList *list,
                          MoveListSource source,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);
/* The position after the list. An error names the first move that can't be played, and why. */
ParlorPosition *session_record_play_finish (GAsyncResult *result, GError **error);

/* Whether the service refused a move itself, so that wording_refusal() can say why. */
gboolean session_record_is_refusal (const GError *error);
