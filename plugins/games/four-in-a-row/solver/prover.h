/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One thread's search for whether a board's score reaches a goal. */

#pragma once

#include "book.h"
#include "history.h"
#include "network.h"
#include "table.h"

enum {
  N_BUSY_SLOTS = 4096,
  LATE_TABLE_SIZE = TABLE_MIN_SIZE > (512 << 10) ? TABLE_MIN_SIZE : (512 << 10),
};

typedef struct Prover Prover;

/* A board that is being searched. */
typedef struct {
  uint64_t hash;
  int goal;
} Question;

struct Prover {
  Table early_table;      /* for boards with few discs, shared between threads */
  Table late_table;       /* for the many small searches; the thread's own, and fits its cache */
  const Network *network; /* optional */
  Book book;
  /* Where several threads search: N_BUSY_SLOTS hashes of boards that one of them is working on. */
  _Atomic uint64_t *busy;

  /* Called when nodes reaches next_poll, which it must move on. True ends the search. */
  bool (*poll) (Prover *prover);
  uint64_t next_poll;
  uint64_t nodes;

  /* The search's own. */
  History history[2];
  Question path[N_CELLS];
  int root_ply;
  int unwind_to; /* the search is returning to this ply; N_CELLS if it is not */
  int settled_score;
};

/* Returns bounds that settle goal, unless the search was ended. */
typedef Bounds (*ProveFunc) (Prover *prover, Board board, int goal);

/* One source built for several instruction sets. All visit the same nodes in the same order. */
Bounds prove_portable (Prover *prover, Board board, int goal);
Bounds prove_avx2 (Prover *prover, Board board, int goal);
Bounds prove_avx512_vnni (Prover *prover, Board board, int goal);
