/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Remembers which tables have changed since the person last saw them. */

#pragma once

#include <parlor/parlor.h>

/* Counts a table as seen at its present revision. */
void app_news_mark_seen (ParlorTable *table);

/* False for a table that was never marked. */
gboolean app_news_has_changed (ParlorTable *table);
