/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-advice.h"

#include "wording.h"

#include <glib/gi18n-lib.h>

static GPtrArray *
ref_or_null (GPtrArray *array)
{
  return array != NULL ? g_ptr_array_ref (array) : NULL;
}

void
session_advice_set (SessionAdvice *self, const SessionAdvice *advice)
{
  SessionAdvice copy = { 0 };

  if (advice != NULL)
    copy = (SessionAdvice) { g_strdupv (advice->cells), ref_or_null (advice->reasons),
                             ref_or_null (advice->overlay), ref_or_null (advice->values),
                             advice->n_numbered };

  g_clear_pointer (&self->cells, g_strfreev);
  g_clear_pointer (&self->reasons, g_ptr_array_unref);
  g_clear_pointer (&self->overlay, g_ptr_array_unref);
  g_clear_pointer (&self->values, g_ptr_array_unref);
  *self = copy;
}

const char *
session_advice_get_numbered_cell (const SessionAdvice *self, ParlorPosition *position, guint number)
{
  guint n_moves = parlor_position_get_n_moves (position);

  /* A board may be a move behind its advice. */
  if (self->n_numbered > n_moves)
    return "";
  return parlor_position_get_move_cells (position)[n_moves - self->n_numbered + number - 1];
}

/* The value of the move that fills a cell, or NULL. */
static ParlorEvaluation *
find_value (const SessionAdvice *self, ParlorPosition *position, const char *cell)
{
  const char *move = parlor_position_get_move_for_cell (position, cell);

  for (guint i = 0; move != NULL && self->values != NULL && i < self->values->len; i++)
    if (g_str_equal (parlor_evaluation_get_move (self->values->pdata[i]), move))
      return self->values->pdata[i];
  return NULL;
}

void
session_advice_describe_cell (const SessionAdvice *self,
                              ParlorGame *game,
                              ParlorPosition *position,
                              const char *cell,
                              ParlorTable *table,
                              GString *name)
{
  ParlorEvaluation *value = find_value (self, position, cell);
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();

  for (guint i = 1; i <= self->n_numbered; i++) {
    if (g_str_equal (cell, session_advice_get_numbered_cell (self, position, i))) {
      g_autofree char *text = g_strdup_printf (C_ ("cell", "numbered %u"), i);

      wording_append (name, "; ", text);
    }
  }

  if (value != NULL) {
    g_autofree char *text = wording_evaluation (game, value);

    wording_append (name, "; ", text);
  }

  for (guint i = 0; self->overlay != NULL && i < self->overlay->len; i++) {
    ParlorMark *mark = self->overlay->pdata[i];

    if (parlor_mark_get_shape (mark) != PARLOR_SHAPE_LINE && parlor_mark_get_text (mark) != NULL &&
        g_strv_contains (parlor_mark_get_cells (mark), cell))
      g_ptr_array_add (marks, mark);
  }
  if (marks->len > 0) {
    g_autofree char *text = wording_overlay (marks, table);

    wording_append (name, "; ", text);
  }
}
