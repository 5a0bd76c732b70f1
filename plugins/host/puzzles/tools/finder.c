/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "finder.h"

#include "puzzles/symmetry.h"
#include "puzzles/tagging.h"
#include "teaching/tactics.h"

/* For proving, playing out and tagging one puzzle, in processor time. One that takes longer would
 * not be judged at once. */
#define PATIENCE (150 * G_TIME_SPAN_MILLISECOND)
/* A round is searched from some move back, for at most so many positions. */
#define MAX_LATE_START 12
#define MAX_POSITIONS 20
/* Further back, less is proved still. */
#define MAX_UNPROVED_IN_A_ROW 3
/* With fewer moves to choose from, a guess would do. */
#define LEAST_CHOICE 3
/* Another move that seems this good may well win too, only later. */
#define RIVALLING_ESTIMATE 400
/* With more moves to go, nobody can be asked to tell the fastest win from a slower one. */
#define MOST_COUNTABLE_MOVES 4
/* A hold asks nobody to avoid a loss that is further off. */
#define MOST_FORESEEABLE_MOVES 8
/* A first glance gets this part of the work, and sees most wins of up to so many moves. */
#define GLANCE_DIVISOR 100
#define GLANCE_MOVES 6

typedef struct {
  Workshop *workshop;
  const FinderPlan *plan;
  GArray *puzzles;
  GHashTable *ids;
  Random random;
} Finder;

/* NULL if no more are wanted. */
static Quota *
find_quota (const Finder *finder, QuotaKind kind, unsigned least, unsigned most)
{
  for (unsigned i = 0; i < finder->plan->quotas->len; i++) {
    Quota *quota = &g_array_index (finder->plan->quotas, Quota, i);

    if (quota->kind == kind && quota->least <= most && quota->most >= least &&
        quota->n_found < quota->n_wanted)
      return quota;
  }
  return NULL;
}

static Quota *
find_quota_for (const Finder *finder, const PuzzleTask *task)
{
  if (task->horizon > 0)
    return find_quota (finder, QUOTA_DEFEND, task->horizon, task->horizon);
  return find_quota (finder, task->goal == PUZZLE_WIN ? QUOTA_WIN : QUOTA_HOLD, task->within,
                     task->within);
}

static bool
wants (const Finder *finder, QuotaKind kind)
{
  return find_quota (finder, kind, 1, ORACLE_EVER) != NULL;
}

static bool
wants_any (const Finder *finder)
{
  return wants (finder, QUOTA_WIN) || wants (finder, QUOTA_HOLD) || wants (finder, QUOTA_DEFEND);
}

static bool
is_obvious (const Rules *rules, const Puzzle *puzzle)
{
  Position position;
  ParlorMove move;

  rules_replay (rules, puzzle->moves.moves, puzzle->moves.length, &position);
  return tactics_find_forced_move (rules, &position, &move);
}

static void
count_puzzle (Finder *finder, const Puzzle *puzzle)
{
  Quota *quota = find_quota_for (finder, &puzzle->task);

  g_hash_table_add (finder->ids, g_strdup (puzzle->id));
  if (quota != NULL) {
    quota->n_found++;
    quota->n_obvious += is_obvious (finder->workshop->rules, puzzle);
  }
}

static bool
has_room_for (const Finder *finder, const Puzzle *puzzle)
{
  Quota *quota = find_quota_for (finder, &puzzle->task);

  return quota != NULL &&
         (100 * quota->n_obvious < quota->n_wanted * finder->plan->obvious_percent ||
          !is_obvious (finder->workshop->rules, puzzle));
}

static bool
is_all_proved (const ValueList *list)
{
  for (size_t i = 0; i < list->length; i++)
    if (list->values[i].proof == PARLOR_UNPROVED)
      return false;
  return true;
}

/* Whether the other side could have avoided the loss with its last move. */
static bool
follows_slip (Oracle *oracle, const Puzzle *puzzle)
{
  const Rules *rules = oracle_get_rules (oracle);
  Position before;
  MoveList legal;

  rules_replay (rules, puzzle->moves.moves, puzzle->moves.length - 1, &before);
  rules_list_moves (rules, &before, &legal);
  for (size_t i = 0; i < legal.length; i++)
    if (oracle_move_holds (oracle, &before, legal.moves[i], puzzle->task.within))
      return true;
  return false;
}

