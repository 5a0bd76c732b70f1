/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds games and tables, by their place or by their names as people type them. */

#pragma once

#include <parlor/parlor.h>

/* An item of one of the client's lists, which keeps it alive; NULL past the end. */
gpointer lookup_item (GListModel *list, guint index);

/* NULL unless the name is that of a game alone. */
ParlorGame *lookup_game (ParlorClient *client, const char *typed);

/* GAME/LEVEL; or GAME, for its table last played; or LEVEL, a size or both, in place of those of
 * the table near. Case, width and punctuation don't matter, and titles and aliases work as well as
 * ids. */
ParlorTable *
lookup_table (ParlorClient *client, const char *name, ParlorTable *near, GError **error);

/* Whether such a name gives a level, and not only a game or a size. */
gboolean lookup_names_level (ParlorClient *client, const char *name, ParlorTable *near);

/* The table of the next or the previous level, in a ring. */
ParlorTable *lookup_neighbor (ParlorTable *table, int step);

/* The id of a theme of puzzles, from its id or its title. */
const char *lookup_theme (ParlorGame *game, const char *typed, GError **error);

/* The tables that a list shows of a family: those of its game last played, and any other in use. */
GPtrArray *lookup_list_tables (ParlorClient *client, ParlorGame *head);
/* The line after them, which names the family's other games; or NULL. */
char *lookup_word_variants (ParlorClient *client, ParlorGame *head);
