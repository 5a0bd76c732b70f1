/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a person is asked before an action that costs something. */

#pragma once

#include <glib.h>

typedef struct {
  const char *heading;
  char *cost;       /* NULL where there is nothing to ask */
  const char *verb; /* on the button that agrees, with a mnemonic */
  gboolean is_destructive;
  gboolean hides_loss;    /* it records a loss, and is not called resigning */
  gboolean is_asked_once; /* in a round: one yes covers all advice and undoing */
} SessionQuestion;
