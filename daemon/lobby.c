/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "lobby.h"

#include "catalog/plugin-notices.h"

struct Lobby {
  Catalog *catalog;
  GPtrArray *games; /* that have tables */
  TableContext shared;
  Reviewer *reviewer;
  bool is_loaded;
  bool knows_saves; /* the tables were read from the saves that are open, or were salvaged */
  bool is_replaced; /* by another program, which the person is yet to be told */
  char *selected;   /* the name of a table, which may be waiting for its plugin */
  GArray *notices;
};

/* What can't be read now is read at the next refresh. */
static void
add_table (Lobby *lobby, const Rules *rules, const char *level)
{
  Table *table = table_new (rules, level, &lobby->shared);

  g_ptr_array_add (lobby->shared.tables, table);
  lobby->is_loaded = lobby->is_loaded && table_load (table, &lobby->is_replaced, NULL);
}

static void
add_game (Lobby *lobby, const Rules *rules)
{
  g_autofree const char **levels = catalog_list_levels (rules);

  g_ptr_array_add (lobby->games, (gpointer) rules);
  for (size_t i = 0; levels[i] != NULL; i++)
    add_table (lobby, rules, levels[i]);
  if (dealer_has_collection (rules))
    add_table (lobby, rules, PUZZLE_LEVEL);
  add_table (lobby, rules, REMOTE_LEVEL);
}

static void
remove_game (Lobby *lobby, const Rules *rules)
{
  reviewer_stop (lobby->reviewer, rules);
  for (unsigned i = lobby->shared.tables->len; i > 0; i--)
    if (table_get_rules (lobby->shared.tables->pdata[i - 1]) == rules)
      g_ptr_array_remove_index (lobby->shared.tables, i - 1);
  g_ptr_array_remove (lobby->games, (gpointer) rules);
}

bool
lobby_follow_catalog (Lobby *lobby, const LobbyObserver *observer, gpointer user_data)
{
  g_autoptr (GPtrArray) earlier_modules = catalog_update (lobby->catalog);
  const GPtrArray *games = catalog_get_games (lobby->catalog);

  if (earlier_modules == NULL)
    return false;

  for (unsigned i = lobby->games->len; i > 0; i--) {
    const Rules *rules = lobby->games->pdata[i - 1];

    if (catalog_find_game (lobby->catalog, rules->plugin.id) == rules)
      continue;
    if (observer != NULL)
      observer->game_leaving (rules, user_data);
    remove_game (lobby, rules);
  }
  for (unsigned i = 0; i < games->len; i++) {
    if (g_ptr_array_find (lobby->games, games->pdata[i], NULL))
      continue;
    add_game (lobby, games->pdata[i]);
    if (observer != NULL)
      observer->game_added (games->pdata[i], user_data);
  }
  return true;
}

Lobby *
lobby_new (Catalog *catalog, const char *folder)
{
  const GPtrArray *games = catalog_get_games (catalog);
  Lobby *lobby = g_new0 (Lobby, 1);

  lobby->catalog = catalog;
  lobby->games = g_ptr_array_new ();
  lobby->shared.tables = g_ptr_array_new_with_free_func ((GDestroyNotify) table_free);
  lobby->shared.store = store_new (folder);
  lobby->reviewer = reviewer_new (&lobby->shared);
  lobby->shared.played = reviewer_note_play;
  lobby->shared.user_data = lobby->reviewer;
  lobby->notices = g_array_new (FALSE, FALSE, sizeof (SavedNotice));
  for (unsigned i = 0; i < games->len; i++)
    add_game (lobby, games->pdata[i]);
  return lobby;
}

void
lobby_free (Lobby *lobby)
{
  reviewer_free (lobby->reviewer);
  g_ptr_array_unref (lobby->shared.tables);
  g_ptr_array_unref (lobby->games);
  store_free (lobby->shared.store);
  g_array_unref (lobby->notices);
  g_free (lobby->selected);
  g_free (lobby);
}

Catalog *
lobby_get_catalog (const Lobby *lobby)
{
  return lobby->catalog;
}

const GPtrArray *
lobby_get_tables (const Lobby *lobby)
{
  return lobby->shared.tables;
}

Table *
lobby_find_table (const Lobby *lobby, const Rules *rules, const char *level)
{
  for (unsigned i = 0; i < lobby->shared.tables->len; i++) {
    Table *table = lobby->shared.tables->pdata[i];

    if (table_get_rules (table) == rules && g_str_equal (table_get_level (table), level))
      return table;
  }
  return NULL;
}

Reviewer *
lobby_get_reviewer (const Lobby *lobby)
{
  return lobby->reviewer;
}

bool
lobby_read_progress (Lobby *lobby, const Rules *rules, Progress *progress, GError **error)
{
  return progress_read (progress, &lobby->shared, rules, error);
}

