/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Answers queries, and reaches the game service only when one is about a game. */

#include "finder.h"

#include "matcher.h"
#include "name-sources.h"

/* Without a usable cache every query wakes the service. If that fails, it is not tried per key. */
#define PAUSE_AFTER_FAILURE (10 * G_TIME_SPAN_SECOND)

struct Finder {
  GDBusConnection *connection;
  Idle *program;
  Idle service;
  GCancellable *cancellable;

  ParlorClient *client;
  GQueue waiting; /* of Job, until there is a client */
  gint64 paused_until;

  Names *names; /* the client's if there is one, or else the cache's; NULL until needed */
  GKeyFile *cache;
};

/* Either a search or a look-up. */
typedef struct {
  Finder *finder;
  char *text;
  GStrv ids;
  FinderFunc callback;
  gpointer data;
} Job;

static void
forget_names (Finder *self)
{
  g_clear_pointer (&self->names, names_free);
  g_clear_pointer (&self->cache, g_key_file_unref);
}

/* Returns NULL where only the service can tell. */
static const Names *
get_names (Finder *self)
{
  if (self->client != NULL) {
    if (self->names == NULL)
      self->names = names_from_client (self->client);
    return self->names;
  }

  if (self->cache != NULL && name_cache_is_fresh (self->cache))
    return self->names;
  forget_names (self);
  self->cache = name_cache_load ();
  if (self->cache != NULL && name_cache_is_fresh (self->cache))
    self->names = names_from_cache (self->cache);
  else
    forget_names (self);
  return self->names;
}

static void
free_row_if_any (gpointer row)
{
  if (row != NULL)
    row_free (row);
}

static GPtrArray *
find_rows (const Job *job, ParlorClient *client)
{
  if (job->text != NULL && client != NULL) {
    g_autoptr (Query) query = query_parse (get_names (job->finder), job->text);
    return matcher_find_rows (client, query);
  }

  GPtrArray *rows = g_ptr_array_new_with_free_func (free_row_if_any);
  for (char **id = job->ids; id != NULL && *id != NULL; id++)
    g_ptr_array_add (rows, client != NULL ? row_from_id (client, *id) : NULL);
  return rows;
}

/* Without a client, nothing is found. */
static void
answer (Job *job, ParlorClient *client)
{
  g_autoptr (GPtrArray) rows = find_rows (job, client);

  job->callback (rows, job->data);
  idle_release (job->finder->program);
  g_free (job->text);
  g_strfreev (job->ids);
  g_free (job);
}

static void
answer_from_service (Job *job, ParlorClient *client)
{
  Finder *self = job->finder;

  answer (job, client);
  idle_release (&self->service);
}

static void
on_client (GObject *source, GAsyncResult *result, gpointer data)
{
  Finder *self = data;
  g_autoptr (GError) error = NULL;
  Job *job;

  self->client = parlor_client_new_finish (result, &error);
  if (self->client != NULL) {
    forget_names (self);
    g_signal_connect_swapped (self->client, "reloaded", G_CALLBACK (forget_names), self);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_message ("%s", error->message);
    self->paused_until = g_get_monotonic_time () + PAUSE_AFTER_FAILURE;
  }

  while ((job = g_queue_pop_head (&self->waiting)) != NULL)
    answer_from_service (job, self->client);
}

static void
on_refreshed (GObject *source, GAsyncResult *result, gpointer data)
{
  ParlorClient *client = PARLOR_CLIENT (source);

  answer_from_service (data, parlor_client_refresh_finish (client, result, NULL) ? client : NULL);
}

/* On the connection that queries come by, the signals of every earlier move come before them. */
static void
start_service (Finder *self)
{
  g_async_initable_new_async (PARLOR_TYPE_CLIENT, G_PRIORITY_DEFAULT, self->cancellable, on_client,
                              self, "connection", self->connection, NULL);
}

static void
ask_service (Finder *self, Job *job)
{
  idle_hold (&self->service);

  if (self->client == NULL) {
    if (g_queue_is_empty (&self->waiting))
      start_service (self);
    g_queue_push_tail (&self->waiting, job);
  } else if (parlor_client_get_connected (self->client)) {
    answer_from_service (job, self->client);
  } else {
    parlor_client_refresh (self->client, self->cancellable, on_refreshed, job);
  }
}

static void
start (Finder *self, Job job, gboolean needs_service)
{
  Job *copy = g_memdup2 (&job, sizeof job);

  idle_hold (self->program);
  if (needs_service)
    ask_service (self, copy);
  else
    answer (copy, NULL);
}

static gboolean
may_be_about_a_game (Finder *self, const char *text)
{
  if (!query_is_possible (text))
    return FALSE;

  const Names *names = get_names (self);
  if (names == NULL)
    return g_get_monotonic_time () >= self->paused_until;

  g_autoptr (Query) query = query_parse (names, text);
  return query->hits->len > 0;
}

void
finder_search (Finder *self, const char *text, FinderFunc callback, gpointer data)
{
  Job job = { self, g_strndup (text, QUERY_MAX_BYTES), NULL, callback, data };

  start (self, job, may_be_about_a_game (self, text));
}

void
finder_look_up (Finder *self, const char *const *ids, FinderFunc callback, gpointer data)
{
  Job job = { self, NULL, g_strdupv ((GStrv) ids), callback, data };
  gboolean any_valid = FALSE;

  for (; *ids != NULL && !any_valid; ids++)
    any_valid = row_id_is_valid (*ids);
  start (self, job, any_valid);
}

ParlorClient *
finder_get_client (Finder *self)
{
  return self->client;
}

Finder *
finder_new (GDBusConnection *connection, Idle *program, IdleFunc on_unused, gpointer data)
{
  Finder *self = g_new0 (Finder, 1);

  self->connection = g_object_ref (connection);
  self->program = program;
  self->service = (Idle) { program->milliseconds, on_unused, data };
  self->cancellable = g_cancellable_new ();
  return self;
}

void
finder_free (Finder *self)
{
  g_cancellable_cancel (self->cancellable);
  while (self->service.holds > 0)
    g_main_context_iteration (NULL, TRUE);

  idle_clear (&self->service);
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
  forget_names (self);
  g_object_unref (self->cancellable);
  g_object_unref (self->connection);
  g_free (self);
}
