/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs a plugin in this process, and checks each answer. The errors are a FAULT_LAW. */

#pragma once

#include "engine.h"
#include "snapshot.h"

/* rules_load(), and the snapshot of the empty board as each game's member "start". */
GPtrArray *direct_load (const char *path, GError **error);

/* Plays random rounds for a moment, to find a game that the ABI can't express. */
bool direct_try_out (const Rules *rules, GTimeSpan duration, GError **error);

/* As in game.h. */
Snapshot *
direct_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);
Snapshot *
direct_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);
GPtrArray *direct_describe_line (const Snapshot *snapshot, GError **error);
GArray *direct_explain (const Snapshot *snapshot, ParlorMove move, GError **error);
GArray *direct_overlay (const Snapshot *snapshot, GError **error);

/* As in engine.h. */
ParlorMove
direct_choose (Engine *engine, const Snapshot *snapshot, const char *level, Request *request);
bool direct_analyze (
    Engine *engine, const Snapshot *snapshot, Request *request, ValueList *list, GError **error);

/* The snapshot after a move that was chosen, which is checked here. */
Snapshot *direct_play_choice (const Snapshot *snapshot, ParlorMove move, GError **error);
