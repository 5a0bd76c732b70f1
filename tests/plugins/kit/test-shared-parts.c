/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The budget, the table and the scores that engines share. */

#include "kit/bounds-table.h"
#include "kit/budget.h"
#include "kit/win-table.h"

#include <glib.h>

typedef struct {
  ParlorRequest request;
  bool wants_stop;
  unsigned n_reports;
  double fraction;
} Listener;

static bool
should_stop (const ParlorRequest *request)
{
  return ((const Listener *) request)->wants_stop;
}

static void
progress (const ParlorRequest *request, uint64_t work, double fraction)
{
  Listener *listener = (Listener *) request;

  listener->n_reports++;
  listener->fraction = fraction;
}

static Listener
listener_new (uint64_t work_limit, uint32_t time_limit)
{
  return (Listener) { { sizeof (ParlorRequest), .work_limit = work_limit, .time_limit = time_limit,
                        .should_stop = should_stop, .progress = progress } };
}

static uint64_t
spend_until_out (Budget *budget)
{
  while (!budget->is_out)
    budget_spend (budget);
  return budget->work;
}

static void
test_request_replaces_own_limit (void)
{
  Listener plain = listener_new (0, 0), by_work = listener_new (70, 5),
           by_time = listener_new (0, 5);

  g_assert_cmpuint (budget_new (NULL, 50).limit, ==, 50);
  g_assert_cmpuint (budget_new (&plain.request, 50).limit, ==, 50);
  g_assert_cmpuint (budget_new (&by_work.request, 50).limit, ==, 70);
  g_assert_cmpuint (budget_new (&by_time.request, 50).limit, ==, BUDGET_UNLIMITED);
}

static void
test_slices_end_on_the_unit (void)
{
  Budget budget = budget_new (NULL, 10000);

  budget_slice (&budget, 3001);
  g_assert_cmpuint (spend_until_out (&budget), ==, 3001);
  g_assert_false (budget_is_spent (&budget));

  /* A search may run over while it unwinds. */
  budget_spend (&budget);
  budget_slice (&budget, 7);
  g_assert_cmpuint (spend_until_out (&budget), ==, 3009);

  budget_slice (&budget, BUDGET_UNLIMITED);
  g_assert_cmpuint (spend_until_out (&budget), ==, 10000);
  g_assert_true (budget_is_spent (&budget));
  budget_spend (&budget);
  budget_slice (&budget, 1);
  g_assert_true (budget.is_out);
}

static void
test_interruption_lasts (void)
{
  Listener listener = listener_new (0, 0);
  Budget budget = budget_new (&listener.request, BUDGET_UNLIMITED);

  listener.wants_stop = true;
  budget_set_poll_interval (&budget, 100);
  g_assert_cmpuint (spend_until_out (&budget), ==, 100);

  listener.wants_stop = false;
  budget_slice (&budget, 100);
  budget_poll (&budget);
  g_assert_true (budget.is_out && budget_is_spent (&budget));
}

static void
test_cpu_time_interrupts (void)
{
  Budget budget = budget_new (NULL, UINT32_MAX);

  budget_limit_cpu_time (&budget, 1);
  spend_until_out (&budget);
  g_assert_true (budget.is_interrupted);
}

static void
test_reports (void)
{
  Listener listener = listener_new (1000, 0);
  Budget budget = budget_new (&listener.request, BUDGET_UNLIMITED);

  budget_set_poll_interval (&budget, 10);
  budget_slice (&budget, 100);
  spend_until_out (&budget);
  g_assert_cmpuint (listener.n_reports, ==, 0);

  budget.report_interval = 250;
  budget_slice (&budget, 400);
  spend_until_out (&budget);
  g_assert_cmpuint (listener.n_reports, ==, 2);
  g_assert_cmpfloat (listener.fraction, ==, 0.5);

  budget.fraction = 0.125;
  budget_slice (&budget, 250);
  spend_until_out (&budget);
  g_assert_cmpfloat (listener.fraction, ==, 0.125);
}

