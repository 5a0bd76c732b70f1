/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tic-tac-toe with one thing wrong. $BROKEN_BASE is the sound plugin, and $BROKEN_FAULT names the
 * fault; test_checker.py has the list. */

#include "parlor-plugin.h"

#include <gmodule.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const ParlorPlugin *sound;
static ParlorPlugin plugin;
static const char *fault;

static bool
is (const char *name)
{
  return g_strcmp0 (fault, name) == 0;
}

/* The rules */

/* Room for a pointer, after the sound plugin's part of the position. */
static char *
get_spare (const void *position)
{
  return (char *) position + sound->position_size;
}

static void
start (void *position)
{
  sound->start (position);
  if (is ("starts-with-a-piece"))
    sound->play (position, 4);
  if (is ("holds-a-pointer"))
    memcpy (get_spare (position), &position, sizeof position);
}

static ParlorSide
to_move (const void *position)
{
  if (is ("second-starts"))
    return PARLOR_SECOND;
  return is ("never-passes-the-turn") ? PARLOR_FIRST : sound->to_move (position);
}

static ParlorResult
result (const void *position)
{
  ParlorResult truth = sound->result (position);

  if (is ("never-drawn") && truth == PARLOR_DRAWN)
    return PARLOR_UNDECIDED;
  return is ("no-such-result") && truth != PARLOR_UNDECIDED ? 7 : truth;
}

static int last_move = -1;

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  ParlorSide truth = sound->owner (position, cell);

  if (is ("hides-a-piece") && cell == 8)
    return PARLOR_NOBODY;
  if (is ("captures") && cell == 0 && *get_spare (position) != 0)
    return PARLOR_NOBODY;
  if (is ("global-state") && cell == last_move)
    return PARLOR_SECOND;
  if (is ("main-thread-only") && gettid () != getpid ())
    return PARLOR_NOBODY;
  return truth;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  size_t count = sound->legal_moves (position, moves);

  if (is ("moves-after-the-end") && count == 0)
    moves[count++] = 0;
  if (is ("moves-out-of-order") && count > 1)
    moves[1] = moves[0];
  if (is ("move-off-the-board") && count > 0)
    moves[count - 1] = 9;
  if (is ("move-on-a-piece") && count > 0)
    moves[0] = 0;
  return count;
}

static void
play (void *position, ParlorMove move)
{
  if (is ("crashes") && move == 4)
    raise (SIGUSR1);
  if (is ("exits") && move == 4)
    _exit (EXIT_SUCCESS);
  if (is ("global-state"))
    last_move = move;
  if (is ("captures") && move == 1 && sound->owner (position, 0) != PARLOR_NOBODY)
    *get_spare (position) = 1;
  sound->play (position, move);
}

static size_t
winning_lines (const void *position, ParlorLine *lines, size_t capacity)
{
  if (!is ("line-past-capacity") && (capacity == 0 || !is ("line-of-any-cell")))
    return 0;
  lines[0] = (ParlorLine) { 1, { 0 } };
  return 1;
}

static ParlorResult
block_result (const void *position, uint16_t block)
{
  return sound->to_move (position) == PARLOR_FIRST ? PARLOR_FIRST_WON : PARLOR_SECOND_WON;
}

/* The texts */

static size_t
score (const void *position, ParlorSide side, ParlorPoints *parts, size_t capacity)
{
  if (is ("too-many-parts")) {
    for (size_t i = 0; i < capacity; i++)
      parts[i] = (ParlorPoints) { { sound->name }, 1 };
    return capacity;
  }
  if (capacity == 0)
    return 0;
  parts[0] = (ParlorPoints) { .points = 100 };
  if (is ("points-use-reserved"))
    parts[0] = (ParlorPoints) { { sound->name }, .reserved = { &plugin } };
  return 1;
}

static size_t
explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity)
{
  size_t count = sound->explain (position, move, remarks, capacity + is ("remark-past-capacity"));

  if (count == 0)
    return 0;
  if (is ("remark-off-the-board"))
    remarks[0].cells.cells[0] = 9;
  if (is ("remark-of-no-shape"))
    remarks[0].shape = "star";
  if (is ("remark-without-text"))
    remarks[0].text.message.id = NULL;
  if (is ("remark-without-argument"))
    remarks[0].text.arguments[0][0] = '\0';
  if (is ("remark-uses-reserved"))
    remarks[0].reserved[3] = &plugin;
  if (is ("label-without-end"))
    memset (remarks[0].label, '!', sizeof remarks[0].label);
  if (is ("clue-with-a-blank"))
    remarks[0].clue.id = "Look at {0}.";
  return count;
}

static size_t
teach (const void *position, ParlorLesson *lesson, ParlorRemark *remarks, size_t capacity)
{
  if (capacity == 0)
    return 0;
  remarks[0] = (ParlorRemark) { "poor", "target", .is_warning = !is ("lesson-that-praises"),
                                .text.message = sound->name };
  lesson->proof = lesson->played;
  lesson->proof.length += is ("proof-past-its-variation");
  return 1;
}

/* The searches */

static void
ignore_progress (const ParlorRequest *request, uint64_t work, double fraction)
{
}

