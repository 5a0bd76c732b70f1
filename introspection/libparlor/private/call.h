/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Calls to the service, which end only once the objects show their result. */

#pragma once

#include <parlor/parlor.h>

#pragma GCC visibility push(hidden)

typedef enum {
  PARLOR_CALL_QUICK,   /* fails after the usual time limit of D-Bus */
  PARLOR_CALL_THINKS,  /* may wait for the computer, so it has no time limit */
  PARLOR_CALL_SEARCH,  /* thinks, and takes options after its arguments */
  PARLOR_CALL_REFRESH, /* changes nothing, and only catches up */
  PARLOR_CALL_LINK,    /* goes to parlor-link, and then catches up with the service */
} ParlorCallKind;

typedef struct {
  ParlorCallKind kind;
  const char *method;
  GVariant *arguments;  /* a floating tuple, or NULL */
  ParlorSearch *search; /* or NULL */
} ParlorMethodCall;

/* The source is the object that the callback gets. A reply is a tuple of the method's results. */
void parlor_call (gpointer source,
                  ParlorObject *object,
                  ParlorMethodCall request,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data);
GVariant *parlor_call_finish (gpointer source, GAsyncResult *result, GError **error);
GVariant *parlor_call_sync (ParlorObject *object,
                            ParlorMethodCall request,
                            GCancellable *cancellable,
                            GError **error);

#pragma GCC visibility pop
