/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Suggests an order in which a board's pieces could have been played. Only the service can tell
 * whether it is legal. */

#pragma once

#include "fen.h"

#include <parlor/parlor.h>

/* A move list, or NULL if none was found. The start is the position before the first move. */
char *session_record_plan (ParlorGame *game, ParlorPosition *start, const Fen *fen);
