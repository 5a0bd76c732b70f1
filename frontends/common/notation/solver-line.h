/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A line for a solver: a move list, and perhaps its score or a remark. */

#pragma once

#include "move-list.h"

typedef struct {
  MoveList *list; /* NULL for a blank line or a comment */
  char *word;     /* the list as one word, for the answer */
  int doubtful;   /* a number after it that is its score only if it is the right one; or 0 */
} SolverLine;

gboolean
solver_line_read (SolverLine *line, const char *text, const Notation *notation, GError **error);
/* Refuses a line whose second word may or may not be moves. */
gboolean solver_line_fail (const SolverLine *line, GError **error);
void solver_line_clear (SolverLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolverLine, solver_line_clear)
