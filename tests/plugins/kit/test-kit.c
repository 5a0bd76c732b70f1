/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests of every game need. */

#include "test-kit.h"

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
  return (ParlorRequest){
    .size = sizeof (ParlorRequest),
    .seed = seed,
    .threads = 1,
    .use_book = true,
    .should_stop = never_stop,
    .progress = ignore_progress,
  };
}

void
kit_start (const ParlorPlugin *plugin, KitPosition *position)
{
  memset (position, 0, sizeof *position);
  if (plugin->start != NULL)
    plugin->start (position);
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
kit_random_position (const ParlorPlugin *plugin,
                     KitPosition *position,
                     unsigned plies,
                     Random *random)
{
  do {
    kit_start (plugin, position);
    for (unsigned i = 0; i < plies && plugin->result (position) == PARLOR_UNDECIDED; i++)
      plugin->play (position, kit_random_move (plugin, position, random));
  } while (plugin->result (position) != PARLOR_UNDECIDED);
}

static void
play_on_copy (const ParlorPlugin *plugin, const void *position, ParlorMove move, KitPosition *next)
{
  memcpy (next, position, plugin->position_size);
  plugin->play (next, move);
}

/* Counting */

static gpointer
fingerprint (const ParlorPlugin *plugin,
             const void *position,
             const ParlorMove *moves,
             size_t n_moves)
{
  size_t n_cells = (size_t) plugin->columns * plugin->rows * MAX (plugin->layers, 1);
  uint64_t hash = 1;

  for (size_t cell = 0; cell < n_cells; cell++)
    hash = random_mix (hash + plugin->owner (position, cell));
  for (size_t i = 0; i < n_moves; i++)
    hash = random_mix (hash + moves[i]);
  return GSIZE_TO_POINTER (hash);
}

static void
count (const ParlorPlugin *plugin,
       const void *position,
       unsigned plies_left,
       GHashTable *seen,
       uint64_t *counts)
{
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = plugin->legal_moves (position, moves);

  if (seen != NULL && !g_hash_table_add (seen, fingerprint (plugin, position, moves, n_moves)))
    return;

  counts[0]++;
  if (seen == NULL && plies_left == 1) {
    counts[1] += n_moves;
    return;
  }

  for (size_t i = 0; plies_left > 0 && i < n_moves; i++) {
    KitPosition next;

    play_on_copy (plugin, position, moves[i], &next);
    count (plugin, &next, plies_left - 1, seen, counts + 1);
  }
}

static void
count_from_start (const ParlorPlugin *plugin,
                  unsigned max_plies,
                  GHashTable *seen,
                  uint64_t *counts)
{
  KitPosition position;

  memset (counts, 0, (max_plies + 1) * sizeof *counts);
  kit_start (plugin, &position);
  count (plugin, &position, max_plies, seen, counts);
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
play_round (const ParlorPlugin *plugin,
            void *engine,
            const char *const levels[2],
            uint64_t work_limit,
            Random *random)
{
  KitPosition position;

  kit_start (plugin, &position);
  while (plugin->result (&position) == PARLOR_UNDECIDED) {
    const char *level = levels[plugin->to_move (&position) - PARLOR_FIRST];
    ParlorRequest request = kit_request (random_next (random));

    request.work_limit = work_limit;
    plugin->play (&position, level != NULL ? plugin->choose (engine, &position, level, &request)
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
  void *engine = plugin->engine_new != NULL ? plugin->engine_new () : NULL;
  Random random = { seed };
  KitMatch match = { 0 };

  for (unsigned round = 0; round < rounds; round++) {
    bool starts = round % 2 == 0;
    const char *levels[] = { starts ? level : other_level, starts ? other_level : level };
    ParlorResult result = play_round (plugin, engine, levels, work_limit, &random);

    if (result == PARLOR_DRAWN)
      match.draws++;
    else if ((result == PARLOR_FIRST_WON) == starts)
      match.wins++;
    else
      match.losses++;
  }

  if (plugin->engine_free != NULL)
    plugin->engine_free (engine);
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
  KitPosition next;

  play_on_copy (plugin, position, move, &next);
  result = plugin->result (&next);
  if (result == PARLOR_DRAWN)
    return (ParlorValue){ move, PARLOR_PROVED_DRAW };
  if (result == (ParlorResult) plugin->to_move (position))
    return (ParlorValue){ move, PARLOR_PROVED_WIN, 1 };
  if (result != PARLOR_UNDECIDED)
    return (ParlorValue){ move, PARLOR_PROVED_LOSS, 1 };
  if (max_plies == 1)
    return (ParlorValue){ move, PARLOR_UNPROVED };

  for (size_t n = plugin->legal_moves (&next, answers); n > 0; n--) {
    ParlorValue answer = kit_minimax (plugin, &next, answers[n - 1], max_plies - 1);

    if (kit_compare_values (answer, best) > 0)
      best = answer;
  }

  if (best.proof == PARLOR_PROVED_WIN)
    return (ParlorValue){ move, PARLOR_PROVED_LOSS, best.plies + 1 };
  if (best.proof == PARLOR_PROVED_LOSS)
    return (ParlorValue){ move, PARLOR_PROVED_WIN, best.plies + 1 };
  return (ParlorValue){ move, best.proof };
}
