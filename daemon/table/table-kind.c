/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-kind.h"

#include "rival/scale.h"

static const TableKind fixed_level = {
  .name = "computer",
  .seats = { OCCUPANT_PERSON, OCCUPANT_COMPUTER },
  .charges_advice = true,
  .charges_quitting = true,
  .keeps_streak = true,
  .keeps_score = true,
  .is_reviewed = true,
};

/* Scores against an opponent that changes could not be compared. */
static const TableKind rival = {
  .name = "computer",
  .seats = { OCCUPANT_PERSON, OCCUPANT_COMPUTER },
  .alternates_start = true,
  .charges_advice = true,
  .charges_quitting = true,
  .keeps_streak = true,
  .is_rated = true,
  .is_reviewed = true,
  .has_rival = true,
};

static const TableKind two_player = {
  .name = "two-player",
  .seats = { OCCUPANT_PERSON, OCCUPANT_PERSON },
  .alternates_start = true,
};

static const TableKind puzzle = {
  .name = "puzzle",
  .seats = { OCCUPANT_PERSON, OCCUPANT_COMPUTER },
  .keeps_streak = true,
  .is_rated = true,
  .has_puzzles = true,
};

static const TableKind remote = {
  .name = "remote",
  .seats = { OCCUPANT_PERSON, OCCUPANT_FRIEND },
  .alternates_start = true,
  .charges_quitting = true,
  .has_friend = true,
};

const TableKind *
table_kind_of_level (const char *level)
{
  if (g_str_equal (level, RIVAL_LEVEL))
    return &rival;
  if (g_str_equal (level, TWO_PLAYER_LEVEL))
    return &two_player;
  if (g_str_equal (level, REMOTE_LEVEL))
    return &remote;
  return g_str_equal (level, PUZZLE_LEVEL) ? &puzzle : &fixed_level;
}
