/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that follow the service, also across its restarts and changes of plugins:
 * status and watch. */

#include "commands.h"
#include "lookup.h"
#include "output.h"
#include "report.h"
#include "session-family.h"
#include "session-news.h"
#include "wording-friend.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

typedef struct {
  Invocation *invocation;
  gboolean is_json;
  gboolean is_done;
  char *last_status;
  GHashTable *watched; /* each ParlorTable to its properties as last told */
  GHashTable *news;    /* and to its SessionNews */
  gboolean was_away;
  ParlorTable *current;
} Follower;

static gboolean
on_interrupt (gpointer data)
{
  ((Follower *) data)->is_done = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
on_reader_left (int fd, GIOCondition condition, gpointer follower)
{
  return on_interrupt (follower);
}

/* Runs until it is interrupted, or nobody reads any more. begin() runs once an interrupt
 * would be caught, and tick(), if any, after each turn of the main context. */
static gboolean
follow (Follower *follower, void (*begin) (Follower *), void (*tick) (Follower *), GError **error)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, error);
  guint sources[3];
  gboolean is_written = TRUE;

  if (bus == NULL)
    return FALSE;

  g_dbus_connection_set_exit_on_close (bus, FALSE);
  g_signal_connect_swapped (bus, "closed", G_CALLBACK (on_interrupt), follower);
  sources[0] = g_unix_signal_add (SIGINT, on_interrupt, follower);
  sources[1] = g_unix_signal_add (SIGTERM, on_interrupt, follower);
  sources[2] = g_unix_fd_add (STDOUT_FILENO, G_IO_ERR | G_IO_HUP, on_reader_left, follower);

  begin (follower);
  while (!follower->is_done && (is_written = output_flush (error))) {
    g_main_context_iteration (NULL, TRUE);
    if (tick != NULL)
      tick (follower);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  g_signal_handlers_disconnect_by_data (bus, follower);
  if (is_written && g_dbus_connection_is_closed (bus))
    return output_fail (error, _ ("The session bus has closed."));
  return is_written;
}

/* Status */

/* A word for the style sheet of a status bar. */
static const char *
classify (ParlorTable *table)
{
  ParlorState state = parlor_table_get_state (table);
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);

  if (!parlor_object_is_available (PARLOR_OBJECT (table)) || parlor_table_get_fault (table) != NULL)
    return "unavailable";
  /* A puzzle may be over before its round is. */
  if (puzzle != NULL && parlor_puzzle_get_course (puzzle) != PARLOR_PUZZLE_COURSE_ON_TRACK)
    return parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_REACHED ? "won" : "lost";
  if (state == PARLOR_STATE_PLAYING)
    return parlor_table_is_person (table, parlor_table_get_to_move (table)) ? "your-turn"
                                                                            : "waiting";
  if (state == PARLOR_STATE_DRAWN)
    return "drawn";
  return parlor_table_is_person (table, state == PARLOR_STATE_PLAYER1_WON ? 1 : 2) ? "won" : "lost";
}

static char *
word_tooltip (ParlorTable *table)
{
  g_autofree char *title = wording_table (table);
  g_autofree char *halt = wording_halt (table);
  g_autofree char *move =
      wording_last_move (parlor_table_get_game (table), parlor_table_get_position (table), table);
  g_autofree char *record = wording_record (table);

  return g_strjoin ("\n", title, halt != NULL ? halt : move, record, NULL);
}

/* A status bar has room for the friend only where something is unusual. */
static char *
word_status (ParlorTable *table)
{
  g_autofree char *status = wording_table_status (table);
  GString *line = g_string_new (status);

  if (wording_delivery (table, FALSE) != NULL)
    wording_append (line, " · ", wording_connection (table));
  wording_append (line, " · ", wording_request (table));
  return g_string_free (line, FALSE);
}

static void
print_status (Follower *follower)
{
  Invocation *invocation = follower->invocation;
  ParlorTable *table =
      invocation->names_table ? invocation->table : parlor_client_get_current (invocation->client);
  g_autofree char *status = NULL;
  g_autofree char *tooltip = NULL;
  g_autofree char *identity = NULL;

  if (table == NULL)
    return;

  const char *fault = parlor_table_get_fault (table);
  ParlorFriend *friend = parlor_table_get_friend (table);
  g_autofree char *link = friend != NULL && follower->is_json
                              ? g_variant_print (parlor_friend_get_variant (friend), FALSE)
                              : g_strdup ("");

  status = word_status (table);
  tooltip = follower->is_json ? word_tooltip (table) : g_strdup ("");
  identity = g_strdup_printf ("%s %s %s %" G_GINT64_FORMAT " %d", status, tooltip, link,
                              parlor_table_get_revision (table),
                              parlor_object_is_available (PARLOR_OBJECT (table)));
  if (g_strcmp0 (identity, follower->last_status) == 0)
    return;
  g_free (follower->last_status);
  follower->last_status = g_steal_pointer (&identity);

  if (!follower->is_json) {
    output_line (status);
    return;
  }
  report_print (report_with_friend (
      g_variant_new_parsed (
          "{'table': <%s>, 'text': <%s>, 'state': <%s>, 'to-move': <%u>, 'plies': <%u>, 'score': "
          "<%u>,"
          " 'revision': <%x>, 'available': <%b>, 'fault': <%s>, 'class': <%s>, 'tooltip': <%s>}",
          parlor_table_get_id (table), status,
          parlor_state_to_string (parlor_table_get_state (table)), parlor_table_get_to_move (table),
          parlor_position_get_n_moves (parlor_table_get_position (table)),
          parlor_table_get_score (table), parlor_table_get_revision (table),
          parlor_object_is_available (PARLOR_OBJECT (table)), fault != NULL ? fault : "",
          classify (table), tooltip),
      table));
}

