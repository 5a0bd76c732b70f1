/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the engine's shortcuts against the rules, its kernels against each other, and its proofs
 * against searches that take no shortcut. */

#include <math.h>

#include "engine/analysis.h"
#include "engine/embedded.h"
#include "engine/prover.h"
#include "fixture.h"
#include "plain.h"
#include "tools/trainer.h"

#define WON 1
#define LOST (-1)

static Engine *engine;

static Search *
begin (const Board *board, uint64_t work)
{
  return engine_begin (engine, board, budget_new (NULL, work), 1);
}

static void
check_point (const State *state, Stone stone, const Lines *lines)
{
  bool makes_five = stone_makes_five (stone, lines);
  bool is_legal = stone_find_foul (stone, lines) == FOUL_NONE;
  int n_places = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    n_places += __builtin_popcount (stone_five_places (stone, lines, direction));

  g_assert_cmpint (points_has (state->now->fives[stone.colour], stone.point), ==, makes_five);
  g_assert_cmpint (points_any (state_allowed (state, stone.colour, points_of (stone.point))), ==,
                   is_legal);
  if (is_legal && !points_any (state->now->fives[stone.colour])) {
    g_assert_cmpint (points_has (frame_any (state->now, stone.colour, MAKES_FOUR), stone.point), ==,
                     n_places > 0);
    g_assert_cmpint (points_has (frame_winning_fours (state->now, stone.colour), stone.point), ==,
                     n_places > 1);
  }
}

static void
test_shapes (const void *data)
{
  Random random = { 1 };

  for (int i = 0; i < 600; i++) {
    Board board = board_new (GPOINTER_TO_INT (data));
    const State *state;

    board.lines = scatter_crowd (&random);
    state = &begin (&board, 1)->state;
    for (int cell = 0; cell < N_CELLS; cell++) {
      for (Colour colour = BLACK; colour <= WHITE; colour++) {
        if (lines_is_empty (&board.lines, point_from_cell (cell)))
          check_point (state, board_stone (&board, colour, point_from_cell (cell)), &board.lines);
      }
    }
  }
}

/* After any moves made and taken back, the network says what it would from a fresh start. */
static void
test_incremental (const void *data)
{
  g_autoptr (Engine) other = engine_new (embedded_weights ());
  Board boards[N_CELLS] = { board_new (GPOINTER_TO_INT (data)) };
  Search *search = begin (&boards[0], 1);
  Random random = { 1 };

  for (int step = 0; step < 400; step++) {
    int ply = search->state.ply;
    Point point = point_from_cell ((int) random_below (&random, N_CELLS));
    uint8_t moves[N_CELLS];
    int32_t ratings[2][N_CELLS];
    int n_moves;
    Search *fresh;

    if (ply > 0 && (boards[ply].result != PARLOR_UNDECIDED || random_below (&random, 3) == 0)) {
      state_undo (&search->state);
    } else if (board_is_legal (&boards[ply], point)) {
      boards[ply + 1] = boards[ply];
      board_play (&boards[ply + 1], point);
      search->kernel->put (search, point);
    }
    if (random_below (&random, 3) != 0)
      continue;

    fresh = engine_begin (other, &boards[search->state.ply], budget_new (NULL, 1), 1);
    n_moves = points_list (fresh->state.now->empty, moves);
    g_assert_cmpint (search->kernel->judge (search, moves, n_moves, ratings[0]), ==,
                     fresh->kernel->judge (fresh, moves, n_moves, ratings[1]));
    g_assert_cmpmem (ratings[0], n_moves * sizeof (int32_t), ratings[1],
                     n_moves * sizeof (int32_t));
  }
}

