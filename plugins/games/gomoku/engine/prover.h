/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns the search's claims into proofs. The search only suggests the winner's moves. Every legal
 * answer is then refuted, and what is remembered is filed under the whole position. */

#pragma once

#include "kit/bounds-table.h"
#include "search.h"

typedef struct {
  Search *search;
  BoundsTable wins;
  int max_depth; /* of the searches that suggest moves */
} Prover;

Prover prover_new (Search *search);
void prover_release (Prover *prover);

/* These look at the search's state, and spend its budget. Each returns the most plies that the
 * round can last, or 0 for no proof. */

/* That the side to move wins with at most so many moves, and no sooner than this says. The first
 * of them is left in the search's best_move. */
int prover_find_fastest_win (Search *search, int most_moves);
/* That the side to move wins. */
int prover_prove_win (Prover *prover);
/* That it loses. */
int prover_prove_loss (Prover *prover);
