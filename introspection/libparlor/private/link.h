/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The connection to the service, which keeps every object in step with it. */

#pragma once

#include "inbox.h"
#include "watchdog.h"

#include <parlor/parlor.h>

#pragma GCC visibility push(hidden)

/* Each object holds its link, and the link knows the objects without holding them. Its signals:
 *
 *   "loaded" (listing)  everything was read, and the objects that exist show it
 *   "status" ()         the service came, went or stalled, or is away for a new reason
 *   "reloaded" ()       a load that followed a return or a change of games has ended
 */
#define PARLOR_TYPE_LINK (parlor_link_get_type ())
G_DECLARE_FINAL_TYPE (ParlorLink, parlor_link, PARLOR, LINK, GObject)

/* Other files may read the fields, and only the link and its watchdog change them. */
struct _ParlorLink {
  GObject parent_instance;

  GDBusConnection *connection;
  GMainContext *context;
  ParlorInbox *inbox;
  GSource *watch;
  ParlorWatchdog watchdog;

  GHashTable *objects;  /* path to ParlorObject, not held */
  GHashTable *searches; /* token to ParlorSearchCall, held by its call */
  GHashTable *loads;    /* serial of an unanswered call to LoadPart */
  GHashTable *removed;  /* the paths that have gone since the last listing, even if they are back */

  char *owner;          /* the service's unique name: empty while it is away, NULL until known */
  gboolean has_manager; /* from this owner, by a call of its own */
  gboolean connected;   /* the objects follow a running service */
  gboolean lacks_games; /* they have changed, and the new listing has yet to come */
  gint64 connected_at;
  char *failure; /* why they do not */

  GSource *retry;
  guint retry_ms;
};

/* Signals come from the thread's default context. */
ParlorLink *parlor_link_new (GDBusConnection *connection);

/* Whether the objects have seen all that the sender of a reply announced before it. */
gboolean parlor_link_follows (ParlorLink *self, GDBusMessage *reply);

void parlor_link_add_object (ParlorLink *self, ParlorObject *object);
void parlor_link_remove_object (ParlorLink *self, const char *path);
ParlorObject *parlor_link_get_object (ParlorLink *self, const char *path);

typedef struct {
  ParlorObject *object; /* that was asked */
  ParlorSearch *search; /* optional */
} ParlorSearchCall;

/* Returns a token for a search, whose signals go to the options if there are any. */
guint parlor_link_add_search (ParlorLink *self, ParlorSearchCall *call);
void parlor_link_remove_search (ParlorLink *self, guint token);

/* Begins to read everything again, starting the service if need be. The callback, if any, is that
 * of g_dbus_connection_send_message_with_reply() for the first call. Once a drain has taken that
 * reply, its sender has been asked for whatever is lacking. */
void parlor_link_load (ParlorLink *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data);

/* Applies every message that has arrived. */
void parlor_link_drain (ParlorLink *self);

/* Drains from another context too, for as long as a call waits there. */
GSource *parlor_link_watch (ParlorLink *self, GMainContext *context);
void parlor_link_unwatch (ParlorLink *self, GSource *watch);

#pragma GCC visibility pop
