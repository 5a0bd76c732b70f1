/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the host makes of a plugin's analysis. */

#include "engine.h"

#include <string.h>

/* Sets only the members that matter for each value, as the header allows. */
static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  for (ParlorMove move = 0; move < 6; move++)
    values[move].move = move;
  values[0].proof = values[1].proof = PARLOR_PROVED_LOSS;
  values[0].plies = 2;
  values[1].plies = 4;
  values[3].estimate = 5000;
  values[4].proof = values[5].proof = PARLOR_PROVED_WIN;
  values[4].plies = 5;
  values[5].plies = 3;
  return 6;
}

static void
test_values (void)
{
  static const ParlorValue expected[] = {
    { 5, PARLOR_PROVED_WIN, 3, 1000 },   { 4, PARLOR_PROVED_WIN, 5, 1000 },
    { 3, PARLOR_UNPROVED, 0, 999 },      { 2, PARLOR_UNPROVED, 0, 0 },
    { 1, PARLOR_PROVED_LOSS, 4, -1000 }, { 0, PARLOR_PROVED_LOSS, 2, -1000 },
  };
  const Rules rules = { .plugin.analyze = analyze };
  g_autoptr (Engine) engine = engine_new (&rules);
  Position position = { 0 };
  Request request;
  ValueList list;

  memset (&list, 1, sizeof list);
  request_init (&request, 0);
  engine_analyze (engine, &position, &request, &list);

  g_assert_cmpuint (list.length, ==, G_N_ELEMENTS (expected));
  for (size_t i = 0; i < list.length; i++) {
    g_assert_cmpuint (list.values[i].move, ==, expected[i].move);
    g_assert_cmpint (list.values[i].proof, ==, expected[i].proof);
    g_assert_cmpint (list.values[i].plies, ==, expected[i].plies);
    g_assert_cmpint (list.values[i].estimate, ==, expected[i].estimate);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/values", test_values);
  return g_test_run ();
}
