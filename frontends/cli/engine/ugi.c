/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The Universal Game Interface. */

#include "await.h"
#include "input/positions.h"
#include "options.h"
#include "output.h"
#include "protocol.h"
#include "session-record-board.h"
#include "wording.h"

/* In milliseconds. */
#define CALL_OVERHEAD 3
#define HASTY_SEARCH 20
#define FIRST_ENDLESS_SEARCH 100
#define LONGEST_WAIT 10000
#define LONGEST_SEARCH (24 * 60 * 60 * 1000)
#define OWN_BUDGET (-1)

/* Engines search about this many positions within LONGEST_WAIT. */
#define MOST_WORK_TO_WAIT_FOR 100000000
#define MOVES_TO_PLAN_FOR 20
#define NO_MOVE "0000"

/* One "go". A search that is cancelled gives no move, so an endless one is a row of searches, each
 * twice as long as the last, and "stop" takes the last that ended. */
typedef struct {
  GCancellable *cancellable;
  ParlorSearch *search;
  char *moves;
  char *best;
  gboolean is_endless;
  gboolean is_searching;
  guint64 work; /* of all its searches so far */
  guint64 earlier_work;
  gint64 began;
} Task;

typedef struct {
  ParlorClient *client;
  ParlorGame *game;
  const char *level;
  guint threads;
  gint64 seed;
  guint rating;             /* of the rival */
  ParlorPosition *position; /* NULL after a position that could not be set */
  Task *task;
} Engine;

static void
complain (const char *complaint, const char *word)
{
  g_autofree char *echo = echo_shorten (word != NULL ? word : "");

  protocol_say ("info string error: %s '%s'", complaint, echo);
}

static void
say_error (const Engine *engine, const GError *error)
{
  g_autofree char *text = wording_error (engine->client, error);

  protocol_say ("info string error: %s", text);
}

/* Searching */

static void start_search (Engine *engine, int time_limit);

static void
finish_task (Engine *engine)
{
  g_autofree Task *task = g_steal_pointer (&engine->task);
  gint64 elapsed = MAX (g_get_monotonic_time () - task->began, 1);

  protocol_say ("info nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT " nps %" G_GUINT64_FORMAT,
                task->work, elapsed / G_TIME_SPAN_MILLISECOND,
                (guint64) ((double) task->work * G_TIME_SPAN_SECOND / (double) elapsed));
  protocol_say ("bestmove %s", task->best != NULL ? task->best : NO_MOVE);

  g_signal_handlers_disconnect_by_data (task->search, task);
  g_object_unref (task->search);
  g_object_unref (task->cancellable);
  g_free (task->moves);
  g_free (task->best);
}

static void
on_chosen (GObject *game, GAsyncResult *result, gpointer data)
{
  Engine *engine = data;
  Task *task = engine->task;
  g_autoptr (GError) error = NULL;
  char *move = parlor_game_choose_finish (engine->game, result, &error);
  int time_limit = parlor_search_get_time_limit (task->search);
  gboolean is_stopped = g_cancellable_is_cancelled (task->cancellable);

  task->is_searching = FALSE;
  if (move != NULL) {
    g_free (task->best);
    task->best = move;
  } else if (!is_stopped) {
    say_error (engine, error);
  }

  if (is_stopped && task->best == NULL) {
    g_cancellable_reset (task->cancellable);
    start_search (engine, HASTY_SEARCH);
  } else if (move != NULL && task->is_endless && time_limit < LONGEST_SEARCH) {
    start_search (engine, time_limit * 2);
  } else if (!task->is_endless) {
    finish_task (engine);
  }
}

static void
on_progress (ParlorSearch *search, double fraction, guint64 work, Task *task)
{
  task->work = task->earlier_work + work;
}

static void
start_search (Engine *engine, int time_limit)
{
  Task *task = engine->task;

  task->is_searching = TRUE;
  task->earlier_work = task->work;
  parlor_search_set_time_limit (task->search, time_limit);
  parlor_game_choose (engine->game, engine->level, task->moves, task->search, task->cancellable,
                      on_chosen, engine);
}

