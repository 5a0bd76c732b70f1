/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the coach, a review or a help page puts on a board. Any part may be NULL. */

#pragma once

#include <parlor/parlor.h>

typedef struct {
  GStrv cells;        /* to point out */
  GPtrArray *reasons; /* of ParlorMark */
  GPtrArray *overlay; /* of ParlorMark */
  GPtrArray *values;  /* of ParlorEvaluation, best first */
  guint n_numbered;   /* the last moves, whose pieces are numbered from 1 */
} SessionAdvice;

/* Makes self a copy of advice, or empty if that is NULL. */
void session_advice_set (SessionAdvice *self, const SessionAdvice *advice);

static inline gboolean
session_advice_is_empty (const SessionAdvice *self)
{
  return self->cells == NULL && self->reasons == NULL && self->overlay == NULL &&
         self->values == NULL && self->n_numbered == 0;
}

const char *session_advice_get_numbered_cell (const SessionAdvice *self,
                                              ParlorPosition *position,
                                              guint number);

/* Adds what the advice says about a cell to the cell's spoken name. */
void session_advice_describe_cell (const SessionAdvice *self,
                                   ParlorGame *game,
                                   ParlorPosition *position,
                                   const char *cell,
                                   ParlorTable *table,
                                   GString *name);
