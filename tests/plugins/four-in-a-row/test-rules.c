/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules and the score. */

#include "grid.h"

static int
compare_keys (const void *a, const void *b)
{
  uint64_t first = *(const uint64_t *) a, second = *(const uint64_t *) b;

  return (first > second) - (first < second);
}

/* The distinct boards one move after those in keys, as the plugin plays them. */
static GArray *
advance (const GArray *keys)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  GArray *next = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  unsigned n_distinct = 0;

  for (unsigned i = 0; i < keys->len; i++) {
    Board board = board_from_key (g_array_index (keys, uint64_t, i));
    ParlorMove moves[COLUMNS];

    for (size_t n_moves = plugin->legal_moves (&board, moves); n_moves > 0; n_moves--) {
      Board after = board;
      uint64_t key;

      plugin->play (&after, moves[n_moves - 1]);
      key = board_key (after);
      g_array_append_val (next, key);
    }
  }

  g_array_sort (next, compare_keys);
  for (unsigned i = 0; i < next->len; i++) {
    uint64_t *sorted = (uint64_t *) next->data;

    if (i == 0 || sorted[i] != sorted[n_distinct - 1])
      sorted[n_distinct++] = sorted[i];
  }
  return g_array_set_size (next, n_distinct);
}

static void
test_first_positions (void)
{
  static const unsigned counts[] = {
    7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623
  };
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  uint64_t start = board_key ((Board) { 0 });

  g_array_append_val (keys, start);
  for (size_t i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (GArray) earlier = keys;

    keys = advance (earlier);
    g_assert_cmpuint (keys->len, ==, counts[i]);
  }
}

/* The board and those that follow it, leaving out any that were seen before. */
static unsigned
count_new_positions (Board board, bool *is_seen)
{
  ParlorMove moves[COLUMNS];
  unsigned count = 1;
  uint64_t index = 0;

  for (int column = 0; column < COLUMNS; column++)
    index = index << (ROWS + 1) | (uint8_t) (board_key (board) >> (column * STEP_ACROSS));
  if (is_seen[index])
    return 0;
  is_seen[index] = true;

  for (size_t n_moves = four_in_a_row.legal_moves (&board, moves); n_moves > 0; n_moves--) {
    Board after = board;

    four_in_a_row.play (&after, moves[n_moves - 1]);
    count += count_new_positions (after, is_seen);
  }
  return count;
}

/* Of 5 by 4, where a key packs into 25 bits. */
static void
test_all_positions (void)
{
  g_autofree bool *is_seen = g_new0 (bool, 1 << 25);

  g_assert_cmpuint (count_new_positions ((Board) { 0 }, is_seen), ==, 3945711);
}

static void
test_lines (void)
{
  static const int steps[] = { STEP_UP, STEP_FALLING, STEP_ACROSS, STEP_RISING };
  const int across = COLUMNS - LINE_LENGTH + 1, up = ROWS - LINE_LENGTH + 1;
  int n_lines = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    n_lines += cells_count (cells_line_starts (ALL_CELLS, steps[i]));
  g_assert_cmpint (n_lines, ==, across * ROWS + up * COLUMNS + 2 * across * up);
}

static void
check_move_against_grid (Board board, int column)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  Grid before = grid_from_board (board), expected = grid_after (&before, column), actual;
  ParlorResult result = board_ply (board) == N_CELLS - 1 ? PARLOR_DRAWN : PARLOR_UNDECIDED;

  if (grid_wins_in (&before, before.to_move, column))
    result = (ParlorResult) before.to_move;
  plugin->play (&board, column);
  actual = grid_from_board (board);
  g_assert_cmpmem (&actual, sizeof actual, &expected, sizeof expected);
  g_assert_cmpint (plugin->result (&board), ==, result);
}

static void
test_against_grid (void)
{
  Random random = { 1 };

  for (int i = 0; i < 3000; i++) {
    Board board = i % 2 == 0 ? random_board (i % (N_CELLS - 12), &random)
                             : quiet_board (i % N_CELLS, &random);
    Grid grid = grid_from_board (board);

    for (int column = 0; column < COLUMNS; column++) {
      g_assert_cmpint (board_landing (board, column) != 0, ==, grid_height (&grid, column) < ROWS);
      if (board_landing (board, column) != 0)
        check_move_against_grid (board, column);
    }
  }
}

