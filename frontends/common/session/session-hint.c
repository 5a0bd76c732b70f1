/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-hint.h"

#include "wording.h"

#include <glib/gi18n-lib.h>

#define N_CANDIDATES 3

void
session_hint_clear (SessionHint *self)
{
  g_clear_pointer (&self->position, parlor_position_unref);
  g_clear_pointer (&self->move, g_free);
  g_clear_pointer (&self->reasons, g_ptr_array_unref);
  self->step = SESSION_HINT_NONE;
}

void
session_hint_go_further (SessionHint *self, ParlorPosition *position, gboolean skips_steps)
{
  guint n_moves = g_strv_length ((GStrv) parlor_position_get_legal_moves (position));

  g_clear_pointer (&self->position, parlor_position_unref);
  self->position = parlor_position_ref (position);
  self->step = MIN (self->step + 1, SESSION_HINT_MOVE);
  if (skips_steps || n_moves == 1 || (n_moves <= N_CANDIDATES && self->step == SESSION_HINT_PLACE))
    self->step = SESSION_HINT_MOVE;
}

/* Neighbours among the legal moves. The hint's place among them must not give it away. */
static const char *const *
find_candidates (const SessionHint *self)
{
  const char *const *moves = parlor_position_get_legal_moves (self->position);
  int last = (int) g_strv_length ((GStrv) moves) - N_CANDIDATES;
  int first = -(int) ((g_str_hash (self->move) + parlor_position_get_n_moves (self->position) / 2) %
                      N_CANDIDATES);

  for (const char *const *move = moves; *move != NULL && !g_str_equal (*move, self->move); move++)
    first++;
  return moves + CLAMP (first, 0, last);
}

void
session_hint_advise (const SessionHint *self, SessionAdvice *advice)
{
  g_clear_pointer (&advice->cells, g_strfreev);
  g_clear_pointer (&advice->reasons, g_ptr_array_unref);
  if (self->reasons == NULL || self->step == SESSION_HINT_CLUE)
    return;

  advice->cells = g_new0 (char *, N_CANDIDATES + 1);
  if (self->step == SESSION_HINT_MOVE) {
    advice->cells[0] = g_strdup (parlor_position_get_cell_for_move (self->position, self->move));
    advice->reasons = wording_pick_reason (self->reasons, FALSE);
    return;
  }
  for (guint i = 0; i < N_CANDIDATES; i++)
    advice->cells[i] =
        g_strdup (parlor_position_get_cell_for_move (self->position, find_candidates (self)[i]));
}

static char *
word_place (const SessionHint *self, ParlorGame *game)
{
  g_auto (GStrv) names = g_new0 (char *, N_CANDIDATES + 1);

  for (guint i = 0; i < N_CANDIDATES; i++)
    names[i] = wording_move_name (game, find_candidates (self)[i]);

  g_autofree char *choices = wording_choices ((const char *const *) names);
  /* Translators: %s lists moves, such as "a1, b1 or c1". */
  return g_strdup_printf (_ ("It is %s. Ask again for the move."), choices);
}

char *
session_hint_word (const SessionHint *self, ParlorGame *game)
{
  if (self->reasons == NULL)
    return g_strdup (_ ("Looking for a good move…"));
  if (self->step == SESSION_HINT_MOVE)
    return wording_hint (game, self->move, self->reasons);

  g_autoptr (GPtrArray) reason = wording_pick_reason (self->reasons, FALSE);
  const char *clue = reason->len > 0 ? parlor_mark_get_clue (reason->pdata[0]) : NULL;
  g_autofree char *more = self->step == SESSION_HINT_PLACE ? word_place (self, game)
                                                           : g_strdup (_ ("Ask again for more."));

  return g_strjoin (
      " ",
      clue != NULL ? clue
                   : _ ("Look for a move that builds your own lines and blocks your opponent’s."),
      more, NULL);
}
