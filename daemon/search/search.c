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
  round_assign (&search->round, round);
  request_init (&search->request, (uint64_t) g_random_int () << 32 | g_random_int ());
  search->request.options.threads = g_get_num_processors ();
  search->request.options.time_limit = default_time_limits[kind];
  return search;
}

void
search_free (Search *search)
{
  g_clear_pointer (&search->review, g_ptr_array_unref);
  g_clear_error (&search->error);
  round_clear (&search->round);
  g_free (search->crash_marker);
  g_free (search);
}

void
search_run (Search *search, Engine *engine)
{
  CrashGuard guard;

  crash_guard_enter (&guard, search->crash_marker);
  switch (search->kind) {
  case SEARCH_CHOOSE:
    search->choice = game_choose (engine, search->round.now, search->level, &search->request);
    break;
  case SEARCH_ANALYZE:
    game_analyze (engine, search->round.now, &search->request, &search->values, &search->error);
    break;
  case SEARCH_REVIEW:
    search->review = review_round (&search->round, engine, &search->request, &search->error);
    break;
  }
  crash_guard_leave (&guard);
}
