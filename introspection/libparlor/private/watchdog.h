/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells a service that is thinking from one that has stopped answering. */

#pragma once

#include "bus-names.h"

#include <gio/gio.h>

#pragma GCC visibility push(hidden)

/* A call whose reply comes after all that the service has sent so far. */
GDBusMessage *parlor_ping_new (const char *name);

/* A call may rightly take minutes, but the service answers a ping at once even then. So the
 * watchdog pings for as long as any call is open, and wakes at no other time. */
typedef struct {
  GDBusConnection *connection;
  GMainContext *context;
  void (*changed) (gpointer data); /* called from the context whenever "stalled" changes */
  gpointer data;

  /* These start as zero. Nothing is held once every call has ended. */
  guint open_calls;
  GSource *beat;
  guint32 ping; /* the serial of the unanswered one, or 0 */
  gboolean stalled;
} ParlorWatchdog;

void parlor_watchdog_begin_call (ParlorWatchdog *self);
void parlor_watchdog_end_call (ParlorWatchdog *self);

/* Takes every reply that arrives on the connection. */
void parlor_watchdog_receive (ParlorWatchdog *self, GDBusMessage *reply);

#pragma GCC visibility pop
