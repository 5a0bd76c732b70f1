/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the solver against a search that tries every move, and what an analysis calls won or lost
 * against the solver. With -m thorough, on many more positions. */

#include "engine/analysis.h"
#include "engine/embedded.h"
#include "engine/engine.h"
#include "fixture.h"
#include "plain.h"

#define THOROUGH_FACTOR 100
#define ANALYSIS_WORK 5000
#define CONFIRMATION_WORK 20000

static Engine *engine;

static ParlorAnswer
can_win (const Board *board, int n_moves, uint64_t work)
{
  return engine_can_win (engine, board, n_moves, budget_new (NULL, work));
}

static bool wins_plainly (const Board *board, int n_moves);

static bool
loses_plainly (const Board *board, int n_moves)
{
  static size_t last_escape;
  Point moves[N_CELLS];
  size_t n_answers = board_list_moves (board, moves), first = last_escape;

  for (size_t i = 0; i < n_answers; i++) {
    Board next = *board;

    board_play (&next, moves[(first + i) % n_answers]);
    if (next.result != PARLOR_UNDECIDED || !wins_plainly (&next, n_moves)) {
      last_escape = (first + i) % n_answers;
      return false;
    }
  }
  return n_answers > 0;
}

static bool
wins_plainly (const Board *board, int n_moves)
{
  Point moves[N_CELLS];
  size_t n_attacks = board_list_moves (board, moves);

  for (size_t i = 0; i < n_attacks; i++) {
    if (stone_makes_five (board_stone (board, board_mover (board), moves[i]), &board->lines))
      return true;
  }
  for (size_t i = 0; i < n_attacks && n_moves > 1; i++) {
    Board next = *board;

    board_play (&next, moves[i]);
    if (loses_plainly (&next, n_moves - 1))
      return true;
  }
  return false;
}

/* A round in the square at a1, with the rest of the board filled by pairs of stones. A side of 6 is
 * crowded enough to run out of moves, and one of 9 open enough for the solver's shortcuts. */
static Board
make_walled_round (RuleSet rules, int side, Random *random)
{
  Board board = board_new (rules);
  int n_plies = 10 + (int) random_below (random, 10);

  for (int cell = 0; cell < N_CELLS; cell++) {
    int column = cell % BOARD_SIZE, row = cell / BOARD_SIZE;

    if (column >= side || row >= side)
      lines_toggle (&board.lines, (column / 2 + row) % 2, point_from_cell (cell));
  }
  while (board.plies < n_plies && board.result == PARLOR_UNDECIDED) {
    int column = (side - 6) / 2 + (int) random_below (random, 6);
    Point point = point_at (column, (side - 6) / 2 + (int) random_below (random, 6));

    if (board_is_legal (&board, point))
      board_play (&board, point);
  }
  if (board.result != PARLOR_UNDECIDED || wins_plainly (&board, 1))
    return make_walled_round (rules, side, random);
  return board;
}

static void
test_against_plain (const void *data)
{
  static const struct {
    int side;
    int n_moves;
    int n_positions;
  } samples[] = { { 6, 4, 4 }, { 7, 3, 12 }, { 9, 2, 40 }, { 9, 3, 4 } };
  Random random = { 1 };
  int counts[2] = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++) {
    for (int j = 0; j < samples[i].n_positions * (g_test_thorough () ? THOROUGH_FACTOR : 1); j++) {
      Board board = make_walled_round (GPOINTER_TO_INT (data), samples[i].side, &random);
      bool wins = wins_plainly (&board, samples[i].n_moves);

      /* A search that is cut short says nothing wrong, and leaves nothing wrong in the table. */
      g_assert_cmpint (can_win (&board, samples[i].n_moves, 3), !=, wins ? PARLOR_NO : PARLOR_YES);
      g_assert_cmpint (can_win (&board, samples[i].n_moves, BUDGET_UNLIMITED), ==,
                       wins ? PARLOR_YES : PARLOR_NO);
      counts[wins]++;
    }
  }
  g_test_message ("%d wins, and %d positions without one", counts[true], counts[false]);
  g_assert_cmpint (MIN (counts[true], counts[false]), >, 0);
}

/* Whether the value holds, as far as the solver can tell. A win must hold against every answer. */
static ParlorAnswer
confirm (Board board, const ParlorValue *value)
{
  Point answers[N_CELLS];
  size_t n_answers;

  board_play (&board, point_from_cell (value->move));
  if (value->proof == PARLOR_PROVED_LOSS)
    return can_win (&board, value->plies / 2, CONFIRMATION_WORK);
  if (board.result == PARLOR_DRAWN)
    return PARLOR_NO;

  n_answers = board_list_moves (&board, answers);
  for (size_t i = 0; i < n_answers; i++) {
    Board next = board;
    ParlorAnswer answer = PARLOR_NO;

    board_play (&next, answers[i]);
    if (next.result == PARLOR_UNDECIDED)
      answer = can_win (&next, value->plies / 2, CONFIRMATION_WORK);
    if (answer != PARLOR_YES)
      return answer;
  }
  return PARLOR_YES;
}

static void
test_analysis (const void *data)
{
  ParlorRequest request = make_request (ANALYSIS_WORK);
  int counts[PARLOR_PROVED_LOSS + 1][PARLOR_NO + 1] = { 0 };
  Random random = { 1 };

  for (int i = 0; i < 6 * (g_test_thorough () ? THOROUGH_FACTOR : 1); i++) {
    Board board = scatter_round (GPOINTER_TO_INT (data), 12 + i % 12, 7, &random);
    ParlorValue values[N_CELLS];
    size_t n_values;

    request.best_only = i % 2 == 0;
    n_values = analysis_analyze (engine, &board, &request, values);
    /* The likeliest moves come first, and the rest are much alike. */
    for (const ParlorValue *value = values; value < values + MIN (n_values, 10); value++) {
      if (value->proof != PARLOR_UNPROVED)
        counts[value->proof][confirm (board, value)]++;
    }
  }

  for (ParlorProof proof = PARLOR_PROVED_WIN; proof <= PARLOR_PROVED_LOSS; proof++) {
    g_test_message ("%d %s confirmed, and %d too long for the solver", counts[proof][PARLOR_YES],
                    proof == PARLOR_PROVED_WIN ? "wins" : "losses", counts[proof][PARLOR_UNKNOWN]);
    g_assert_cmpint (counts[proof][PARLOR_NO], ==, 0);
    g_assert_cmpint (counts[proof][PARLOR_YES], >, 0);
  }
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("plain", test_against_plain);
  add_test_for_each_game ("analysis", test_analysis);

  engine = engine_new (embedded_weights ());
  status = g_test_run ();
  engine_free (engine);
  return status;
}
