/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "round.h"

#include "notation.h"
#include "refusal.h"

void
round_init (Round *round, const Rules *rules, Player starter)
{
  *round = (Round){ .rules = rules, .starter = starter };
  rules_start (rules, &round->position);
}

bool
round_init_from_text (
    Round *round, const Rules *rules, Player starter, const char *moves, GError **error)
{
  round_init (round, rules, starter);
  if (!notation_read_moves (rules, moves, &round->line, &round->position, error))
    return false;
  round->ply = round->line.length;
  return true;
}

State
round_get_state (const Round *round)
{
  if (round->resigner != PLAYER_NONE)
    return (State) player_opponent (round->resigner);
  return round_state_of (round, round->rules->plugin.result (&round->position));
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

void
round_play (Round *round, ParlorMove move)
{
  g_assert (round->ply < round->rules->n_cells);

  round->rules->plugin.play (&round->position, move);
  round->line.moves[round->ply++] = move;
  round->line.length = round->ply;
}

void
round_seek (Round *round, size_t ply)
{
  round->ply = ply;
  rules_replay (round->rules, round->line.moves, ply, &round->position);
}
