/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A puzzle as plain data, and as one line of text. None of this runs a plugin. */

#pragma once

#include "rules.h"

#define PUZZLE_ERROR (puzzle_error_quark ())

#define PUZZLE_ID_SIZE 32
#define PUZZLE_THEMES_SIZE 256
#define PUZZLE_MAX_RATING 9999

typedef enum {
  PUZZLE_ERROR_BAD_LINE,
  PUZZLE_ERROR_BAD_FILE,
} PuzzleError;

typedef enum {
  PUZZLE_WIN,  /* with at most `within` moves */
  PUZZLE_HOLD, /* make `within` moves of which none loses, or end the round without losing */
} PuzzleGoal;

/* All that the judge needs, besides the moves. The person is to move after the given ones. */
typedef struct {
  PuzzleGoal goal;
  unsigned start; /* how many moves are given */
  unsigned within;
  /* Of a hold: a move loses if the other side can then win with so many moves. With 0 any loss
   * counts, however far off, and that is holding the draw. */
  unsigned horizon;
} PuzzleTask;

/* It may be copied. */
typedef struct {
  char id[PUZZLE_ID_SIZE];
  PuzzleTask task;
  unsigned rating;                 /* model-rated, on the rival's scale */
  char themes[PUZZLE_THEMES_SIZE]; /* their ids, separated by commas */
  MoveList moves;                  /* the given ones */
} Puzzle;

GQuark puzzle_error_quark (void);

/* "win" or "hold". */
const char *puzzle_name_goal (PuzzleGoal goal);

/* How many more moves the person has, once the round has so many in all. */
unsigned puzzle_count_moves_left (const PuzzleTask *task, size_t n_moves);

/* The themes are ids separated by commas, as a puzzle has them. */
bool puzzle_themes_contain (const char *themes, const char *theme);
bool puzzle_has_theme (const Puzzle *puzzle, const char *theme);
/* One that it has already, or has no room for, is left out. */
void puzzle_add_theme (Puzzle *puzzle, const char *theme);
GStrv puzzle_list_themes (const Puzzle *puzzle);

/* As in a collection, without the end of the line. */
char *puzzle_write (const Rules *rules, const Puzzle *puzzle);
/* Each move is one of the game's, but only game_describe() can tell whether they are legal. */
bool puzzle_read (const Rules *rules, const char *line, Puzzle *puzzle, GError **error);
/* Reads all but the moves, and returns the text of those; or else NULL. */
const char *puzzle_read_head (const char *line, Puzzle *puzzle, GError **error);
