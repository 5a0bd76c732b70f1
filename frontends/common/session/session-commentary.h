/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a review says of a round, and which of its moves are the lessons. Steps are an array of
 * ParlorReviewStep, with NULL for those that have yet to come. Moves count from 1. */

#pragma once

#include "session-round.h"

#define SESSION_MAX_LESSONS 6

typedef struct {
  guint moves[SESSION_MAX_LESSONS + 1]; /* ended by 0 */
} SessionLessons;

/* Lessons are for people. Between two, the loser's come first. */
gboolean session_commentary_is_lesson (const SessionRound *round, GPtrArray *steps, guint move);
SessionLessons session_commentary_list_lessons (const SessionRound *round, GPtrArray *steps);
/* The one that follows this move, going round; or 0. */
guint session_commentary_find_lesson (const SessionRound *round, GPtrArray *steps, guint move);

/* "71% accuracy"; NULL until one of the player's moves is judged. */
char *session_commentary_word_accuracy (GPtrArray *steps, guint player);
/* "Lessons at moves 9, 15.", or that there is none. */
char *session_commentary_word_lessons (const SessionRound *round, GPtrArray *steps);
/* "You: 71% accuracy. Computer: 94% accuracy.", and the lessons. */
char *session_commentary_word_summary (const SessionRound *round, GPtrArray *steps);
/* "Lesson 1 of 2: move 15", among that player's; or "Move 3: Mistake" */
char *session_commentary_word_title (const SessionRound *round, GPtrArray *steps, guint move);
/* "You played column 4, row 2.", for the last move of a position; or that nobody has moved. */
char *session_commentary_word_move (const SessionRound *round, ParlorPosition *position);
/* "TITLE. You: column 2, Computer: column 3.", for moves that a player begins. */
char *session_commentary_word_line (const SessionRound *round,
                                    const char *title,
                                    guint player,
                                    const char *const *moves,
                                    guint n_moves);
/* The same for the moves that prove a step's reason; NULL where there are none. */
char *session_commentary_word_proof (const SessionRound *round, ParlorReviewStep *step);
