/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every statement in the help of 3 by 3, against the solver. */

#include "probe.h"

static Position
get_diagram (const ParlorPage *page)
{
  return position_after (page->moves);
}

static Position
open_with (ParlorMove opening)
{
  return play (position_after (""), opening);
}

static CellSet
get_losses (Position position)
{
  return get_moves_proved (position, PARLOR_PROVED_LOSS);
}

static CellSet
get_draws (Position position)
{
  return get_moves_proved (position, PARLOR_PROVED_DRAW);
}

static CellSet
get_cells_in_line_with (ParlorCell cell)
{
  CellSet cells = 0;

  for (const CellSet *line = get_lines (); *line != 0; line++)
    if ((*line >> cell & 1) != 0)
      cells |= *line;
  return cells & ~(1U << cell);
}

/* The move wins: whatever the answer, a win at once or a fork follows. */
static void
assert_leads_to_fork (Position position, ParlorMove move)
{
  Position next = play (position, move);

  g_assert_cmpint (get_value (position, move).proof, ==, PARLOR_PROVED_WIN);
  FOR_EACH_CELL (answer, get_legal (next))
    g_assert_cmphex (get_wins (play (next, answer)) | get_forks (play (next, answer)), !=, 0);
}

/* The move forces a block. Returns the position after that. */
static Position
force_block (Position position, ParlorMove move)
{
  Position next = play (position, move);

  g_assert_cmpuint (count_cells (get_blocks (next)), ==, 1);
  return play (next, __builtin_ctz (get_blocks (next)));
}

static void
check_rules (const ParlorPage *page)
{
  g_autoptr (GArray) positions = list_positions ();
  Position diagram = get_diagram (page);

  says (page, "The first to have three in a row, a column or a diagonal wins");
  says (page, "A full board without such a line is a draw");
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
}

static void
check_cells (const ParlorPage *page)
{
  says (page, "The centre lies on four of them, each corner on three, and each edge on two");
  FOR_EACH_CELL (cell, CENTRE)
    g_assert_cmpuint (count_cells (get_cells_in_line_with (cell)) / 2, ==, 4);
  FOR_EACH_CELL (cell, CORNERS)
    g_assert_cmpuint (count_cells (get_cells_in_line_with (cell)) / 2, ==, 3);
  FOR_EACH_CELL (cell, EDGES)
    g_assert_cmpuint (count_cells (get_cells_in_line_with (cell)) / 2, ==, 2);
  g_assert_cmphex (cells_named (page->cells), ==, EDGES);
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
  g_assert_cmphex (cells_named (page->cells), ==, get_blocks (get_diagram (page)));
}

static void
check_corner_opening (const ParlorPage *page)
{
  says (page, "every answer but the centre loses");
  says (page, "7 times in 8");
  FOR_EACH_CELL (corner, CORNERS) {
    g_assert_cmphex (get_draws (open_with (corner)), ==, CENTRE);
    g_assert_cmpuint (count_cells (get_losses (open_with (corner))), ==, 7);
  }
  says (page, "1 time in 2");
  g_assert_cmpuint (count_cells (get_losses (position_after ("b2"))), ==, 8 / 2);
  g_assert_cmphex (cells_named (page->cells), ==, get_draws (get_diagram (page)));
}

static void
check_corner_then_edge (const ParlorPage *page)
{
  says (page, "Take the centre. Your next move can then make a fork");
  FOR_EACH_CELL (corner, CORNERS)
    FOR_EACH_CELL (edge, EDGES)
      assert_leads_to_fork (play (open_with (corner), edge), __builtin_ctz (CENTRE));
  g_assert_cmphex (cells_named (page->cells), ==, CENTRE);
}

static void
check_corner_then_corner (const ParlorPage *page)
{
  says (page,
        "Take either free corner. That forces a block, and the last corner then makes a fork");
  FOR_EACH_CELL (first, CORNERS) {
    FOR_EACH_CELL (second, CORNERS & ~(1U << first)) {
      Position position = play (open_with (first), second);

      FOR_EACH_CELL (third, CORNERS & get_legal (position)) {
        assert_leads_to_fork (position, third);
        g_assert_cmphex (get_forks (force_block (position, third)) & CORNERS, !=, 0);
      }
    }
  }
  g_assert_cmphex (cells_named (page->cells), ==, CORNERS & get_legal (get_diagram (page)));
}

