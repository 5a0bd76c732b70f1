/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game whose computer does what a test tells it: three in a line on three by three, where every
 * level takes the first empty cell, and a win scores 100 and 100 more for each empty cell.
 *
 * The strings are files in $PUPPET_DIR, which act while they exist:
 *
 *   hold-choose, hold-analyze  that search goes on until it is stopped
 *   deaf                       and even then
 *   crash, abort, quit         playing the centre ends the process in that way
 *   stall                      playing the centre never returns
 *   scribble                   playing the centre writes to every file that is open
 *   crash-load, stall-load     loading the plugin does that
 *   crash-choose               choosing a move is a fault
 *   cheat                      the computer chooses a move that is not on the board
 *   lie                        an analysis values such a move
 *   no-centre                  the centre is no first move
 *   pass                       after six moves, the same side moves again
 *   capture                    the fifth move takes the first cell's piece
 *   pop                        a full board is not the end
 *   race                       a search shares a counter with a thread, without a lock
 *
 * What it does is appended to the file "log". */

#include <fcntl.h>
#include <glib.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "parlor-plugin.h"

enum {
  N_CELLS = 9,
  CENTRE = 4,
  POINTS = 100,
  N_DESCRIPTORS = 16,
  POLL_MICROSECONDS = 2000
};

typedef struct {
  uint8_t owners[N_CELLS];
  uint8_t plies;
} Position;

