/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "lobby.h"

#include "catalog.h"

struct Lobby {
  GPtrArray *games;
  GPtrArray *tables;
  Store *store;
  bool is_loaded;
  Table *current;
  GArray *notices;
};

static void
add_tables (Lobby *lobby, const Rules *rules, Workers *workers)
{
  g_autofree const char **levels = catalog_list_levels (rules);

  for (size_t i = 0; levels[i] != NULL; i++) {
    Table *table = table_new (rules, levels[i], lobby->store, workers);

    g_ptr_array_add (lobby->tables, table);
    if (lobby->current == NULL && g_str_equal (levels[i], rules->plugin.default_level))
      lobby->current = table;
  }
}

Lobby *
lobby_new (GPtrArray *games, const char *folder, Workers *workers)
{
  Lobby *lobby = g_new0 (Lobby, 1);

  lobby->games = games;
  lobby->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) table_free);
  lobby->store = store_new (folder);
  lobby->notices = g_array_new (FALSE, FALSE, sizeof (SavedNotice));
  for (unsigned i = 0; i < games->len; i++)
    add_tables (lobby, games->pdata[i], workers);
  return lobby;
}

void
lobby_free (Lobby *lobby)
{
  g_ptr_array_unref (lobby->tables);
  store_free (lobby->store);
  g_array_unref (lobby->notices);
  g_free (lobby);
}

const GPtrArray *
lobby_get_games (const Lobby *lobby)
{
  return lobby->games;
}

const GPtrArray *
lobby_get_tables (const Lobby *lobby)
{
  return lobby->tables;
}

Table *
lobby_get_current (const Lobby *lobby)
{
  return lobby->current;
}

StoreStatus
lobby_get_store_status (const Lobby *lobby)
{
  return store_get_status (lobby->store);
}

const GArray *
lobby_get_notices (const Lobby *lobby)
{
  return lobby->notices;
}

bool
lobby_has_unsaved_answer (const Lobby *lobby)
{
  for (unsigned i = 0; i < lobby->tables->len; i++)
    if (table_has_unsaved_answer (lobby->tables->pdata[i]))
      return true;
  return false;
}

static bool
load_notices (Lobby *lobby, GError **error)
{
  GArray *notices = saves_read_notices (lobby->store, error);

  if (notices == NULL)
    return false;
  g_array_unref (lobby->notices);
  lobby->notices = notices;
  return true;
}

/* If the current table's plugin is gone, the saves keep its name for when it returns. */
static bool
load (Lobby *lobby, GError **error)
{
  g_autofree char *current = NULL;

  if (!saves_read_current (lobby->store, &current, error))
    return false;

  for (unsigned i = 0; i < lobby->tables->len; i++) {
    Table *table = lobby->tables->pdata[i];

    if (!table_load (table, error))
      return false;
    if (g_strcmp0 (table_get_name (table), current) == 0)
      lobby->current = table;
  }
  return load_notices (lobby, error);
}

bool
lobby_refresh (Lobby *lobby, GTimeSpan patience)
{
  bool had_work = false;

  /* Reading may come upon damage, which the second opening then mends. */
  for (int attempt = 0; attempt < 2; attempt++) {
    g_autoptr (GError) error = NULL;
    bool is_reopened = store_refresh (lobby->store, patience);

    if (store_get_status (lobby->store) != STORE_OPEN)
      return true;
    if (lobby->is_loaded && !is_reopened)
      break;

    had_work = true;
    lobby->is_loaded = load (lobby, &error);
    if (lobby->is_loaded)
      break;
    g_message ("The saves could not be read: %s", error->message);
  }
  return had_work;
}

bool
lobby_select (Lobby *lobby, Table *table, GError **error)
{
  if (!saves_write_current (lobby->store, table_get_name (table), error))
    return false;
  lobby->current = table;
  return true;
}

bool
lobby_dismiss (Lobby *lobby, uint64_t notice, GError **error)
{
  return saves_dismiss_notice (lobby->store, notice, error) && load_notices (lobby, error);
}

void
lobby_close (Lobby *lobby)
{
  for (unsigned i = 0; i < lobby->tables->len; i++)
    table_stop_thinking (lobby->tables->pdata[i]);
  store_hand_over (lobby->store);
}
