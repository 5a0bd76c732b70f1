/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's one way to a game: describe this move list, explain this move, search here. Each
 * question is a move list and each answer plain data, and every answer is checked. The service
 * calls no other code that runs a plugin.
 *
 * The errors are a FAULT, whose message names the file. The rules of an outside plugin run in a
 * host, and are asked from within a task: see tasks.h. */

#pragma once

#include "module.h"
#include "puzzles/harvest.h"
#include "puzzles/judge.h"
#include "review.h"

/* NULL if the game's rules run in this process, and answer at once. */
TaskQueue *game_get_tasks (const Rules *rules);

/* Plays the moves for as long as they are legal; the snapshot has those that were. */
Snapshot *
game_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);
/* The same for moves that are known to be legal. */
Snapshot *game_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);
/* An array of Snapshot: before the first move, and after each. */
GPtrArray *game_describe_line (const Snapshot *snapshot, GError **error);

/* Arrays of ParlorRemark. The move must be legal. A finished round has no overlay. */
GArray *game_explain (const Snapshot *snapshot, ParlorMove move, GError **error);
GArray *game_overlay (const Snapshot *snapshot, GError **error);

/* Searches. Each runs in a host, whichever plugin it is, and needs no task. */

typedef struct Job Job;

/* What a search has found: the member for its kind, or else the error. */
typedef struct {
  Snapshot *after; /* the move that was chosen */
  ValueList values;
  GPtrArray *review; /* of ReviewStep, for the last moves of the round */
  PuzzleState state; /* of a judgement, whose move is in after and values, if it has one */
  Harvest *harvest;
  GError *error;
} Findings;

typedef struct {
  /* Optional; at most ten times a second, and once at the end. */
  void (*progress) (uint64_t work, double fraction, gpointer user_data);
  /* Optional, with progress(); the steps of a review as they become known. */
  ReviewStepFunc step;
  /* Also after job_cancel(). The job and the findings end when it returns. */
  void (*done) (const Findings *findings, gpointer user_data);
} JobHandlers;

/* The question's game and moves are the snapshot's. */
Job *game_search (const Snapshot *snapshot,
                  const Question *question,
                  const JobHandlers *handlers,
                  gpointer data);

/* Stops the search; done() follows. */
void job_cancel (Job *job);
/* Stops the search, and calls no more handlers. */
void job_abandon (Job *job);
