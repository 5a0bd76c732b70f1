/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps the revision last seen on the table itself, so that it goes when the table does. */

#include "app-news.h"

#include "wording.h"

#include <glib/gi18n.h>

#define SEEN "app-seen-revision"

void
app_news_mark_seen (ParlorTable *table)
{
  gint64 revision = parlor_table_get_revision (table);

  g_object_set_data_full (G_OBJECT (table), SEEN, g_memdup2 (&revision, sizeof revision), g_free);
}

AppNews
app_news_get (ParlorTable *table, ParlorTable *shown)
{
  const gint64 *seen = g_object_get_data (G_OBJECT (table), SEEN);
  AppNews news = parlor_table_get_running (table) ? APP_NEWS_RUNNING : APP_NEWS_NONE;

  if (table != shown && seen != NULL && *seen != parlor_table_get_revision (table))
    news |= APP_NEWS_CHANGED;
  return news;
}

char *
app_news_word (AppNews news)
{
  GString *words = g_string_new (news & APP_NEWS_RUNNING ? _ ("round running") : NULL);

  wording_append (words, ", ", news & APP_NEWS_CHANGED ? _ ("changed elsewhere") : NULL);
  return g_string_free (words, FALSE);
}
