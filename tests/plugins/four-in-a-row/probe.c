/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Boards, requests and reference answers for the tests of four in a row. */

#include "probe.h"

#include "opponents/root.h"

Board
board_from_moves (const char *moves)
{
  Board board = { 0 };

  for (; *moves != '\0'; moves++) {
    if (*moves < '1' || *moves >= '1' + COLUMNS)
      continue;
    g_assert_false (board_is_over (board));
    g_assert_cmpuint (board_landing (board, *moves - '1'), !=, 0);
    board = board_after (board, board_landing (board, *moves - '1'));
  }
  return board;
}

Cells
cells_from_names (const char *names)
{
  Cells cells = 0;

  for (; *names != '\0'; names++) {
    if (g_ascii_isalpha (*names))
      cells |= cell_at (names[0] - 'a', names[1] - '1');
  }
  return cells;
}

Board
random_board (int ply, Random *random)
{
  Board board = { 0 };

  while (board_ply (board) < ply) {
    board = board_after (board, cells_pick (board_playable (board), random));
    if (board_is_over (board))
      board = (Board) { 0 };
  }
  return board;
}

Board
quiet_board (int ply, Random *random)
{
  Board board = { 0 };

  while (board_ply (board) < ply) {
    board = board_after (board, cells_pick (board_safe_moves (board), random));
    if (board_safe_moves (board) == 0)
      board = (Board) { 0 };
  }
  return board;
}

static int
plain_search (Board board, int alpha, int beta)
{
  int discs_left = (cells_count (board_empty (board)) + 1) / 2;
  Cells moves = board_playable (board);

  if (moves == 0)
    return 0;
  if (board_winning_moves (board) != 0)
    return discs_left;

  beta = MIN (beta, discs_left - 1);
  for (int rank = 0; rank < COLUMNS && alpha < beta; rank++) {
    Cells move = moves & cells_of_column (column_by_rank (rank));
    int score = move != 0 ? -plain_search (board_after (board, move), -beta, -alpha) : alpha;

    alpha = MAX (alpha, score);
  }
  return alpha;
}

int
plain_score (Board board)
{
  if (cells_hold_line (board.waiter))
    return -(cells_count (board_empty (board)) / 2 + 1);
  return plain_search (board, -MAX_SCORE, MAX_SCORE);
}

/* From the table of last moves in the readme of ChristopheSteininger/c4. */
int
known_score (void)
{
  static const int last_plies[][5] = {
    /* 4 to 8 columns. Negative where the second side wins, and 0 for a draw. */
    [4] = { 0, 0, -24, 0, -32 },
    [5] = { 0, 0, 0, 0, 39 },
    [6] = { 0, 0, -36, 41, -48 },
    [7] = { 0, 0, 41, 0, 53 },
  };
  int last_ply = last_plies[ROWS][COLUMNS - 4];

  return ((last_ply > 0) - (last_ply < 0)) * ((N_CELLS - ABS (last_ply)) / 2 + 1);
}

int
value_to_score (Board board, ParlorValue value)
{
  int cells_left = N_CELLS - board_ply (board) - value.plies;

  g_assert_cmpint (value.proof, !=, PARLOR_UNPROVED);
  if (value.proof == PARLOR_PROVED_DRAW)
    return 0;
  return (value.proof == PARLOR_PROVED_WIN ? 1 : -1) * (cells_left / 2 + 1);
}

int
solve_board (Solver *solver, Board board, ParlorRequest request, uint64_t *work)
{
  Request metered;
  ParlorValue value;

  request_init (&metered, request.seed);
  metered.options.threads = request.threads;
  metered.options.use_book = request.use_book;
  value = analyze_best_move (solver, board, &metered.options);
  if (work != NULL)
    *work += metered.work;
  return value_to_score (board, value);
}

ParlorRequest
request_without_book (unsigned threads)
{
  ParlorRequest request = kit_request (0);

  request.use_book = false;
  request.threads = threads;
  return request;
}

/* Results in words are for the starter, and their sets have it to move. */
static SolvedBoard
read_solved_board (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 2);
  SolvedBoard solved = { 0 };

  g_assert_cmpuint (g_strv_length (words), ==, 2);
  g_strlcpy (solved.moves, words[0], sizeof solved.moves);
  solved.is_sign_only = g_ascii_isalpha (words[1][0]);
  if (solved.is_sign_only)
    solved.score = g_str_has_prefix (words[1], "win") - g_str_has_prefix (words[1], "loss");
  else
    solved.score = (int) g_ascii_strtoll (words[1], NULL, 10);
  return solved;
}

GArray *
read_solved_file (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  GArray *set;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;

  lines = g_strsplit (g_strstrip (text), "\n", -1);
  set = g_array_new (FALSE, FALSE, sizeof (SolvedBoard));
  for (char **line = lines; *line != NULL; line++) {
    SolvedBoard solved = read_solved_board (*line);

    g_array_append_val (set, solved);
  }
  return set;
}

GArray *
read_solved_set (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.txt", SOLVED_SETS_DIR, name);

  return read_solved_file (path, NULL);
}

unsigned
rounds (unsigned quick, unsigned thorough)
{
  return g_test_slow () ? thorough : quick;
}
