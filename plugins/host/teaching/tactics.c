/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "tactics.h"

#include "board.h"
#include "kit/lesson.h"

/* In moves played: a few milliseconds. */
#define TIGHTENING_WORK 40000

typedef struct {
  const Rules *rules;
  uint64_t work_left;
  ParlorMove killers[TEACHABLE_PLIES]; /* the last move that settled a search of so many plies */
} Search;

static ParlorSide
get_waiter (const Rules *rules, const Position *position)
{
  return rules->plugin.to_move (position) == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
}

/* Whether the side wins by force within so many plies after the move. Once the work has run out,
 * it is false. */
static bool
wins_after (Search *search, const Position *position, ParlorMove move, ParlorSide side, int plies)
{
  const Rules *rules = search->rules;
  Position after;
  MoveList legal;

  if (search->work_left == 0)
    return false;
  search->work_left--;

  ParlorResult result = rules_play_copy (rules, position, move, &after);
  if (result != PARLOR_UNDECIDED || plies == 0)
    return result == (ParlorResult) side;

  bool is_own_turn = rules->plugin.to_move (&after) == side;
  rules_list_moves (rules, &after, &legal);
  move_list_bring_forward (&legal, 0, search->killers[plies]);
  for (size_t i = 0; i < legal.length; i++) {
    if (wins_after (search, &after, legal.moves[i], side, plies - 1) == is_own_turn) {
      search->killers[plies] = legal.moves[i];
      return is_own_turn;
    }
  }
  return !is_own_turn;
}

static bool
find_win (const Rules *rules, const Position *position, ParlorMove *move)
{
  Search search = { rules, UINT64_MAX };
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  for (size_t i = 0; i < legal.length; i++) {
    *move = legal.moves[i];
    if (wins_after (&search, position, *move, rules->plugin.to_move (position), 0))
      return true;
  }
  return false;
}

/* The rules know no pass, so any other move that keeps the round going stands in for one. */
static bool
look_away (const Rules *rules,
           const Position *position,
           const MoveList *legal,
           ParlorMove move,
           Position *after)
{
  for (size_t i = 0; i < legal->length; i++) {
    if (legal->moves[i] == move)
      continue;
    if (rules_play_copy (rules, position, legal->moves[i], after) == PARLOR_UNDECIDED &&
        rules_is_legal (rules, after, move))
      return true;
  }
  return false;
}

void
tactics_list_threats (const Rules *rules, const Position *position, MoveList *threats, GArray *won)
{
  MoveList legal;
  Position after;

  threats->length = 0;
  rules_list_moves (rules, position, &legal);
  for (size_t i = 0; i < legal.length; i++) {
    if (!look_away (rules, position, &legal, legal.moves[i], &after))
      continue;
    rules->plugin.play (&after, legal.moves[i]);
    if (rules->plugin.result (&after) != (ParlorResult) get_waiter (rules, position))
      continue;

    threats->moves[threats->length++] = legal.moves[i];
    if (won != NULL) {
      g_autoptr (GArray) lines = board_list_winning_lines (rules, &after);

      g_array_append_vals (won, lines->data, lines->len);
    }
  }
}

bool
tactics_find_forced_move (const Rules *rules, const Position *position, ParlorMove *move)
{
  Search search = { rules, UINT64_MAX };
  MoveList legal, threats;
  size_t n_safe = 0;

  if (find_win (rules, position, move))
    return true;

  rules_list_moves (rules, position, &legal);
  for (size_t i = 0; i < legal.length && n_safe < 2; i++) {
    if (!wins_after (&search, position, legal.moves[i], get_waiter (rules, position), 1)) {
      *move = legal.moves[i];
      n_safe++;
    }
  }
  if (n_safe > 0 || legal.length == 0)
    return n_safe == 1;

  tactics_list_threats (rules, position, &threats, NULL);
  *move = threats.length > 0 ? threats.moves[0] : legal.moves[0];
  return true;
}

/* Returns false if the work ran out. */
static bool
tighten_to (Search *search, const Position *position, int plies, ValueList *list)
{
  const Rules *rules = search->rules;
  bool is_win = plies % 2 == 1;
  ParlorSide winner = is_win ? rules->plugin.to_move (position) : get_waiter (rules, position);

  for (ParlorValue *value = list->values; value < list->values + list->length; value++) {
    if (value->proof == (is_win ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS) && value->plies > plies &&
        wins_after (search, position, value->move, winner, plies - 1))
      value->plies = plies;
  }
  return search->work_left > 0;
}

void
tactics_tighten (const Rules *rules, const Position *position, ValueList *list)
{
  Search search = { rules, TIGHTENING_WORK };
  ValueList tighter = *list;

  /* Only a depth that every move has had counts, or the last moves would seem the slower. */
  for (int plies = 1; plies <= TEACHABLE_PLIES && tighten_to (&search, position, plies, &tighter);
       plies++)
    *list = tighter;
  engine_sort_values (list);
}

bool
tactics_find_exact_move (const Rules *rules, const Position *position, ParlorMove *move)
{
  Search search = { rules, TIGHTENING_WORK };
  ParlorSide mover = rules->plugin.to_move (position);
  MoveList open;

  rules_list_moves (rules, position, &open);
  for (int plies = 1; plies <= TEACHABLE_PLIES && search.work_left > 0; plies++) {
    ParlorSide winner = plies % 2 == 1 ? mover : get_waiter (rules, position);
    size_t n_open = 0;

    for (size_t i = 0; i < open.length; i++) {
      *move = open.moves[i];
      if (!wins_after (&search, position, *move, winner, plies - 1))
        open.moves[n_open++] = *move;
      else if (winner == mover)
        return true;
    }
    if (n_open == 0)
      return open.length > 0;
    open.length = n_open;
  }
  return false;
}
