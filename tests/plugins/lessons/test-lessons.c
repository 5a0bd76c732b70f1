/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which moves become lessons, and that every reason given is true. The reviews are limited by work,
 * so that they are the same on any machine. */

#include "notation.h"
#include "survey.h"

#define REVIEW_WORK 20000

static Rules *
load_game (const char *file, const char *id)
{
  g_autofree char *path = g_strdup_printf ("%s/%s/%s.so", g_getenv ("PLUGINS_DIR"), file, file);

  return survey_load_game (path, id);
}

/* Each lesson of one side as "NUMBER REASON PROOF". */
static void
assert_lessons (const char *game, const char *moves, unsigned parity, const char *expected)
{
  g_autoptr (Rules) rules = load_game (game, game);
  g_autoptr (Snapshot) round = notation_read_moves (rules, moves, NULL);
  Survey survey = { rules, .review_work = rules->plugin.has_gravity ? 0 : REVIEW_WORK };
  g_autoptr (GPtrArray) steps = survey_review (&survey, round);
  g_autoptr (GString) lessons = g_string_new (NULL);

  for (unsigned i = parity; i < steps->len; i += 2) {
    const ReviewStep *step = steps->pdata[i];
    g_autofree char *proof = notation_write_moves (rules, step->proof.moves, step->proof.length);

    if (step->is_lesson)
      g_string_append_printf (lessons, "%s%u %s %s", lessons->len > 0 ? ", " : "", i + 1,
                              g_array_index (step->reasons, ParlorRemark, 0).id, proof);
  }
  g_assert_cmpstr (lessons->str, ==, expected);
  g_assert_cmpuint (survey.n_untrue, ==, 0);
}

static void
test_choice (void)
{
  /* Moves 3 and 5 give up a win and a draw that nobody could see. */
  assert_lessons ("four-in-a-row", "463233562565641477", 0, "15 allows-double-threat 1 4");
  assert_lessons ("four-in-a-row", "45444525524241365323", 0, "15 allows-stacked-threat 3 6 5 3");
  /* One threat, overlooked twice by each side. */
  assert_lessons ("four-in-a-row", "1717173536", 1, "6 missed-block 7 1, 8 missed-win 7");
  assert_lessons ("tic-tac-toe", "a1 b1 b2 c3 a3 a2 c1", 1, "2 allows-chain b1 a2 a3 b2");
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
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/choice", test_choice);
  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *path = g_strconcat ("/lessons/reasons/", samples[i].id, NULL);

    g_test_add_data_func (path, &samples[i], test_reasons);
  }
  return g_test_run ();
}
