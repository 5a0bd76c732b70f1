/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Answers queries, and reaches the game service only when one is about a game. */

#pragma once

#include "idle.h"
#include "row.h"

typedef struct Finder Finder;

/* The rows are the finder's, and last until the function returns. It may be called at once. */
typedef void (*FinderFunc) (GPtrArray *rows, gpointer data);

/* It holds the program while it works. Once reached, the service stays up until the program leaves,
 * so on_unused tells when only unrelated queries have come for the program's idle time. */
Finder *finder_new (GDBusConnection *connection, Idle *program, IdleFunc on_unused, gpointer data);
void finder_free (Finder *self);

/* Finds the rows for a query, best first. */
void finder_search (Finder *self, const char *text, FinderFunc callback, gpointer data);

/* Finds one row for each id: NULL where it names none. */
void finder_look_up (Finder *self, const char *const *ids, FinderFunc callback, gpointer data);

/* The client that the rows belong to, while a FinderFunc with rows runs. */
ParlorClient *finder_get_client (Finder *self);
