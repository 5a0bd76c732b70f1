/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The defaults of the searches that the service asks for. */

#pragma once

#include "game.h"

/* Each is the niceness of its thread, so that no client's questions slow down another's round. */
typedef enum {
  URGENCY_TABLE = 0,
  URGENCY_MOVE = 5,
  URGENCY_ANALYSIS = 10,
  URGENCY_SPARE_TIME = 19,
} Urgency;

/* With a random seed, a thread for every processor, and the usual time limit of its kind. */
Question search_make_question (QuestionKind kind, Urgency urgency);
/* What that level would play. */
Question search_make_choice (const Rules *rules, const ParlorOpponent *level, Urgency urgency);
Question search_make_rivals_choice (unsigned strength, Urgency urgency);
/* The verdict on the person's last move at a puzzle, with its answer; or on their turn, a hint. */
Question search_make_judgement (const PuzzleTask *task, Urgency urgency);
