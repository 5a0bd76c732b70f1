/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "round.h"

#include "game.h"
#include "notation.h"
#include "refusal.h"

void
round_assign (Round *round, const Round *other)
{
  Round copy = *other;

  snapshot_ref (copy.now);
  round_clear (round);
  *round = copy;
}

void
round_begin (Round *round, const Snapshot *snapshot, Player starter)
{
  round_assign (round, &(Round) { snapshot->rules, starter, snapshot->moves, snapshot->moves.length,
                                  (Snapshot *) snapshot });
}

bool
round_begin_with_text (
    Round *round, const Rules *rules, Player starter, const char *moves, GError **error)
{
  g_autoptr (Snapshot) snapshot = notation_read_moves (rules, moves, error);

  if (snapshot != NULL)
    round_begin (round, snapshot, starter);
  return snapshot != NULL;
}

void
round_clear (Round *round)
{
  g_clear_pointer (&round->now, snapshot_unref);
}

State
round_get_state (const Round *round)
{
  if (round->resigner != PLAYER_NONE)
    return (State) player_opponent (round->resigner);
  return round_state_of (round, round->now->result);
}

Player
round_get_player_to_move (const Round *round)
{
  return round_get_state (round) == STATE_PLAYING ? round_get_mover (round, round->ply)
                                                  : PLAYER_NONE;
}

Player
round_get_mover (const Round *round, size_t index)
{
  return index % 2 == 0 ? round->starter : player_opponent (round->starter);
}

bool
round_check_unfinished (const Round *round, GError **error)
{
  return round_get_state (round) == STATE_PLAYING ||
         refuse (error, REFUSAL_GAME_OVER, "move %zu ends the round; leave it out", round->ply);
}

Player
round_player_of (const Round *round, ParlorSide side)
{
  if (side == PARLOR_NOBODY)
    return PLAYER_NONE;
  return side == PARLOR_FIRST ? round->starter : player_opponent (round->starter);
}

ParlorSide
round_side_of (const Round *round, Player player)
{
  return player == round->starter ? PARLOR_FIRST : PARLOR_SECOND;
}

State
round_state_of (const Round *round, ParlorResult result)
{
  return result == PARLOR_DRAWN ? STATE_DRAWN
                                : (State) round_player_of (round, (ParlorSide) result);
}

Snapshot *
round_describe_after (const Round *round, ParlorMove move, GError **error)
{
  MoveList line = round->now->moves;

  line.moves[line.length++] = move;
  return game_replay (round->rules, line.moves, line.length, error);
}

bool
round_seek (Round *round, size_t ply, GError **error)
{
  Snapshot *snapshot = game_replay (round->rules, round->line.moves, ply, error);

  if (snapshot == NULL)
    return false;
  snapshot_unref (round->now);
  round->now = snapshot;
  round->ply = snapshot->moves.length;
  return true;
}
