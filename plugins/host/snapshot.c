/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "snapshot.h"

#include "board.h"

Snapshot *
snapshot_new (const Rules *rules)
{
  Snapshot *snapshot = g_atomic_rc_box_new0 (Snapshot);

  snapshot->rules = rules;
  snapshot->winning_lines = g_array_new (FALSE, TRUE, sizeof (ParlorLine));
  snapshot->forbidden = g_array_new (FALSE, TRUE, sizeof (ParlorRemark));
  for (size_t i = 0; i < G_N_ELEMENTS (snapshot->scores); i++)
    snapshot->scores[i] = g_array_new (FALSE, TRUE, sizeof (ParlorPoints));
  return snapshot;
}

Snapshot *
snapshot_ref (const Snapshot *snapshot)
{
  return g_atomic_rc_box_acquire ((Snapshot *) snapshot);
}

static void
snapshot_clear (gpointer data)
{
  Snapshot *snapshot = data;

  g_free (snapshot->next_blocks);
  g_array_unref (snapshot->winning_lines);
  g_clear_pointer (&snapshot->forbidden, g_array_unref);
  for (size_t i = 0; i < G_N_ELEMENTS (snapshot->scores); i++)
    g_array_unref (snapshot->scores[i]);
}

void
snapshot_unref (Snapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, snapshot_clear);
}

bool
snapshot_is_legal (const Snapshot *snapshot, ParlorMove move)
{
  return move_list_contains (&snapshot->legal, move);
}

ParlorCell
snapshot_get_landing_cell (const Snapshot *snapshot, ParlorMove move)
{
  return board_landing_cell_among (snapshot->rules, snapshot->owners, move);
}
