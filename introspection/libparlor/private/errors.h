/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Turns the errors of D-Bus into the library's own. */

#pragma once

#include <glib.h>

#pragma GCC visibility push(hidden)

/* Rewrites an error in place, as a ParlorError or as G_IO_ERROR_CANCELLED. */
void parlor_error_from_bus (GError *error);
/* The same for the reply to a call of parlor-link. */
void parlor_error_from_link (GError *error);

#pragma GCC visibility pop