static uint32_t
total_score (Board board, ParlorSide side)
{
  ParlorPoints parts[4];
  uint32_t total = 0;

  for (size_t n = four_in_a_row.score (&board, side, parts, G_N_ELEMENTS (parts)); n > 0; n--)
    total += parts[n - 1].points;
  return total;
}

static void
test_last_disc (void)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  Random random = { 2 };
  Board board;

  do {
    board = quiet_board (N_CELLS - 2, &random);
    board = board_after (board, cells_first (board_playable (board)));
  } while (board_winning_moves (board) == 0);

  plugin->play (&board, cell_column (board_playable (board)));
  g_assert_cmpint (plugin->result (&board), ==, PARLOR_SECOND_WON);
  if (IS_STANDARD_SIZE)
    g_assert_cmpuint (total_score (board, PARLOR_SECOND), ==, 100);
}

static void
test_score (void)
{
  g_assert_cmpuint (total_score (board_from_moves ("1212121"), PARLOR_FIRST), ==, 1800);
  g_assert_cmpuint (total_score (board_from_moves ("71212121"), PARLOR_SECOND), ==, 1800);
  g_assert_cmpuint (total_score (board_from_moves ("777777 1212121"), PARLOR_FIRST), ==, 1500);

  /* Before a win, it is what the soonest win would earn. */
  g_assert_cmpuint (total_score (board_from_moves (""), PARLOR_FIRST), ==, 1800);
  g_assert_cmpuint (total_score (board_from_moves ("7777776"), PARLOR_FIRST), ==, 1700);
  g_assert_cmpuint (total_score (board_from_moves ("7777776"), PARLOR_SECOND), ==, 1800);
}

static void
test_ranks (void)
{
  static const ParlorOpponent expected[] = {
    { "easy", { 0 }, 900, 1400 },
    { "normal", { 0 }, 300, 900 },
    { "hard", { 0 }, 100, 500 },
    { "perfect", { 0 }, 0, 100 },
  };
  const ParlorPlugin *plugin = &four_in_a_row;

  g_assert_cmpuint (plugin->n_opponents, ==, G_N_ELEMENTS (expected));
  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_assert_cmpstr (plugin->opponents[i].id, ==, expected[i].id);
    g_assert_cmpuint (plugin->opponents[i].expert_score, ==, expected[i].expert_score);
    g_assert_cmpuint (plugin->opponents[i].pro_score, ==, expected[i].pro_score);
  }
}

static void
test_is_only_a_size (void)
{
  g_autofree char *id = g_strdup_printf ("four-in-a-row-%dx%d", COLUMNS, ROWS);
  g_autofree char *variant = g_strdup_printf ("%d × %d", COLUMNS, ROWS);
  const ParlorPlugin *const *listed = parlor_plugin_get ()->more_games;

  while (*listed != NULL && *listed != &four_in_a_row)
    listed++;
  g_assert_nonnull (*listed);
  g_assert_cmpstr (four_in_a_row.id, ==, id);
  g_assert_cmpstr (four_in_a_row.family, ==, parlor_plugin_get ()->id);
  g_assert_cmpstr (four_in_a_row.variant.id, ==, variant);
  g_assert_null (four_in_a_row.aliases);
  g_assert_true (four_in_a_row.score == NULL);
  g_assert_cmpuint (four_in_a_row.n_opponents, ==, SIZE_IS (8, 7) ? 3 : 4);
  for (size_t i = 0; i < four_in_a_row.n_opponents; i++) {
    g_assert_cmpuint (four_in_a_row.opponents[i].expert_score, ==, 0);
    g_assert_cmpuint (four_in_a_row.opponents[i].pro_score, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/lines", test_lines);
  g_test_add_func ("/rules/against-grid", test_against_grid);
  g_test_add_func ("/rules/last-disc", test_last_disc);
  if (IS_STANDARD_SIZE) {
    g_test_add_func ("/rules/first-positions", test_first_positions);
    g_test_add_func ("/rules/score", test_score);
    g_test_add_func ("/rules/ranks", test_ranks);
  } else {
    g_test_add_func ("/rules/is-only-a-size", test_is_only_a_size);
  }
  if (SIZE_IS (5, 4))
    g_test_add_func ("/rules/all-positions", test_all_positions);
  return g_test_run ();
}
