/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's one way to a game: describe this move list, explain this move, search here. Each
 * question is a move list and each answer plain data, and every answer is checked. The service
 * calls no other code that runs a plugin. Any thread may ask. */

#pragma once

#include "engine.h"
#include "snapshot.h"

/* The plugin's answer breaks a law of the ABI. The message names its file and the law. */
#define GAME_ERROR (game_error_quark ())

GQuark game_error_quark (void);

/* rules_load(), and the snapshot of the empty board as each game's member "start". */
GPtrArray *game_load (const char *path, GError **error);

/* Plays the moves for as long as they are legal; the snapshot has those that were. */
Snapshot *
game_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);

/* Arrays of ParlorRemark. The move must be legal. A finished round has no overlay. */
GArray *game_explain (const Snapshot *snapshot, ParlorMove move, GError **error);
GArray *game_overlay (const Snapshot *snapshot, GError **error);

/* As in engine.h. A move that is not legal is replaced by one that is, with a warning, so that a
 * round is never stuck on the computer's turn. */
ParlorMove
game_choose (Engine *engine, const Snapshot *snapshot, const char *level, Request *request);
bool game_analyze (
    Engine *engine, const Snapshot *snapshot, Request *request, ValueList *list, GError **error);
