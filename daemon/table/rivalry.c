/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/rivalry.h"

#include "rival/scale.h"

void
rivalry_choose_strength (TableState *state, unsigned held_strength)
{
  RivalRange range = rival_get_range (state->round.rules);
  uint32_t *streak = &state->statistics.counts[STATISTIC_STREAK];

  if (held_strength > 0) {
    state->held_strength = CLAMP (held_strength, range.weakest, range.strongest);
    state->strength = state->held_strength;
  } else {
    /* Wins against a rival that was held say nothing of how strong it should be. */
    if (state->held_strength > 0)
      *streak = 0;
    state->held_strength = 0;
    state->strength = rating_choose_rival (state->rating, *streak, range.weakest, range.strongest);
  }
}

static double
count_points (State result)
{
  if (result == STATE_DRAWN)
    return 0.5;
  return result == STATE_PLAYER1_WON ? 1 : 0;
}

/* The rival is harder to beat in a round that it starts. */
static unsigned
weigh_rival (const TableState *state)
{
  unsigned advantage = rival_get_starter_advantage (state->round.rules, state->strength);

  if (state->round.starter == PLAYER_TWO)
    return state->strength + advantage;
  return state->strength - MIN (advantage, state->strength);
}

void
rivalry_rate (TableState *state, SavedRound *finished)
{
  if (state->held_strength > 0 || finished->standing == STANDING_PRACTICE)
    return;

  Rating rating = rating_after (state->rating, weigh_rival (state), count_points (finished->state));
  if (finished->standing == STANDING_ASSISTED && rating.value >= state->rating.value)
    return;

  state->rating_change = rating_count_change (state->rating, rating);
  state->rating = finished->rating = rating;
}
