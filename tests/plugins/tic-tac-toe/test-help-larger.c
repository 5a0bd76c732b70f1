/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every statement in the help of 4 by 4 and 5 by 5, against the solver. */

#include "probe.h"

#include <string.h>

#define DIAGONAL_NEIGHBOURS cells_named ("b2 d2 b4 d4")
#define MAX_RUNS 12

/* How often a statement about a kind of position was put to the test. */
static unsigned n_cases;

static CellSet
get_draws (Position position)
{
  return get_moves_proved (position, PARLOR_PROVED_DRAW);
}

static CellSet
get_losses (Position position)
{
  return get_moves_proved (position, PARLOR_PROVED_LOSS);
}

static Position
open_with (ParlorMove opening)
{
  return play (position_after (""), opening);
}

static ParlorSide
get_waiting_side (Position position)
{
  return PARLOR_FIRST + PARLOR_SECOND - game->to_move (&position);
}

/* The moves that win or make a threat. */
static CellSet
get_forcing_moves (Position position)
{
  CellSet moves = get_wins (position);

  FOR_EACH_CELL (move, get_legal (position))
    if (!is_over (play (position, move)) && get_blocks (play (position, move)) != 0)
      moves |= 1U << move;
  return moves;
}

/* The empty cells that lie in two pairs of the side. */
static CellSet
get_crossings (Position position, ParlorSide side)
{
  CellSet pairs[MAX_LINES + 1];
  CellSet seen = 0;
  CellSet crossings = 0;

  list_pairs (position, side, pairs);
  for (const CellSet *pair = pairs; *pair != 0; pair++) {
    crossings |= seen & *pair;
    seen |= *pair;
  }
  return crossings & get_legal (position);
}

/* The runs of five that hold an open pair of the side, and then 0. */
static void
list_open_pairs (Position position, ParlorSide side, CellSet *runs)
{
  CellSet pairs[MAX_LINES + 1];

  list_pairs (position, side, pairs);
  for (const CellSet *a = pairs; *a != 0; a++)
    for (const CellSet *b = a + 1; *b != 0; b++)
      if (count_cells (*a & *b) == 3 && ((*a ^ *b) & ~get_legal (position)) == 0)
        *runs++ = *a | *b;
  *runs = 0;
}

static void
assert_lines_through (CellSet cells, unsigned least, unsigned most)
{
  FOR_EACH_CELL (cell, cells) {
    g_assert_cmpuint (count_lines_through (cell), >=, least);
    g_assert_cmpuint (count_lines_through (cell), <=, most);
  }
}

static unsigned
count_lines (void)
{
  unsigned count = 0;

  while (get_lines ()[count] != 0)
    count++;
  return count;
}

/* Pages of both sizes */

static void
check_rules (const ParlorPage *page)
{
  g_autoptr (GArray) positions = list_positions ();
  Position diagram = position_after (page->moves);

  says (page, "The first to have four side by side in a row, a column or a diagonal wins");
  says (page, "A full board without such a line is a draw");
  g_assert_cmpuint (game->line_length, ==, 4);
  for (size_t i = 0; i < positions->len; i++) {
    Position position = g_array_index (positions, Position, i);
    int expected = get_pieces (position, PARLOR_NOBODY) == 0 ? PARLOR_DRAWN : PARLOR_UNDECIDED;

    for (const CellSet *line = get_lines (); *line != 0; line++)
      for (int side = PARLOR_FIRST; side <= PARLOR_SECOND; side++)
        if ((get_pieces (position, side) & *line) == *line)
          expected = side;
    g_assert_cmpint (game->result (&position), ==, expected);
  }
  g_assert_cmpint (game->result (&diagram), ==, PARLOR_FIRST_WON);

  /* Each line wins, when the other side plays off it and makes none of its own. */
  for (const CellSet *line = get_lines (); *line != 0; line++) {
    Position position = position_after ("");

    FOR_EACH_CELL (cell, *line) {
      position = play (position, cell);
      if (!is_over (position))
        position = play (position, __builtin_ctz (get_legal (position) & ~*line));
    }
    g_assert_cmpint (game->result (&position), ==, PARLOR_FIRST_WON);
  }
}

static void
check_tactics_in (Position position)
{
  CellSet wins = get_moves_proved (position, PARLOR_PROVED_WIN);

  g_assert_cmphex ((get_wins (position) | get_forks (position)) & ~wins, ==, 0);
  if (get_wins (position) == 0 && get_blocks (position) != 0)
    g_assert_cmphex (get_legal (position) & ~get_blocks (position) & ~get_losses (position), ==, 0);
}