static void
test_kernels_agree (const void *data)
{
  Random random = { 1 };

  for (int i = 0; i < 4; i++) {
    Board board = scatter_round (GPOINTER_TO_INT (data), 4 + 3 * i, 9, &random);
    Choice expected = search_choose (begin (&board, 3000));

    for (Instructions set = 0; set < processor_get_instructions (); set++) {
      Search *search = begin (&board, 3000);
      Choice choice;

      search->kernel = kernel_for (set);
      search->kernel->set (search, &board);
      choice = search_choose (search);
      g_assert_cmpmem (&choice, sizeof choice, &expected, sizeof expected);
    }
  }
}

/* The engine's whole numbers stay close to what the trainer computes. */
static void
test_model_agrees (const void *data)
{
  static Weights weights;
  Model *model = model_new ();
  Random random = { 1 };
  double error = 0;

  weights_decode (&weights, embedded_weights ());
  for (int i = 0; i < 50; i++) {
    Board board = scatter_round (GPOINTER_TO_INT (data), 2 + i / 3, 10, &random);
    Search *search = begin (&board, 1);
    Sample sample = { .rules = board.rules, .mover = board_mover (&board), .best_move = NO_POINT };
    Loss loss = { 0 };
    float score;

    for (Colour colour = BLACK; colour <= WHITE; colour++)
      memcpy (sample.stones[colour], board.lines.stones[colour][ACROSS], sizeof sample.stones[0]);
    score = SCORE_PER_LOGIT * model_learn (model, &weights, &sample, 0, NULL, &loss);
    error += fabs (CLAMP (score, -MAX_EVALUATION, MAX_EVALUATION) -
                   (double) search->kernel->judge (search, NULL, 0, NULL));
  }
  g_assert_cmpfloat (error / 50, <, 15);
  model_free (model);
}

/* WON, LOST or 0 for the side to move, by every line to the end. */
static int
minimax (const Board *board)
{
  Point moves[N_CELLS];
  size_t n_moves = board_list_moves (board, moves);
  int best = board->result == PARLOR_DRAWN ? 0 : LOST;

  for (size_t i = 0; i < n_moves && best != WON; i++) {
    Board next = *board;
    int value;

    board_play (&next, moves[i]);
    value = -minimax (&next);
    best = MAX (best, value);
  }
  return best;
}

/* A full board without a five, from which the last stones are taken at random. */
static Board
make_ending (RuleSet rules, int n_empty, Random *random)
{
  Board board = board_new (rules);
  int counts[2] = { 0 };

  for (int cell = 0; cell < N_CELLS; cell++) {
    Colour colour = (cell % BOARD_SIZE / 2 + cell / BOARD_SIZE) % 2;

    lines_toggle (&board.lines, colour, point_from_cell (cell));
    counts[colour]++;
  }
  g_assert_cmpint (counts[BLACK], ==, counts[WHITE] + 1);

  for (board.plies = N_CELLS; board.plies > N_CELLS - n_empty;) {
    int column = 5 + (int) random_below (random, 4);
    Point point = point_at (column, 5 + (int) random_below (random, 5));

    if (lines_has (&board.lines, !board_mover (&board), point)) {
      lines_toggle (&board.lines, !board_mover (&board), point);
      board.plies--;
    }
  }
  return board;
}

static void
test_endings (const void *data)
{
  static const ParlorProof proofs[] = { PARLOR_PROVED_LOSS, PARLOR_PROVED_DRAW, PARLOR_PROVED_WIN };
  ParlorRequest request = make_request (0);
  int counts[PARLOR_PROVED_DRAW + 1] = { 0 };
  Random random = { 1 };

  for (int i = 0; i < 24; i++) {
    Board board = i % 2 == 0
                      ? make_ending (GPOINTER_TO_INT (data), 3 + i % 5, &random)
                      : scatter_round (GPOINTER_TO_INT (data), N_CELLS - 6, BOARD_SIZE, &random);
    ParlorValue values[N_CELLS];
    size_t n_values;

    request.best_only = i % 3 == 0;
    n_values = analysis_analyze (engine, &board, &request, values);
    for (size_t j = 0; j < n_values; j++) {
      Board next = board;

      board_play (&next, point_from_cell (values[j].move));
      g_assert_cmpint (values[j].proof, ==, proofs[1 - minimax (&next)]);
      counts[values[j].proof]++;
    }
    if (request.best_only)
      g_assert_cmpint (values[0].proof, ==, proofs[1 + minimax (&board)]);
  }
  for (ParlorProof proof = PARLOR_PROVED_WIN; proof <= PARLOR_PROVED_DRAW; proof++)
    g_assert_cmpint (counts[proof], >, 0);
}

