/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Drives libparlor from C. Each scenario expects a new session with the installed service. */

#include <parlor/parlor.h>
#include <signal.h>

#define TWO_PLAYERS "four-in-a-row/two-player"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

#define ASSERT_WORDS(strv, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *joined = g_strjoinv (" ", (GStrv) (strv));                                    \
    g_assert_cmpstr (joined, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static ParlorClient *
connect_client (void)
{
  g_autoptr (GError) error = NULL;
  ParlorClient *client = parlor_client_new_sync (NULL, &error);

  g_assert_no_error (error);
  return client;
}

static void
play (ParlorTable *table, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **move = words; *move != NULL; move++) {
    g_autoptr (GError) error = NULL;

    g_free (parlor_table_play_sync (table, *move, NULL, &error));
    g_assert_no_error (error);
  }
}

static void
assert_refused (ParlorTable *table, const char *move, ParlorError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parlor_table_play_sync (table, move, NULL, &error));
  g_assert_error (error, PARLOR_ERROR, (int) code);
}

static GVariant *
ask_bus (const char *method)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  return g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
      g_variant_new ("(s)", "org.parlor.Games1"), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
}

static guint
daemon_pid (void)
{
  g_autoptr (GVariant) reply = ask_bus ("GetConnectionUnixProcessID");
  guint pid = 0;

  if (reply != NULL)
    g_variant_get (reply, "(u)", &pid);
  return pid;
}

/* Runs no main loop. */
static void
end_daemon (int number)
{
  guint pid = daemon_pid ();

  g_assert_cmpuint (pid, >, 0);
  kill (pid, number);
  while (daemon_pid () == pid)
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  g_set_object ((GAsyncResult **) data, result);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
log_move (ParlorTable *table, guint ply, guint player, const char *move, GString *log)
{
  /* The table shows this move, and not yet the next. */
  g_assert_cmpuint (parlor_position_get_n_moves (parlor_table_get_position (table)), ==, ply);
  g_string_append_printf (log, "%u:%u%s ", ply, player,
                          parlor_table_get_thinking (table) ? "…" : "");
}

static void
test_without_main_loop (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, "four-in-a-row/normal");
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect (table, "moved", G_CALLBACK (log_move), log);
  g_autofree char *answer = parlor_table_play_sync (table, "4", NULL, NULL);
  g_assert_cmpstr (log->str, ==, "1:1… 2:2 ");
  g_assert_cmpstr (parlor_table_get_moves (table)[1], ==, answer);
  g_assert_true (parlor_table_get_at_stake (table));

  g_assert_true (parlor_table_undo_sync (table, NULL, NULL));
  ASSERT_WORDS (parlor_table_get_moves (table), "");
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_ASSISTED);
  g_assert_true (parlor_table_resign_sync (table, NULL, NULL));
  g_assert_cmpint (parlor_table_get_state (table), ==, PARLOR_STATE_PLAYER2_WON);
  g_assert_cmpuint (parlor_statistics_get_losses (parlor_table_get_statistics (table)), ==, 1);

  ParlorTable *other = parlor_client_get_table (client, TWO_PLAYERS);
  g_assert_true (parlor_client_select_sync (client, other, NULL, NULL));
  g_assert_true (parlor_client_get_current (client) == other);
}

static void
test_async (void)
{
  g_autoptr (GAsyncResult) made = NULL;
  g_autoptr (GAsyncResult) played = NULL;

  parlor_client_new (NULL, keep_result, &made);
  WAIT_UNTIL (made != NULL);
  g_autoptr (ParlorClient) client = parlor_client_new_finish (made, NULL);
  ParlorTable *table = parlor_client_get_table (client, "tic-tac-toe/perfect");

  parlor_table_play (table, "a1", NULL, keep_result, &played);
  WAIT_UNTIL (played != NULL);
  g_autofree char *answer = parlor_table_play_finish (table, played, NULL);
  g_assert_cmpstr (answer, ==, "b2");
  ASSERT_WORDS (parlor_table_get_board (table), "... .2. 1..");
}