static void
test_table_compares_whole_keys (void)
{
  const uint64_t key[2] = { 1, 2 }, other[2] = { 1, 3 };
  BoundsEntry entry = bounds_entry_new (5, 0, 10, 3, PARLOR_MAX_CELLS - 1);
  BoundsEntry found = { 0 };
  BoundsTable table = { 0 };

  bounds_table_store (&table, 15, key, sizeof key, 0, entry);
  g_assert_false (bounds_table_find (&table, 15, key, sizeof key, 0, &found));

  bounds_table_reset (&table, 16, sizeof key);
  bounds_table_store (&table, 15, key, sizeof key, 0, entry);
  g_assert_false (bounds_table_find (&table, 15, other, sizeof key, 0, &found));
  g_assert_true (bounds_table_find (&table, 15, key, sizeof key, 0, &found));
  g_assert_cmpmem (&found, sizeof found, &entry, sizeof entry);

  bounds_table_reset (&table, 16, sizeof key);
  g_assert_false (bounds_table_find (&table, 15, key, sizeof key, 0, &found));
  bounds_table_release (&table);
}

/* A win 7 plies from a position is as far from it wherever the position is met. */
static void
test_table_keeps_the_distance_to_a_win (void)
{
  const uint64_t key = 1;
  BoundsTable table = { 0 };
  BoundsEntry found = { 0 };

  bounds_table_reset (&table, 16, sizeof key);
  bounds_table_store (&table, key, &key, sizeof key, 5,
                      bounds_entry_new (SCORE_WIN - 12, 0, 1, 7, 0));
  g_assert_true (bounds_table_find (&table, key, &key, sizeof key, 1, &found));
  g_assert_cmpint (found.lower, ==, SCORE_WIN - 8);
  g_assert_cmpint (found.upper, ==, SCORE_INFINITE);

  bounds_table_store (&table, key, &key, sizeof key, 5,
                      bounds_entry_new (12 - SCORE_WIN, 0, 1, 7, 0));
  g_assert_true (bounds_table_find (&table, key, &key, sizeof key, 1, &found));
  g_assert_cmpint (found.lower, ==, -SCORE_INFINITE);
  g_assert_cmpint (found.upper, ==, 8 - SCORE_WIN);
  bounds_table_release (&table);
}

static void
test_answers_bound_a_win (void)
{
  BoundsTable table = { 0 };
  const uint64_t key = 1;
  BoundsEntry known;

  bounds_table_reset (&table, 16, sizeof key);
  g_assert_cmpint (win_table_ask (&table, key, &key, sizeof key, 3, &known), ==, PARLOR_UNKNOWN);
  win_table_store (&table, key, &key, sizeof key, 3, known, false);
  g_assert_cmpint (win_table_ask (&table, key, &key, sizeof key, 5, &known), ==, PARLOR_UNKNOWN);
  win_table_store (&table, key, &key, sizeof key, 5, known, true);

  g_assert_cmpint (win_table_ask (&table, key, &key, sizeof key, 3, &known), ==, PARLOR_NO);
  g_assert_cmpint (win_table_ask (&table, key, &key, sizeof key, 4, &known), ==, PARLOR_UNKNOWN);
  g_assert_cmpint (win_table_ask (&table, key, &key, sizeof key, 5, &known), ==, PARLOR_YES);
  bounds_table_release (&table);
}

static void
test_values (void)
{
  ParlorValue loss = value_from_score (3, PARLOR_MAX_CELLS - SCORE_WIN, 0);
  ParlorValue open = value_from_score (3, -150, score_to_estimate (-150, 150));

  g_assert_cmpint (loss.proof, ==, PARLOR_PROVED_LOSS);
  g_assert_cmpint (loss.plies, ==, PARLOR_MAX_CELLS);
  g_assert_cmpint (open.proof, ==, PARLOR_UNPROVED);
  g_assert_cmpint (open.estimate, ==, -499);
  g_assert_cmpint (value_proved (3, 0, 9).plies, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/budget/request-replaces-own-limit", test_request_replaces_own_limit);
  g_test_add_func ("/budget/slices-end-on-the-unit", test_slices_end_on_the_unit);
  g_test_add_func ("/budget/interruption-lasts", test_interruption_lasts);
  g_test_add_func ("/budget/cpu-time-interrupts", test_cpu_time_interrupts);
  g_test_add_func ("/budget/reports", test_reports);
  g_test_add_func ("/table/compares-whole-keys", test_table_compares_whole_keys);
  g_test_add_func ("/table/keeps-the-distance-to-a-win", test_table_keeps_the_distance_to_a_win);
  g_test_add_func ("/table/answers-bound-a-win", test_answers_bound_a_win);
  g_test_add_func ("/score/values", test_values);
  return g_test_run ();
}
