/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Waits for a call that has no blocking form. */

#pragma once

#include <gio/gio.h>

/* A callback, whose data is the address of a GAsyncResult pointer that starts as NULL. */
void await_keep (GObject *source, GAsyncResult *result, gpointer place);

/* Runs the main loop until the result is in its place, and returns it. */
GAsyncResult *await_result (GAsyncResult *const *place);
