/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One game at one level, alive: each change is checked, saved and then announced, and the computer
 * answers when it is its turn. A refused change changes nothing. */

#pragma once

#include "table/dealer.h"

typedef struct Table Table;

typedef enum {
  TABLE_CHANGED, /* in no way that has a name below */
  TABLE_MOVED,   /* the moves beyond the old state's were played or redone */
  TABLE_UNDONE,
  TABLE_STARTED,
  TABLE_RESIGNED,
  TABLE_JUDGED, /* a move at a puzzle, which gets no answer */
} TableEvent;

typedef struct {
  /* The change is on disk, and the table shows it. */
  void (*changed) (const TableState *before, TableEvent event, gpointer user_data);
  /* The computer has stopped thinking: with its move made, or else with "". If that was for a
   * fault of its plugin, the state says so. */
  void (*answered) (const char *move, gpointer user_data);
} TableObserver;

/* What the tables of a lobby share. */
typedef struct {
  Store *store;
  GPtrArray *tables;
  /* A round has changed, and has perhaps gone into the history. */
  void (*played) (const Table *table, bool is_recorded, gpointer user_data);
  gpointer user_data;
} TableContext;

/* It is empty, and refuses every change, until it is loaded. */
Table *table_new (const Rules *rules, const char *level, const TableContext *context);
void table_free (Table *table);

void table_observe (Table *table, const TableObserver *observer, gpointer user_data);

/* "GAME/LEVEL" */
const char *table_get_name (const Table *table);
const char *table_get_level (const Table *table);
const Rules *table_get_rules (const Table *table);
const TableState *table_get_state (const Table *table);

/* Reads the table from the saves, which have just been opened. A round that the rules reject is
 * set aside, and one on which the plugin fails waits. With a plugin in a host the round follows in
 * a moment. Sets *is_replaced if the table had been loaded, and is now another. */
bool table_load (Table *table, bool *is_replaced, GError **error);

/* The same after damage to the saves, of which the table knows better. */
bool table_load_salvaged (Table *table, GError **error);

/* Must come before anything is read or asked of a puzzle table, which takes its first puzzle only
 * now, and saves nothing. The observer is not told; true if the state may have changed. */
bool table_wake (Table *table);

/* NULL but at a puzzle table whose collection can be read. Do not keep it. */
const Collection *table_get_collection (Table *table);

bool table_is_thinking (const Table *table);
/* The computer has found its move, and keeps trying to save it. */
bool table_has_unsaved_answer (const Table *table);
void table_stop_thinking (Table *table);

bool table_check_loaded (const Table *table, GError **error);
bool table_check_revision (const Table *table, uint64_t revision, GError **error);

bool table_play (Table *table, const char *move, GError **error);
/* With PLAYER_NONE and NULL, a new round as the house rules have it. */
bool table_start (Table *table, Player starter, const char *moves, GError **error);
/* The same at the rival's table, where it is held at that strength from now on; 0 lets it go. */
bool table_start_held (
    Table *table, Player starter, const char *moves, unsigned strength, GError **error);
/* At a puzzle table. */
bool table_set_puzzle (Table *table, const PuzzleOrder *order, GError **error);
bool table_set_names (Table *table, const char *first, const char *second, GError **error);
bool table_resign (Table *table, GError **error);
bool table_undo (Table *table, GError **error);
bool table_redo (Table *table, GError **error);
bool table_clear_record (Table *table, GError **error);

/* Advice may be worked out after the first, and must not be given unless the second succeeds. */
bool table_check_advice (const Table *table, GError **error);
bool table_note_advice (Table *table, GError **error);

/* See saves_read_history(). */
GArray *table_read_history (Table *table, uint64_t before, uint32_t limit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)
