/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Remembers each game's last review. Estimates vary a little from one search to the next, and
 * whoever opens a round again expects the same lessons. */

#pragma once

#include "session-round.h"

/* An array of ParlorReviewStep. */
void session_verdicts_keep (const SessionRound *round, GPtrArray *steps);
const GPtrArray *session_verdicts_find (const SessionRound *round);
