/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The laws that a plugin's answers are held to. Whatever passes is safe to read. */

#pragma once

#include "engine.h"
#include "fault.h"
#include "review.h"

#define MAX_REMARKS 128

/* For what the host itself sees to, and so only a stray write could make untrue. */
bool verify_intact (bool holds, GError **error);

/* How a round stands after so many moves, and what may be played. */
bool verify_turn (
    const Rules *rules, size_t ply, ParlorResult result, const MoveList *legal, GError **error);

/* It must have played the moves for as long as they were legal. */
bool
verify_snapshot (const Snapshot *snapshot, const ParlorMove *moves, size_t n_moves, GError **error);

/* It must have played them all, since they were legal before. */
bool verify_replay (const Snapshot *snapshot, size_t n_moves, GError **error);

bool verify_remarks (const Rules *rules, const ParlorRemark *remarks, size_t count, GError **error);

/* What teach() made of the lesson that it was asked about. */
bool verify_proof (const ParlorLesson *asked, ParlorVariation proof, GError **error);

/* The moves are those that may have a value. */
bool verify_values (const MoveList *moves, const ParlorValue *values, size_t count, GError **error);

/* Its values and remarks are verified by themselves. */
bool verify_step (const Rules *rules, const ReviewStep *step, GError **error);
