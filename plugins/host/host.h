/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's end of a host: starts the process, asks it one question at a time, and kills it if
 * it does not answer. Nothing here blocks, and no handler is called before a function returns. */

#pragma once

#include "fault.h"
#include "question.h"

typedef struct Host Host;

typedef struct {
  /* Where the question wants it: at most ten times a second, and once at the end. */
  void (*progress) (uint64_t work, double fraction, gpointer user_data);
  /* Likewise: a step of a review, as a WIRE_JUDGED. */
  void (*step) (GVariant *judged, gpointer user_data);
  /* Called once, with the answer or a FAULT. */
  void (*done) (GVariant *answer, const GError *error, gpointer user_data);
} HostHandlers;

/* The hosts of one plugin, in the state that the stamp stands for. A host is kept for a moment
 * after its answer, with the engines' tables, and then leaves. */
typedef struct HostPool HostPool;

/* The texts must outlive it. */
HostPool *host_pool_new (const char *path, const char *stamp);
/* Open questions end at once, in a FAULT_NO_HOST. */
void host_pool_free (HostPool *pool);

bool host_pool_is_busy (const HostPool *pool);

/* The host is the caller's to stop until done() is called. */
Host *host_pool_ask (HostPool *pool,
                     const Question *question,
                     const HostHandlers *handlers,
                     gpointer user_data);

void host_stop (Host *host);

/* For how long the plugin has had the question. The start of the process does not count. */
GTimeSpan host_get_time_taken (const Host *host);
