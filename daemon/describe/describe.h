/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the service knows, in the shapes that the interface XML gives it. Every GVariant returned
 * is floating. */

#pragma once

#include "catalog/catalog.h"
#include "describe/fields.h"
#include "learning/progress.h"
#include "notation.h"
#include "remote/courier-api.h"
#include "review.h"
#include "table/table.h"

/* describe-names.c: the small parts */

/* NULL is the empty string. A word is one of a bounded set, such as a cell's name or a plugin's
 * constant; it is made once and shared, so it is not floating. */
GVariant *describe_word (const char *word);
/* An empty a{sv}, shared likewise. */
GVariant *describe_nothing (void);
/* Sinks a value and packs it into bytes, which take a tenth of the memory of its parts. */
GVariant *describe_flatten (GVariant *value);
/* Where a table, which starts as NULL, keeps a key's value for good. The caller fills the place if
 * it is still NULL. */
GVariant **describe_find_shared (GHashTable **shared, GBytes *key);
GVariant *describe_string (const char *text);
GVariant *describe_message (const ParlorMessage *message);
GVariant *describe_phrase (const ParlorPhrase *phrase);
GVariant *describe_moves (const Rules *rules, const ParlorMove *moves, size_t n_moves);
GVariant *describe_cells (const Rules *rules, const ParlorCell *cells, size_t n_cells);
/* The same for an empty board's legal cells. The value is shared, and is never freed. */
GVariant *describe_free_cells (const Rules *rules, const ParlorCell *cells, size_t n_cells);
/* The lines are an array of ParlorLine. */
GVariant *describe_lines (const Rules *rules, const GArray *lines);

/* Front ends count cells and blocks from the top left of each layer, and plugins from the bottom
 * left. These turn either number into the other. */
ParlorCell describe_flip_cell (const Rules *rules, unsigned cell);
unsigned describe_flip_block (const Rules *rules, unsigned block);

/* describe-game.c */

Fields *describe_game (const Rules *rules);

/* describe-plugins.c */

GVariant *describe_plugins (const Catalog *catalog);

/* describe-round.c */

Fields *describe_round (const Round *round);
/* With nobody to move, although it may not be over. */
Fields *describe_halted_round (const Round *round);
/* The round before its first move and after each. It may fail with a FAULT. */
GVariant *describe_line (const Round *round, GError **error);

/* describe-table.c */

/* What never changes, and what does. */
Fields *describe_table (const Table *table);
Fields *describe_table_state (const TableState *state);
/* The rounds are an array of SavedRound. */
GVariant *describe_history (const GArray *rounds);

/* describe-friend.c */

GVariant *describe_friend (const TableState *state);
/* Of DISPATCH_TYPE, for parlor-link. */
GVariant *describe_dispatch (const TableState *state);

/* describe-advice.c */

GVariant *describe_values (const Rules *rules, const ParlorValue *values, size_t n_values);
/* The remarks are an array of ParlorRemark. */
GVariant *describe_remarks (const Round *round, const GArray *remarks);
/* The index is that of its move. */
GVariant *describe_step (const Round *round, size_t index, const ReviewStep *step);
/* The steps are an array of ReviewStep, for the last moves of the round. */
GVariant *describe_review (const Round *round, const GPtrArray *steps);

/* describe-learning.c. The collection may be NULL. */

GVariant *describe_puzzle (const TableState *state);
GVariant *describe_themes (const Rules *rules, const Collection *collection);
GVariant *
describe_progress (const Progress *progress, const Collection *collection, unsigned n_unreviewed);
