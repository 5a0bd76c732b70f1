/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The records of Piskvork and of the Gomocup tournaments:
 *
 *   Piskvorky 15x15, 11:11, 0    the board, the players' levels, and who starts, from 0
 *   8,8,120                      column and row from 1 at the top left, and milliseconds
 *   RAPFI.zip                    optionally the names of both players
 *   -1                           optionally how the round ended, in Piskvork's own codes
 *   1,Renju                      from a tournament: 0 for a draw, and the league
 */

#pragma once

#include "record.h"

gboolean psq_is_start (const char *text);

/* Fills the record from its body. Returns the number of rounds, which is 1, or 0 with an error. */
guint psq_open (Record *record, GError **error);