Table *
lobby_get_current (const Lobby *lobby)
{
  const GPtrArray *games = catalog_get_games (lobby->catalog);
  Table *first_default = NULL;

  for (unsigned i = 0; i < lobby->shared.tables->len; i++) {
    Table *table = lobby->shared.tables->pdata[i];
    const Rules *rules = table_get_rules (table);

    if (g_strcmp0 (table_get_name (table), lobby->selected) == 0)
      return table;
    if (rules == games->pdata[0] &&
        g_str_equal (table_get_level (table), rules->plugin.default_level))
      first_default = table;
  }
  return first_default;
}

StoreStatus
lobby_get_store_status (const Lobby *lobby)
{
  return store_get_status (lobby->shared.store);
}

const GArray *
lobby_get_notices (const Lobby *lobby)
{
  return lobby->notices;
}

bool
lobby_has_unsaved_answer (const Lobby *lobby)
{
  for (unsigned i = 0; i < lobby->shared.tables->len; i++)
    if (table_has_unsaved_answer (lobby->shared.tables->pdata[i]))
      return true;
  return false;
}

static bool
load_notices (Lobby *lobby, GError **error)
{
  plugin_notices_update (lobby->catalog, lobby->shared.store);

  GArray *notices = saves_read_notices (lobby->shared.store, error);
  if (notices == NULL)
    return false;
  g_array_unref (lobby->notices);
  lobby->notices = notices;
  return true;
}

void
lobby_update_notices (Lobby *lobby)
{
  load_notices (lobby, NULL);
}

static void
note_replacement (Lobby *lobby)
{
  g_autofree char *kept = store_take_kept_path (lobby->shared.store);
  g_autofree char *detail = g_filename_display_name (kept != NULL ? kept : "");
  g_autoptr (GError) error = NULL;

  if (lobby->is_replaced &&
      !saves_add_notice (lobby->shared.store, "saves-replaced", detail, &error))
    g_message ("The saves were replaced, and no notice could be left: %s", error->message);
  lobby->is_replaced = false;
}

static bool
load (Lobby *lobby, GError **error)
{
  char *selected;

  if (!saves_read_current (lobby->shared.store, &selected, error))
    return false;
  if (selected != NULL) {
    g_free (lobby->selected);
    lobby->selected = selected;
  }

  for (unsigned i = 0; i < lobby->shared.tables->len; i++) {
    Table *table = lobby->shared.tables->pdata[i];

    if (lobby->knows_saves ? !table_load_salvaged (table, error)
                           : !table_load (table, &lobby->is_replaced, error))
      return false;
  }
  lobby->knows_saves = true;
  return true;
}

static bool
refresh (Lobby *lobby, GTimeSpan patience, bool expects_other_saves)
{
  bool had_work = false;

  /* Reading may come upon damage, which the second opening then mends. */
  for (int attempt = 0; attempt < 2; attempt++) {
    g_autoptr (GError) error = NULL;
    StoreRefresh outcome = store_refresh (lobby->shared.store, patience);

    if (store_get_status (lobby->shared.store) != STORE_OPEN)
      return true;
    if (lobby->is_loaded && outcome == STORE_UNCHANGED)
      break;

    had_work = true;
    if (outcome == STORE_OPENED)
      lobby->knows_saves = false;
    store_begin_reading (lobby->shared.store);
    lobby->is_loaded = load (lobby, &error);
    store_end_reading (lobby->shared.store);
    if (lobby->is_loaded) {
      lobby->is_replaced &= !expects_other_saves;
      note_replacement (lobby);
      lobby->is_loaded = load_notices (lobby, &error);
    }
    if (lobby->is_loaded)
      break;
    g_message ("The saves could not be read: %s", error->message);
  }
  return had_work;
}

bool
lobby_refresh (Lobby *lobby, GTimeSpan patience)
{
  return refresh (lobby, patience, false);
}

bool
lobby_may_be_stale (const Lobby *lobby)
{
  return !lobby->is_loaded || store_may_be_disturbed (lobby->shared.store);
}

bool
lobby_back_up (Lobby *lobby, const char *path, GError **error)
{
  return store_back_up (lobby->shared.store, path, error);
}

char *
lobby_restore (Lobby *lobby, const char *path, GError **error)
{
  bool is_restored = store_restore (lobby->shared.store, path, error);
  char *kept = is_restored ? store_take_kept_path (lobby->shared.store) : NULL;

  refresh (lobby, 0, is_restored);
  return kept;
}

bool
lobby_select (Lobby *lobby, Table *table, GError **error)
{
  if (!saves_write_current (lobby->shared.store, table_get_name (table), error))
    return false;
  g_free (lobby->selected);
  lobby->selected = g_strdup (table_get_name (table));
  return true;
}

bool
lobby_dismiss (Lobby *lobby, uint64_t notice, GError **error)
{
  return saves_dismiss_notice (lobby->shared.store, notice, error) && load_notices (lobby, error);
}

void
lobby_close (Lobby *lobby)
{
  /* Only this service can tell that the saves were replaced. */
  if (store_get_status (lobby->shared.store) == STORE_OPEN)
    lobby_refresh (lobby, 0);
  for (unsigned i = 0; i < lobby->shared.tables->len; i++)
    table_stop_thinking (lobby->shared.tables->pdata[i]);
  reviewer_stop (lobby->reviewer, NULL);
  store_hand_over (lobby->shared.store);
}
