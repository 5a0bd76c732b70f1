/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Shows a notification in the app's name, with a button that opens the board. */

#pragma once

#include "idle.h"

#include <parlor/parlor.h>

typedef struct Notifier Notifier;

Notifier *notifier_new (GDBusConnection *connection, Idle *program);
void notifier_free (Notifier *self);

/* Shows plain text about a table, in place of the last notification. Each remote table has a
 * notification of its own, and the other tables share one. */
void notifier_tell (Notifier *self, ParlorTable *table, const char *text);
/* The same for what a friend has done. It stays until it is dismissed, or the table is opened. */
void notifier_tell_news (Notifier *self, ParlorTable *table, const char *text);

/* Whether it shows one that a friend's news would have to replace, which no other process can. */
gboolean notifier_awaits_friend (Notifier *self);