static void
check_centre_opening (const ParlorPage *page)
{
  Position opened = position_after ("b2");

  says (page, "a corner holds the draw and an edge loses");
  g_assert_cmphex (get_draws (opened), ==, CORNERS);
  g_assert_cmphex (get_losses (opened), ==, EDGES);

  says (page, "take any corner. Your next move can then make a fork");
  FOR_EACH_CELL (edge, EDGES)
    FOR_EACH_CELL (corner, CORNERS)
      assert_leads_to_fork (play (opened, edge), corner);
  g_assert_cmphex (cells_named (page->cells), ==, CORNERS);
}

static void
check_edge_opening (const ParlorPage *page)
{
  says (page, "the two adjacent edges and the two far corners lose");
  says (page, "The opposite edge, the centre and the near corners draw");
  says (page, "the corner beside your piece that is nearer to theirs");
  says (page, "That forces a block, and the centre then makes a fork");

  FOR_EACH_CELL (edge, EDGES) {
    Position opened = open_with (edge);
    CellSet near = get_cells_in_line_with (edge); /* those that are said to draw */

    g_assert_cmphex (get_draws (opened), ==, near);
    g_assert_cmphex (get_losses (opened), ==, get_legal (opened) & ~near);

    FOR_EACH_CELL (answer, get_losses (opened)) {
      Position position = play (opened, answer);
      CellSet corners = 0;

      FOR_EACH_CELL (corner, near & CORNERS)
        if (corner % 3 == answer % 3 || corner / 3 == answer / 3)
          corners |= 1U << corner;
      g_assert_cmpuint (count_cells (corners), ==, 1);
      assert_leads_to_fork (position, __builtin_ctz (corners));
      g_assert_cmphex (get_forks (force_block (position, __builtin_ctz (corners))) & CENTRE, !=, 0);
    }
  }
  g_assert_cmphex (cells_named (page->cells), ==, get_losses (get_diagram (page)));
}

static void
check_playing_second (const ParlorPage *page)
{
  Position trap = get_diagram (page);

  says (page, "Answer the centre with a corner, and anything else with the centre");
  g_assert_cmphex (get_draws (position_after ("b2")), ==, CORNERS);
  FOR_EACH_CELL (opening, CORNERS | EDGES)
    g_assert_cmphex (get_draws (open_with (opening)) & CENTRE, ==, CENTRE);

  says (page, "play an edge. A corner loses, because the block that it forces is a fork");
  g_assert_cmphex (get_draws (trap), ==, EDGES);
  g_assert_cmphex (cells_named (page->cells), ==, EDGES);
  FOR_EACH_CELL (corner, CORNERS & get_legal (trap)) {
    g_assert_cmpint (get_value (trap, corner).proof, ==, PARLOR_PROVED_LOSS);
    g_assert_cmphex (get_blocks (play (trap, corner)), ==, get_forks (play (trap, corner)));
  }
}

static void
check_perfect_play (const ParlorPage *page)
{
  /* What it says of the perfect level is walked line by line in test-levels.c. */
  says (page, "every opening leads to a draw");
  g_assert_cmpuint (count_cells (get_draws (position_after (""))), ==, 9);
}

static void
check_beating_normal (const ParlorPage *page)
{
  Position diagram = get_diagram (page);

  says (page, "Open in a corner, take the opposite corner, and then block");
  g_assert_cmpstr (page->moves, ==, "a1 b2 c3 c1 a3 b3 a2");
  g_assert_cmphex (get_choices (position_after ("a1"), "normal"), ==, CENTRE);
  g_assert_cmphex (get_choices (position_after ("a1 b2 c3"), "normal"), ==, cells_named ("a3 c1"));
  g_assert_cmphex (get_choices (position_after ("a1 b2 c3 c1 a3"), "normal"), ==,
                   cells_named ("a2 b3"));
  g_assert_cmphex (get_forks (position_after ("a1 b2 c3 a3")), ==, cells_named ("c1"));
  g_assert_cmpint (game->result (&diagram), ==, PARLOR_FIRST_WON);
}

