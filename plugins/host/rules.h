/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game as the host sees it: a checked plugin with its defaults filled in, and its board. */

#pragma once

#include "parlor-plugin.h"

#include <glib.h>
#include <stdalign.h>
#include <string.h>

#define RULES_ERROR (rules_error_quark ())

typedef enum {
  RULES_ERROR_NOT_A_PLUGIN,
  RULES_ERROR_NEWER_ABI,
  RULES_ERROR_BAD_DESCRIPTION,
} RulesError;

/* Room for any game's position. */
typedef struct {
  alignas (max_align_t) unsigned char bytes[PARLOR_MAX_POSITION_SIZE];
} Position;

typedef struct {
  size_t length;
  ParlorMove moves[PARLOR_MAX_CELLS];
} MoveList;

typedef struct Module Module;
typedef struct Snapshot Snapshot;

typedef struct {
  /* A copy, in which layers, the styles, opponents, default_level and family are never empty. */
  ParlorPlugin plugin;
  unsigned n_cells;
  unsigned n_blocks; /* 0 where the board is not divided */
  bool has_score;
  bool has_overlay;
  Snapshot *start; /* see direct_load() */

  /* In the service alone. For a game that runs in a host, the plugin has no functions. */
  Module *module;
  unsigned index;    /* among the module's games */
  GPtrArray *arrays; /* that the description points to, where they were made here */
} Rules;

GQuark rules_error_quark (void);

/* An array of Rules, one for each game in the file. The module stays loaded for good. */
GPtrArray *rules_load (const char *path, GError **error);
Rules *rules_new (const ParlorPlugin *plugin, GError **error);
/* From a description without functions, of a game that runs in another process. */
Rules *rules_new_hosted (const ParlorPlugin *plugin, GError **error);
void rules_free (Rules *rules);

/* Every move is below this. */
unsigned rules_count_moves (const Rules *rules);

/* NULL if the game has no such level. */
const ParlorOpponent *rules_find_opponent (const Rules *rules, const char *level);

bool move_list_contains (const MoveList *list, ParlorMove move);
bool move_list_begins_with (const MoveList *list, const MoveList *start);
/* Swaps the move into that place, if it comes later. */
void move_list_bring_forward (MoveList *list, size_t place, ParlorMove move);

/* These run the plugin and trust it, as the checker must. The service asks through game.h. */
void rules_start (const Rules *rules, Position *position);
/* The moves must be legal. */
void rules_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, Position *position);
void rules_list_moves (const Rules *rules, const Position *position, MoveList *legal);
bool rules_is_over (const Rules *rules, const Position *position);
bool rules_is_legal (const Rules *rules, const Position *position, ParlorMove move);

/* Fills in the position after a legal move, and returns how the round stands there. */
static inline ParlorResult
rules_play_copy (const Rules *rules, const Position *position, ParlorMove move, Position *after)
{
  memcpy (after, position, rules->plugin.position_size);
  rules->plugin.play (after, move);
  return rules->plugin.result (after);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rules, rules_free)
