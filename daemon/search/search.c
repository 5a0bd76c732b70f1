/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search/search.h"

#include "crash-guard.h"
#include "search/review.h"

/* In milliseconds. A level has its budget of work instead. */
static const uint32_t default_time_limits[] = {
  [SEARCH_CHOOSE] = 0,
  [SEARCH_ANALYZE] = 2000,
  [SEARCH_REVIEW] = 15000,
};

Search *
search_new (SearchKind kind, Urgency urgency, const Round *round)
{
  Search *search = g_new0 (Search, 1);

  search->kind = kind;
  search->urgency = urgency;
  search->round = *round;
  request_init (&search->request, (uint64_t) g_random_int () << 32 | g_random_int ());
  search->request.options.threads = g_get_num_processors ();
  search->request.options.time_limit = default_time_limits[kind];
  return search;
}

void
search_free (Search *search)
{
  g_clear_pointer (&search->review, g_ptr_array_unref);
  g_free (search->crash_marker);
  g_free (search);
}

static ParlorMove
choose_legal_move (Search *search, Engine *engine)
{
  const Position *position = &search->round.position;
  ParlorMove move = engine_choose (engine, position, search->level, &search->request);
  MoveList legal;

  if (rules_is_legal (search->round.rules, position, move))
    return move;

  /* A plugin's mistake must not leave the computer's turn stuck, or spoil the save. */
  g_warning ("%s chose an illegal move at the level %s", search->round.rules->plugin.id,
             search->level);
  rules_list_moves (search->round.rules, position, &legal);
  return legal.moves[0];
}

void
search_run (Search *search, Engine *engine)
{
  CrashGuard guard;

  crash_guard_enter (&guard, search->crash_marker);
  switch (search->kind) {
  case SEARCH_CHOOSE:
    search->choice = choose_legal_move (search, engine);
    break;
  case SEARCH_ANALYZE:
    engine_analyze (engine, &search->round.position, &search->request, &search->values);
    break;
  case SEARCH_REVIEW:
    search->review = review_round (&search->round, engine, &search->request);
    break;
  }
  crash_guard_leave (&guard);
}
