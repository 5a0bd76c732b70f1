/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "judge.h"

#include "board.h"
#include "kit/score.h"
#include "rival/wide.h"
#include "teaching/tactics.h"

static Position
play (const Rules *rules, const Position *position, ParlorMove move)
{
  Position after = *position;

  rules->plugin.play (&after, move);
  return after;
}

static unsigned
get_horizon (const PuzzleTask *task)
{
  return task->horizon > 0 ? task->horizon : ORACLE_EVER;
}

static bool
meets_goal (const PuzzleTask *task, ParlorResult result)
{
  return result == (task->start % 2 == 0 ? PARLOR_FIRST_WON : PARLOR_SECOND_WON) ||
         (result == PARLOR_DRAWN && task->goal == PUZZLE_HOLD);
}

bool
judge_is_right (Oracle *oracle,
                const PuzzleTask *task,
                const Position *position,
                unsigned n_left,
                ParlorMove move)
{
  if (task->goal == PUZZLE_WIN)
    return oracle_move_wins (oracle, position, move, n_left);
  return oracle_move_holds (oracle, position, move, get_horizon (task));
}

void
judge_list_right_moves (Oracle *oracle,
                        const PuzzleTask *task,
                        const Position *position,
                        unsigned n_left,
                        MoveList *right)
{
  MoveList legal;

  rules_list_moves (oracle_get_rules (oracle), position, &legal);
  right->length = 0;
  for (size_t i = 0; i < legal.length; i++)
    if (judge_is_right (oracle, task, position, n_left, legal.moves[i]))
      right->moves[right->length++] = legal.moves[i];
}

/* Answers to a right move */

static int
measure_distance (const Rules *rules, ParlorCell a, ParlorCell b)
{
  return board_get_distance (board_place_of (rules, a), board_place_of (rules, b));
}

/* Where several defences are as good, the first is played, and it should look like one. */
static void
list_defences (const Rules *rules, const Position *position, ParlorMove last, MoveList *list)
{
  bool is_wide = wide_is_board (rules);
  ParlorMove block;

  rules_list_moves (rules, position, list);
  for (size_t i = 1; is_wide && i < list->length; i++) {
    ParlorMove move = list->moves[i];
    int distance = measure_distance (rules, move, last);
    size_t place = i;

    for (; place > 0 && measure_distance (rules, list->moves[place - 1], last) > distance; place--)
      list->moves[place] = list->moves[place - 1];
    list->moves[place] = move;
  }

  /* Where all is lost, a block still shows how, and any other move would look like a blunder. */
  if (tactics_find_forced_move (rules, position, &block) &&
      (!is_wide || measure_distance (rules, block, last) < rules->plugin.line_length))
    move_list_bring_forward (list, 0, block);
}

/* The longest defence, and of those the one that leaves the fewest ways to win. */
static ParlorValue
find_defence (Oracle *oracle,
              const PuzzleTask *task,
              const Position *position,
              ParlorMove last,
              unsigned n_left)
{
  const Rules *rules = oracle_get_rules (oracle);
  unsigned lengths[PARLOR_MAX_CELLS];
  unsigned longest = 0;
  size_t fewest = SIZE_MAX;
  MoveList legal, right;

  list_defences (rules, position, last, &legal);
  for (size_t i = 0; i < legal.length; i++) {
    Position after = play (rules, position, legal.moves[i]);

    /* Some win is sure, so the dearest question need not be asked. */
    lengths[i] = 0;
    if (!rules_is_over (rules, &after) && n_left > 0)
      lengths[i] = oracle_count_moves_to_win (oracle, &after, n_left - 1) ?: n_left;
    longest = MAX (longest, lengths[i]);
  }

  ParlorValue best = value_proved (legal.moves[0], -1, MAX (2 * (int) longest, 1));
  for (size_t i = 0; i < legal.length && longest > 0 && fewest > 1; i++) {
    Position after = play (rules, position, legal.moves[i]);

    if (lengths[i] < longest)
      continue;
    judge_list_right_moves (oracle, task, &after, longest, &right);
    if (right.length < fewest) {
      fewest = right.length;
      best.move = legal.moves[i];
    }
  }
  return best;
}

/* Less is harder: few moves hold, and they take some finding. */
static size_t
rate_ease (Oracle *oracle, const PuzzleTask *task, const Position *position)
{
  const Rules *rules = oracle_get_rules (oracle);
  ParlorMove forced;
  MoveList legal, right;

  if (rules_is_over (rules, position))
    return SIZE_MAX - 1;
  rules_list_moves (rules, position, &legal);
  judge_list_right_moves (oracle, task, position, 1, &right);
  if (right.length == legal.length)
    return 2 * PARLOR_MAX_CELLS + 2;
  return 2 * right.length + tactics_find_forced_move (rules, position, &forced);
}

/* The hardest test among the moves that risk nothing, or if all do, among all. */
static ParlorValue
find_test (Oracle *oracle, const PuzzleTask *task, const Position *position)
{
  const Rules *rules = oracle_get_rules (oracle);
  size_t least = SIZE_MAX;
  ParlorValue best = { 0 };
  MoveList safe;

  judge_list_right_moves (oracle, task, position, 1, &safe);
  if (safe.length == 0)
    rules_list_moves (rules, position, &safe);
  for (size_t i = 0; i < safe.length; i++) {
    Position after = play (rules, position, safe.moves[i]);
    size_t ease = rate_ease (oracle, task, &after);

    if (ease < least) {
      least = ease;
      best.move = safe.moves[i];
    }
  }
  return best;
}

