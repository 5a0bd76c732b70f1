/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game, with all that it takes to work on its puzzles. */

#pragma once

#include "kit/random.h"
#include "puzzles/collection.h"
#include "puzzles/judge.h"
#include "rival/rival.h"

/* The players come from the weaker part of the scale, where slips are made. */
#define WORKSHOP_PLAYERS_PERCENT 70

typedef struct {
  GPtrArray *games;
  const Rules *rules;
  GArray *symmetries;
  Request request;
  Engine *engine; /* the oracle's */
  Oracle *oracle;
  Engine *players_engine;
  Rival *rival;
  unsigned players_percent;
} Workshop;

/* The game is the one that the collection's file is named after. */
Workshop *workshop_open (const char *plugin_path, const char *collection_path, GError **error);
void workshop_free (Workshop *workshop);

/* An array of Puzzle. */
GArray *workshop_read (const Workshop *workshop, const char *path, GError **error);
/* In the order of their ids, which is as good as shuffled. */
bool workshop_write (const Workshop *workshop, GArray *puzzles, const char *path, GError **error);

/* What the engine makes of each move with so much work, best first. */
void
workshop_analyze (Workshop *workshop, const Position *position, uint64_t work, ValueList *list);

/* Whether the position after the moves looks like a real round's. On a small board any does. */
bool workshop_is_compact (const Workshop *workshop, const MoveList *moves);

/* Between two rivals of random strengths that are not far apart. */
MoveList workshop_play_round (Workshop *workshop, Random *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Workshop, workshop_free)
