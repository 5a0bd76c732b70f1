/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A hint, told in steps so that the person can still find the move. */

#pragma once

#include "session-advice.h"

typedef enum {
  SESSION_HINT_NONE,
  SESSION_HINT_CLUE,  /* what to look for */
  SESSION_HINT_PLACE, /* a few moves, of which it is one */
  SESSION_HINT_MOVE,
} SessionHintStep;

typedef struct {
  ParlorPosition *position; /* that it is about, which its table may have left already */
  char *move;
  GPtrArray *reasons; /* of ParlorMark; NULL until all of the hint has come */
  SessionHintStep step;
} SessionHint;

void session_hint_clear (SessionHint *self);

/* Passes over a step that would tell nothing, among so few legal moves. */
void session_hint_go_further (SessionHint *self, ParlorPosition *position, gboolean skips_steps);

/* Sets the advice's cells and reasons to what the step shows. */
void session_hint_advise (const SessionHint *self, SessionAdvice *advice);
char *session_hint_word (const SessionHint *self, ParlorGame *game);
