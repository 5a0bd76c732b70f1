/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "proof.h"

#include "puzzles/symmetry.h"

#define ANALYSIS_WORK 50000000
/* Each wrong move gets an answer, and a large board has hundreds. The first guess mostly does. */
#define ADVICE_WORK 100

const char *
proof_check_positions (const Workshop *workshop, const GArray *puzzles, size_t *index)
{
  const Rules *rules = workshop->rules;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree uint64_t *keys = g_new (uint64_t, puzzles->len);

  for (*index = 0; *index < puzzles->len; ++*index) {
    const MoveList *moves = &g_array_index (puzzles, Puzzle, *index).moves;
    Position position;

    rules_start (rules, &position);
    for (size_t i = 0; i < moves->length; i++) {
      if (!rules_is_legal (rules, &position, moves->moves[i]))
        return "one of its given moves is not legal";
      rules->plugin.play (&position, moves->moves[i]);
    }
    if (rules_is_over (rules, &position))
      return "its round is over";

    keys[*index] = symmetry_get_key (rules, workshop->symmetries, moves);
    if (!g_hash_table_add (seen, &keys[*index]))
      return "an earlier puzzle has the same position, or a mirror image of it";
  }
  return NULL;
}

static bool
is_refuted (Oracle *oracle, const Puzzle *puzzle, ParlorMove move)
{
  const Rules *rules = oracle_get_rules (oracle);
  const PuzzleTask *task = &puzzle->task;
  MoveList line = puzzle->moves, right;
  Position position;

  line.moves[line.length++] = move;

  Judgement judgement = judge_line (oracle, task, &line);
  if (judgement.has_move)
    line.moves[line.length++] = judgement.value.move;
  rules_replay (rules, line.moves, line.length, &position);
  if (judgement.state != PUZZLE_GONE_WRONG || rules_is_over (rules, &position))
    return judgement.state == PUZZLE_GONE_WRONG;

  judge_list_right_moves (oracle, task, &position, task->within - 1, &right);
  return judgement.has_move && right.length == 0;
}

const char *
proof_check_puzzle (Workshop *workshop, const Puzzle *puzzle)
{
  g_autoptr (Oracle) oracle = oracle_new (workshop->rules, workshop->engine, &workshop->request);
  const PuzzleTask *task = &puzzle->task;
  MoveList line = puzzle->moves, legal, right;
  Position position;

  oracle_set_advice_work (oracle, ADVICE_WORK);
  rules_replay (workshop->rules, line.moves, line.length, &position);
  judge_list_right_moves (oracle, task, &position, task->within, &right);
  if (right.length != 1)
    return right.length == 0 ? "it has no right first move" : "it has several right first moves";
  if (task->goal == PUZZLE_WIN &&
      oracle_count_moves_to_win (oracle, &position, task->within) != task->within)
    return "it can be won sooner";
  if (task->goal == PUZZLE_HOLD && task->horizon == 0 &&
      oracle_move_wins (oracle, &position, right.moves[0], ORACLE_EVER))
    return "its move does not just hold, but wins";

  if (judge_play_out (oracle, task, &line) != PUZZLE_REACHED ||
      puzzle_count_moves_left (task, line.length) != 0)
    return "its solution does not reach the goal with its last move";

  rules_list_moves (workshop->rules, &position, &legal);
  for (size_t i = 0; i < legal.length; i++)
    if (legal.moves[i] != right.moves[0] && !is_refuted (oracle, puzzle, legal.moves[i]))
      return "the answer to a wrong move is no refutation";
  return NULL;
}

static bool
meets_task (const ParlorValue *value, const PuzzleTask *task)
{
  if (task->goal == PUZZLE_WIN)
    return value->proof == PARLOR_PROVED_WIN && value->plies <= 2 * (int) task->within;
  return value->proof != PARLOR_PROVED_LOSS ||
         (task->horizon > 0 && value->plies > 2 * (int) task->horizon + 1);
}

static bool
list_by_analysis (Workshop *workshop,
                  const PuzzleTask *task,
                  const Position *position,
                  MoveList *right)
{
  const ParlorPlugin *plugin = &workshop->rules->plugin;
  ValueList list;

  workshop_analyze (workshop, position, ANALYSIS_WORK, &list);
  right->length = 0;
  for (size_t i = 0; i < list.length; i++) {
    if (list.values[i].proof == PARLOR_UNPROVED)
      return false;
    if (meets_task (&list.values[i], task))
      right->moves[right->length++] = list.values[i].move;
  }
  return !plugin->plies_are_bounds;
}

SecondOpinion
proof_ask_second_opinion (Workshop *workshop, const Puzzle *puzzle, GTimeSpan patience)
{
  const PuzzleTask *task = &puzzle->task;
  MoveList judged, right;
  Position position;

  rules_replay (workshop->rules, puzzle->moves.moves, puzzle->moves.length, &position);
  judge_list_right_moves (workshop->oracle, task, &position, task->within, &judged);
  if (workshop->rules->plugin.can_win != NULL) {
    g_autoptr (Oracle) plain = oracle_new (workshop->rules, NULL, &workshop->request);

    oracle_set_patience (plain, patience);
    judge_list_right_moves (plain, task, &position, task->within, &right);
    if (oracle_is_out (plain))
      return SECOND_OPINION_NONE;
  } else if (!list_by_analysis (workshop, task, &position, &right)) {
    return SECOND_OPINION_NONE;
  }

  for (size_t i = 0; i < right.length; i++)
    if (!move_list_contains (&judged, right.moves[i]))
      return SECOND_OPINION_DISAGREES;
  return right.length == judged.length ? SECOND_OPINION_AGREES : SECOND_OPINION_DISAGREES;
}
