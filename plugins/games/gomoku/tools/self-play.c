/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays rounds against itself, and writes down what each search found. */

#include <math.h>
#include <string.h>

#include "trainer.h"

/* A round that lasts this long is all but drawn, and has little more to teach. */
#define MAX_PLIES 110
#define OPENING_MARGIN 220
#define FOURS_WORK 80
/* The table is sized for the work of so many moves. */
#define TABLE_MOVES 16
/* A search meets mostly positions after a poor move, so one ply in so many adds such a sample. */
#define DETOUR_ODDS 3
#define DETOUR_TEMPERATURE 1.6F
/* How much of a position's outcome is that of the next, and not its own score. */
#define OUTCOME_DECAY 0.85F

static void
clear_table (Player *player)
{
  Board empty = board_new (player->rules);

  player->search =
      engine_begin (player->engine, &empty, budget_new (NULL, TABLE_MOVES * player->work), 0);
}

/* Unlike engine_begin(), this keeps what the round's earlier searches have found. */
static Search *
begin (Player *player, const Board *board)
{
  Search *search = player->search;

  search->budget = budget_new (NULL, player->work);
  search->seed = random_next (&player->random);
  search->kernel->set (search, board);
  return search;
}

static int
random_between (Random *random, int least, int most)
{
  return least + (int) random_below (random, most - least + 1);
}

static Board
scatter_stones (Player *player, int n_plies, Point *moves)
{
  Random *random = &player->random;
  int spread = random_between (random, 1, 6), radius = random_between (random, 2, 4);
  int column = BOARD_SIZE / 2 + random_between (random, -spread, spread);
  int row = BOARD_SIZE / 2 + random_between (random, -spread, spread);
  Board board = board_new (player->rules);

  while (board.plies < n_plies) {
    int x = column + random_between (random, -radius, radius);
    int y = row + random_between (random, -radius, radius);

    if (is_on_board (x, y) && board_is_legal (&board, point_at (x, y))) {
      moves[board.plies] = point_at (x, y);
      board_play (&board, point_at (x, y));
    }
  }
  return board;
}

int
opening_find (Player *player, int min_plies, int margin, Point moves[MAX_OPENING_PLIES])
{
  clear_table (player);

  /* The margin widens, so that this ends with any weights. */
  for (int tries = 0;; tries++) {
    int n_plies = random_between (&player->random, min_plies, MAX_OPENING_PLIES - 1);
    Board board = scatter_stones (player, n_plies, moves);
    Search *search = begin (player, &board);
    int allowed = margin + tries / 16;

    if (abs (search->kernel->judge (search, NULL, 0, NULL)) <= allowed + SCORE_PER_LOGIT / 2 &&
        abs (search_choose (search).score) <= allowed)
      return n_plies;
  }
}

static float
score_to_share (int score)
{
  return 1 / (1 + expf (-(float) score / SCORE_PER_LOGIT));
}

/* Searches the position. Returns false if the search has no use for the network there, since fours
 * settle the move; the sample's shares are set even so. */
static bool
take_sample (Player *player, const Board *board, Sample *sample, Choice *choice)
{
  Search *search = begin (player, board);
  const Frame *frame = search->state.now;
  Points candidates = state_candidates (&search->state, state_dangers (&search->state));
  bool is_open = !points_any (frame->fives[!frame->mover]) && points_any (candidates) &&
                 search->kernel->find_fours (search, FOURS_WORK) == 0;

  *choice = search_choose (search);
  *sample = (Sample) { .rules = board->rules,
                       .mover = frame->mover,
                       .recent = { board->recent[0], board->recent[1] },
                       .best_move = choice->score > -SCORE_PROVED ? choice->move : NO_POINT };
  sample->score_share = sample->outcome_share = score_to_share (choice->score);

  for (int cell = 0; cell < N_CELLS; cell++) {
    Point point = point_from_cell (cell);

    sample->candidates[point_row (point)] |= points_has (candidates, point) << point_column (point);
  }
  for (Colour colour = BLACK; colour <= WHITE; colour++)
    memcpy (sample->stones[colour], board->lines.stones[colour][ACROSS], sizeof sample->stones[0]);
  return is_open;
}

/* Samples the position after a plausible move that is not the best. */
static void
take_detour (Player *player, Board board, Point best, GArray *samples)
{
  Search *search = begin (player, &board);
  Points others =
      state_candidates (&search->state, state_dangers (&search->state)) & ~points_of (best);
  Point move = search_draw_move (search, &others, DETOUR_TEMPERATURE, &player->random);
  Sample sample;
  Choice choice;

  if (move == NO_POINT)
    return;

  board_play (&board, move);
  if (board.result == PARLOR_UNDECIDED && take_sample (player, &board, &sample, &choice))
    g_array_append_val (samples, sample);
}

static void
play_round (Player *player, GArray *samples)
{
  Point opening[MAX_OPENING_PLIES];
  int first_ply = opening_find (player, 1, OPENING_MARGIN, opening);
  Board board = board_new (player->rules);
  Sample line[MAX_PLIES];
  bool is_wanted[MAX_PLIES];

  while (board.plies < first_ply)
    board_play (&board, opening[board.plies]);

  while (board.result == PARLOR_UNDECIDED && board.plies < MAX_PLIES) {
    Choice choice;

    is_wanted[board.plies] = take_sample (player, &board, &line[board.plies], &choice);
    if (is_wanted[board.plies] && random_below (&player->random, DETOUR_ODDS) == 0)
      take_detour (player, board, choice.move, samples);
    board_play (&board, choice.move);
  }

  for (int ply = board.plies - 1; ply >= first_ply; ply--) {
    Sample *sample = &line[ply];

    if (ply + 1 < board.plies)
      sample->outcome_share += (is_wanted[ply] ? OUTCOME_DECAY : 1) *
                               (1 - sample[1].outcome_share - sample->score_share);
    if (is_wanted[ply])
      g_array_append_val (samples, *sample);
  }
}

void
self_play (Player *player, int n_samples, FILE *output)
{
  g_autoptr (GArray) samples = g_array_new (false, false, sizeof (Sample));

  while (n_samples > 0) {
    play_round (player, samples);
    fwrite (samples->data, sizeof (Sample), MIN ((int) samples->len, n_samples), output);
    n_samples -= (int) samples->len;
    g_array_set_size (samples, 0);
  }
}
