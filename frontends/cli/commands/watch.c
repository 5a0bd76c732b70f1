/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor watch: each event at the tables, also across restarts and changes of plugins. */

#include "commands.h"
#include "follow.h"
#include "output.h"
#include "report.h"
#include "session-family.h"
#include "session-news.h"
#include "wording.h"

#include <glib/gi18n.h>

typedef struct {
  const Invocation *invocation;
  gboolean is_json;
  GHashTable *watched; /* each ParlorTable to its properties as last told */
  GHashTable *news;    /* and to its SessionNews */
  gboolean was_away;
  ParlorTable *current;
} Watcher;

static void
report_event (ParlorTable *table, const char *event, GVariant *details)
{
  GVariantBuilder report;

  report_begin (&report, table);
  report_add_string (&report, "event", event);
  if (details != NULL)
    report_add_all (&report, details);
  report_print (g_variant_builder_end (&report));
}

static void
tell_event (ParlorTable *table, const char *text)
{
  g_autofree char *line = g_strdup_printf ("%s: %s", parlor_table_get_id (table), text);

  output_line (line);
}

static void
remember (Watcher *watcher, ParlorTable *table)
{
  g_hash_table_insert (watcher->watched, g_object_ref (table),
                       parlor_object_dup_properties (PARLOR_OBJECT (table)));
}

static void
tell_news (Watcher *watcher, ParlorTable *table)
{
  SessionNews *news = g_hash_table_lookup (watcher->news, table);
  g_autofree char *link = session_news_take_link (news, table);
  const char *request = session_news_take_request (news, table);

  if (link != NULL)
    tell_event (table, link);
  if (request != NULL)
    tell_event (table, request);
}

static void
on_changed (ParlorTable *table, GVariant *properties, Watcher *watcher)
{
  g_autofree char *halt = wording_halt (table);

  remember (watcher, table);
  if (watcher->is_json)
    report_event (table, "changed", properties);
  else if (g_variant_lookup (properties, "Fault", "&s", NULL))
    tell_event (table, halt != NULL ? halt : wording_table_state (table));
  else
    tell_news (watcher, table);
}

static void
on_event (ParlorTable *table, const char *signal, GVariant *arguments, Watcher *watcher)
{
  g_autofree char *event = g_ascii_strdown (signal, -1);
  g_autofree char *text = NULL;

  if (watcher->is_json) {
    report_event (table, event, arguments);
    return;
  }

  text = wording_event (table, signal, arguments);
  if (text != NULL)
    tell_event (table, text);
}

static gboolean
is_watched (const Watcher *watcher, ParlorTable *table)
{
  return table != NULL &&
         (!watcher->invocation->names_table || table == watcher->invocation->table);
}

static void
on_selected (Watcher *watcher)
{
  ParlorTable *table = parlor_client_get_current (watcher->invocation->client);

  if (!g_set_object (&watcher->current, table) || !is_watched (watcher, table))
    return;
  if (watcher->is_json)
    report_event (table, "selected", NULL);
  else
    tell_event (table, _ ("This is now the current table."));
}

static void
tell_whole (Watcher *watcher, ParlorTable *table)
{
  GVariant *told = g_hash_table_lookup (watcher->watched, table);
  g_autoptr (GVariant) properties = parlor_object_dup_properties (PARLOR_OBJECT (table));

  if (told == NULL) {
    g_signal_connect (table, "event", G_CALLBACK (on_event), watcher);
    g_signal_connect (table, "changed", G_CALLBACK (on_changed), watcher);
  } else if (!watcher->was_away && g_variant_equal (told, properties)) {
    return;
  }

  SessionNews news = session_news_begin (table);

  remember (watcher, table);
  g_hash_table_insert (watcher->news, table, g_memdup2 (&news, sizeof news));
  if (watcher->is_json)
    report_event (table, "changed", properties);
  else
    tell_event (table, wording_table_state (table));
}

static gboolean
tell_if_gone (gpointer table, gpointer properties, gpointer data)
{
  Watcher *watcher = data;
  g_autofree char *halt = wording_halt (table);

  if (parlor_object_is_available (table))
    return FALSE;

  g_signal_handlers_disconnect_by_data (table, watcher);
  g_hash_table_remove (watcher->news, table);
  if (watcher->is_json)
    report_event (table, "removed", NULL);
  else
    tell_event (table, halt);
  return TRUE;
}

/* After the service was away every table is told, and after a change of plugins those that differ.
 */
static void
on_ready (gpointer data)
{
  Watcher *watcher = data;
  g_autoptr (GPtrArray) tables = session_list_tables (watcher->invocation->client, NULL);

  g_hash_table_foreach_remove (watcher->watched, tell_if_gone, watcher);
  for (guint i = 0; i < tables->len; i++)
    if (is_watched (watcher, tables->pdata[i]))
      tell_whole (watcher, tables->pdata[i]);
  watcher->was_away = FALSE;
}

static void
on_connection_changed (Watcher *watcher)
{
  watcher->was_away = TRUE;
}

static void
stop_watching (gpointer table, gpointer properties, gpointer watcher)
{
  g_signal_handlers_disconnect_by_data (table, watcher);
}

gboolean
command_watch (Invocation *invocation, GError **error)
{
  g_autoptr (GHashTable) watched =
      g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) g_variant_unref);
  g_autoptr (GHashTable) news = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Watcher watcher = { invocation, invocation_has (invocation, OPTION_JSON), .watched = watched,
                      .news = news };
  gboolean succeeded;

  g_set_object (&watcher.current, parlor_client_get_current (invocation->client));
  g_signal_connect_swapped (invocation->client, "reloaded", G_CALLBACK (on_ready), &watcher);
  g_signal_connect_swapped (invocation->client, "notify::connected",
                            G_CALLBACK (on_connection_changed), &watcher);
  g_signal_connect_swapped (invocation->client, "notify::current", G_CALLBACK (on_selected),
                            &watcher);
  succeeded = follow (on_ready, NULL, &watcher, error);

  g_signal_handlers_disconnect_by_data (invocation->client, &watcher);
  g_hash_table_foreach (watched, stop_watching, &watcher);
  g_clear_object (&watcher.current);
  return succeeded;
}
