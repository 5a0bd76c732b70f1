/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which moves become lessons, and that every reason given is true. The reviews are limited by work,
 * so that they are the same on any machine. */

#include "notation.h"
#include "referee.h"
#include "survey.h"

#define REVIEW_WORK 20000
#define EXAMPLE_WORK 300000

static Rules *
load_game (const char *file, const char *id)
{
  g_autofree char *path = g_strdup_printf ("%s/%s/%s.so", g_getenv ("PLUGINS_DIR"), file, file);

  return survey_load_game (path, id);
}

/* Each poor move of one side from that number on, as "NUMBER REASON PROOF", with a star before a
 * lesson. None before that may be a lesson. */
static void
assert_review (const char *game, const char *moves, unsigned from, const char *expected)
{
  g_autoptr (Rules) rules = load_game (game, game);
  g_autoptr (Snapshot) round = notation_read_moves (rules, moves, NULL);
  Survey survey = { rules, .review_work = EXAMPLE_WORK };
  g_autoptr (GPtrArray) steps = survey_review (&survey, round);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_cmpuint (survey.n_untrue, ==, 0);
  for (unsigned i = (from - 1) % 2; i < steps->len; i += 2) {
    const ReviewStep *step = steps->pdata[i];

    if (!step->is_lesson && (step->proof.length == 0 || i + 1 < from))
      continue;

    g_autofree char *proof = notation_write_moves (rules, step->proof.moves, step->proof.length);
    ParlorRemark *reason = &g_array_index (step->reasons, ParlorRemark, 0);
    g_string_append_printf (text, "%s%s%u %s %s", text->len > 0 ? ", " : "",
                            step->is_lesson ? "*" : "", i + 1, reason->id, proof);

    /* The referee notices a mark in the wrong place. */
    reason->cells.cells[0] ^= 1;
    g_assert_false (referee_accepts (rules, round->moves.moves, i, step));
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_choice (void)
{
  /* Moves 3 and 5 give up a win and a draw that nobody could see. */
  assert_review ("four-in-a-row", "463233562565641477", 15, "*15 allows-double-threat 1 4");
  /* The round is lost in theory, and two moves in a row lose faster in the same way. */
  assert_review ("four-in-a-row", "45444525524241365323", 13,
                 "13 allows-stacked-threat 4 6 3 1 5 3, *15 allows-stacked-threat 3 6 5 3");
  /* A win that is overlooked twice is one lesson. */
  assert_review ("four-in-a-row", "1717173536", 6,
                 "*6 missed-block 7 1, *8 missed-win 7, 10 missed-win 7");
  assert_review ("tic-tac-toe", "a1 b1 b2 c3 a3 a2 c1", 2, "*2 allows-chain b1 a2 a3 b2");
}

typedef struct {
  const char *file;
  const char *id;
  unsigned n_rounds;
} Sample;

static void
test_reasons (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (Rules) rules = load_game (sample->file, sample->id);
  Survey survey = { rules, REVIEW_WORK / 4, REVIEW_WORK };

  survey_play (&survey, sample->n_rounds);
  g_assert_cmpuint (survey.n_untrue, ==, 0);
  g_assert_cmpuint (survey.n_shown, >, 0);
  g_assert_cmpuint (survey.n_taught, >=, survey.n_lost - 1);
  if (rules->plugin.has_gravity && rules->plugin.teach != NULL)
    g_assert_cmpuint (survey.n_specific, ==, survey.n_short);
}

int
main (int argc, char **argv)
{
  static const Sample samples[] = {
    { "four-in-a-row", "four-in-a-row", 6 },
    { "four-in-a-row", "four-in-a-row-6x5", 12 },
    { "four-in-a-row", "four-in-a-row-5x4+rules", 3 },
    { "tic-tac-toe", "tic-tac-toe", 12 },
    { "ultimate", "ultimate", 3 },
    { "qubic", "qubic", 3 },
    { "gomoku", "renju", 1 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/choice", test_choice);
  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *path = g_strconcat ("/lessons/reasons/", samples[i].id, NULL);

    g_test_add_data_func (path, &samples[i], test_reasons);
  }
  return g_test_run ();
}
