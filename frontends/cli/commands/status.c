/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor status: one line about a table, for a status bar. */

#include "commands.h"
#include "follow.h"
#include "output.h"
#include "report.h"
#include "wording-friend.h"

typedef struct {
  const Invocation *invocation;
  char *last_told; /* all that the last line depended on */
} Bar;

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
print_status (gpointer data)
{
  Bar *bar = data;
  const Invocation *invocation = bar->invocation;
  gboolean is_json = invocation_has (invocation, OPTION_JSON);
  ParlorTable *table =
      invocation->names_table ? invocation->table : parlor_client_get_current (invocation->client);
  g_autofree char *status = NULL;
  g_autofree char *tooltip = NULL;
  g_autofree char *identity = NULL;

  if (table == NULL)
    return;

  const char *fault = parlor_table_get_fault (table);
  ParlorFriend *friend = parlor_table_get_friend (table);
  g_autofree char *link = friend != NULL && is_json
                              ? g_variant_print (parlor_friend_get_variant (friend), FALSE)
                              : g_strdup ("");

  status = word_status (table);
  tooltip = is_json ? word_tooltip (table) : g_strdup ("");
  identity = g_strdup_printf ("%s %s %s %" G_GINT64_FORMAT " %d", status, tooltip, link,
                              parlor_table_get_revision (table),
                              parlor_object_is_available (PARLOR_OBJECT (table)));
  if (g_strcmp0 (identity, bar->last_told) == 0)
    return;
  g_free (bar->last_told);
  bar->last_told = g_steal_pointer (&identity);

  if (!is_json) {
    output_line (status);
    return;
  }
  report_print (report_with_friend (
      g_variant_new_parsed (
          "{'table': <%s>, 'text': <%s>, 'state': <%s>, 'to-move': <%u>, 'plies': <%u>,"
          " 'score': <%u>, 'revision': <%x>, 'available': <%b>, 'fault': <%s>,"
          " 'class': <%s>, 'tooltip': <%s>}",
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
  Bar bar = { invocation };
  gboolean succeeded = TRUE;

  if (invocation_has (invocation, OPTION_FOLLOW))
    succeeded = follow (print_status, print_status, &bar, error);
  else
    print_status (&bar);
  g_free (bar.last_told);
  return succeeded;
}
