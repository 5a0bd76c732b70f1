/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "difficulty.h"

#include "kit/random.h"

#include <math.h>

/* As in Elo's scale: so many points make the odds ten times better. */
#define POINTS_FOR_TENFOLD 400.0
#define LEAST_STEP 100.0
/* How far beyond the strengths that were tried a rating may lie. */
#define REACH 300

typedef struct {
  double strength;
  double points;
} Attempt;

typedef struct {
  Oracle *oracle;
  Rival *rival;
  const Puzzle *puzzle;
  GHashTable *judgements; /* of right moves, by the line; most attempts go the same way */
  Random random;
} Trial;

static Judgement
judge (Trial *trial, const MoveList *line)
{
  const PuzzleTask *task = &trial->puzzle->task;
  g_autoptr (GBytes) key = g_bytes_new (line->moves, line->length * sizeof *line->moves);
  const Judgement *known = g_hash_table_lookup (trial->judgements, key);
  Judgement judgement = { PUZZLE_GONE_WRONG };
  Position before;

  if (known != NULL)
    return *known;

  rules_replay (oracle_get_rules (trial->oracle), line->moves, line->length - 1, &before);
  if (judge_is_right (trial->oracle, task, &before,
                      puzzle_count_moves_left (task, line->length) + 1,
                      line->moves[line->length - 1]))
    judgement = judge_line (trial->oracle, task, line);
  g_hash_table_insert (trial->judgements, g_steal_pointer (&key),
                       g_memdup2 (&judgement, sizeof judgement));
  return judgement;
}

static bool
is_solved_at (Trial *trial, unsigned strength)
{
  const Rules *rules = oracle_get_rules (trial->oracle);
  MoveList line = trial->puzzle->moves;
  Position position;

  while (!oracle_is_out (trial->oracle)) {
    Request request;

    request_init (&request, random_next (&trial->random));
    request.options.time_limit = RIVAL_TIME_LIMIT;
    rules_replay (rules, line.moves, line.length, &position);

    ParlorMove move = rival_choose (trial->rival, line.moves, line.length, strength, &request);
    if (!rules_is_legal (rules, &position, move))
      return false;
    line.moves[line.length++] = move;

    Judgement judgement = judge (trial, &line);
    if (judgement.state != PUZZLE_GOING_ON)
      return judgement.state == PUZZLE_REACHED;
    line.moves[line.length++] = judgement.value.move;
  }
  return false;
}

/* The likeliest rating, at which as many solutions are expected as there were. */
static double
fit_rating (const GArray *attempts, double low, double high)
{
  if (attempts->len == 0)
    return (low + high) / 2;
  while (high - low > 1) {
    double middle = (low + high) / 2, surplus = 0;

    for (unsigned i = 0; i < attempts->len; i++) {
      const Attempt *attempt = &g_array_index (attempts, Attempt, i);

      surplus +=
          attempt->points - 1 / (1 + pow (10, (middle - attempt->strength) / POINTS_FOR_TENFOLD));
    }
    *(surplus > 0 ? &high : &low) = middle;
  }
  return low;
}

/* A staircase: the rival gets weaker after a solution and stronger after a failure, by ever smaller
 * steps, so that most attempts are made where they tell most. */
unsigned
difficulty_measure (Oracle *oracle, Rival *rival, const Puzzle *puzzle, unsigned n_attempts)
{
  g_autoptr (GHashTable) judgements =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  g_autoptr (GArray) attempts = g_array_new (FALSE, FALSE, sizeof (Attempt));
  Trial trial = { oracle, rival, puzzle, judgements, { g_str_hash (puzzle->id) } };
  RivalRange range = rival_get_range (oracle_get_rules (oracle));
  double low = range.weakest, high = range.strongest;
  double strength = (low + high) / 2;

  for (unsigned i = 0; i < n_attempts; i++) {
    Attempt attempt = { strength, is_solved_at (&trial, (unsigned) strength) };
    double step = MAX ((high - low) / (i + 4), LEAST_STEP);

    if (oracle_is_out (oracle))
      break;
    g_array_append_val (attempts, attempt);
    strength = CLAMP (strength + (attempt.points > 0 ? -step : step), low, high);
  }

  double rating =
      fit_rating (attempts, MAX (low - REACH, 0), MIN (high + REACH, PUZZLE_MAX_RATING));
  return MIN (10 * (unsigned) lround (rating / 10), PUZZLE_MAX_RATING);
}
