/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "variation.h"

#include "kit/lesson.h"
#include "tactics.h"

/* So far, play by estimates still has to do with its first move. */
#define UNPROVED_PLIES 6
/* Each move gets this part of the time that is left, since later ones are easier. */
#define TIME_DIVISOR 4

static bool
find_best_move (const Players *players, const Position *position, bool is_near, ParlorMove *move)
{
  Request *request = players->request;
  ParlorRequest options = request->options;
  gint64 left = (players->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
  ValueList list;

  if (tactics_find_forced_move (players->rules, position, move) ||
      (is_near && players->rules->plugin.plies_are_bounds &&
       tactics_find_exact_move (players->rules, position, move)))
    return true;

  request->options.best_only = true;
  if (players->deadline != 0)
    request->options.time_limit = MAX (left / TIME_DIVISOR, 1);
  engine_analyze (players->engine, position, request, &list);
  request->options = options;

  *move = list.values[0].move;
  return list.length > 0 && !request_is_cancelled (request) &&
         rules_is_legal (players->rules, position, *move);
}

static ParlorResult
get_proved_result (const ParlorValue *value, ParlorSide mover)
{
  if (value->proof == PARLOR_UNPROVED)
    return PARLOR_UNDECIDED;
  if (value->proof == PARLOR_PROVED_DRAW)
    return PARLOR_DRAWN;
  return (value->proof == PARLOR_PROVED_WIN) == (mover == PARLOR_FIRST) ? PARLOR_FIRST_WON
                                                                        : PARLOR_SECOND_WON;
}

ParlorResult
variation_play (const Players *players,
                const Position *position,
                const ParlorValue *value,
                MoveList *line)
{
  const Rules *rules = players->rules;
  ParlorResult proved = get_proved_result (value, rules->plugin.to_move (position));
  size_t max_length = proved == PARLOR_UNDECIDED ? UNPROVED_PLIES : rules->n_cells;
  bool is_near = value->plies > 0 && value->plies <= TEACHABLE_PLIES;
  ParlorMove move = value->move;
  Position now = *position;
  ParlorResult result;

  line->length = 0;
  do {
    line->moves[line->length++] = move;
    rules->plugin.play (&now, move);
    result = rules->plugin.result (&now);
  } while (result == PARLOR_UNDECIDED && line->length < max_length &&
           find_best_move (players, &now, is_near, &move));

  /* A hasty search may stray from the proof, and then its end would teach something untrue. */
  if (result != PARLOR_UNDECIDED && result != proved && line->length > 1) {
    line->length = MIN (line->length - 1, UNPROVED_PLIES);
    return PARLOR_UNDECIDED;
  }
  return result;
}
