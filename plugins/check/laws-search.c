/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The laws about choose() and analyze(). */

#include "laws.h"

#include "notation.h"
#include "searcher.h"

/* In milliseconds of processor time. The grace is hundreds of times what the header asks, since a
 * sanitizer or a first touch of a large table slows an engine down. */
#define GLANCE 4
#define THOUGHT 20
#define GRACE 500

/* Small in any engine's unit. */
#define LITTLE_WORK 500

static Name
name_move (const Check *check, ParlorMove move)
{
  return notation_name_move (check->rules, move);
}

static ParlorMove
choose_legally (Searcher *searcher, const Position *position, const char *level)
{
  Check *check = searcher->check;
  ParlorMove move = searcher_choose (searcher, position, level);

  check_that (check, rules_is_legal (check->rules, position, move),
              "%s gives move number %u, which is not legal", check->trace->activity, move);
  return move;
}

static void
check_value (Check *check, const ParlorValue *value)
{
  int empty_cells = (int) (check->rules->n_cells - check->trace->moves.length);
  Name name = name_move (check, value->move);

  check_reserved (check, value, "analyze()");
  check_that (check, (unsigned) value->proof <= PARLOR_PROVED_DRAW,
              "analyze() gives %s a proof that is no ParlorProof", name.text);
  if (value->proof == PARLOR_UNPROVED)
    check_that (check, value->estimate >= -999 && value->estimate <= 999,
                "analyze() gives %s the estimate %d, outside -999 to 999", name.text,
                value->estimate);
  else if (value->proof != PARLOR_PROVED_DRAW)
    check_that (check, value->plies >= 1 && value->plies <= empty_cells,
                "analyze() ends the round %d plies from %s, with %d cells empty", value->plies,
                name.text, empty_cells);
}

static void
analyze_completely (Searcher *searcher, const Position *position, ValueList *list)
{
  Check *check = searcher->check;
  bool is_valued[PARLOR_MAX_CELLS] = { false };
  MoveList legal;

  searcher_analyze (searcher, position, list);
  rules_list_moves (check->rules, position, &legal);
  check_that (check,
              list->length == legal.length || (searcher->request.best_only && list->length == 1),
              "analyze() values %zu moves, and %zu are legal", list->length, legal.length);

  for (size_t i = 0; i < list->length; i++) {
    ParlorMove move = list->values[i].move;

    check_that (check, rules_is_legal (check->rules, position, move),
                "analyze() values move number %u, which is not legal", move);
    check_that (check, !is_valued[move], "analyze() values %s twice", name_move (check, move).text);
    is_valued[move] = true;
    check_value (check, &list->values[i]);
  }
}

static void
visit_stop (Check *check, const Position *position)
{
  g_autoptr (Searcher) searcher = searcher_new (check, 0);
  ValueList list;

  /* The limit only takes away the levels' budgets, so that nothing else ends a search. */
  searcher->request.time_limit = 60 * 1000;
  searcher->grace = GRACE;

  for (; searcher->stop_after <= GLANCE; searcher->stop_after += GLANCE) {
    for (size_t i = 0; i < check->plugin->n_opponents; i++)
      choose_legally (searcher, position, check->plugin->opponents[i].id);
    analyze_completely (searcher, position, &list);
  }
}

void
law_stop (Check *check)
{
  Position start;

  /* No search is longer than that of the empty board. */
  rules_start (check->rules, &start);
  check->trace->is_in_round = true;
  visit_stop (check, &start);
  check_sample (check, visit_stop);
}

static void
visit_choose (Check *check, const Position *position)
{
  g_autoptr (Searcher) searcher = searcher_new (check, THOUGHT);

  for (size_t i = 0; i < check->plugin->n_opponents; i++) {
    searcher->request.work_limit = 0;
    choose_legally (searcher, position, check->plugin->opponents[i].id);
    searcher->request.work_limit = 1;
    choose_legally (searcher, position, check->plugin->opponents[i].id);
  }
}

void
law_choose (Check *check)
{
  for (size_t i = 0; i < check->plugin->n_opponents; i++)
    check_reserved (check, &check->plugin->opponents[i], "an opponent");
  for (size_t i = 0; i < check->plugin->n_rungs; i++)
    check_reserved (check, &check->plugin->rungs[i], "a rung");
  check_sample (check, visit_choose);
}

static void
visit_seed (Check *check, const Position *position)
{
  for (size_t i = 0; i < check->plugin->n_opponents; i++) {
    g_autoptr (Searcher) searcher = searcher_new (check, 2 * THOUGHT);
    const char *level = check->plugin->opponents[i].id;
    ParlorMove first, second;

    searcher->request.work_limit = LITTLE_WORK;
    first = searcher_choose (searcher, position, level);
    if (searcher->was_stopped)
      continue;

    /* Whatever the engine learns meanwhile must not show. */
    searcher->request.seed++;
    searcher_choose (searcher, position, level);
    searcher->request.seed--;

    second = searcher_choose (searcher, position, level);
    check_that (check, first == second || searcher->was_stopped,
                "with one seed, %s gives %s and then %s", check->trace->activity,
                name_move (check, first).text, name_move (check, second).text);
  }
}

void
law_seed (Check *check)
{
  check_sample (check, visit_seed);
}

/* One engine's moves at every level that has a budget of work. */
typedef struct {
  const Rules *rules;
  const Position *position;
  uint64_t digest;
} Thinker;

