/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The host's side of a ParlorRequest: its clock, its cancellation and its progress. */

#pragma once

#include "parlor-plugin.h"

#include <glib.h>
#include <stdatomic.h>

typedef void (*RequestProgressFunc) (uint64_t work, double fraction, gpointer user_data);

typedef struct {
  ParlorRequest options; /* what the plugin sees */
  atomic_bool cancelled;
  gint64 deadline; /* monotonic microseconds; 0 for none */
  gint64 cutoff;   /* the deadline of a search without a time limit, which thus keeps its budget */
  uint64_t work;   /* as last reported */
  RequestProgressFunc on_progress;
  gpointer user_data;
} Request;

/* One thread, with the book, and no limit of work or time. Change the options as needed. */
void request_init (Request *request, uint64_t seed);

/* The time limit counts from here. The engine does this as a search begins. */
void request_start_clock (Request *request);

/* Safe from any thread. */
void request_cancel (Request *request);
bool request_is_cancelled (const Request *request);