static void
stop (Engine *engine, char **words)
{
  Task *task = engine->task;

  if (task == NULL)
    return;

  task->is_endless = FALSE;
  if (task->is_searching)
    g_cancellable_cancel (task->cancellable);
  else
    finish_task (engine);
  while (engine->task != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
is_short (const Task *task)
{
  int time_limit = parlor_search_get_time_limit (task->search);

  if (time_limit == OWN_BUDGET)
    return parlor_search_get_work_limit (task->search) <= MOST_WORK_TO_WAIT_FOR;
  return !task->is_endless && time_limit <= LONGEST_WAIT;
}

/* A short search may end by itself, as a script that pipes in several would expect. */
static void
settle (Engine *engine)
{
  while (engine->task != NULL && is_short (engine->task))
    g_main_context_iteration (NULL, TRUE);
  stop (engine, NULL);
}

/* The number after a key, or -1. A clock that has run out may be negative, and reads as 0. */
static gint64
read_number (char **words, const char *key)
{
  gint64 number;

  for (; *words != NULL; words++) {
    if (!g_str_equal (*words, key))
      continue;
    if (words[1] != NULL &&
        g_ascii_string_to_signed (words[1], 10, G_MININT64, G_MAXINT64, &number, NULL))
      return MAX (number, 0);
    complain ("no number after", key);
  }
  return -1;
}

static int
read_limit (char **words, const char *key)
{
  gint64 number = read_number (words, key);

  return (int) MIN (number, LONGEST_SEARCH);
}

static int
plan_time (const Engine *engine, char **words)
{
  gboolean is_first = parlor_position_get_to_move (engine->position) == 1;
  int fixed = read_limit (words, "movetime");
  int clock = read_limit (words, is_first ? "p1time" : "p2time");
  int increment = read_limit (words, is_first ? "p1inc" : "p2inc");
  int moves_to_go = read_limit (words, "movestogo");
  int planned = fixed;

  if (clock >= 0) {
    int share =
        clock / (moves_to_go > 0 ? moves_to_go : MOVES_TO_PLAN_FOR) + MAX (increment, 0) / 4 * 3;

    planned = MIN (share, clock / 2);
    if (fixed >= 0)
      planned = MIN (planned, fixed);
  }
  return planned < 0 ? OWN_BUDGET : MAX (planned - CALL_OVERHEAD, 1);
}

/* Sets the task's limits, and returns the time for its first search. */
static int
plan_task (const Engine *engine, Task *task, char **words)
{
  gint64 nodes = read_number (words, "nodes");

  if (read_number (words, "depth") >= 0)
    protocol_say ("info string ignoring 'depth': use 'nodes', a time, or a weaker level");

  task->is_endless = g_strv_contains ((const char *const *) words, "infinite");
  if (task->is_endless)
    return FIRST_ENDLESS_SEARCH;
  if (nodes >= 0)
    parlor_search_set_work_limit (task->search, MAX (nodes, 1));
  return plan_time (engine, words);
}

static void
go (Engine *engine, char **words)
{
  Task *task;

  settle (engine);
  if (engine->position == NULL || parlor_position_get_to_move (engine->position) == 0) {
    protocol_say ("info string error: %s",
                  engine->position == NULL ? "no position" : "the game is over");
    protocol_say ("bestmove " NO_MOVE);
    return;
  }

  task = engine->task = g_new0 (Task, 1);
  task->began = g_get_monotonic_time ();
  task->cancellable = g_cancellable_new ();
  task->moves = positions_to_list (engine->position);
  task->search = parlor_search_new ();
  parlor_search_set_threads (task->search, engine->threads);
  parlor_search_set_seed (task->search, engine->seed);
  parlor_search_set_rating (task->search, engine->rating);
  g_signal_connect (task->search, "progress", G_CALLBACK (on_progress), task);
  start_search (engine, plan_task (engine, task, words));
}

/* The other commands */

static void
greet (Engine *engine, char **words)
{
  protocol_say ("id name Parlor " PACKAGE_VERSION " (%s/%s)", parlor_game_get_id (engine->game),
                engine->level);
  protocol_say ("id author The Parlor project");
  protocol_say ("option name Threads type spin default %u min 1 max %u", engine->threads,
                (guint) options[OPTION_THREADS].max);
  protocol_say ("option name Seed type spin default -1 min -1 max %d", G_MAXINT);
  protocol_say ("ugiok");
}

static void
answer_ready (Engine *engine, char **words)
{
  protocol_say ("readyok");
}

static void
set_option (Engine *engine, char **words)
{
  gboolean is_whole = g_strv_length (words) == 4 && g_str_equal (words[0], "name") &&
                      g_str_equal (words[2], "value");
  gboolean is_threads = is_whole && g_ascii_strcasecmp (words[1], "Threads") == 0;
  gboolean is_seed = is_whole && g_ascii_strcasecmp (words[1], "Seed") == 0;
  gint64 number;

  if (!is_threads && !is_seed)
    complain ("unknown option", words[0] != NULL ? words[1] : NULL);
  else if (!g_ascii_string_to_signed (words[3], 10, is_seed ? -1 : 1,
                                      is_seed ? G_MAXINT : (gint64) options[OPTION_THREADS].max,
                                      &number, NULL))
    complain ("bad value", words[3]);
  else if (is_seed)
    engine->seed = number;
  else
    engine->threads = number;
}

/* The moves to what a "position" starts from: "startpos", or "fen" and a board or a move list. */
static char *
read_start (ParlorGame *game, char **words, GError **error)
{
  gboolean is_fen = g_strcmp0 (words[0], "fen") == 0 && words[1] != NULL;
  char **fields = is_fen ? words + 1 : words;
  g_autofree char *text = g_strjoinv (" ", fields);
  g_autoptr (GAsyncResult) result = NULL;

  if (g_strcmp0 (fields[0], "startpos") == 0 && fields[1] == NULL)
    return g_strdup ("");
  if (!is_fen) {
    output_fail (error, "a position is 'startpos' or 'fen ...', then perhaps 'moves ...'");
    return NULL;
  }

  session_record_arrange (game, text, NULL, await_keep, &result);
  return session_record_arrange_finish (await_result (&result), error);
}

static ParlorPosition *
read_position (ParlorGame *game, char **words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) head = NULL;
  g_autofree char *start = NULL;
  g_autofree char *rest = NULL;
  g_autofree char *moves = NULL;

  for (; *words != NULL && !g_str_equal (*words, "moves"); words++)
    g_strv_builder_add (builder, *words);
  head = g_strv_builder_end (builder);
  start = read_start (game, head, error);
  if (start == NULL)
    return NULL;

  rest = g_strjoinv (" ", *words != NULL ? words + 1 : words);
  moves = g_strjoin (" ", start, rest, NULL);
  return positions_after_text (game, moves, error);
}

static void
set_position (Engine *engine, char **words)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&engine->position, parlor_position_unref);
  engine->position = read_position (engine->game, words, &error);
  if (engine->position == NULL)
    say_error (engine, error);
}

