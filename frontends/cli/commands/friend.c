/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands for a friend on another machine: invite, join, reach, allow, decline, leave, wait.
 */

#include "await.h"
#include "commands.h"
#include "output.h"
#include "report.h"
#include "session-friend.h"
#include "session-link.h"
#include "show.h"
#include "wording-friend.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Enough for an invitation with a whole message around it. */
#define MAX_PASTED_BYTES 4096

static gboolean
go_to_remote_table (Invocation *invocation, GError **error)
{
  ParlorTable *table = parlor_game_get_remote_table (parlor_table_get_game (invocation->table));

  if (table == NULL)
    return output_fail (error, "%s", wording_no_remote_table ());
  g_set_object (&invocation->table, table);
  return TRUE;
}

/* Making the link */

static SessionSeat *
take_seat (const Invocation *invocation)
{
  SessionSeat *seat = session_seat_new ();

  session_seat_set_client (seat, invocation->client);
  session_seat_set_table (seat, invocation->table);
  return seat;
}

static void
print_invitation (const Invocation *invocation, const char *invitation)
{
  g_autofree char *expiry = wording_expiry (invocation->table);
  g_autofree char *name = wording_own_name (wording_player (1, invocation->table));
  GVariantBuilder report;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_begin_table (&report, invocation->table);
    report_add_string (&report, "invitation", invitation);
    report_print (g_variant_builder_end (&report));
    return;
  }

  output_line (invitation);
  output_flush (NULL);
  output_remark (wording_invitation_advice ());
  output_remark (expiry);
  output_remark (name);
}

gboolean
command_invite (Invocation *invocation, GError **error)
{
  if (!go_to_remote_table (invocation, error))
    return FALSE;

  g_autoptr (SessionSeat) seat = take_seat (invocation);
  g_autoptr (SessionLink) link = session_link_new (seat);
  g_autofree char *name = invocation_dup_text (invocation, OPTION_NAME);
  g_autofree char *address = invocation_dup_text (invocation, OPTION_ADDRESS);

  session_link_invite (link, name, address);
  if (!await_link (seat, link, error))
    return FALSE;

  print_invitation (invocation, session_link_get_invitation (link));
  return parlor_client_select_sync (invocation->client, invocation->table, NULL, error);
}

static char *
read_invitation (const Invocation *invocation)
{
  char bytes[MAX_PASTED_BYTES];

  if (!g_str_equal (invocation->arguments[0], "-"))
    return g_strjoinv (" ", invocation->arguments);
  return g_utf8_make_valid (bytes, (gssize) fread (bytes, 1, sizeof bytes, stdin));
}

static void
tell_link (const Invocation *invocation)
{
  g_autofree char *status = wording_table_status (invocation->table);
  g_autofree char *link = wording_link (invocation->table);

  if (invocation_has (invocation, OPTION_JSON)) {
    show_table (invocation);
  } else {
    output_line (status);
    output_line (session_is_linked (invocation->table) ? link : NULL);
  }
}

gboolean
command_join (Invocation *invocation, GError **error)
{
  g_autoptr (SessionSeat) seat = take_seat (invocation);
  g_autoptr (SessionLink) link = session_link_new (seat);
  g_autofree char *text = read_invitation (invocation);
  g_autofree char *name = invocation_dup_text (invocation, OPTION_NAME);
  g_autofree char *address = invocation_dup_text (invocation, OPTION_ADDRESS);

  session_link_join (link, text, name, address);
  if (!await_link (seat, link, error))
    return FALSE;

  g_set_object (&invocation->table, session_seat_get_table (seat));
  tell_link (invocation);
  return TRUE;
}

gboolean
command_reach (Invocation *invocation, GError **error)
{
  if (!invocation_has (invocation, OPTION_ADDRESS)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%1$s” needs %2$s."),
                 invocation->command->name, "--address");
    return FALSE;
  }
  if (!go_to_remote_table (invocation, error))
    return FALSE;

  g_autoptr (SessionSeat) seat = take_seat (invocation);
  g_autoptr (SessionLink) link = session_link_new (seat);
  g_autofree char *address = invocation_dup_text (invocation, OPTION_ADDRESS);

  session_link_reach (link, address);
  if (!await_link (seat, link, error))
    return FALSE;
  tell_link (invocation);
  return TRUE;
}

/* Answering and leaving */

/* Each of these commands has the name of one of the seat's actions. */
static gboolean
check_action (Invocation *invocation, GError **error)
{
  if (!go_to_remote_table (invocation, error))
    return FALSE;

  const char *objection = session_find_objection (invocation->table, invocation->command->name);

  return objection == NULL || output_fail (error, "%s", objection);
}

static gboolean
answer (Invocation *invocation, gboolean consents, GError **error)
{
  if (!check_action (invocation, error) ||
      !parlor_table_answer_undo_sync (invocation->table, consents, NULL, error))
    return FALSE;
  show_table (invocation);
  return TRUE;
}

gboolean
command_allow (Invocation *invocation, GError **error)
{
  return answer (invocation, TRUE, error);
}

gboolean
command_decline (Invocation *invocation, GError **error)
{
  return answer (invocation, FALSE, error);
}

gboolean
command_leave (Invocation *invocation, GError **error)
{
  if (!check_action (invocation, error))
    return FALSE;

  g_autofree char *cost = wording_leave_cost (invocation->table);

  output_remark (cost);
  if (!parlor_table_leave_sync (invocation->table, NULL, error))
    return FALSE;
  tell_link (invocation);
  return TRUE;
}

/* Waiting */

gboolean
command_wait (Invocation *invocation, GError **error)
{
  if (!go_to_remote_table (invocation, error) ||
      !await_friend (invocation->client, invocation->table,
                     invocation_number (invocation, OPTION_TIMEOUT, 0), error))
    return FALSE;

  ParlorTable *table = invocation->table;
  g_autofree char *move =
      wording_last_move (parlor_table_get_game (table), parlor_table_get_position (table), table);

  if (!invocation_has (invocation, OPTION_JSON))
    g_print ("%s\n\n", move);
  show_table (invocation);
  return TRUE;
}