static gpointer
digest_choices (gpointer data)
{
  Thinker *thinker = data;
  const ParlorPlugin *plugin = &thinker->rules->plugin;
  g_autoptr (Engine) engine = engine_new (thinker->rules);

  for (size_t i = 0; i < plugin->n_opponents; i++) {
    const char *level = plugin->opponents[i].id;
    Request request;

    request_init (&request, i);
    request.options.work_limit = LITTLE_WORK;
    if (!g_str_equal (level, "perfect"))
      thinker->digest =
          random_mix (thinker->digest + engine_choose (engine, thinker->position, level, &request));
  }
  return NULL;
}

static void
visit_engines (Check *check, const Position *position)
{
  Thinker alone = { check->rules, position };
  Thinker pair[] = { alone, alone };
  GThread *threads[G_N_ELEMENTS (pair)];

  check_begin (check, "choose() on two engines at once");
  for (size_t i = 0; i < G_N_ELEMENTS (pair); i++)
    threads[i] = g_thread_new ("engine", digest_choices, &pair[i]);
  for (size_t i = 0; i < G_N_ELEMENTS (pair); i++)
    g_thread_join (threads[i]);

  digest_choices (&alone);
  check_that (check, pair[0].digest == alone.digest && pair[1].digest == alone.digest,
              "two engines at once choose differently from one alone");
}

void
law_engines (Check *check)
{
  check_sample (check, visit_engines);
}

static void
visit_analysis (Check *check, const Position *position)
{
  g_autoptr (Searcher) searcher = searcher_new (check, THOUGHT);
  ValueList list;

  analyze_completely (searcher, position, &list);
  for (size_t i = 0; i < list.length; i++)
    check_that (check, searcher->was_stopped || list.values[i].proof != PARLOR_UNPROVED,
                "analyze() leaves %s unproved, though it had no limit and was not stopped",
                name_move (check, list.values[i].move).text);

  searcher->request.work_limit = 1;
  analyze_completely (searcher, position, &list);
  searcher->request.best_only = true;
  analyze_completely (searcher, position, &list);
}

void
law_analysis (Check *check)
{
  check_sample (check, visit_analysis);
}

static char *
describe_value (const ParlorValue *value)
{
  if (value->proof == PARLOR_PROVED_DRAW)
    return g_strdup ("draws");
  return g_strdup_printf ("%s on ply %d", value->proof == PARLOR_PROVED_WIN ? "wins" : "loses",
                          value->plies);
}

static void
check_claim (Check *check, const ParlorValue *claim, const ValueList *truths)
{
  for (const ParlorValue *truth = truths->values; truth < truths->values + truths->length;
       truth++) {
    bool has_right_plies = claim->proof == PARLOR_PROVED_DRAW || claim->plies == truth->plies ||
                           (check->plugin->plies_are_bounds && claim->plies > truth->plies);

    if (truth->move == claim->move && truth->proof != PARLOR_UNPROVED &&
        claim->proof != PARLOR_UNPROVED && (claim->proof != truth->proof || !has_right_plies))
      check_fail (check, "analyze() says that %s %s; by the rules it %s",
                  name_move (check, claim->move).text, describe_value (claim),
                  describe_value (truth));
  }
}

/* A single answer, proved without being stopped, must be a best move. */
static void
check_best (Check *check, const ParlorValue *best, const ValueList *truths)
{
  for (const ParlorValue *truth = truths->values; truth < truths->values + truths->length; truth++)
    if ((truth->proof == PARLOR_PROVED_WIN && best->proof != PARLOR_PROVED_WIN) ||
        (truth->proof == PARLOR_PROVED_DRAW && best->proof == PARLOR_PROVED_LOSS))
      check_fail (check, "with best_only, analyze() gives %s, though %s %s",
                  name_move (check, best->move).text, name_move (check, truth->move).text,
                  describe_value (truth));
}

static void
visit_proofs (Check *check, const Position *position)
{
  g_autoptr (Searcher) searcher = searcher_new (check, THOUGHT);
  ValueList truths, claims;

  searcher_analyze_by_rules (searcher, position, &truths);

  for (int best_only = 0; best_only <= 1; best_only++) {
    searcher->request.best_only = best_only;
    analyze_completely (searcher, position, &claims);
    for (size_t i = 0; i < claims.length; i++)
      check_claim (check, &claims.values[i], &truths);
    if (claims.length == 1 && best_only && !searcher->was_stopped)
      check_best (check, &claims.values[0], &truths);
  }
}

void
law_proofs (Check *check)
{
  if (check->plugin->analyze != NULL)
    check_sample (check, visit_proofs);
  else
    check_skip (check, "analyze()");
}

static void
check_reports (const Searcher *searcher)
{
  Check *check = searcher->check;

  check_that (check, searcher->n_reports > 0, "%s must call progress() at least once, at its end",
              check->trace->activity);
  check_that (check, searcher->bad_report == NULL, "%s calls progress() %s", check->trace->activity,
              searcher->bad_report);
}

static void
visit_progress (Check *check, const Position *position)
{
  g_autoptr (Searcher) searcher = searcher_new (check, GLANCE);
  ValueList list;

  searcher->request.threads = 2;
  for (size_t i = 0; i < check->plugin->n_opponents; i++) {
    choose_legally (searcher, position, check->plugin->opponents[i].id);
    check_reports (searcher);
  }
  analyze_completely (searcher, position, &list);
  check_reports (searcher);
}

void
law_progress (Check *check)
{
  check_sample (check, visit_progress);
}
