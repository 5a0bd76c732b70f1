/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Why the service refuses a call. What is wrong with a move is a NOTATION_ERROR instead. */

#pragma once

#include <glib.h>
#include <stdbool.h>

#define REFUSAL (refusal_quark ())
#define LEAVING_MESSAGE "the service is leaving; call again to start the next"

typedef enum {
  REFUSAL_INVALID_ARGS,
  REFUSAL_LIMITS_EXCEEDED,
  REFUSAL_STALE,
  REFUSAL_GAME_OVER,
  REFUSAL_NOT_YOUR_TURN,
  REFUSAL_NOTHING_TO_UNDO,
  REFUSAL_NOTHING_TO_REDO,
  REFUSAL_NOT_ALLOWED, /* by the table's kind */
  REFUSAL_NO_PUZZLE,   /* no mistake is due */
  REFUSAL_MISMATCH,    /* a friend's statement does not fit the round */
  REFUSAL_STORAGE,
  REFUSAL_CANCELLED,
  REFUSAL_PLUGIN, /* for a FAULT that was met earlier */
} Refusal;

GQuark refusal_quark (void);

/* Sets the error and returns false, so that a check can end in one statement. */
bool refuse (GError **error, Refusal refusal, const char *format, ...) G_GNUC_PRINTF (3, 4);
