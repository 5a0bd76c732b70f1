/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round to step through, with the service's verdict on each move.
 *
 * It emits "loaded" when the positions have come, and again when the verdicts have or can't be had;
 * "progress" in between; and "moved" when another position is shown. */

#pragma once

#include "session-advice.h"
#include "session-seat.h"

#define SESSION_TYPE_REVIEW (session_review_get_type ())
G_DECLARE_FINAL_TYPE (SessionReview, session_review, SESSION, REVIEW, GObject)

/* It opens on the last move. Errors are the seat's to tell. */
SessionReview *
session_review_new (SessionSeat *seat, ParlorTable *table, guint starter, const char *const *moves);

ParlorTable *session_review_get_table (SessionReview *self);
guint session_review_get_n_moves (SessionReview *self);

/* The position after so many moves; NULL until all have come. */
ParlorPosition *session_review_get_position (SessionReview *self, guint n_moves);

/* An array of ParlorReviewStep; NULL until it has come. Meanwhile the progress is from 0 to 1, and
 * afterwards negative. */
GPtrArray *session_review_get_steps (SessionReview *self);
double session_review_get_progress (SessionReview *self);

/* The move that is looked at, from 1, or 0 for the start; and its verdict, or NULL. */
guint session_review_get_move (SessionReview *self);
ParlorReviewStep *session_review_get_step (SessionReview *self);

/* What to draw: the board after that move with its reasons, or while the better moves are shown,
 * the board before it with those. */
ParlorPosition *session_review_get_shown (SessionReview *self);
const SessionAdvice *session_review_get_advice (SessionReview *self);

/* Each does nothing where it can't be done. */
void session_review_go_to (SessionReview *self, int move);
void session_review_show_better (SessionReview *self, gboolean shows_better);
gboolean session_review_is_showing_better (SessionReview *self);

/* The next mistake after the move that is looked at, going round; or 0. */
guint session_review_find_mistake (SessionReview *self);

/* Trying again starts a practice round after so many of the moves. */
guint session_review_count_moves_to_keep (SessionReview *self);
void session_review_try_again (SessionReview *self);
