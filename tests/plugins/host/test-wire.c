/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A host's answers come back as they were sent, and one that is garbled does no harm. */

#include "direct.h"
#include "notation.h"
#include "wire.h"

#define N_GARBLINGS 300

typedef struct {
  Snapshot *before;
  Snapshot *round; /* one move later */
} Sample;

/* Unpacks an answer, and packs it again; NULL if it is refused. */
static GVariant *
repack (QuestionKind kind, GVariant *packed, const Sample *sample, GError **error)
{
  const Snapshot *round = sample->round;
  g_autoptr (GPtrArray) list = NULL;
  g_autoptr (Snapshot) after = NULL;
  g_autoptr (GArray) remarks = NULL;

  switch (kind) {
  case QUESTION_LOAD:
    list = wire_unpack_games (packed, error);
    return list != NULL ? wire_pack_games (list) : NULL;
  case QUESTION_DESCRIBE_LINE:
    list = wire_unpack_line (packed, round, error);
    return list != NULL ? wire_pack_line (list) : NULL;
  case QUESTION_CHOOSE:
    after = wire_unpack_choice (packed, sample->before, error);
    return after != NULL ? wire_pack_choice (after->moves.moves[after->moves.length - 1], after)
                         : NULL;
  case QUESTION_EXPLAIN:
    remarks = wire_unpack_remarks (packed, round->rules, error);
    return remarks != NULL ? wire_pack_remarks (remarks) : NULL;
  default:
    list = wire_unpack_review (packed, round, 0, error);
    return list != NULL ? wire_pack_review (list) : NULL;
  }
}

static void
check_answer (QuestionKind kind, GVariant *floating, const Sample *sample)
{
  g_autoptr (GVariant) packed = g_variant_ref_sink (floating);
  g_autoptr (GVariant) again = g_variant_ref_sink (repack (kind, packed, sample, NULL));
  g_autoptr (GRand) random = g_rand_new_with_seed (kind);
  int size = (int) g_variant_get_size (packed);
  int n_refused = 0;

  g_assert_true (g_variant_is_of_type (packed, wire_get_answer_type (kind)));
  g_assert_cmpvariant (again, packed);

  for (int i = 0; i < N_GARBLINGS; i++) {
    uint8_t *bytes = g_memdup2 (g_variant_get_data (packed), size);
    g_autoptr (GError) error = NULL;

    for (int j = 0; j <= i % 8; j++)
      bytes[g_rand_int_range (random, 0, size)] = g_rand_int (random);

    g_autoptr (GVariant) garbled = g_variant_ref_sink (
        g_variant_new_from_data (wire_get_answer_type (kind), bytes, size, FALSE, g_free, bytes));
    g_autoptr (GVariant) taken = repack (kind, garbled, sample, &error);
    g_assert_true ((taken == NULL) == (error != NULL));
    n_refused += taken == NULL;
  }
  g_assert_cmpint (n_refused, >, 0);
}

static void
test_game (gconstpointer data)
{
  const char *const *texts = data;
  g_autofree char *path = g_strdup_printf ("%s/%s/%s.so", g_getenv ("PLUGINS_DIR"), *texts, *texts);
  g_autoptr (GPtrArray) games = direct_load (path, NULL);
  const Rules *rules = games->pdata[0];
  g_autoptr (Snapshot) round = notation_read_moves (rules, texts[1], NULL);
  size_t last = round->moves.length - 1;
  g_autoptr (Snapshot) before = direct_replay (rules, round->moves.moves, last, NULL);
  g_autoptr (GPtrArray) line = direct_describe_line (round, NULL);
  g_autoptr (GArray) remarks = direct_explain (before, round->moves.moves[last], NULL);
  g_autoptr (Engine) engine = engine_new (rules);
  Sample sample = { before, round };
  Request request;

  request_init (&request, 1);
  request.options.work_limit = 1000;
  g_autoptr (GPtrArray) review = review_round (&(ReviewOrder) { round }, engine, &request, NULL);

  check_answer (QUESTION_LOAD, wire_pack_games (games), &sample);
  check_answer (QUESTION_DESCRIBE_LINE, wire_pack_line (line), &sample);
  check_answer (QUESTION_CHOOSE, wire_pack_choice (round->moves.moves[last], round), &sample);
  check_answer (QUESTION_EXPLAIN, wire_pack_remarks (remarks), &sample);
  check_answer (QUESTION_REVIEW, wire_pack_review (review), &sample);
}

int
main (int argc, char **argv)
{
  static const char *const with_score[] = { "four-in-a-row", "1212121" };
  static const char *const with_blocks[] = { "ultimate", "e5 d4 b2 e4 e2 f4" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/wire/score", with_score, test_game);
  g_test_add_data_func ("/wire/blocks", with_blocks, test_game);
  return g_test_run ();
}
