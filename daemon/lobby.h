/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every table, the saves behind them, and which one is current. */

#pragma once

#include "catalog/catalog.h"
#include "learning/progress.h"
#include "learning/reviewer.h"

typedef struct Lobby Lobby;

/* Told of each game while its tables are there. */
typedef struct {
  void (*game_added) (const Rules *rules, gpointer user_data);
  void (*game_leaving) (const Rules *rules, gpointer user_data);
} LobbyObserver;

/* The catalog must outlive it. It has not read the saves yet. */
Lobby *lobby_new (Catalog *catalog, const char *folder);
void lobby_free (Lobby *lobby);

/* Sets up and clears away tables as the catalog's games come and go. It costs next to nothing
 * otherwise. True if the catalog has changed. The observer may be NULL. */
bool lobby_follow_catalog (Lobby *lobby, const LobbyObserver *observer, gpointer user_data);

/* Leaves a notice of each faulty plugin, once, and takes in any that a table has left. */
void lobby_update_notices (Lobby *lobby);

Catalog *lobby_get_catalog (const Lobby *lobby);
/* Of Table. */
const GPtrArray *lobby_get_tables (const Lobby *lobby);
/* NULL if the game has no such table. */
Table *lobby_find_table (const Lobby *lobby, const Rules *rules, const char *level);

Reviewer *lobby_get_reviewer (const Lobby *lobby);
/* See progress_read(). */
bool lobby_read_progress (Lobby *lobby, const Rules *rules, Progress *progress, GError **error);

/* NULL if there is no game. */
Table *lobby_get_current (const Lobby *lobby);
StoreStatus lobby_get_store_status (const Lobby *lobby);
bool lobby_has_unsaved_answer (const Lobby *lobby);
/* Of SavedNotice. */
const GArray *lobby_get_notices (const Lobby *lobby);

/* Opens and reads the saves where that has yet to succeed, or another program has changed them,
 * waiting so long for their lock. It costs next to nothing otherwise. True if it had something to
 * do. */
bool lobby_refresh (Lobby *lobby, GTimeSpan patience);

/* Whether anything that was heard of calls for a refresh. It does not look for itself. */
bool lobby_may_be_stale (const Lobby *lobby);

/* The paths are absolute. A restore returns the path at which it keeps what it replaced. */
bool lobby_back_up (Lobby *lobby, const char *path, GError **error);
char *lobby_restore (Lobby *lobby, const char *path, GError **error);

bool lobby_select (Lobby *lobby, Table *table, GError **error);
bool lobby_dismiss (Lobby *lobby, uint64_t notice, GError **error);

/* Stops the computer at every table, and leaves the saves to the next service. */
void lobby_close (Lobby *lobby);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lobby, lobby_free)
