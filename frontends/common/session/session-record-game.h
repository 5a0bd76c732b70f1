/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which game a record is of. */

#pragma once

#include "record.h"

#include <parlor/parlor.h>

/* The one that it names; else the fallback, or for SGF and PSQ the first with its board. If that
 * is in place of rules that it names, a remark says so. */
ParlorGame *session_record_find_game (ParlorClient *client,
                                      const Record *record,
                                      ParlorGame *fallback,
                                      char **remark,
                                      GError **error);

/* Whether the board is plain: without gravity, layers or blocks. */
gboolean session_record_has_plain_board (ParlorGame *game);

/* The game of the same family that plays the rule which Gomocup gives this number; or NULL. A game
 * claims rule 4 by the alias "gomocup4". Rule 0, the plain one, also suits a family that claims
 * none. */
ParlorGame *session_record_find_rule (ParlorClient *client, ParlorGame *game, gint64 rule);