/* Where a loss is proved, every move that the rules allow has a proved refutation of its own, which
 * catches a defence that was wrongly left out. */
static void
test_no_answer_is_left_out (const void *data)
{
  Random random = { 1 };

  for (int n_losses = 0; n_losses < 12;) {
    Board board =
        scatter_round (GPOINTER_TO_INT (data), 16 + (int) random_below (&random, 14), 8, &random);
    Search *search = begin (&board, 3000);
    Prover prover = prover_new (search);
    Point moves[N_CELLS];
    size_t n_moves = 0;

    if (!points_any (search->state.now->fives[!board_mover (&board)]) &&
        prover_prove_loss (&prover) != 0) {
      n_moves = board_list_moves (&board, moves);
      n_losses++;
    }
    search->budget = budget_new (NULL, 1000000);
    for (size_t i = 0; i < n_moves; i++) {
      search->kernel->put (search, moves[i]);
      g_assert_cmpint (prover_prove_win (&prover), >, 0);
      state_undo (&search->state);
    }
    prover_release (&prover);
  }
}

/* The wins by threes that the search finds in quiet positions hold. */
static void
test_threats_are_proved (const void *data)
{
  Random random = { 1 };

  for (int n_wins = 0; n_wins < 20;) {
    Board board =
        scatter_round (GPOINTER_TO_INT (data), 10 + (int) random_below (&random, 14), 8, &random);
    Search *search = begin (&board, 100000);
    Prover prover;

    if (search->kernel->find_fours (search, 500) != 0 ||
        search->kernel->find_threats (search, 500) == 0)
      continue;
    prover = prover_new (search);
    g_assert_cmpint (prover_prove_win (&prover), >=, 5);
    prover_release (&prover);
    n_wins++;
  }
}

/* A table that is full of false claims of a win leads to no proof. */
static void
test_claims_are_not_trusted (const void *data)
{
  Board board = board_new (GPOINTER_TO_INT (data));
  Search *search;
  Prover prover;
  uint8_t moves[N_CELLS];
  int n_moves;

  board_play (&board, CENTRE);
  search = begin (&board, 20000);
  prover = prover_new (search);
  n_moves = points_list (search->state.now->empty, moves);
  for (int i = 0; i < n_moves; i++)
    table_store (search->table, state_key_after (&search->state, moves[i]), NO_POINT,
                 10 - SCORE_WIN, MAX_DEPTH, BOUND_EXACT);
  search->kernel->search (search, SCORE_PROVED - 1, SCORE_PROVED, 2 * PLY);
  g_assert_cmpint (table_look_up (search->table, search->state.now->key).score, >=, SCORE_PROVED);

  g_assert_cmpint (prover_prove_win (&prover), ==, 0);
  prover_release (&prover);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("shapes", test_shapes);
  add_test_for_each_game ("incremental", test_incremental);
  add_test_for_each_game ("kernels-agree", test_kernels_agree);
  add_test_for_each_game ("model-agrees", test_model_agrees);
  add_test_for_each_game ("endings", test_endings);
  add_test_for_each_game ("no-answer-is-left-out", test_no_answer_is_left_out);
  add_test_for_each_game ("threats-are-proved", test_threats_are_proved);
  add_test_for_each_game ("claims-are-not-trusted", test_claims_are_not_trusted);

  engine = engine_new (embedded_weights ());
  status = g_test_run ();
  engine_free (engine);
  return status;
}
