/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's notices, in words, until the person has seen each or its plugin is mended. Emits
 * "changed". */

#pragma once

#include <parlor/parlor.h>

#define SESSION_TYPE_NOTICES (session_notices_get_type ())
G_DECLARE_FINAL_TYPE (SessionNotices, session_notices, SESSION, NOTICES, GObject)

SessionNotices *session_notices_new (ParlorClient *client);

/* The newest that is still open, or NULL. */
const char *session_notices_peek (SessionNotices *self);
void session_notices_close (SessionNotices *self);
