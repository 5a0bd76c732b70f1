/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What sets one kind of table apart from another. table-state.c has the rules that read it. */

#pragma once

#include "words.h"

typedef struct {
  const char *name;
  Occupant seats[2];     /* of players 1 and 2. Undo goes back to a person's turn. */
  bool alternates_start; /* or else player 1 starts */
  bool charges_advice;   /* advice makes a round assisted */
  bool charges_quitting; /* a new round over a running one is a loss */
  bool keeps_streak;
  bool keeps_score; /* and ranks, where the game has them */
  bool is_rated;    /* the person has a rating, which chooses the next opponent or puzzle */
  bool is_reviewed; /* its rounds, for the person's accuracy and mistakes */
  bool has_rival;
  bool has_puzzles;
  bool has_friend;
} TableKind;

const TableKind *table_kind_of_level (const char *level);
