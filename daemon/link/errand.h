/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A call to org.parlor.Link1 that takes several steps, with all that those steps hold. */

#pragma once

#include "link/dial.h"
#include "link/hub.h"
#include "link/invitation.h"

typedef struct Errand Errand;

typedef void (*ErrandStep) (Errand *errand);

struct Errand {
  GDBusMethodInvocation *call;
  GTlsCertificate *identity;
  Peer *peer;
  ErrandStep next;

  Invitation invitation;
  char *pairing;
  char *host; /* that the person typed, or NULL */
  guint16 port;

  Door *door;
  Dial *dial;
  Channel *channel;
  char *dialled_address;
  bool is_watching;
  guint deadline;
};

/* The address may be empty. If it is wrong or there is no key, the call is answered, and NULL
 * returned. */
Errand *errand_new (GDBusMethodInvocation *call, const char *address);

/* Each of these answers the call, and frees the errand. The reply may be NULL. */
void errand_succeed (Errand *self, GVariant *reply);
void errand_fail (Errand *self, const GError *error);
void errand_refuse (Errand *self, LinkError code, const char *message);

/* Fails the errand if its table has a friend already. */
bool errand_check_free (Errand *self);

/* Each of these goes on to the next step, or else fails the errand. */
void errand_find_peer (Errand *self, Hub *hub, const char *game, ErrandStep next);
void errand_call_service (Errand *self, const char *method, GVariant *arguments, ErrandStep next);

/* The host and the port that the person typed, with the default port for none. */
GStrv errand_list_typed_address (const Errand *self);

bool errands_are_running (void);