/* Whether, early in its solution, every move that wins at all wins in time. */
static bool
is_fair (Oracle *oracle, const Puzzle *puzzle)
{
  const PuzzleTask *task = &puzzle->task;
  MoveList line = puzzle->moves, in_time, ever;
  Position position;

  if (judge_play_out (oracle, task, &line) != PUZZLE_REACHED)
    return false;
  for (unsigned n_left = task->within; n_left > MOST_COUNTABLE_MOVES; n_left--) {
    rules_replay (oracle_get_rules (oracle), line.moves, task->start + 2 * (task->within - n_left),
                  &position);
    judge_list_right_moves (oracle, task, &position, n_left, &in_time);
    judge_list_right_moves (oracle, task, &position, ORACLE_EVER, &ever);
    if (in_time.length != ever.length)
      return false;
  }
  return true;
}

static bool
make_win (Finder *finder, const Position *position, const ValueList *list, Puzzle *puzzle)
{
  Oracle *oracle = finder->workshop->oracle;
  bool is_bound = finder->workshop->rules->plugin.plies_are_bounds;
  unsigned most = (list->values[0].plies + 1) / 2;
  PuzzleTask *task = &puzzle->task;
  MoveList right;

  if (!finder->plan->allows_slower_wins &&
      (list->values[1].estimate >= RIVALLING_ESTIMATE || (!is_bound && !is_all_proved (list))))
    return false;
  while (is_bound && most > 0 && find_quota (finder, QUOTA_WIN, most, most) == NULL)
    most--;
  if (find_quota (finder, QUOTA_WIN, most, most) == NULL)
    return false;

  task->goal = PUZZLE_WIN;
  task->within = oracle_count_moves_to_win (oracle, position, most);
  if (!has_room_for (finder, puzzle))
    return false;
  judge_list_right_moves (oracle, task, position, task->within, &right);
  return right.length == 1 && follows_slip (oracle, puzzle) &&
         (is_bound || is_fair (oracle, puzzle));
}

/* A hold lasts for as long as the other side can leave just one move that does not lose soon, and
 * that move holds for good. */
static bool
make_hold (Finder *finder, Puzzle *puzzle)
{
  Oracle *oracle = finder->workshop->oracle;
  const Rules *rules = finder->workshop->rules;
  PuzzleTask endless = { PUZZLE_HOLD, puzzle->task.start, ORACLE_EVER };
  PuzzleTask near = { PUZZLE_HOLD, .horizon = MOST_FORESEEABLE_MOVES };
  MoveList line = puzzle->moves, legal, right;
  Position position;

  puzzle->task.goal = PUZZLE_HOLD;
  for (puzzle->task.within = 0; !oracle_is_out (oracle);) {
    rules_replay (rules, line.moves, line.length, &position);
    rules_list_moves (rules, &position, &legal);
    judge_list_right_moves (oracle, &near, &position, 1, &right);
    if (right.length != 1 || legal.length == 1 ||
        !judge_is_right (oracle, &endless, &position, 1, right.moves[0]))
      break;

    puzzle->task.within++;
    line.moves[line.length++] = right.moves[0];

    Judgement judgement = judge_line (oracle, &endless, &line);
    if (judgement.state != PUZZLE_GOING_ON)
      break;
    line.moves[line.length++] = judgement.value.move;
  }
  return has_room_for (finder, puzzle);
}

/* For a game in which no draw can be proved. Every move but one loses soon, and a long search must
 * think well of that one, or it might only put off the loss. */
static bool
make_defence (Finder *finder, const Position *position, const ValueList *list, Puzzle *puzzle)
{
  Oracle *oracle = finder->workshop->oracle;
  PuzzleTask *task = &puzzle->task;
  MoveList right = { list->length };
  ValueList deeper;

  *task = (PuzzleTask) { PUZZLE_HOLD, task->start, 1 };
  while (right.length > 1 && find_quota (finder, QUOTA_DEFEND, task->horizon + 1, ORACLE_EVER)) {
    task->horizon++;
    judge_list_right_moves (oracle, task, position, 1, &right);
  }
  if (right.length != 1 || !has_room_for (finder, puzzle))
    return false;

  workshop_analyze (finder->workshop, position, finder->plan->work, &deeper);
  oracle_set_patience (oracle, PATIENCE);
  return deeper.values[0].move == right.moves[0] && deeper.values[0].estimate > -RIVALLING_ESTIMATE;
}

