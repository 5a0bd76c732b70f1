/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests that link the engine itself have in common. */

#pragma once

#include <glib.h>

#include "rules/rules.h"

/* The test's data is the RuleSet. */
static inline void
add_test_for_each_game (const char *name, GTestDataFunc run)
{
  static const char *const games[N_RULE_SETS] = { "gomoku", "omok", "renju" };

  for (RuleSet rules = 0; rules < N_RULE_SETS; rules++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", games[rules], name);

    g_test_add_data_func (path, GINT_TO_POINTER (rules), run);
  }
}

static inline bool
never_stop (const ParlorRequest *request)
{
  return false;
}

static inline void
ignore_progress (const ParlorRequest *request, uint64_t work, double fraction)
{
}

static inline ParlorRequest
make_request (uint64_t work_limit)
{
  return (ParlorRequest) { sizeof (ParlorRequest), .work_limit = work_limit, .threads = 1,
                           .should_stop = never_stop, .progress = ignore_progress };
}
