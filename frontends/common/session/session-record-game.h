/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which game a record is of. */

#pragma once

#include "record.h"

#include <parlor/parlor.h>

/* The one that it names; else the fallback, or for SGF the first with its board. */
ParlorGame *session_record_find_game (ParlorClient *client,
                                      const Record *record,
                                      ParlorGame *fallback,
                                      GError **error);

/* Whether the board is plain: without gravity, layers or blocks. */
gboolean session_record_suits_sgf (ParlorGame *game);