static ParlorMove
choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  static uint64_t calls;
  ParlorRequest own = *request;

  while (is ("never-stops"))
    calls++;
  if (is ("chooses-a1"))
    return 0;
  if (is ("progress-in-percent"))
    request->progress (request, 0, 100.0);

  if (is ("ignores-the-seed"))
    own.seed = calls++;
  if (is ("seed-by-thread"))
    own.seed += gettid () != getpid () ? 100 : 0;
  if (!is ("no-progress"))
    request->progress (request, 1, 1.0);
  own.progress = ignore_progress;
  return sound->choose (engine, position, level, &own);
}

static void
spoil_value (ParlorValue *value)
{
  if (is ("wild-estimate"))
    *value = (ParlorValue) { value->move, PARLOR_UNPROVED, 0, 1000 };
  if (is ("gives-up"))
    *value = (ParlorValue) { value->move, PARLOR_UNPROVED };
  if (is ("calls-all-drawn"))
    *value = (ParlorValue) { value->move, PARLOR_PROVED_DRAW };
  if (is ("value-uses-reserved"))
    value->reserved[3] = 1;
  if (is ("too-few-plies"))
    value->plies = 1;
  if (is ("too-many-plies"))
    value->plies = 10;
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  size_t count = sound->analyze (engine, position, request, values);

  for (size_t i = 0; i < count; i++)
    spoil_value (&values[i]);
  if (is ("values-a-move-twice"))
    values[0] = values[count - 1];
  if (is ("first-is-best") && request->best_only)
    return 1;
  return count - is ("leaves-out-a-move");
}

/* The description */

static void
spoil_help (void)
{
  static ParlorPage page;

  page = sound->help[0];
  if (is ("illegal-diagram"))
    page.moves = "a1 a1";
  if (is ("diagram-off-the-board"))
    page.cells = "d4";
  if (is ("cells-without-diagram"))
    page = (ParlorPage) { page.topic, page.title, page.body, .cells = "b2" };
  if (is ("page-uses-reserved"))
    page.reserved[0] = &plugin;
  plugin.help = &page;
  plugin.n_help = 1;
}

static void
spoil_description (void)
{
  static const ParlorOpponent ranked = { "easy", .expert_score = 100 };
  static const ParlorOpponent extended = { "easy", .reserved = { &plugin } };

  plugin.id = is ("bad-id") ? "Broken Game" : "broken";
  plugin.abi += is ("newer-abi");
  plugin.columns = is ("no-columns") ? 0 : 3;
  plugin.play = is ("no-play") ? NULL : play;
  plugin.position_size += is ("holds-a-pointer") || is ("captures") ? sizeof (void *) : 0;
  plugin.position_size -= is ("position-too-small");

  if (is ("no-size"))
    plugin.size = 0;
  if (is ("unexplained-score") || is ("too-many-parts") || is ("points-use-reserved"))
    plugin.score = score;
  if (is ("ranks-without-score") || is ("opponent-uses-reserved")) {
    plugin.opponents = is ("ranks-without-score") ? &ranked : &extended;
    plugin.n_opponents = 1;
  }
  if (is ("fickle-block")) {
    plugin.block_columns = plugin.block_rows = 3;
    plugin.block_result = block_result;
  }
}

static size_t
forbid_the_centre (const void *position, ParlorRemark *remarks, size_t capacity)
{
  if (capacity > 0)
    remarks[0] =
        (ParlorRemark) { "centre", "danger", .cells = { 1, { 4 } }, .text = { sound->name } };
  return capacity > 0;
}

static ParlorAnswer
say_yes (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request)
{
  return PARLOR_YES;
}

/* Where an older or a newer header would have had it end, with nonsense after that. */
static const ParlorPlugin *
resize (size_t size)
{
  static struct {
    ParlorPlugin known;
    char later[64];
  } resized;

  memset (&resized, 0xff, sizeof resized);
  memcpy (&resized, &plugin, MIN (size, sizeof plugin));
  resized.known.size = size;
  return &resized.known;
}

const ParlorPlugin *
parlor_plugin_get (void)
{
  static GModule *base;
  const ParlorPlugin *(*get_sound) (void) = NULL;

  base = g_module_open (g_getenv ("BROKEN_BASE"), G_MODULE_BIND_LOCAL);
  if (base == NULL || !g_module_symbol (base, "parlor_plugin_get", (gpointer *) &get_sound))
    g_error ("%s", g_module_error ());

  fault = g_getenv ("BROKEN_FAULT");
  sound = get_sound ();
  plugin = *sound;
  plugin.more_games = NULL;
  plugin.start = start;
  plugin.to_move = to_move;
  plugin.result = result;
  plugin.owner = owner;
  plugin.legal_moves = legal_moves;
  plugin.winning_lines = winning_lines;
  plugin.explain = explain;
  plugin.teach = teach;
  plugin.choose = choose;
  plugin.analyze = analyze;
  plugin.can_win = is ("always-can-win") ? say_yes : NULL;
  plugin.forbidden = is ("forbids-a-legal-cell") ? forbid_the_centre : NULL;
  spoil_help ();
  spoil_description ();

  if (is ("shorter-struct"))
    return resize (offsetof (ParlorPlugin, winning_lines));
  if (is ("longer-struct"))
    return resize (sizeof plugin + 64);
  return is ("returns-null") ? NULL : &plugin;
}
