/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The tags of Portable Game Notation, and a whole record in it. */

#pragma once

#include "record.h"

/* Takes the tags out of the record's body, and into its other fields. */
gboolean pgn_read_tags (Record *record, GError **error);

char *pgn_write (const Record *record, const char *const *moves);
