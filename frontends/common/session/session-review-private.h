/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the parts of a review share. session-review.c holds its state, session-review-input.c
 * changes that, and session-review-scene.c says what it looks like. */

#pragma once

#include "session-line.h"
#include "session-review.h"

typedef enum {
  SESSION_SAY_NOTHING,
  SESSION_SAY_SCENE,
  SESSION_SAY_SUMMARY, /* and then the scene */
  SESSION_SAY_STEP,    /* the last numbered move */
} SessionSay;

struct _SessionReview {
  GSimpleActionGroup parent_instance;

  SessionSeat *seat;
  SessionRound *round;
  GPtrArray *positions;
  GPtrArray *steps;
  double progress;
  GCancellable *judging;

  SessionMode mode;
  guint move;
  gboolean is_untouched; /* the person has gone nowhere yet */
  SessionLine *line;
  guint proof_length; /* the moves of the line after which the reason can be seen */
  GQueue typed;       /* moves that wait for the line's positions */

  char *attempt;
  ParlorReviewStep *attempt_step; /* once it has been judged */
  GCancellable *attempt_call;

  gboolean shows_values;
  ParlorPosition *valued; /* which the values, or the call for them, are about */
  GPtrArray *values;
  GCancellable *values_call;

  SessionScene scene;
  SessionSay unsaid; /* while the scene waits for its position */
};

/* The round's move that is looked at, or NULL. */
ParlorReviewStep *session_review_get_step (SessionReview *self);

/* Makes the scene anew, and announces it. */
void session_review_refresh (SessionReview *self, SessionSay say);

/* session-review-input.c */

void session_review_add_actions (SessionReview *self);
void session_review_update_actions (SessionReview *self);
/* Looks at a move of the round, with its line at the start. */
void session_review_look_at (SessionReview *self, guint move);
void session_review_play_typed (SessionReview *self);
void session_review_forget_attempt (SessionReview *self);

/* session-review-scene.c */

ParlorPosition *session_review_find_position (SessionReview *self);
void session_review_compose (SessionReview *self, SessionScene *scene);
char *session_review_word_aloud (SessionReview *self, SessionSay say);
void session_scene_clear (SessionScene *scene);
