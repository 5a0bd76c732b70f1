/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Questions a built plugin in the words that people use. */

#pragma once

#include "engine.h"
#include "test-kit.h"

/* The plugin that the program's first argument names, after probe_init(). */
extern const ParlorPlugin *plugin;

/* Also starts GTest. */
void probe_init (int *argc, char ***argv);

/* Turns to another game of the same file. */
void probe_select (const char *id);

Position probe_position (const char *moves);
ParlorCell probe_cell (const char *name);
/* The names of the legal moves, separated by spaces. */
char *probe_legal_moves (const char *moves);
char *probe_winning_cells (const char *moves);
const ParlorPage *probe_page (const char *title);

/* Every move that the level makes with any of the seeds from 1 to n_seeds, sorted by cell. */
char *probe_choices (const char *moves, const char *level, uint64_t work_limit, unsigned n_seeds);

ValueList probe_analyze (const void *position, const ParlorRequest *request);
/* What an analysis with this much work says of one move. */
ParlorValue probe_value (const char *moves, const char *move, uint64_t work_limit);

/* Each remark that has a text, as "id:cell,cell", with "!" before the id of a warning. */
char *probe_explain (const char *moves, const char *move);
char *probe_overlay (const char *moves);

/* A position from a round of the level against itself, or of random moves for NULL, which is
 * undecided and the first of that round to satisfy is_wanted. */
Position probe_find_position (const char *level, bool (*is_wanted) (const void *), Random *random);

/* Fails unless each value is true of a position that plain minimax can search to the end in
 * max_plies. Unless the request has a limit, each must also be proved. Counts them by proof. */
void probe_check_analysis (const void *position,
                           const ParlorRequest *request,
                           unsigned max_plies,
                           unsigned counts[PARLOR_PROVED_DRAW + 1]);

/* Fails unless the text, which this frees, is as expected. */
#define assert_text(text, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = (text);                                                              \
    g_assert_cmpstr (actual, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END
