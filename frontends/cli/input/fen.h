/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a position that is given as a board, the way match runners keep their openings. */

#pragma once

#include <parlor/parlor.h>

/* The fields are the rows, such as "3/1x1/o2", then any of: the side to move, the cell of the last
 * move, and counters, which are skipped. Errors are for programs, and are not translated. */
ParlorPosition *fen_read (ParlorGame *game, const char *const *fields, GError **error);
