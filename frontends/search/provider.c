/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What happens when the person picks a row. */

#include "provider.h"

#include "launcher.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

/* After this long without an answer, the person is told why there is none. */
#define PATIENCE_SECONDS 5

/* One change to a table, from its row's id to its notification. */
typedef struct {
  Provider *provider;
  char *table_id;
  char *token;

  /* Once the table is found. */
  ParlorClient *client;
  ParlorTable *table;
  guint patience;
} Activation;

static Activation *
activation_new (Provider *provider, const char *table_id, const char *token)
{
  Activation *self = g_new0 (Activation, 1);

  self->provider = provider;
  self->table_id = g_strdup (table_id);
  self->token = g_strdup (token);
  provider->n_changes++;
  idle_hold (&provider->idle);
  return self;
}

static void
activation_free (Activation *self)
{
  self->provider->n_changes--;
  idle_release (&self->provider->idle);
  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_object (&self->table);
  g_clear_object (&self->client);
  g_free (self->table_id);
  g_free (self->token);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Activation, activation_free)

static void
tell_error (Activation *self, ParlorTable *table, const GError *error)
{
  g_autofree char *text = wording_table_error (self->client, table, error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    notifier_tell (self->provider->notifier, table, text);
}

char *
provider_word_last_move (ParlorTable *table)
{
  g_autofree char *move =
      wording_last_move (parlor_table_get_game (table), parlor_table_get_position (table), table);
  g_autofree char *sequel = NULL;

  if (parlor_table_get_to_move (table) == 0)
    sequel = wording_round_end (table);
  else if (parlor_table_get_thinking (table))
    sequel = g_strdup (_ ("The computer is still thinking."));
  else
    /* Translators: Makes a sentence of a title, such as "You won". */
    sequel = g_strdup_printf (C_ ("sentence", "%s."), wording_table_state (table));
  return g_strjoin (" ", move, sequel, NULL);
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Activation) self = data;
  ParlorTable *table = PARLOR_TABLE (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *answer = parlor_table_play_at_finish (table, result, &error);

  if (answer == NULL) {
    tell_error (self, table, error);
    return;
  }

  g_autofree char *news = provider_word_last_move (table);
  notifier_tell (self->provider->notifier, table, news);
}

static void
on_round_started (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Activation) self = data;
  ParlorTable *table = PARLOR_TABLE (source);
  g_autoptr (GError) error = NULL;

  if (!parlor_table_set_up_at_finish (table, result, &error)) {
    tell_error (self, table, error);
    return;
  }

  /* Translators: %s is whose turn it is, such as "Your turn". */
  g_autofree char *news =
      g_strdup_printf (parlor_table_get_puzzle (table) != NULL ? _ ("Here is a new puzzle. %s.")
                                                               : _ ("A new round has begun. %s."),
                       wording_table_state (table));
  notifier_tell (self->provider->notifier, table, news);
}

static void
on_patience_over (gpointer data)
{
  Activation *self = data;
  g_autofree char *text = parlor_table_get_thinking (self->table)
                              ? provider_word_last_move (self->table)
                              : g_strdup (wording_waiting ());

  self->patience = 0;
  notifier_tell (self->provider->notifier, self->table, text);
}

/* Selects the row's table, unless the row is out of date. */
static gboolean
prepare_change (Activation *self, const Row *row)
{
  self->client = g_object_ref (finder_get_client (self->provider->finder));
  if (!row_is_current (row)) {
    g_autoptr (GError) stale = g_error_new_literal (PARLOR_ERROR, PARLOR_ERROR_STALE, "");

    tell_error (self, row->table, stale);
    return FALSE;
  }

  /* What would keep this from being saved also fails the change, which tells the person. */
  parlor_client_select (self->client, row->table, self->provider->cancellable, NULL, NULL);
  self->table = g_object_ref (row->table);
  self->patience = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_patience_over, self);
  return TRUE;
}

static void
play_move (GPtrArray *rows, gpointer data)
{
  g_autoptr (Activation) self = data;
  Provider *provider = self->provider;
  const Row *row = g_ptr_array_index (rows, 0);

  /* Where the table can't be reached, the app opens all the same, and says why. */
  if (row == NULL) {
    if (!g_cancellable_is_cancelled (provider->cancellable))
      launcher_open (provider->connection, &provider->idle, self->table_id, self->token);
  } else if (prepare_change (self, row)) {
    parlor_table_play_at (row->table, row->revision, row->move, provider->cancellable, on_played,
                          g_steal_pointer (&self));
  }
}

static void
start_next_round (GPtrArray *rows, gpointer data)
{
  g_autoptr (Activation) self = data;
  GCancellable *cancellable = self->provider->cancellable;
  const Row *row = g_ptr_array_index (rows, 0);

  /* A new round over a running one would record a loss. */
  if (row == NULL || (row_is_current (row) && parlor_table_get_to_move (row->table) != 0))
    return;
  if (prepare_change (self, row))
    parlor_table_set_up_at (row->table, row->revision, 0, NULL, cancellable, on_round_started,
                            g_steal_pointer (&self));
}

void
provider_activate (Provider *self, const char *id, const char *token)
{
  RowKind kind;
  g_autofree char *table_id = row_id_get_table (id, &kind);

  if (table_id == NULL)
    return;

  /* Opening a table does not wait for the service: the app can say what is wrong with that. */
  if (kind == ROW_MOVE)
    finder_look_up (self->finder, (const char *[]) { id, NULL }, play_move,
                    activation_new (self, table_id, token));
  else
    launcher_open (self->connection, &self->idle, table_id, token);
}

void
provider_start_next_round (Provider *self, const char *id)
{
  finder_look_up (self->finder, (const char *[]) { id, NULL }, start_next_round,
                  activation_new (self, NULL, NULL));
}