static bool
make_puzzle (Finder *finder, const Position *position, const ValueList *list, Puzzle *puzzle)
{
  Oracle *oracle = finder->workshop->oracle;
  bool is_made = false;

  oracle_set_patience (oracle, PATIENCE);
  if (list->values[0].proof == PARLOR_PROVED_WIN)
    is_made = make_win (finder, position, list, puzzle);
  else if (list->values[0].proof == PARLOR_PROVED_DRAW &&
           list->values[1].proof == PARLOR_PROVED_LOSS && wants (finder, QUOTA_HOLD))
    is_made = make_hold (finder, puzzle);
  else if (list->values[0].proof == PARLOR_UNPROVED &&
           list->values[list->length / 2].proof == PARLOR_PROVED_LOSS &&
           wants (finder, QUOTA_DEFEND))
    is_made = make_defence (finder, position, list, puzzle);
  return is_made && tagging_tag (oracle, puzzle, NULL);
}

static bool
deserves_second_look (const Finder *finder, const ValueList *list)
{
  const ParlorValue *best = &list->values[0];
  unsigned most = (best->plies + 1) / 2;
  unsigned least = finder->workshop->rules->plugin.plies_are_bounds ? 1 : most;

  if (best->proof == PARLOR_PROVED_LOSS || list->values[1].proof == PARLOR_PROVED_WIN ||
      finder->plan->allows_slower_wins)
    return false;
  if (best->proof == PARLOR_PROVED_WIN)
    return find_quota (finder, QUOTA_WIN, least, most) != NULL;
  return wants (finder, QUOTA_HOLD) ||
         find_quota (finder, QUOTA_WIN, GLANCE_MOVES + 1, ORACLE_EVER) != NULL;
}

/* Takes one puzzle at most, since those of one round look alike. */
static void
search_round (Finder *finder, const MoveList *round)
{
  Workshop *workshop = finder->workshop;
  size_t late = 1 + random_below (&finder->random, MIN (MAX_LATE_START, round->length));
  unsigned n_unproved = 0;
  Position position;
  MoveList legal;
  ValueList list;

  for (size_t back = late; back < MIN (late + MAX_POSITIONS, round->length); back++) {
    Puzzle puzzle = { .task.start = round->length - back, .moves = *round };

    puzzle.moves.length = puzzle.task.start;
    if (!workshop_is_compact (workshop, &puzzle.moves))
      continue;
    symmetry_name_puzzle (workshop->rules, workshop->symmetries, "", &puzzle);
    rules_replay (workshop->rules, round->moves, puzzle.task.start, &position);
    rules_list_moves (workshop->rules, &position, &legal);
    if (legal.length < LEAST_CHOICE || g_hash_table_contains (finder->ids, puzzle.id))
      continue;

    workshop_analyze (workshop, &position, finder->plan->work / GLANCE_DIVISOR + 1, &list);
    if (!is_all_proved (&list) && deserves_second_look (finder, &list))
      workshop_analyze (workshop, &position, finder->plan->work, &list);
    n_unproved = list.values[0].proof == PARLOR_UNPROVED ? n_unproved + 1 : 0;
    if (n_unproved == MAX_UNPROVED_IN_A_ROW)
      return;
    if (make_puzzle (finder, &position, &list, &puzzle)) {
      count_puzzle (finder, &puzzle);
      g_array_append_val (finder->puzzles, puzzle);
      return;
    }
  }
}

unsigned
finder_run (Workshop *workshop, const FinderPlan *plan, GArray *puzzles)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Finder finder = { workshop, plan, puzzles, ids, { plan->seed } };
  unsigned n_rounds = 0;

  for (unsigned i = 0; i < puzzles->len; i++)
    count_puzzle (&finder, &g_array_index (puzzles, Puzzle, i));
  for (; n_rounds < plan->n_rounds && wants_any (&finder); n_rounds++) {
    MoveList round = workshop_play_round (workshop, &finder.random);

    search_round (&finder, &round);
  }
  oracle_set_patience (workshop->oracle, 0);
  return n_rounds;
}