static void
check_recipe (const ParlorPage *page)
{
  Position diagram = get_diagram (page);

  says (page, "takes a corner while a block is needed, and loses at once");
  g_assert_cmpstr (page->moves, ==, "a1 b2 b1 a3 c1");
  g_assert_cmphex (get_draws (position_after ("a1 b2 b1")), ==, cells_named ("c1"));
  g_assert_cmpint (game->result (&diagram), ==, PARLOR_FIRST_WON);
}

static void
count_rounds (Position position, unsigned *by_result)
{
  by_result[game->result (&position)]++;
  FOR_EACH_CELL (move, get_legal (position)) {
    Position next = position;

    game->play (&next, move);
    count_rounds (next, by_result);
  }
}

/* The same number for a board however it is turned or mirrored. */
static unsigned
number_up_to_symmetry (Position position)
{
  unsigned smallest = G_MAXUINT;

  for (unsigned symmetry = 0; symmetry < 8; symmetry++) {
    unsigned number = 0;

    for (unsigned cell = 0; cell < 9; cell++) {
      unsigned x = (symmetry & 1) != 0 ? 2 - cell % 3 : cell % 3;
      unsigned y = (symmetry & 2) != 0 ? 2 - cell / 3 : cell / 3;

      number = 3 * number + game->owner (&position, (symmetry & 4) != 0 ? 3 * x + y : 3 * y + x);
    }
    smallest = MIN (smallest, number);
  }
  return smallest;
}

static void
check_counts (const ParlorPage *page)
{
  g_autoptr (GArray) positions = list_positions ();
  g_autoptr (GHashTable) shapes = g_hash_table_new (NULL, NULL);
  unsigned rounds[PARLOR_DRAWN + 1] = { 0 };

  says (page, "255,168. The starter wins 131,184 of them and loses 77,904, and 46,080 are drawn");
  count_rounds (position_after (""), rounds);
  g_assert_cmpuint (rounds[PARLOR_FIRST_WON], ==, 131184);
  g_assert_cmpuint (rounds[PARLOR_SECOND_WON], ==, 77904);
  g_assert_cmpuint (rounds[PARLOR_DRAWN], ==, 46080);

  says (page, "5,478 positions, or 765");
  for (size_t i = 0; i < positions->len; i++) {
    unsigned number = number_up_to_symmetry (g_array_index (positions, Position, i));

    g_hash_table_add (shapes, GUINT_TO_POINTER (number));
  }
  g_assert_cmpuint (positions->len, ==, 5478);
  g_assert_cmpuint (g_hash_table_size (shapes), ==, 765);
}

/* In the order of the help. */
static const PageTest page_tests[] = {
  { "rules", "Three in a line", check_rules },
  { "cells", "Centre, corners and edges", check_cells },
  { "tactics", "Win, block, fork", check_tactics },
  { "corner-opening", "Open in a corner", check_corner_opening },
  { "corner-then-edge", "A corner, answered with an edge", check_corner_then_edge },
  { "corner-then-corner", "A corner, answered with a corner", check_corner_then_corner },
  { "centre-opening", "Opening in the centre", check_centre_opening },
  { "edge-opening", "Opening on an edge", check_edge_opening },
  { "playing-second", "Playing second", check_playing_second },
  { "perfect-play", "Who wins with perfect play?", check_perfect_play },
  { "beating-normal", "Can the normal level be beaten?", check_beating_normal },
  { "recipe", "Is “centre, then corners, then block” safe?", check_recipe },
  { "counts", "How many different rounds are there?", check_counts },
};

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  probe_add_page_tests (page_tests, G_N_ELEMENTS (page_tests));
  return g_test_run ();
}