gboolean
command_status (Invocation *invocation, GError **error)
{
  Follower follower = { invocation, invocation_has (invocation, OPTION_JSON) };
  gboolean is_done = TRUE;

  if (invocation_has (invocation, OPTION_FOLLOW))
    is_done = follow (&follower, print_status, print_status, error);
  else
    print_status (&follower);
  g_free (follower.last_status);
  return is_done;
}

/* Watch */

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
remember (Follower *follower, ParlorTable *table)
{
  g_hash_table_insert (follower->watched, g_object_ref (table),
                       parlor_object_dup_properties (PARLOR_OBJECT (table)));
}

static void
tell_news (Follower *follower, ParlorTable *table)
{
  SessionNews *news = g_hash_table_lookup (follower->news, table);
  g_autofree char *link = session_news_take_link (news, table);
  const char *request = session_news_take_request (news, table);

  if (link != NULL)
    tell_event (table, link);
  if (request != NULL)
    tell_event (table, request);
}

static void
on_changed (ParlorTable *table, GVariant *properties, Follower *follower)
{
  g_autofree char *halt = wording_halt (table);

  remember (follower, table);
  if (follower->is_json)
    report_event (table, "changed", properties);
  else if (g_variant_lookup (properties, "Fault", "&s", NULL))
    tell_event (table, halt != NULL ? halt : wording_table_state (table));
  else
    tell_news (follower, table);
}

static void
on_event (ParlorTable *table, const char *signal, GVariant *arguments, Follower *follower)
{
  g_autofree char *event = g_ascii_strdown (signal, -1);
  g_autofree char *text = NULL;

  if (follower->is_json) {
    report_event (table, event, arguments);
    return;
  }

  text = wording_event (table, signal, arguments);
  if (text != NULL)
    tell_event (table, text);
}

static gboolean
is_watched (const Follower *follower, ParlorTable *table)
{
  return table != NULL &&
         (!follower->invocation->names_table || table == follower->invocation->table);
}

static void
on_selected (Follower *follower)
{
  ParlorTable *table = parlor_client_get_current (follower->invocation->client);

  if (!g_set_object (&follower->current, table) || !is_watched (follower, table))
    return;
  if (follower->is_json)
    report_event (table, "selected", NULL);
  else
    tell_event (table, _ ("This is now the current table."));
}

static void
tell_whole (Follower *follower, ParlorTable *table)
{
  GVariant *told = g_hash_table_lookup (follower->watched, table);
  g_autoptr (GVariant) properties = parlor_object_dup_properties (PARLOR_OBJECT (table));

  if (told == NULL) {
    g_signal_connect (table, "event", G_CALLBACK (on_event), follower);
    g_signal_connect (table, "changed", G_CALLBACK (on_changed), follower);
  } else if (!follower->was_away && g_variant_equal (told, properties)) {
    return;
  }

  SessionNews news = session_news_begin (table);

  remember (follower, table);
  g_hash_table_insert (follower->news, table, g_memdup2 (&news, sizeof news));
  if (follower->is_json)
    report_event (table, "changed", properties);
  else
    tell_event (table, wording_table_state (table));
}

static gboolean
tell_if_gone (gpointer table, gpointer properties, gpointer data)
{
  Follower *follower = data;
  g_autofree char *halt = wording_halt (table);

  if (parlor_object_is_available (table))
    return FALSE;

  g_signal_handlers_disconnect_by_data (table, follower);
  if (follower->is_json)
    report_event (table, "removed", NULL);
  else
    tell_event (table, halt);
  return TRUE;
}

/* After the service was away every table is told, and after a change of plugins those that differ.
 */
static void
on_ready (Follower *follower)
{
  g_autoptr (GPtrArray) tables = session_list_tables (follower->invocation->client, NULL);

  g_hash_table_foreach_remove (follower->watched, tell_if_gone, follower);
  for (guint i = 0; i < tables->len; i++)
    if (is_watched (follower, tables->pdata[i]))
      tell_whole (follower, tables->pdata[i]);
  follower->was_away = FALSE;
}

static void
on_connection_changed (Follower *follower)
{
  follower->was_away = TRUE;
}

static void
stop_watching (gpointer table, gpointer properties, gpointer follower)
{
  g_signal_handlers_disconnect_by_data (table, follower);
}

gboolean
command_watch (Invocation *invocation, GError **error)
{
  g_autoptr (GHashTable) watched =
      g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) g_variant_unref);
  g_autoptr (GHashTable) news = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Follower follower = { invocation, invocation_has (invocation, OPTION_JSON), .watched = watched,
                        .news = news };
  gboolean is_done;

  g_set_object (&follower.current, parlor_client_get_current (invocation->client));
  g_signal_connect_swapped (invocation->client, "reloaded", G_CALLBACK (on_ready), &follower);
  g_signal_connect_swapped (invocation->client, "notify::connected",
                            G_CALLBACK (on_connection_changed), &follower);
  g_signal_connect_swapped (invocation->client, "notify::current", G_CALLBACK (on_selected),
                            &follower);
  is_done = follow (&follower, on_ready, NULL, error);

  g_signal_handlers_disconnect_by_data (invocation->client, &follower);
  g_hash_table_foreach (watched, stop_watching, &follower);
  g_clear_object (&follower.current);
  return is_done;
}
