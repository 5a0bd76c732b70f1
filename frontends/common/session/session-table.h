/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What can be told of a table without a seat at it. */

#pragma once

#include <parlor/parlor.h>

gboolean session_is_forbidden (ParlorTable *table, ParlorAction action);
/* Whether its round or puzzle is over. At a vacant table nobody is to move, yet it may not be. */
gboolean session_is_over (ParlorTable *table);
/* Whether a move list can be set up there, or a starter chosen. */
gboolean session_takes_practice (ParlorTable *table);
/* Whether it has a puzzle, in which the last move was wrong. */
gboolean session_has_gone_wrong (ParlorTable *table);

/* Whether it is a remote table with a friend linked to it; and whether it is one without. */
gboolean session_is_linked (ParlorTable *table);
gboolean session_is_vacant (ParlorTable *table);
/* Whether it is for the friend to join, move, answer or come back, and nothing stops them. */
gboolean session_awaits_friend (ParlorTable *table);

/* The tables of every kind: of one game, or with NULL of all. The client keeps them alive. */
GPtrArray *session_list_tables (ParlorClient *client, ParlorGame *only);
/* The next or the previous of all the tables of its game; NULL past either end. */
ParlorTable *session_find_next_table (ParlorTable *table, int step);
