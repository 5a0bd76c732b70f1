/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Portable Game Notation: tags, then a move list that may have comments and variations. */

#pragma once

#include "record.h"

/* Fills the record from one round of its body, counted from 1, and blanks out all of the body but
 * that round's move list. Returns how many rounds there are, or 0 with an error. */
guint pgn_open (Record *record, guint number, GError **error);

char *pgn_write (const Record *record, const char *const *moves);
