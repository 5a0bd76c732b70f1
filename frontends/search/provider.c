/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What happens when the person picks a row. */

#include "config.h"

#include "provider.h"

#include "launcher.h"
#include "wording.h"

#include <glib/gi18n.h>

/* One activation, from its id to its notification. */
typedef struct {
  Provider *provider;
  guint32 time;
  ParlorClient *client;
} Activation;

static Activation *
activation_new (Provider *provider, guint32 time)
{
  Activation *self = g_new0 (Activation, 1);

  self->provider = provider;
  self->time = time;
  provider->n_changes++;
  idle_hold (&provider->idle);
  return self;
}

static void
activation_free (Activation *self)
{
  self->provider->n_changes--;
  idle_release (&self->provider->idle);
  g_clear_object (&self->client);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Activation, activation_free)

static void
tell_error (Activation *self, ParlorTable *table, const GError *error)
{
  g_autofree char *text = wording_error (self->client, error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    notifier_tell (self->provider->notifier, table, text);
}

/* The last move, and then the result or whose turn it is. */
static char *
word_news (ParlorTable *table)
{
  g_autofree char *move =
      wording_last_move (parlor_table_get_game (table), parlor_table_get_position (table),
                         parlor_table_get_two_player (table));
  g_autofree char *sequel = NULL;

  if (parlor_table_get_state (table) != PARLOR_STATE_PLAYING)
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

  g_autofree char *news = word_news (table);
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
      g_strdup_printf (_ ("A new round has begun. %s."), wording_table_state (table));
  notifier_tell (self->provider->notifier, table, news);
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
  return TRUE;
}

static void
activate_row (GPtrArray *rows, gpointer data)
{
  g_autoptr (Activation) self = data;
  Provider *provider = self->provider;
  const Row *row = g_ptr_array_index (rows, 0);

  /* Where the table can't be reached, the app opens all the same, and says why. */
  if (row == NULL || row->kind != ROW_MOVE) {
    g_autofree char *token = launcher_make_token (self->time);

    if (!g_cancellable_is_cancelled (provider->cancellable))
      launcher_open (provider->connection, &provider->idle,
                     row != NULL ? parlor_table_get_id (row->table) : NULL, token);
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
provider_activate (Provider *self, const char *id, guint32 time)
{
  if (row_id_is_valid (id))
    finder_look_up (self->finder, (const char *[]){ id, NULL }, activate_row,
                    activation_new (self, time));
}

void
provider_start_next_round (Provider *self, const char *id)
{
  finder_look_up (self->finder, (const char *[]){ id, NULL }, start_next_round,
                  activation_new (self, 0));
}
