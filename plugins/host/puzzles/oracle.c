/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "oracle.h"

#include "kit/random.h"
#include "kit/win-table.h"

#define N_TABLE_SLOTS (1 << 18)
#define POSITIONS_BETWEEN_POLLS 256
/* Some hundredths of a second. */
#define ADVICE_WORK 100000

struct Oracle {
  Request request; /* first, so that the plugin's view of it leads here */
  const Request *outer;
  const Rules *rules;
  Engine *engine;
  gint64 deadline; /* in processor time; 0 for none */
  bool is_out;
  uint64_t advice_work;

  /* Of the search by the rules. */
  BoundsTable table;
  unsigned n_positions;
  ParlorMove last_win;
  ParlorMove attacks[ORACLE_EVER + 1]; /* what last settled a search of so many moves */
  ParlorMove defences[ORACLE_EVER + 1];
};

static bool
should_stop (const ParlorRequest *options)
{
  const Oracle *oracle = (const Oracle *) options;

  return request_is_cancelled (oracle->outer) ||
         (oracle->deadline != 0 && budget_get_cpu_time () >= oracle->deadline);
}

Oracle *
oracle_new (const Rules *rules, Engine *engine, const Request *request)
{
  Oracle *oracle = g_new0 (Oracle, 1);

  request_init (&oracle->request, 0);
  oracle->request.options.should_stop = should_stop;
  oracle->outer = request;
  oracle->rules = rules;
  oracle->engine = engine;
  oracle->advice_work = ADVICE_WORK;
  return oracle;
}

void
oracle_free (Oracle *oracle)
{
  bounds_table_release (&oracle->table);
  g_free (oracle);
}

const Rules *
oracle_get_rules (const Oracle *oracle)
{
  return oracle->rules;
}

void
oracle_set_patience (Oracle *oracle, GTimeSpan patience)
{
  oracle->deadline = patience > 0 ? budget_get_cpu_time () + patience : 0;
  oracle->is_out = false;
}

void
oracle_set_advice_work (Oracle *oracle, uint64_t work)
{
  oracle->advice_work = work;
}

bool
oracle_is_out (const Oracle *oracle)
{
  return oracle->is_out || should_stop (&oracle->request.options);
}

/* The search by the rules */

static bool can_win (Oracle *oracle, const Position *position, unsigned n_moves);

static uint64_t
hash_position (const Rules *rules, const Position *position)
{
  uint64_t hash = 1;

  for (size_t start = 0; start < rules->plugin.position_size; start += sizeof hash) {
    uint64_t word = 0;

    memcpy (&word, position->bytes + start, MIN (sizeof word, rules->plugin.position_size - start));
    hash = random_mix (hash + word) + 1;
  }
  return hash;
}

static bool
find_win_at_once (Oracle *oracle, const Position *position, const MoveList *legal)
{
  ParlorResult won = (ParlorResult) oracle->rules->plugin.to_move (position);
  Position after;

  for (size_t i = 0; i < legal->length; i++) {
    if (rules_play_copy (oracle->rules, position, legal->moves[i], &after) == won) {
      oracle->last_win = legal->moves[i];
      return true;
    }
  }
  return false;
}

static bool
find_win (Oracle *oracle, const Position *position, unsigned n_moves)
{
  MoveList legal;

  rules_list_moves (oracle->rules, position, &legal);
  if (find_win_at_once (oracle, position, &legal))
    return true;

  move_list_bring_forward (&legal, 0, oracle->attacks[n_moves]);
  for (size_t i = 0; i < legal.length && !oracle->is_out; i++) {
    if (oracle_move_wins (oracle, position, legal.moves[i], n_moves)) {
      oracle->last_win = oracle->attacks[n_moves] = legal.moves[i];
      return true;
    }
  }
  return false;
}

static bool
search (Oracle *oracle, const Position *position, unsigned n_moves)
{
  uint64_t hash = hash_position (oracle->rules, position);
  BoundsEntry known;

  if (oracle->table.n_slots == 0)
    bounds_table_reset (&oracle->table, N_TABLE_SLOTS, sizeof hash);
  if (++oracle->n_positions % POSITIONS_BETWEEN_POLLS == 0 &&
      should_stop (&oracle->request.options))
    oracle->is_out = true;

  ParlorAnswer answer =
      win_table_ask (&oracle->table, hash, &hash, sizeof hash, (int) n_moves, &known);
  if (answer != PARLOR_UNKNOWN)
    return answer == PARLOR_YES;

  bool wins = find_win (oracle, position, n_moves);
  if (!oracle->is_out)
    win_table_store (&oracle->table, hash, &hash, sizeof hash, (int) n_moves, known, wins);
  return wins;
}

/* Questions */

static bool
can_win (Oracle *oracle, const Position *position, unsigned n_moves)
{
  if (n_moves == 0 || oracle->is_out)
    return false;
  if (oracle->engine == NULL || oracle->rules->plugin.can_win == NULL)
    return search (oracle, position, n_moves);

  ParlorAnswer answer = engine_ask_can_win (oracle->engine, position, n_moves, &oracle->request);
  oracle->is_out = answer == PARLOR_UNKNOWN || should_stop (&oracle->request.options);
  return answer == PARLOR_YES;
}

unsigned
oracle_count_moves_to_win (Oracle *oracle, const Position *position, unsigned most)
{
  for (unsigned n_moves = 1; n_moves <= MIN (most, (oracle->rules->n_cells + 1) / 2); n_moves++)
    if (can_win (oracle, position, n_moves))
      return n_moves;
  return 0;
}

bool
oracle_move_wins (Oracle *oracle, const Position *position, ParlorMove move, unsigned n_moves)
{
  const Rules *rules = oracle->rules;
  ParlorResult won = (ParlorResult) rules->plugin.to_move (position);
  Position after, answered;
  ParlorResult result = rules_play_copy (rules, position, move, &after);
  MoveList answers;

  if (n_moves == 0 || result != PARLOR_UNDECIDED)
    return n_moves > 0 && result == won;

  rules_list_moves (rules, &after, &answers);
  move_list_bring_forward (&answers, 0, oracle->defences[n_moves]);
  for (size_t i = 0; i < answers.length; i++) {
    result = rules_play_copy (rules, &after, answers.moves[i], &answered);
    if (result == PARLOR_UNDECIDED ? !can_win (oracle, &answered, n_moves - 1) : result != won) {
      oracle->defences[n_moves] = answers.moves[i];
      return false;
    }
    /* What beat this answer is likely to be a better one. */
    move_list_bring_forward (&answers, i + 1, oracle->last_win);
  }
  return true;
}

bool
oracle_move_holds (Oracle *oracle, const Position *position, ParlorMove move, unsigned n_moves)
{
  ParlorResult won = (ParlorResult) oracle->rules->plugin.to_move (position);
  Position after;
  ParlorResult result = rules_play_copy (oracle->rules, position, move, &after);

  if (result != PARLOR_UNDECIDED)
    return result == won || result == PARLOR_DRAWN;
  return !can_win (oracle, &after, n_moves);
}

ParlorValue
oracle_advise (Oracle *oracle, const Position *position)
{
  ParlorRequest *options = &oracle->request.options;
  ValueList list;

  if (oracle->engine == NULL)
    return (ParlorValue) { 0 };

  options->work_limit = oracle->advice_work;
  options->best_only = true;
  engine_analyze (oracle->engine, position, &oracle->request, &list);
  options->work_limit = 0;
  options->best_only = false;
  return list.values[0];
}
