/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round to look back on: its lessons, a better move to find, and a board to study on. It touches
 * no table until the person wants to try again.
 *
 * A front end draws its scene, and passes on moves and these actions:
 *
 *   first, previous, next, last   through the round, or in a study through the person's moves
 *   line-previous, line-next      through the numbered moves that the scene lists
 *   lesson, find, best, study     the next lesson; to find a better move, see the best, play on
 *   values                        a switch, for the value of each move
 *   leave                         back to the round as it was played
 *   try-again                     a practice round from here
 *
 * It emits "changed" with a text to speak, or NULL, when the scene does; and "judged" as the
 * verdicts come. */

#pragma once

#include "session-advice.h"
#include "session-round.h"
#include "session-seat.h"

typedef enum {
  SESSION_MODE_ROUND,  /* a move as it was played, with what could follow from a poor one */
  SESSION_MODE_BEST,   /* the best move in its place */
  SESSION_MODE_QUIZ,   /* the person looks for a better one */
  SESSION_MODE_MISSED, /* and has tried one that is not */
  SESSION_MODE_SOLVED,
  SESSION_MODE_STUDY,
} SessionMode;

#define SESSION_MAX_OFFERS 3

typedef struct {
  const char *action; /* NULL after the last */
  const char *title;
} SessionOffer;

typedef struct {
  SessionMode mode;
  guint move; /* of the round, which is looked at or was branched off at; 0 for the start */
  ParlorPosition *position;
  SessionAdvice advice;
  char *title;
  char *text;

  /* The numbered moves are those of this position, or NULL, that come after the stem. */
  ParlorPosition *line;
  guint stem;
  const char *line_title;

  SessionOffer offers[SESSION_MAX_OFFERS]; /* what to do next, the likeliest first */
} SessionScene;

static inline gboolean
session_scene_takes_move (const SessionScene *scene)
{
  return scene->mode == SESSION_MODE_QUIZ || scene->mode == SESSION_MODE_STUDY;
}

#define SESSION_TYPE_REVIEW (session_review_get_type ())
G_DECLARE_FINAL_TYPE (SessionReview, session_review, SESSION, REVIEW, GSimpleActionGroup)

/* It opens on the round's end, and once that is judged goes to the first lesson, unless the person
 * has gone elsewhere. A round without moves to judge is only a board to study on. The seat tells
 * errors. */
SessionReview *session_review_new (SessionSeat *seat, SessionRound *round);

SessionRound *session_review_get_round (SessionReview *self);

/* Both are NULL until the round's positions have come. */
const SessionScene *session_review_get_scene (SessionReview *self);
ParlorPosition *session_review_get_end (SessionReview *self);

/* A ParlorReviewStep for each move, or NULL where that has yet to come. */
GPtrArray *session_review_get_steps (SessionReview *self);
/* From 0 to 1 while the round is judged, and afterwards negative. */
double session_review_get_progress (SessionReview *self);

/* A position is on its way, so further input is premature; or anything else is. */
gboolean session_review_is_loading (SessionReview *self);
gboolean session_review_is_busy (SessionReview *self);

/* Activates an action, or has the seat say why not. */
void session_review_act (SessionReview *self, const char *action);

/* Goes to a move of the round, and plays its lesson out if it is one; or to a numbered move. */
void session_review_go_to (SessionReview *self, int move);
void session_review_go_along (SessionReview *self, int depth);

/* A move as it was typed: an answer where one is looked for, and else a move to study. FALSE if it
 * is refused. */
gboolean session_review_play (SessionReview *self, const char *typed);

/* The round as far as the person has studied it, or else as it was played. */
SessionRound *session_review_dup_shown_round (SessionReview *self);
