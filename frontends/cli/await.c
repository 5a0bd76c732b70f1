/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "await.h"

#include "output.h"
#include "session-friend.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

void
await_keep (GObject *source, GAsyncResult *result, gpointer place)
{
  g_set_object ((GAsyncResult **) place, result);
}

GAsyncResult *
await_result (GAsyncResult *const *place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}

gboolean
await_link (SessionSeat *seat, SessionLink *link, GError **error)
{
  while (session_link_is_busy (link) || session_seat_is_busy (seat))
    g_main_context_iteration (NULL, TRUE);
  return session_link_get_failure (link) == NULL ||
         output_fail (error, "%s", session_link_get_failure (link));
}

static gboolean
on_time_up (gpointer is_late)
{
  *(gboolean *) is_late = TRUE;
  return G_SOURCE_CONTINUE;
}

gboolean
await_friend (ParlorClient *client, ParlorTable *table, guint seconds, GError **error)
{
  g_autoptr (GDBusConnection) bus = NULL;
  g_autofree char *why = NULL;
  gboolean is_late = FALSE;
  guint timer = seconds > 0 ? g_timeout_add (seconds * 1000, on_time_up, &is_late) : 0;

  g_object_get (client, "connection", &bus, NULL);
  while (session_awaits_friend (table) && !is_late && !g_dbus_connection_is_closed (bus))
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&timer, g_source_remove);

  if (session_awaits_friend (table))
    return output_fail (error, "%s",
                        is_late ? _ ("The time is up, and your friend has not answered.")
                                : _ ("The session bus has closed."));

  why = wording_halt (table);
  if (why == NULL && (!session_is_linked (table) || wording_link_trouble (table) != NULL))
    why = parlor_table_get_friend (table) != NULL ? wording_link (table)
                                                  : g_strdup (wording_no_friend ());
  return why == NULL || output_fail (error, "%s", why);
}
