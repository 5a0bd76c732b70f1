/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service knows a position only by its moves. This finds some that lead to a board. */

#pragma once

#include "fen.h"

#include <parlor/parlor.h>

/* The text is a board as fen_read() takes it, or without a slash a move list. */
void session_record_arrange (ParlorGame *game,
                             const char *text,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
/* The same for a board that has been read, which it takes over. */
void session_record_arrange_board (ParlorGame *game,
                                   Fen *board,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
/* A move list, which is legal if the text was a board. Errors in a board are not translated. */
char *session_record_arrange_finish (GAsyncResult *result, GError **error);
