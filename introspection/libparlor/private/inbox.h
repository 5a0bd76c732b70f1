/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Messages from the bus, kept in the order in which they arrived. */

#pragma once

#include <gio/gio.h>

#pragma GCC visibility push(hidden)

/* GDBus delivers signals through a main context and replies by other roads, so their order is lost,
 * and without a main loop the signals never come. An inbox takes both from GDBus's own thread. */
typedef struct ParlorInbox ParlorInbox;

ParlorInbox *parlor_inbox_install (GDBusConnection *connection);
void parlor_inbox_uninstall (ParlorInbox *self, GDBusConnection *connection);

/* Returns the oldest message, or NULL. */
GDBusMessage *parlor_inbox_pop (ParlorInbox *self);

/* Calls a function from a context whenever messages have come, until it is unwatched. */
GSource *
parlor_inbox_watch (ParlorInbox *self, GMainContext *context, GSourceFunc callback, gpointer data);
void parlor_inbox_unwatch (ParlorInbox *self, GSource *watch);

#pragma GCC visibility pop
