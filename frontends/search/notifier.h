/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Shows a notification in the app's name, with a button that opens the board. */

#pragma once

#include "idle.h"

#include <parlor/parlor.h>

typedef struct Notifier Notifier;

Notifier *notifier_new (GDBusConnection *connection, Idle *program);
void notifier_free (Notifier *self);

/* Shows plain text about a table, in place of the last notification. */
void notifier_tell (Notifier *self, ParlorTable *table, const char *text);
