/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A table's state as a row of the saves, and back. */

#pragma once

#include "table/table-state.h"

void table_save_pack (const TableState *state, SavedTable *saved);
/* For an attempt that has just been decided, or is being left. */
void table_save_pack_attempt (const TableState *state, SavedAttempt *saved);

/* Takes over what belongs to the table rather than to its round. This runs no plugin code. */
void table_save_unpack_record (TableState *state, const SavedTable *saved);

/* Replays the round through the plugin. On failure the state is as it was. */
bool table_save_unpack_round (TableState *state, const SavedTable *saved, GError **error);

/* Works out the statistics and the rating from the history, for a table whose own row was lost to
 * damage. */
bool table_save_recount (TableState *state, Store *store, const char *name, GError **error);
