/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps the revision last seen on the table itself, so that it goes when the table does. */

#include "app-news.h"

#define SEEN "app-seen-revision"

void
app_news_mark_seen (ParlorTable *table)
{
  gint64 revision = parlor_table_get_revision (table);

  g_object_set_data_full (G_OBJECT (table), SEEN, g_memdup2 (&revision, sizeof revision), g_free);
}

gboolean
app_news_has_changed (ParlorTable *table)
{
  const gint64 *seen = g_object_get_data (G_OBJECT (table), SEEN);

  return seen != NULL && *seen != parlor_table_get_revision (table);
}
