/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/record.h"

/* One win is no streak to speak of. */
#define MIN_NOTABLE_STREAK 2

static Statistic
find_tally (const SavedRound *round)
{
  if (round->state == STATE_PLAYER2_WON)
    return STATISTIC_LOSSES;
  if (round->standing == STANDING_ASSISTED)
    return STATISTIC_ASSISTED;
  return round->state == STATE_PLAYER1_WON ? STATISTIC_WINS : STATISTIC_DRAWS;
}

static unsigned
add_win (Statistics *statistics, const ParlorOpponent *opponent, uint32_t score)
{
  uint32_t *counts = statistics->counts;
  Rank old_rank = record_get_rank (statistics, opponent);
  unsigned achievements = 0;

  counts[STATISTIC_TOTAL_SCORE] += MIN (score, UINT32_MAX - counts[STATISTIC_TOTAL_SCORE]);
  if (score > counts[STATISTIC_BEST_SCORE]) {
    counts[STATISTIC_BEST_SCORE] = score;
    achievements |= 1U << ACHIEVEMENT_BEST_SCORE;
  }

  if (++counts[STATISTIC_STREAK] > counts[STATISTIC_BEST_STREAK]) {
    counts[STATISTIC_BEST_STREAK] = counts[STATISTIC_STREAK];
    if (counts[STATISTIC_STREAK] >= MIN_NOTABLE_STREAK)
      achievements |= 1U << ACHIEVEMENT_BEST_STREAK;
  }

  if (record_get_rank (statistics, opponent) > old_rank)
    achievements |= 1U << ACHIEVEMENT_RANK;
  return achievements;
}

unsigned
record_add (Statistics *statistics,
            const TableKind *kind,
            const ParlorOpponent *opponent,
            const SavedRound *round)
{
  Statistic tally = find_tally (round);

  if (round->standing == STANDING_PRACTICE)
    return 0;

  statistics->counts[STATISTIC_PLAYED]++;
  statistics->counts[tally]++;
  if (kind->keeps_streak && tally == STATISTIC_WINS)
    return add_win (statistics, opponent, round->score);

  statistics->counts[STATISTIC_STREAK] = 0;
  return 0;
}

void
record_add_attempt (Statistics *statistics, const TableKind *kind, AttemptResult result)
{
  State state = result == ATTEMPT_SOLVED ? STATE_PLAYER1_WON : STATE_PLAYER2_WON;

  record_add (statistics, kind, NULL, &(SavedRound) { .state = state });
}

Rank
record_get_rank (const Statistics *statistics, const ParlorOpponent *opponent)
{
  for (Rank rank = RANK_PRO; rank > RANK_NONE; rank--) {
    uint32_t needed = record_get_rank_score (opponent, rank);

    if (needed > 0 && statistics->counts[STATISTIC_BEST_SCORE] >= needed)
      return rank;
  }
  return RANK_NONE;
}

uint32_t
record_get_rank_score (const ParlorOpponent *opponent, Rank rank)
{
  if (opponent == NULL || rank == RANK_NONE)
    return 0;
  return rank == RANK_PRO ? opponent->pro_score : opponent->expert_score;
}