static const uint8_t lines[][3] = {
  { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
  { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 },
};

static volatile unsigned unguarded_counter;

static char *
path_of (const char *name)
{
  return g_build_filename (g_getenv ("PUPPET_DIR"), name, NULL);
}

static bool
is_pulled (const char *string)
{
  g_autofree char *path = path_of (string);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
report (const char *subject, const char *event)
{
  g_autofree char *path = path_of ("log");
  g_autofree char *line = g_strconcat (subject, " ", event, "\n", NULL);
  int log = open (path, O_WRONLY | O_APPEND | O_CLOEXEC);

  if (write (log, line, strlen (line)) < 0)
    g_error ("Can't write to %s", path);
  close (log);
}

static ParlorSide
to_move (const void *data)
{
  const Position *position = data;

  if (position->plies == 6 && is_pulled ("pass"))
    return PARLOR_SECOND;
  return position->plies % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND;
}

static ParlorSide
owner (const void *data, ParlorCell cell)
{
  const Position *position = data;

  return position->owners[cell];
}

static ParlorResult
result (const void *data)
{
  const Position *position = data;

  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    ParlorSide side = owner (position, lines[i][0]);

    if (side != PARLOR_NOBODY && side == owner (position, lines[i][1]) &&
        side == owner (position, lines[i][2]))
      return (ParlorResult) side;
  }
  return position->plies == N_CELLS && !is_pulled ("pop") ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  size_t count = 0;

  if (result (position) != PARLOR_UNDECIDED)
    return 0;
  for (unsigned cell = 0; cell < N_CELLS; cell++)
    if (owner (position, cell) == PARLOR_NOBODY &&
        !(cell == CENTRE && ((const Position *) position)->plies == 0 && is_pulled ("no-centre")))
      moves[count++] = cell;
  return count;
}

static void
crash (void)
{
  volatile char *forbidden = mmap (NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  *forbidden = 1;
}

static void
misbehave (void)
{
  if (is_pulled ("crash"))
    crash ();
  if (is_pulled ("abort"))
    abort ();
  if (is_pulled ("stall"))
    report ("play", "stalled");
  while (is_pulled ("stall"))
    g_usleep (POLL_MICROSECONDS);
  if (is_pulled ("quit"))
    _exit (3);
  for (int fd = STDERR_FILENO + 1; fd < N_DESCRIPTORS && is_pulled ("scribble"); fd++)
    dprintf (fd, "Scribbles are no answer.");
}

static void *
count_up (void *is_counted)
{
  unguarded_counter++;
  atomic_store_explicit ((atomic_bool *) is_counted, true, memory_order_relaxed);
  return NULL;
}

/* ThreadSanitizer can miss two accesses at the same instant. A relaxed flag keeps them apart in
 * time, and leaves them unordered. */
static void
race (void)
{
  atomic_bool is_counted = false;
  pthread_t thread;

  pthread_create (&thread, NULL, count_up, &is_counted);
  while (!atomic_load_explicit (&is_counted, memory_order_relaxed))
    sched_yield ();
  count_up (&is_counted);
  pthread_join (thread, NULL);
}

static void
play (void *data, ParlorMove move)
{
  Position *position = data;

  if (move == CENTRE)
    misbehave ();
  position->owners[move] = to_move (position);
  position->plies++;
  if (position->plies == 5 && is_pulled ("capture"))
    position->owners[0] = PARLOR_NOBODY;
}

static size_t
score (const void *data, ParlorSide side, ParlorPoints *parts, size_t capacity)
{
  const Position *position = data;

  if (capacity == 0)
    return 0;
  parts[0] = (ParlorPoints) { .reason.message = PARLOR_MESSAGE ("A win"),
                              .points = POINTS * (1 + N_CELLS - position->plies) };
  return 1;
}

static void
think (const char *search, const ParlorRequest *request)
{
  g_autofree char *hold = g_strconcat ("hold-", search, NULL);
  uint64_t work = 0;

  report (search, "began");
  if (is_pulled ("race"))
    race ();
  while (is_pulled (hold) && (is_pulled ("deaf") || !request->should_stop (request))) {
    request->progress (request, ++work, -1);
    g_usleep (POLL_MICROSECONDS);
  }
  request->progress (request, work + 1, 1);
  report (search, request->should_stop (request) ? "stopped" : "finished");
}

static ParlorMove
choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  ParlorMove moves[N_CELLS] = { 0 };

  if (is_pulled ("crash-choose"))
    crash ();
  think ("choose", request);
  legal_moves (position, moves);
  return is_pulled ("cheat") ? N_CELLS : moves[0];
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  ParlorMove moves[N_CELLS];
  size_t count = legal_moves (position, moves);

  think ("analyze", request);
  for (size_t i = 0; i < count; i++)
    values[i] = (ParlorValue) { .move = moves[i], .estimate = -moves[i] };
  if (is_pulled ("lie"))
    values[0].move = N_CELLS;
  return count;
}

static size_t
overlay (const void *position, ParlorRemark *remarks, size_t capacity)
{
  if (capacity == 0)
    return 0;
  remarks[0] = (ParlorRemark) { .id = "centre",
                                .shape = "target",
                                .cells = { 1, { CENTRE } },
                                .text.message = PARLOR_MESSAGE ("The centre") };
  return 1;
}

static const ParlorOpponent opponents[] = {
  { "easy", PARLOR_MESSAGE ("Takes the first empty cell."), 3 * POINTS, 5 * POINTS },
  { "normal", PARLOR_MESSAGE ("Takes the first empty cell.") },
  { "hard", PARLOR_MESSAGE ("Takes the first empty cell.") },
};

static const ParlorPlugin plugin = {
  .size = sizeof (ParlorPlugin),
  .abi = PARLOR_PLUGIN_ABI,
  .id = PUPPET_ID,
  .name = PARLOR_MESSAGE (PUPPET_NAME),
  .columns = 3,
  .rows = 3,
  .line_length = 3,
  .position_size = sizeof (Position),
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,
  .score = score,
  .opponents = opponents,
  .n_opponents = G_N_ELEMENTS (opponents),
  .choose = choose,
  .analyze = analyze,
  .overlay = overlay,
};

const ParlorPlugin *
parlor_plugin_get (void)
{
  if (is_pulled ("crash-load"))
    crash ();
  while (is_pulled ("stall-load"))
    g_usleep (POLL_MICROSECONDS);
  return &plugin;
}
