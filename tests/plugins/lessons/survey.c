/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "survey.h"

#include "direct.h"
#include "notation.h"
#include "referee.h"

#include <stddef.h>

#define SIX_MOVES 12

Rules *
survey_load_game (const char *path, const char *id)
{
  g_autoptr (GPtrArray) games = direct_load (path, NULL);
  g_auto (GStrv) words = g_strsplit (id, "+", 2);

  for (unsigned i = 0; games != NULL && i < games->len; i++) {
    ParlorPlugin plugin = ((Rules *) games->pdata[i])->plugin;

    if (!g_str_equal (plugin.id, words[0]))
      continue;
    if (words[1] != NULL)
      plugin.size = offsetof (ParlorPlugin, score);

    Rules *rules = rules_new (&plugin, NULL);
    rules->start = direct_describe (rules, NULL, 0, NULL);
    return rules;
  }
  g_error ("%s has no game %s", path, id);
}

static char *
write_sentence (const ParlorPhrase *phrase)
{
  const ParlorMessage *message = &phrase->message;
  GString *text =
      g_string_new (message->plural && phrase->count != 1 ? message->plural : message->id);
  g_autofree char *count = g_strdup_printf ("%u", phrase->count);

  g_string_replace (text, "{n}", count, 0);
  for (int i = 0; i < PARLOR_MAX_ARGUMENTS; i++)
    g_string_replace (text, (char[]) { '{', (char) ('0' + i), '}', '\0' }, phrase->arguments[i], 0);
  return g_string_free (text, FALSE);
}

static void
print_step (const char *heading, const Snapshot *round, size_t index, const ReviewStep *step)
{
  const Rules *rules = round->rules;
  const ParlorRemark *reason = &g_array_index (step->reasons, ParlorRemark, 0);
  g_autofree char *moves = notation_write_moves (rules, round->moves.moves, round->moves.length);
  g_autofree char *proof = notation_write_moves (rules, step->proof.moves, step->proof.length);
  g_autofree char *sentence = write_sentence (&reason->text);

  g_print ("%s\t%s\t%s\t%zu\t%s\t%s\t%s\t%d/%d for %d/%d\n", heading, rules->plugin.id, moves,
           index + 1, sentence, reason->id, proof, step->played.estimate, step->played.plies,
           step->best[0].estimate, step->best[0].plies);
}

static bool
is_short (const ParlorValue *value, ParlorProof proof)
{
  return value->proof == proof && value->plies <= SIX_MOVES;
}

static void
count_line (Survey *survey,
            const Snapshot *round,
            size_t index,
            const ParlorValue *value,
            const ParlorMove *rest,
            size_t n_rest)
{
  Position position;

  rules_replay (survey->rules, round->moves.moves, index, &position);
  survey->rules->plugin.play (&position, value->move);
  for (size_t i = 0; i < n_rest; i++)
    survey->rules->plugin.play (&position, rest[i]);
  survey->n_proved += value->proof != PARLOR_UNPROVED;
  survey->n_whole += rules_is_over (survey->rules, &position);
}

static void
count_poor_step (Survey *survey, const Snapshot *round, size_t index, const ReviewStep *step)
{
  const char *id = g_array_index (step->reasons, ParlorRemark, 0).id;

  survey->n_poor++;
  if (!referee_accepts (survey->rules, round->moves.moves, index, step)) {
    survey->n_untrue++;
    print_step ("untrue", round, index, step);
  }
  if (is_short (&step->played, PARLOR_PROVED_LOSS) || is_short (step->best, PARLOR_PROVED_WIN)) {
    survey->n_short++;
    survey->n_specific += step->has_something_to_see && !g_str_has_suffix (id, "forced-win");
  }
  count_line (survey, round, index, &step->played, step->line.moves, step->line.length);
  count_line (survey, round, index, step->best, step->best_line.moves + 1,
              step->best_line.length - 1);
}

static void
count_round (Survey *survey, const Snapshot *round, const GPtrArray *steps)
{
  unsigned n_lessons[2] = { 0 }, n_shown[2] = { 0 };
  bool loser = round->result == PARLOR_FIRST_WON;

  for (unsigned i = 0; i < steps->len; i++) {
    const ReviewStep *step = steps->pdata[i];
    bool is_poor = !move_list_contains (&step->accepted, step->played.move);

    g_assert_cmpint (step->proof.length > 0, ==, is_poor);
    g_assert_true (is_poor || !step->is_lesson);
    if (is_poor)
      count_poor_step (survey, round, i, step);
    if (step->is_lesson && survey->prints_lessons)
      print_step (i % 2 == loser ? "loser" : "other", round, i, step);
    n_lessons[i % 2] += step->is_lesson;
    n_shown[i % 2] += step->is_lesson && step->has_something_to_see;
  }

  g_assert_cmpuint (MAX (n_lessons[0], n_lessons[1]), <=, 3);
  if (round->result == PARLOR_FIRST_WON || round->result == PARLOR_SECOND_WON) {
    g_autofree char *moves =
        notation_write_moves (round->rules, round->moves.moves, round->moves.length);

    if (n_lessons[loser] == 0 && survey->prints_lessons)
      g_print ("untaught\t%s\t%s\n", round->rules->plugin.id, moves);
    survey->n_lost++;
    survey->n_taught += n_lessons[loser] > 0;
    survey->n_shown += n_shown[loser] > 0;
  }
}

static void
on_step (size_t index, const ReviewStep *step, gpointer user_data)
{
  gint64 *first = user_data;

  *first = MIN (*first, g_get_monotonic_time ());
}

GPtrArray *
survey_review (Survey *survey, const Snapshot *round)
{
  gint64 start = g_get_monotonic_time (), first = G_MAXINT64;
  g_autoptr (Engine) engine = engine_new (survey->rules);
  g_autoptr (GError) error = NULL;
  Request request;

  request_init (&request, 1);
  request.options.work_limit = survey->review_work;
  request.options.time_limit = survey->review_time;
  request.user_data = &first;

  GPtrArray *steps = review_round (&(ReviewOrder) { round, 0, on_step }, engine, &request, &error);
  g_assert_no_error (error);
  survey->slowest_review = MAX (survey->slowest_review, g_get_monotonic_time () - start);
  survey->slowest_first = MAX (survey->slowest_first, first - start);
  count_round (survey, round, steps);
  return steps;
}

/* The rounds go through every ordered pair of different levels in turn. */
static Snapshot *
play_round (const Survey *survey, Engine *engine, unsigned number)
{
  const ParlorPlugin *plugin = &survey->rules->plugin;
  size_t count = plugin->n_opponents, first = number % count;
  size_t levels[] = { first, (first + 1 + number / count % (count - 1)) % count };
  Snapshot *round = snapshot_ref (survey->rules->start);

  while (round->result == PARLOR_UNDECIDED) {
    g_autoptr (Snapshot) before = round;
    const char *level = plugin->opponents[levels[before->moves.length % 2]].id;
    Request request;

    request_init (&request, (uint64_t) number * PARLOR_MAX_CELLS + before->moves.length);
    request.options.work_limit = survey->playing_work;
    round = direct_play_choice (before, direct_choose (engine, before, level, &request), NULL);
  }
  return round;
}

void
survey_play (Survey *survey, unsigned n_rounds)
{
  g_autoptr (Engine) engine = engine_new (survey->rules);

  for (unsigned i = 0; i < n_rounds; i++) {
    g_autoptr (Snapshot) round = play_round (survey, engine, i);

    g_ptr_array_unref (survey_review (survey, round));
  }
}