static void
start_game (Engine *engine, char **words)
{
  char start[] = "startpos";

  set_position (engine, (char *[]) { start, NULL });
}

static void
query (Engine *engine, char **words)
{
  static const char *const results[] = {
    [PARLOR_STATE_PLAYING] = "none",
    [PARLOR_STATE_PLAYER1_WON] = "p1win",
    [PARLOR_STATE_PLAYER2_WON] = "p2win",
    [PARLOR_STATE_DRAWN] = "draw",
  };
  ParlorPosition *position = engine->position;
  ParlorState state =
      position != NULL ? parlor_position_get_state (position) : PARLOR_STATE_PLAYING;
  gboolean is_first = position == NULL || parlor_position_get_n_moves (position) % 2 == 0;

  if (position == NULL)
    protocol_say ("info string error: no position");

  /* Without a position the game is over, or a runner would ask for moves for ever. */
  if (g_strcmp0 (words[0], "p1turn") == 0)
    protocol_say ("response %s", is_first ? "true" : "false");
  else if (g_strcmp0 (words[0], "gameover") == 0)
    protocol_say ("response %s",
                  position == NULL || state != PARLOR_STATE_PLAYING ? "true" : "false");
  else if (g_strcmp0 (words[0], "result") == 0)
    protocol_say ("response %s", results[state]);
  else
    complain ("unknown query", words[0]);
}

/* FALSE for "quit". */
static gboolean
obey (gpointer engine, const char *line)
{
  static const struct {
    const char *name;
    void (*run) (Engine *engine, char **words);
  } orders[] = {
    { "ugi", greet },
    { "isready", answer_ready },
    { "setoption", set_option },
    { "uginewgame", start_game },
    { "position", set_position },
    { "go", go },
    { "stop", stop },
    { "quit", stop },
    { "query", query },
  };
  g_autofree char *trimmed = g_strstrip (g_strdup (line));
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", trimmed, 0, 0);

  if (words[0] == NULL)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    if (g_str_equal (words[0], orders[i].name)) {
      orders[i].run (engine, words + 1);
      return !g_str_equal (words[0], "quit");
    }
  }
  complain ("unknown command", words[0]);
  return TRUE;
}

gboolean
protocol_speak_ugi (const Entrant *entrant, GError **error)
{
  static const Dialogue dialogue = { obey, "info string error:" };
  Engine engine = { entrant->client, entrant->game, entrant->level, entrant->threads, -1,
                    entrant->rating };

  start_game (&engine, NULL);
  protocol_converse (&dialogue, &engine, error);
  settle (&engine);
  g_clear_pointer (&engine.position, parlor_position_unref);
  return *error == NULL;
}
