/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Turns what parlor-link tells of a friend into a notification, unless that table is on screen. */

#include "protocols.h"
#include "provider.h"
#include "session-news.h"
#include "session-presence.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

/* One call of Tell, on its way to the notifier. */
typedef struct {
  Provider *provider;
  char *word;
  ParlorTable *table; /* once it is found */
} News;

static void
news_free (News *self)
{
  self->provider->n_changes--;
  idle_release (&self->provider->idle);
  g_clear_object (&self->table);
  g_free (self->word);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (News, news_free)

/* The table may have gone on since, so the words are about how it stands now. */
static char *
word_news (const News *self)
{
  ParlorTable *table = self->table;
  g_autofree char *parting = wording_parting_result (table);
  g_autofree char *vacancy = wording_vacancy (table) != NULL ? wording_link (table) : NULL;

  if (vacancy != NULL)
    return g_strjoin (" ", vacancy, parting, NULL);
  if (parlor_friend_get_asker (parlor_table_get_friend (table)) == 2)
    return g_strdup (wording_request (table));
  if (parlor_table_get_resigned (table))
    return wording_round_end (table);

  g_autofree char *turn = g_strdup_printf (C_ ("sentence", "%s."), wording_table_state (table));

  if (g_str_equal (self->word, "answered"))
    return g_strjoin (" ", wording_answer (table, WORDING_ANSWERED), turn, NULL);
  if (parlor_table_get_moves (table)[0] != NULL)
    return provider_word_last_move (table);
  return g_strjoin (" ",
                    g_str_equal (self->word, "joined") ? wording_arrival (table)
                                                       : _ ("A new round has begun."),
                    turn, NULL);
}

static void
notify (const News *self, const char *preface)
{
  g_autofree char *news = word_news (self);
  g_autoptr (GString) text = g_string_new (preface);

  wording_append (text, " ", news);
  notifier_tell_news (self->provider->notifier, self->table, text->str);
}

/* This notification takes the place of the one that told how the last round ended. */
static void
on_history (GObject *table, GAsyncResult *result, gpointer data)
{
  g_autoptr (News) self = data;
  g_autoptr (GPtrArray) rounds = parlor_table_history_finish (self->table, result, NULL);
  g_autofree char *last_round =
      rounds != NULL && rounds->len > 0 ? wording_last_round (rounds->pdata[0], self->table) : NULL;

  notify (self, last_round);
}

static void
on_presence (GObject *connection, GAsyncResult *result, gpointer data)
{
  g_autoptr (News) self = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (connection), result, NULL);
  gboolean is_shown = TRUE;

  if (reply != NULL)
    g_variant_get (reply, "(b)", &is_shown);
  if (is_shown || parlor_table_get_friend (self->table) == NULL)
    return;

  if (session_news_recalls_round (self->table)) {
    parlor_table_history (self->table, 0, 1, self->provider->cancellable, on_history, self);
    g_steal_pointer (&self);
  } else {
    notify (self, NULL);
  }
}

static void
on_found (GPtrArray *rows, gpointer data)
{
  g_autoptr (News) self = data;
  Provider *provider = self->provider;
  const Row *row = g_ptr_array_index (rows, 0);

  if (row == NULL)
    return;

  g_autofree char *name = session_presence_make_name (row->table);

  self->table = g_object_ref (row->table);
  g_dbus_connection_call (provider->connection, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                          "org.freedesktop.DBus", "NameHasOwner", g_variant_new ("(s)", name),
                          G_VARIANT_TYPE ("(b)"), G_DBUS_CALL_FLAGS_NONE, -1, provider->cancellable,
                          on_presence, g_steal_pointer (&self));
}

static void
handle_tell (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  News *news = g_new0 (News, 1);
  const char *table;

  news->provider = provider;
  g_variant_get (arguments, "(&ss)", &table, &news->word);
  provider->n_changes++;
  idle_hold (&provider->idle);

  g_autofree char *id = row_id_for_table (table);

  finder_look_up (provider->finder, (const char *[]) { id, NULL }, on_found, news);
  g_dbus_method_invocation_return_value (invocation, NULL);
}

guint
friend_news_register (Provider *provider, GError **error)
{
  static const ProviderMethod methods[] = { { "Tell", handle_tell }, { NULL } };

  return provider_export (provider, &protocol_notifier_interface, methods, error);
}
