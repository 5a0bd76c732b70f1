/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the coach or the help puts on a board. Any part may be NULL. */

#pragma once

#include <parlor/parlor.h>

G_BEGIN_DECLS

typedef struct {
  GStrv cells;        /* to point out */
  GPtrArray *reasons; /* of ParlorMark */
  GPtrArray *overlay; /* of ParlorMark */
  GPtrArray *values;  /* of ParlorEvaluation, best first */
} AppAdvice;

/* Makes self a copy of advice, or empty if that is NULL. */
void app_advice_set (AppAdvice *self, const AppAdvice *advice);

/* The value of the move that fills a cell, or NULL. */
ParlorEvaluation *
app_advice_get_value (const AppAdvice *self, ParlorPosition *position, const char *cell);

/* Adds what the advice says about a cell to the cell's spoken name. */
void app_advice_describe_cell (const AppAdvice *self,
                               ParlorGame *game,
                               ParlorPosition *position,
                               const char *cell,
                               gboolean two_player,
                               GString *name);

G_END_DECLS
