/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All that a game has to say about one move list. It is checked, never changes, and can be shared
 * between threads; reading it runs no plugin code. */

#pragma once

#include "rules.h"

struct Snapshot {
  const Rules *rules;
  MoveList moves;
  ParlorCell move_cells[PARLOR_MAX_CELLS]; /* that each of them filled */
  ParlorResult result;
  MoveList legal;
  uint8_t owners[PARLOR_MAX_CELLS];        /* a ParlorSide for each cell */
  uint8_t block_results[PARLOR_MAX_CELLS]; /* a ParlorResult for each block */
  uint8_t *next_blocks;  /* for each legal move and block: whether the reply may go there */
  GArray *winning_lines; /* of ParlorLine */
  GArray *forbidden;     /* of ParlorRemark, each with one cell and why it can't be played */
  GArray *scores[2];     /* of ParlorPoints, for each side; empty where it can't win or score */
};

Snapshot *snapshot_new (const Rules *rules);
Snapshot *snapshot_ref (const Snapshot *snapshot);
void snapshot_unref (Snapshot *snapshot);

bool snapshot_is_legal (const Snapshot *snapshot, ParlorMove move);

/* The cell that a move fills. For a full column that is its top cell. */
ParlorCell snapshot_get_landing_cell (const Snapshot *snapshot, ParlorMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapshot, snapshot_unref)
