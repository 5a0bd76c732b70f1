/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds the round that a command is about: at a table, in its history, or in a file. */

#pragma once

#include "invocation.h"
#include "session-round.h"

/* The one that --file and ROUND name. With neither, it is the table's; but if that must be finished
 * and is not, the newest in its history. */
SessionRound *rounds_find (const Invocation *invocation, gboolean must_be_finished, GError **error);

/* The path may be "-". The number picks one of several rounds, or is 0. */
SessionRound *
rounds_read_file (const Invocation *invocation, const char *path, guint number, GError **error);
/* Puts the file's name before an error's message. */
void rounds_locate_error (GError **error, const char *path);

/* Moves the invocation to a table of the round's game, unless another was asked for. */
gboolean rounds_choose_table (Invocation *invocation, const SessionRound *round, GError **error);

/* Fails for the running round against a friend, which may not be judged or practised. */
gboolean rounds_check_fair (const SessionRound *round, GError **error);
