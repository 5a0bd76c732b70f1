/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "diagrams.h"

#include "session-seat.h"

typedef struct {
  ParlorPosition *position;
  gboolean is_pending;
} Diagram;

struct Diagrams {
  GCancellable *cancellable;
  guint n_pages;
  Diagram pages[];
};

static void
on_described (GObject *game, GAsyncResult *result, gpointer diagram)
{
  if (!session_was_called_off (result))
    *(Diagram *) diagram =
        (Diagram) { parlor_game_describe_finish (PARLOR_GAME (game), result, NULL) };
}

Diagrams *
diagrams_new (ParlorGame *game)
{
  GPtrArray *pages = parlor_game_get_help_pages (game);
  Diagrams *self = g_malloc0 (sizeof *self + pages->len * sizeof *self->pages);

  self->cancellable = g_cancellable_new ();
  self->n_pages = pages->len;
  for (guint i = 0; i < pages->len; i++) {
    const char *moves = parlor_help_page_get_moves (pages->pdata[i]);

    self->pages[i].is_pending = moves != NULL;
    if (moves != NULL)
      parlor_game_describe (game, 1, moves, self->cancellable, on_described, &self->pages[i]);
  }
  return self;
}

void
diagrams_free (Diagrams *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  for (guint i = 0; i < self->n_pages; i++)
    g_clear_pointer (&self->pages[i].position, parlor_position_unref);
  g_free (self);
}

guint
diagrams_count_pending (const Diagrams *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_pages; i++)
    count += self->pages[i].is_pending;
  return count;
}

ParlorPosition *
diagrams_get (const Diagrams *self, guint page)
{
  return page < self->n_pages ? self->pages[page].position : NULL;
}