static void
check_tactics (const ParlorPage *page)
{
  says (page, "If you have one, complete it. If not, and the other side has one, block it");
  says (page, "Only one can be blocked, so the other wins");
  for_each_undecided (check_tactics_in);
  g_assert_cmphex (cells_named (page->cells), ==, get_blocks (position_after (page->moves)));
}

/* Returns the position in which the normal level allowed the fork, with that level to move. */
static Position
check_beating_normal (const ParlorPage *page)
{
  size_t plies = (strlen (page->moves) + 1) / strlen ("a1 ");
  Position position = position_after ("");
  Position mistaken = position;

  says (page, "it does not see a fork coming");
  for (size_t ply = 0; ply < plies; ply++) {
    g_autofree char *name = g_strndup (page->moves + ply * strlen ("a1 "), strlen ("a1"));
    CellSet move = cells_named (name);

    if (ply % 2 == 1)
      g_assert_cmphex (get_choices (position, "normal") & move, ==, move);
    if (ply == plies - 4)
      mistaken = position;
    if (ply == plies - 3)
      g_assert_cmphex (get_forks (position) & move, ==, move);
    position = play (position, __builtin_ctz (move));
  }
  g_assert_cmpint (game->result (&position), ==, PARLOR_FIRST_WON);
  return mistaken;
}

/* 4 by 4 */

static void
check_cells_of_4x4 (const ParlorPage *page)
{
  says (page, "There are ten lines");
  g_assert_cmpuint (count_lines (), ==, 10);
  says (page, "Each corner and each of the four centre cells lies on three of them");
  assert_lines_through (CENTRE | CORNERS, 3, 3);
  says (page, "each edge on two");
  assert_lines_through (EDGES, 2, 2);
  g_assert_cmphex (cells_named (page->cells), ==, EDGES);
}

static void
check_forks_are_crossings (Position position)
{
  if (get_wins (position) != 0)
    return;
  g_assert_cmphex (get_forks (position) & ~get_crossings (position, game->to_move (&position)), ==,
                   0);
  n_cases += get_forks (position) != 0;
}

static void
check_crossing_pairs (const ParlorPage *page)
{
  Position diagram = position_after (page->moves);

  says (page, "A fork can only be made where two pairs cross in an empty cell");
  n_cases = 0;
  for_each_undecided (check_forks_are_crossings);
  g_assert_cmpuint (n_cases, >, 0);

  says (page, "the starter’s pairs cross at c1");
  g_assert_cmphex (get_crossings (diagram, PARLOR_FIRST), ==, cells_named ("c1"));
  g_assert_cmpstr (page->cells, ==, "c1");
  says (page, "must close one of the two lines or make a threat, for every other move loses");
  g_assert_cmphex (get_legal (diagram) & ~get_losses (diagram), ==,
                   cells_named ("c1 d1 c4") | get_forcing_moves (diagram));
}

/* Each side places its pieces in rising order, so that a position is met once. */
static void
assert_no_move_loses (Position position, unsigned plies)
{
  CellSet own = get_pieces (position, game->to_move (&position));

  g_assert_cmphex (get_draws (position), ==, get_legal (position));
  FOR_EACH_CELL (move, plies > 1 ? get_legal (position) : 0)
    if (1U << move > own)
      assert_no_move_loses (play (position, move), plies - 1);
}

static void
check_perfect_play_of_4x4 (const ParlorPage *page)
{
  says (page, "none of the first five moves of a round can lose it");
  assert_no_move_loses (position_after (""), 5);
}

static void
check_beating_normal_of_4x4 (const ParlorPage *page)
{
  says (page, "it lets two pairs cross at c1");
  g_assert_cmphex (get_crossings (check_beating_normal (page), PARLOR_FIRST), ==,
                   cells_named ("c1"));
}

/* 5 by 5 */

static void
check_cells_of_5x5 (const ParlorPage *page)
{
  says (page, "There are 28 lines of four");
  g_assert_cmpuint (count_lines (), ==, 28);
  says (page, "The centre lies on eight of them, each of the inner cells around it on six");
  assert_lines_through (CENTRE, 8, 8);
  assert_lines_through (INNER_CELLS, 6, 6);
  says (page, "any other cell on three or four");
  assert_lines_through (CORNERS | EDGES, 3, 4);
  g_assert_cmphex (cells_named (page->cells), ==, INNER_CELLS);
}

static void
check_open_pairs_in (Position position)
{
  CellSet runs[MAX_RUNS + 1];

  list_open_pairs (position, get_waiting_side (position), runs);
  for (const CellSet *run = runs; *run != 0; run++, n_cases++) {
    CellSet others = get_legal (position) & ~*run & ~get_forcing_moves (position);

    FOR_EACH_CELL (move, others) {
      g_assert_cmpint (get_value (position, move).proof, ==, PARLOR_PROVED_LOSS);
      g_assert_cmpint (get_value (position, move).plies, <=, 4);
    }
  }
}