/* Hints and refutations */

/* The engine's choice if that meets the goal, since it also looks beyond it; or else any that does.
 */
static bool
find_sound_move (Oracle *oracle,
                 const PuzzleTask *task,
                 const Position *position,
                 unsigned n_left,
                 ParlorValue *value)
{
  MoveList right;

  judge_list_right_moves (oracle, task, position, n_left, &right);
  if (right.length == 0)
    return false;

  *value = right.length > 1 ? oracle_advise (oracle, position) : (ParlorValue) { right.moves[0] };
  if (!move_list_contains (&right, value->move))
    *value = (ParlorValue) { right.moves[0] };
  return true;
}

static bool
find_fastest_win (Oracle *oracle, const Position *position, unsigned most, ParlorValue *value)
{
  unsigned n_moves = oracle_count_moves_to_win (oracle, position, most);
  MoveList legal;

  rules_list_moves (oracle_get_rules (oracle), position, &legal);
  for (size_t i = 0; i < legal.length && n_moves > 0; i++) {
    if (oracle_move_wins (oracle, position, legal.moves[i], n_moves)) {
      *value = value_proved (legal.moves[i], 1, 2 * (int) n_moves - 1);
      value->estimate = ENGINE_PROVED_ESTIMATE;
      return true;
    }
  }
  return false;
}

/* The move with which a review's line would go on, so that the two agree wherever they can. */
static ParlorValue
follow_review (Oracle *oracle, const Position *position)
{
  ParlorValue value = { 0 };

  if (tactics_find_forced_move (oracle_get_rules (oracle), position, &value.move))
    return value;
  return oracle_advise (oracle, position);
}

/* Against a hold, the fastest win. Against a win, any move after which it comes too late. */
static bool
find_refutation (Oracle *oracle,
                 const PuzzleTask *task,
                 const Position *position,
                 unsigned n_left,
                 ParlorValue *value)
{
  const Rules *rules = oracle_get_rules (oracle);
  unsigned n_moves = task->goal == PUZZLE_HOLD
                         ? oracle_count_moves_to_win (oracle, position, get_horizon (task))
                         : n_left;
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  *value = follow_review (oracle, position);
  for (size_t next = 0;; *value = (ParlorValue) { legal.moves[next++] }) {
    if (move_list_contains (&legal, value->move) &&
        (task->goal == PUZZLE_HOLD ? oracle_move_wins (oracle, position, value->move, n_moves)
                                   : oracle_move_holds (oracle, position, value->move, n_moves)))
      return true;
    if (next == legal.length)
      return false;
  }
}

static Judgement
give_hint (Oracle *oracle, const PuzzleTask *task, const Position *position, unsigned n_left)
{
  Judgement judgement = { 0 };

  if (task->goal == PUZZLE_HOLD && n_left == 0)
    return (Judgement) { PUZZLE_REACHED };
  if (task->goal == PUZZLE_WIN)
    judgement.has_move = find_fastest_win (oracle, position, n_left, &judgement.value);
  else
    judgement.has_move = find_sound_move (oracle, task, position, n_left, &judgement.value);
  judgement.state = judgement.has_move ? PUZZLE_GOING_ON : PUZZLE_GONE_WRONG;
  return judgement;
}

/* The position is the one after a right move. */
static Judgement
answer (Oracle *oracle,
        const PuzzleTask *task,
        const Position *position,
        ParlorMove last,
        unsigned n_left)
{
  const Rules *rules = oracle_get_rules (oracle);

  if (task->goal == PUZZLE_HOLD && n_left == 0)
    return (Judgement) { PUZZLE_REACHED };

  ParlorValue value = task->goal == PUZZLE_WIN ? find_defence (oracle, task, position, last, n_left)
                                               : find_test (oracle, task, position);
  Position after = play (rules, position, value.move);
  return (Judgement) { rules_is_over (rules, &after) ? PUZZLE_REACHED : PUZZLE_GOING_ON, true,
                       value };
}

Judgement
judge_line (Oracle *oracle, const PuzzleTask *task, const MoveList *moves)
{
  const Rules *rules = oracle_get_rules (oracle);
  unsigned n_left = puzzle_count_moves_left (task, moves->length);
  Judgement wrong = { PUZZLE_GONE_WRONG };
  Position position, before;

  rules_replay (rules, moves->moves, moves->length, &position);
  if (rules_is_over (rules, &position))
    return meets_goal (task, rules->plugin.result (&position)) ? (Judgement) { PUZZLE_REACHED }
                                                               : wrong;
  if (moves->length <= task->start || (moves->length - task->start) % 2 == 0)
    return give_hint (oracle, task, &position, n_left);

  rules_replay (rules, moves->moves, moves->length - 1, &before);

  ParlorMove last = moves->moves[moves->length - 1];
  if (judge_is_right (oracle, task, &before, n_left + 1, last))
    return answer (oracle, task, &position, last, n_left);
  wrong.has_move = find_refutation (oracle, task, &position, n_left, &wrong.value);
  return wrong;
}

PuzzleState
judge_play_out (Oracle *oracle, const PuzzleTask *task, MoveList *moves)
{
  Judgement judgement;

  do {
    judgement = judge_line (oracle, task, moves);
    if (oracle_is_out (oracle))
      return PUZZLE_GONE_WRONG;
    if (judgement.has_move)
      moves->moves[moves->length++] = judgement.value.move;
  } while (judgement.state == PUZZLE_GOING_ON);
  return judgement.state;
}
