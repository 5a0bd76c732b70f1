/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The laws about puzzles. */

#include "laws.h"

#include "puzzles/oracle.h"

#define MOST_MOVES 4
/* For the search by the rules, in processor time. What it can't settle goes unchecked. */
#define PATIENCE (20 * G_TIME_SPAN_MILLISECOND)

static void
visit_wins (Check *check, const Position *position)
{
  g_autoptr (Engine) engine = engine_new (check->rules);
  Request request;

  request_init (&request, 0);

  g_autoptr (Oracle) plain = oracle_new (check->rules, NULL, &request);
  oracle_set_patience (plain, PATIENCE);
  for (unsigned n_moves = 1; n_moves <= MOST_MOVES; n_moves++) {
    check_begin (check, "");

    bool wins = oracle_count_moves_to_win (plain, position, n_moves) > 0;
    if (oracle_is_out (plain))
      return;

    check_begin (check, "can_win()");
    check_that (
        check,
        engine_ask_can_win (engine, position, n_moves, &request) == (wins ? PARLOR_YES : PARLOR_NO),
        "can_win() must say %s for n_moves %u, as the rules do", wins ? "yes" : "no", n_moves);
  }
}

void
law_wins (Check *check)
{
  for (size_t i = 0; i < check->plugin->n_themes; i++)
    check_reserved (check, &check->plugin->themes[i], "a theme");
  if (check->plugin->can_win != NULL)
    check_sample (check, visit_wins);
  else
    check_skip (check, "can_win()");
}