static void
test_revisions (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  g_autoptr (ParlorClient) other = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  ParlorTable *elsewhere = parlor_client_get_table (other, TWO_PLAYERS);
  g_autoptr (GError) error = NULL;

  play (elsewhere, "1");
  assert_refused (table, "2", PARLOR_ERROR_STALE);
  ASSERT_WORDS (parlor_table_get_moves (table), "1");

  gint64 seen = parlor_table_get_revision (table);
  play (elsewhere, "3");
  g_free (parlor_table_play_at_sync (table, PARLOR_REVISION_ANY, "2", NULL, NULL));
  g_assert_false (parlor_table_undo_at_sync (table, seen, NULL, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_STALE);

  g_assert_true (parlor_client_refresh_sync (other, NULL, NULL));
  ASSERT_WORDS (parlor_table_get_moves (elsewhere), "1 3 2");
}

static void
test_errors (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  g_autofree char *long_move = g_strnfill (5000, '4');
  g_autoptr (GError) error = NULL;

  assert_refused (table, "9", PARLOR_ERROR_INVALID_MOVE);
  assert_refused (table, "\xff", PARLOR_ERROR_INVALID_MOVE);
  assert_refused (table, long_move, PARLOR_ERROR_LIMITS_EXCEEDED);
  g_assert_false (parlor_table_undo_sync (table, NULL, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_NOTHING_TO_UNDO);
  g_clear_error (&error);
  g_assert_false (parlor_table_redo_sync (table, NULL, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_NOTHING_TO_REDO);
  g_clear_error (&error);
  g_assert_false (parlor_table_set_up_sync (table, 3, NULL, NULL, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_INVALID_ARGUMENT);
  g_clear_error (&error);

  play (table, "4 4 4 4 4 4");
  g_assert_null (parlor_table_play_sync (table, "4", NULL, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_ILLEGAL_MOVE);
  g_assert_cmpstr (error->message, ==, "column 4 is full; play 1, 2, 3, 5, 6 or 7");
  play (table, "1 2 1 2 1 2 1");
  assert_refused (table, "5", PARLOR_ERROR_GAME_OVER);
}

static void
test_restart_without_main_loop (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  ParlorTable *far = parlor_client_get_table (client, "tic-tac-toe/two-player");

  play (table, "4");
  end_daemon (SIGKILL);
  play (table, "5");
  ASSERT_WORDS (parlor_table_get_moves (table), "4 5");

  end_daemon (SIGTERM);
  g_autoptr (ParlorClient) other = connect_client ();
  play (parlor_client_get_table (other, "tic-tac-toe/two-player"), "b2");
  end_daemon (SIGKILL);
  play (table, "6");
  ASSERT_WORDS (parlor_table_get_moves (table), "4 5 6");
  ASSERT_WORDS (parlor_table_get_moves (far), "b2");
  g_assert_true (parlor_client_get_connected (client));
}

static void
test_restart_with_main_loop (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  guint reloads = 0, connections = 0, changes = 0;

  play (table, "4");
  g_signal_connect_swapped (client, "reloaded", G_CALLBACK (count), &reloads);
  g_signal_connect_swapped (client, "notify::connected", G_CALLBACK (count), &connections);
  g_signal_connect_swapped (table, "notify", G_CALLBACK (count), &changes);
  g_signal_connect_swapped (parlor_client_get_tables (client), "items-changed", G_CALLBACK (count),
                            &changes);

  for (guint round = 1; round <= 2; round++) {
    end_daemon (SIGKILL);
    WAIT_UNTIL (reloads == round);
  }
  g_assert_cmpuint (connections, ==, 4);
  g_assert_cmpuint (changes, ==, 0);
  g_assert_null (parlor_client_get_failure (client));
  g_assert_true (parlor_client_get_table (client, TWO_PLAYERS) == table);
}

/* No machine solves this game's opening while a test waits. */
static ParlorSearch *
begin_endless_search (ParlorGame *game, GCancellable *cancellable, GAsyncResult **result)
{
  ParlorSearch *search = g_object_new (PARLOR_TYPE_SEARCH, "time-limit", 0, "threads", 1, NULL);
  guint reports = 0;
  gulong handler = g_signal_connect_swapped (search, "progress", G_CALLBACK (count), &reports);

  parlor_game_analyze (game, "", search, cancellable, keep_result, result);
  WAIT_UNTIL (reports > 0);
  g_signal_handler_disconnect (search, handler);
  return search;
}

static void
test_death_in_mid_call (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorGame *game = parlor_client_get_game (client, "ultimate");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_object_unref (begin_endless_search (game, NULL, &result));
  end_daemon (SIGKILL);
  WAIT_UNTIL (result != NULL);
  g_assert_null (parlor_game_analyze_finish (game, result, &error));
  g_assert_error (error, PARLOR_ERROR, PARLOR_ERROR_NO_REPLY);
}

static void
test_cancel_while_blocking (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  g_autoptr (ParlorSearch) search = g_object_new (PARLOR_TYPE_SEARCH, "time-limit", 0, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  ParlorGame *game = parlor_client_get_game (client, "ultimate");
  g_autoptr (GError) error = NULL;

  g_signal_connect_swapped (search, "progress", G_CALLBACK (g_cancellable_cancel), cancellable);
  g_assert_null (parlor_game_analyze_sync (game, "", search, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
ask_hint (ParlorTable *table, guint ply, guint player, const char *move, gpointer result)
{
  parlor_table_hint (table, NULL, keep_result, result);
}

static void
reply_in_kind (ParlorTable *table, guint ply, guint player, const char *move, gpointer data)
{
  if (player == 1)
    play (table, move);
}

static void
test_calls_from_handlers (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  ParlorTable *small = parlor_client_get_table (client, "tic-tac-toe/two-player");
  g_autoptr (GAsyncResult) result = NULL;

  g_signal_connect (table, "moved", G_CALLBACK (reply_in_kind), NULL);
  play (table, "1 2");
  ASSERT_WORDS (parlor_table_get_moves (table), "1 1 2 2");

  /* What a handler begins during a blocking call must outlive that call. */
  g_signal_connect (small, "moved", G_CALLBACK (ask_hint), &result);
  play (small, "a1");
  WAIT_UNTIL (result != NULL);
  g_autofree char *hint = parlor_table_hint_finish (small, result, NULL);
  g_assert_cmpstr (hint, ==, "b2");
}

static gpointer
play_on_thread (gpointer move)
{
  g_autoptr (GMainContext) context = g_main_context_new ();

  g_main_context_push_thread_default (context);
  ParlorClient *client = connect_client ();
  ParlorTable *table = parlor_client_get_table (client, TWO_PLAYERS);
  g_free (parlor_table_play_at_sync (table, PARLOR_REVISION_ANY, move, NULL, NULL));
  g_assert_true (g_strv_contains (parlor_table_get_moves (table), move));
  while (parlor_position_get_n_moves (parlor_table_get_position (table)) < 2)
    g_main_context_iteration (context, TRUE);
  g_object_unref (client);
  g_main_context_pop_thread_default (context);
  return NULL;
}

static void
test_client_on_each_thread (void)
{
  GThread *first = g_thread_new ("first", play_on_thread, (gpointer) "1");
  GThread *second = g_thread_new ("second", play_on_thread, (gpointer) "2");

  g_thread_join (first);
  g_thread_join (second);
}

static void
test_table_outlives_client (void)
{
  ParlorClient *client = connect_client ();
  ParlorTable *table = g_object_ref (parlor_client_get_table (client, TWO_PLAYERS));
  g_autoptr (ParlorPosition) before = parlor_position_ref (parlor_table_get_position (table));

  g_assert_finalize_object (client);
  g_assert_null (parlor_table_get_game (table));
  end_daemon (SIGKILL);
  play (table, "4");
  ASSERT_WORDS (parlor_table_get_moves (table), "4");
  g_assert_cmpuint (parlor_position_get_n_moves (before), ==, 0);
  g_assert_finalize_object (table);
}

static void
test_shared_connection (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  ParlorClient *first = g_initable_new (PARLOR_TYPE_CLIENT, NULL, NULL, "connection", bus, NULL);
  g_autoptr (ParlorClient) second =
      g_initable_new (PARLOR_TYPE_CLIENT, NULL, NULL, "connection", bus, NULL);
  ParlorTable *table = parlor_client_get_table (second, TWO_PLAYERS);

  play (parlor_client_get_table (first, TWO_PLAYERS), "1");
  WAIT_UNTIL (parlor_table_get_running (table));
  g_assert_finalize_object (first);
  play (table, "2");
  ASSERT_WORDS (parlor_table_get_moves (table), "1 2");
}

static void
check_cells (ParlorGame *game)
{
  for (guint i = 0; i < parlor_game_get_n_cells (game); i++) {
    const char *cell = parlor_game_get_cells (game)[i];
    guint column, row, layer;

    g_assert_true (parlor_game_locate_cell (game, cell, &column, &row, &layer));
    g_autofree char *name = g_strdup_printf ("%u%c%u", layer + 1, 'a' + column, row + 1);
    g_assert_cmpstr (cell, ==, parlor_game_get_layers (game) > 1 ? name : name + 1);
    g_assert_cmpstr (parlor_game_get_cell_at (game, column, row, layer), ==, cell);
    g_assert_cmpint (parlor_game_find_cell (game, cell), ==, i);
  }
  g_assert_null (parlor_game_get_cell_at (game, parlor_game_get_columns (game), 0, 0));
  g_assert_false (parlor_game_locate_cell (game, "z99", NULL, NULL, NULL));
}

static void
test_boards (void)
{
  g_autoptr (ParlorClient) client = connect_client ();
  GListModel *games = parlor_client_get_games (client);
  ParlorGame *ultimate = parlor_client_get_game (client, "ultimate");
  g_autoptr (ParlorPosition) position = parlor_game_describe_sync (ultimate, 2, "e5", NULL, NULL);
  gsize n_blocks;

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (games, i);
    check_cells (game);
  }
  g_assert_cmpuint (parlor_game_get_n_lines (parlor_client_get_game (client, "qubic")), ==, 76);
  g_assert_cmpint (parlor_game_get_cell_block (ultimate, "a9"), ==, 0);
  g_assert_cmpint (parlor_game_get_cell_block (ultimate, "g4"), ==, 5);
  g_assert_cmpuint (parlor_position_get_owner (position, parlor_game_find_cell (ultimate, "e5")),
                    ==, 2);

  const guint *blocks = parlor_position_get_next_blocks (position, "f4", &n_blocks);
  g_assert_cmpuint (n_blocks, ==, 1);
  g_assert_cmpuint (blocks[0], ==, 8);
  /* Bindings are told that it is never NULL. */
  g_assert_nonnull (parlor_position_get_next_blocks (position, "a1", &n_blocks));
  g_assert_cmpuint (n_blocks, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/without-main-loop", test_without_main_loop);
  g_test_add_func ("/async", test_async);
  g_test_add_func ("/revisions", test_revisions);
  g_test_add_func ("/errors", test_errors);
  g_test_add_func ("/restart-without-main-loop", test_restart_without_main_loop);
  g_test_add_func ("/restart-with-main-loop", test_restart_with_main_loop);
  g_test_add_func ("/death-in-mid-call", test_death_in_mid_call);
  g_test_add_func ("/cancel-while-blocking", test_cancel_while_blocking);
  g_test_add_func ("/calls-from-handlers", test_calls_from_handlers);
  g_test_add_func ("/client-on-each-thread", test_client_on_each_thread);
  g_test_add_func ("/table-outlives-client", test_table_outlives_client);
  g_test_add_func ("/shared-connection", test_shared_connection);
  g_test_add_func ("/boards", test_boards);
  return g_test_run ();
}
