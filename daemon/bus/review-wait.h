/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds a call that has found none of the person's mistakes due while rounds are yet to be
 * reviewed, as is so just after a loss. */

#pragma once

#include "bus/bus.h"
#include "learning/reviewer.h"

/* Handles the call from its start, as a method handler would. */
typedef int (*RetryFunc) (sd_bus_message *call, gpointer user_data);

/* Zeroed but for the first three. */
typedef struct {
  Reviewer *reviewer;
  RetryFunc retry;
  gpointer user_data;

  sd_bus_message *call;
  guint timer;
  bool is_held_again;
} ReviewWait;

/* False if there is nothing to wait for, the call has waited long enough, or another is held. Else
 * it is tried again after the next review. */
bool review_wait_hold (ReviewWait *wait, sd_bus_message *call, const Rules *rules);

/* A call that is held is refused as cancelled. */
void review_wait_clear (ReviewWait *wait);