static void
check_open_pairs (const ParlorPage *page)
{
  Position diagram = position_after (page->moves);
  CellSet runs[MAX_RUNS + 1];

  says (page, "A third piece in the middle threatens both ends, which is a fork");
  says (page, "play in that run or make a threat. Every other move loses");
  n_cases = 0;
  for_each_undecided (check_open_pairs_in);
  g_assert_cmpuint (n_cases, >, 0);

  list_open_pairs (diagram, PARLOR_FIRST, runs);
  g_assert_cmphex (cells_named (page->cells), ==, runs[0] & get_legal (diagram));
  g_assert_cmphex (cells_named (page->cells) & get_draws (diagram), !=, 0);
}

static void
check_centre_opening (const ParlorPage *page)
{
  Position diagram = position_after (page->moves);

  says (page, "only the four cells that touch it diagonally hold the draw");
  says (page, "The other twenty answers lose");
  g_assert_cmphex (get_pieces (diagram, PARLOR_FIRST), ==, CENTRE);
  g_assert_cmphex (get_draws (diagram), ==, DIAGONAL_NEIGHBOURS);
  g_assert_cmpuint (count_cells (get_losses (diagram)), ==, 20);
  g_assert_cmphex (cells_named (page->cells), ==, DIAGONAL_NEIGHBOURS);
}

static void
check_sharpest_opening (const ParlorPage *page)
{
  says (page, "Open on a cell that touches the centre diagonally");
  says (page, "Every answer but the centre then loses: 23 of the 24");
  FOR_EACH_CELL (opening, DIAGONAL_NEIGHBOURS) {
    g_assert_cmphex (get_draws (open_with (opening)), ==, CENTRE);
    g_assert_cmpuint (count_cells (get_losses (open_with (opening))), ==, 23);
  }
  g_assert_cmphex (cells_named (page->cells), ==, get_draws (position_after (page->moves)));
}

static void
check_playing_second (const ParlorPage *page)
{
  says (page, "Answer the centre with a cell that touches it diagonally");
  g_assert_cmphex (get_draws (position_after ("c3")), ==, DIAGONAL_NEIGHBOURS);

  says (page, "anything else with the centre");
  /* Every other opening is one of these, turned or mirrored. */
  FOR_EACH_CELL (opening, cells_named ("a1 b1 c1 b2 c2"))
    g_assert_cmphex (
        get_moves_proved (play (open_with (opening), __builtin_ctz (CENTRE)), PARLOR_PROVED_WIN),
        ==, 0);
  g_assert_cmphex (cells_named (page->cells), ==, CENTRE);
}

static void
check_perfect_play_of_5x5 (const ParlorPage *page)
{
  /* What it says of the perfect level is tested in test-levels.c. */
  says (page, "every opening leads to a draw");
  g_assert_cmpuint (count_cells (get_draws (position_after (""))), ==, 25);
}

static void
check_beating_normal_of_5x5 (const ParlorPage *page)
{
  CellSet runs[MAX_RUNS + 1];

  says (page, "it leaves an open pair alone");
  list_open_pairs (check_beating_normal (page), PARLOR_FIRST, runs);
  g_assert_cmphex (runs[0], ==, cells_named ("a1 b2 c3 d4 e5"));
}

static const PageTest tests_of_4x4[] = {
  { "rules", "Four in a line", check_rules },
  { "cells", "Centre, corners and edges", check_cells_of_4x4 },
  { "tactics", "Win, block, fork", check_tactics },
  { "crossing-pairs", "Pairs that cross", check_crossing_pairs },
  { "perfect-play", "Who wins with perfect play?", check_perfect_play_of_4x4 },
  { "beating-normal", "Can the normal level be beaten?", check_beating_normal_of_4x4 },
};

static const PageTest tests_of_5x5[] = {
  { "rules", "Four in a line", check_rules },
  { "cells", "The middle of the board", check_cells_of_5x5 },
  { "tactics", "Win, block, fork", check_tactics },
  { "open-pairs", "Open pairs", check_open_pairs },
  { "centre-opening", "Opening in the centre", check_centre_opening },
  { "sharpest-opening", "The sharpest opening", check_sharpest_opening },
  { "playing-second", "Playing second", check_playing_second },
  { "perfect-play", "Who wins with perfect play?", check_perfect_play_of_5x5 },
  { "beating-normal", "Can the normal level be beaten?", check_beating_normal_of_5x5 },
};

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  probe_select (4);
  probe_add_page_tests (tests_of_4x4, G_N_ELEMENTS (tests_of_4x4));
  probe_select (5);
  probe_add_page_tests (tests_of_5x5, G_N_ELEMENTS (tests_of_5x5));
  return g_test_run ();
}
