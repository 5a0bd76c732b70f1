/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A listening socket. Links at the same host and port share one, which closes with the last. */

#pragma once

#include "link/reception.h"

typedef struct Door Door;

/* The host is a numeric address, or "" for all of this machine's. Port 0 is the default port, or if
 * that is taken any other. */
Door *door_open (Reception *reception, const char *host, guint16 port, GError **error);
void door_release (Door *self);

guint16 door_get_port (const Door *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Door, door_release)
