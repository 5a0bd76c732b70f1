/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The main loop of a command that goes on until it is interrupted, or nobody reads any more. */

#pragma once

#include <glib.h>

typedef void (*FollowFunc) (gpointer data);

/* begin() runs once an interrupt would be caught, and tick(), if any, after each turn. */
gboolean follow (FollowFunc begin, FollowFunc tick, gpointer data, GError **error);
