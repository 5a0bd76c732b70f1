/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rounds as text, to copy, paste, save and open. */

#pragma once

#include "session-round.h"

/* Reads any record or move list, finished or not, and has the service check it against the rules.
 * It touches no table. A record that names no game is one of the fallback. */
void session_record_read (ParlorClient *client,
                          ParlorGame *fallback,
                          GBytes *bytes,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);
void session_record_read_file (ParlorClient *client,
                               ParlorGame *fallback,
                               GFile *file,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer data);
/* For one of several rounds, counted from 1. With 0 there must be only one. */
void session_record_read_nth (ParlorClient *client,
                              ParlorGame *fallback,
                              GBytes *bytes,
                              guint number,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
/* Finishes any of them. An error's message is translated and fit to show, but is not markup. */
SessionRound *session_record_read_finish (GAsyncResult *result, GError **error);

/* In PGN. */
char *session_record_write (const SessionRound *round);
/* Fails unless the game has a plain board. */
char *session_record_write_sgf (const SessionRound *round, GError **error);
/* In SGF if the file's name ends in .sgf, and else in PGN. */
char *session_record_write_for_file (const SessionRound *round, const char *name, GError **error);
/* What a record calls a player, in every locale; NULL where nobody knows. */
char *session_record_name_player (const SessionRound *round, guint player);
/* A name for the file, such as "four-in-a-row-2026-12-29.pgn". */
char *session_record_name_file (const SessionRound *round);
