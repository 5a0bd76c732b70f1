/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests of every game need. */

#include "test-kit.h"

#include "engine.h"

#include <string.h>

static bool
never_stop (const ParlorRequest *request)
{
  return false;
}

static void
ignore_progress (const ParlorRequest *request, uint64_t work, double fraction)
{
}

ParlorRequest
kit_request (uint64_t seed)
{
  return (ParlorRequest) {
    .size = sizeof (ParlorRequest),
    .seed = seed,
    .threads = 1,
    .use_book = true,
    .should_stop = never_stop,
    .progress = ignore_progress,
  };
}

static Rules *
get_rules (const ParlorPlugin *plugin)
{
  g_autoptr (GError) error = NULL;
  Rules *rules = rules_new (plugin, &error);

  g_assert_no_error (error);
  return rules;
}

ParlorMove
kit_random_move (const ParlorPlugin *plugin, const void *position, Random *random)
{
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = plugin->legal_moves (position, moves);

  g_assert_cmpuint (n_moves, >, 0);
  return moves[random_below (random, n_moves)];
}

void
kit_random_position (const ParlorPlugin *plugin, Position *position, unsigned plies, Random *random)
{
  g_autoptr (Rules) rules = get_rules (plugin);

  do {
    rules_start (rules, position);
    for (unsigned i = 0; i < plies && plugin->result (position) == PARLOR_UNDECIDED; i++)
      plugin->play (position, kit_random_move (plugin, position, random));
  } while (plugin->result (position) != PARLOR_UNDECIDED);
}

static void
play_on_copy (const ParlorPlugin *plugin, const void *position, ParlorMove move, Position *next)
{
  memcpy (next, position, plugin->position_size);
  plugin->play (next, move);
}

/* Counting */

static gpointer
fingerprint (const Rules *rules, const Position *position, const MoveList *legal)
{
  uint64_t hash = 1;

  for (ParlorCell cell = 0; cell < rules->n_cells; cell++)
    hash = random_mix (hash + rules->plugin.owner (position, cell));
  for (size_t i = 0; i < legal->length; i++)
    hash = random_mix (hash + legal->moves[i]);
  return GSIZE_TO_POINTER (hash);
}

static void
count (const Rules *rules,
       const Position *position,
       unsigned plies_left,
       GHashTable *seen,
       uint64_t *counts)
{
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  if (seen != NULL && !g_hash_table_add (seen, fingerprint (rules, position, &legal)))
    return;

  counts[0]++;
  if (seen == NULL && plies_left == 1) {
    counts[1] += legal.length;
    return;
  }

  for (size_t i = 0; plies_left > 0 && i < legal.length; i++) {
    Position next;

    play_on_copy (&rules->plugin, position, legal.moves[i], &next);
    count (rules, &next, plies_left - 1, seen, counts + 1);
  }
}

static void
count_from_start (const ParlorPlugin *plugin,
                  unsigned max_plies,
                  GHashTable *seen,
                  uint64_t *counts)
{
  g_autoptr (Rules) rules = get_rules (plugin);
  Position position;

  memset (counts, 0, (max_plies + 1) * sizeof *counts);
  rules_start (rules, &position);
  count (rules, &position, max_plies, seen, counts);
}

void
kit_count_sequences (const ParlorPlugin *plugin, unsigned max_plies, uint64_t *counts)
{
  count_from_start (plugin, max_plies, NULL, counts);
}

void
kit_count_positions (const ParlorPlugin *plugin, unsigned max_plies, uint64_t *counts)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  count_from_start (plugin, max_plies, seen, counts);
}

/* Matches */

static ParlorResult
play_round (const Rules *rules,
            Engine *engine,
            const char *const levels[2],
            uint64_t work_limit,
            Random *random)
{
  const ParlorPlugin *plugin = &rules->plugin;
  Position position;

  rules_start (rules, &position);
  while (!rules_is_over (rules, &position)) {
    const char *level = levels[plugin->to_move (&position) - PARLOR_FIRST];
    Request request;

    request_init (&request, random_next (random));
    request.options.work_limit = work_limit;
    plugin->play (&position, level != NULL ? engine_choose (engine, &position, level, &request)
                                           : kit_random_move (plugin, &position, random));
  }
  return plugin->result (&position);
}

KitMatch
kit_play_match (const ParlorPlugin *plugin,
                const char *level,
                const char *other_level,
                unsigned rounds,
                uint64_t work_limit,
                uint64_t seed)
{
  g_autoptr (Rules) rules = get_rules (plugin);
  g_autoptr (Engine) engine = engine_new (rules);
  Random random = { seed };
  KitMatch match = { 0 };

  for (unsigned round = 0; round < rounds; round++) {
    bool starts = round % 2 == 0;
    const char *levels[] = { starts ? level : other_level, starts ? other_level : level };
    ParlorResult result = play_round (rules, engine, levels, work_limit, &random);

    if (result == PARLOR_DRAWN)
      match.draws++;
    else if ((result == PARLOR_FIRST_WON) == starts)
      match.wins++;
    else
      match.losses++;
  }
  return match;
}

double
kit_match_share (KitMatch match)
{
  return (match.wins + match.draws / 2.0) / (match.wins + match.draws + match.losses);
}

/* Minimax */

static int
rank_value (ParlorValue value)
{
  switch (value.proof) {
  case PARLOR_PROVED_WIN:
    return 1000 - value.plies;
  case PARLOR_PROVED_LOSS:
    return value.plies - 1000;
  case PARLOR_PROVED_DRAW:
    return 0;
  default:
    return 1;
  }
}

int
kit_compare_values (ParlorValue a, ParlorValue b)
{
  return rank_value (a) - rank_value (b);
}

ParlorValue
kit_minimax (const ParlorPlugin *plugin, const void *position, ParlorMove move, unsigned max_plies)
{
  ParlorMove answers[PARLOR_MAX_CELLS];
  ParlorValue best = { .proof = PARLOR_PROVED_LOSS };
  ParlorResult result;
  Position next;

  play_on_copy (plugin, position, move, &next);
  result = plugin->result (&next);
  if (result == PARLOR_DRAWN)
    return (ParlorValue) { move, PARLOR_PROVED_DRAW };
  if (result == (ParlorResult) plugin->to_move (position))
    return (ParlorValue) { move, PARLOR_PROVED_WIN, 1 };
  if (result != PARLOR_UNDECIDED)
    return (ParlorValue) { move, PARLOR_PROVED_LOSS, 1 };
  if (max_plies == 1)
    return (ParlorValue) { move, PARLOR_UNPROVED };

  for (size_t n = plugin->legal_moves (&next, answers); n > 0; n--) {
    ParlorValue answer = kit_minimax (plugin, &next, answers[n - 1], max_plies - 1);

    if (kit_compare_values (answer, best) > 0)
      best = answer;
  }

  if (best.proof == PARLOR_PROVED_WIN)
    return (ParlorValue) { move, PARLOR_PROVED_LOSS, best.plies + 1 };
  if (best.proof == PARLOR_PROVED_LOSS)
    return (ParlorValue) { move, PARLOR_PROVED_WIN, best.plies + 1 };
  return (ParlorValue) { move, best.proof };
}
