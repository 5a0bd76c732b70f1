/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Remembers which tables have changed since the person last saw them. */

#pragma once

#include <parlor/parlor.h>

typedef enum {
  APP_NEWS_NONE = 0,
  APP_NEWS_RUNNING = 1 << 0,
  APP_NEWS_CHANGED = 1 << 1,
} AppNews;

/* Counts a table as seen at its present revision. */
void app_news_mark_seen (ParlorTable *table);

/* A table that was never marked has not changed, and nor has the one that the person looks at. */
AppNews app_news_get (ParlorTable *table, ParlorTable *shown);

/* "round running, changed elsewhere"; empty for none. */
char *app_news_word (AppNews news);
