/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Why parlor-link refuses a call. Each has a name on the bus. */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define LINK_ERROR (link_error_quark ())

typedef enum {
  LINK_ERROR_NOT_ALLOWED,
  LINK_ERROR_STORAGE,
  LINK_ERROR_INVALID_INVITATION,
  LINK_ERROR_OWN_INVITATION,
  LINK_ERROR_EXPIRED,
  LINK_ERROR_REFUSED,
  LINK_ERROR_UNREACHABLE,
  LINK_ERROR_IMPOSTOR,
  LINK_ERROR_OTHER_RELEASE,
  LINK_ERROR_NO_GAME,
  LINK_ERROR_FRIEND_LACKS_GAME,
  LINK_ERROR_CANNOT_LISTEN,
  LINK_ERROR_MISMATCH,
} LinkError;

GQuark link_error_quark (void);

/* Sets the error and returns false, so that a check can end in one statement. */
bool link_fail (GError **error, LinkError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Answers a call with any error, the service's included. */
void link_error_return (GDBusMethodInvocation *call, const GError *error);
