/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach of tic-tac-toe gives a reason only when it is true: in every position of 3 by 3, and in
 * a sample of the larger sizes. */

#include "probe.h"

#include <string.h>

#define CAPACITY 32

typedef struct {
  size_t length;
  ParlorRemark items[CAPACITY];
} Remarks;

static CellSet
get_cells (const ParlorRemark *remark)
{
  CellSet cells = 0;

  for (size_t i = 0; i < remark->cells.length; i++)
    cells |= 1U << remark->cells.cells[i];
  return cells;
}

/* The cells that the texts of a reason are about, for one side or for PARLOR_NOBODY either. */
static CellSet
find_for (const Remarks *remarks, const char *id, ParlorSide side)
{
  CellSet cells = 0;

  for (size_t i = 0; i < remarks->length; i++) {
    const ParlorRemark *remark = &remarks->items[i];

    if (g_str_equal (remark->id, id) && remark->text.message.id != NULL &&
        (side == PARLOR_NOBODY || side == remark->side)) {
      g_assert_cmphex (cells_named (remark->text.arguments[0]) & get_cells (remark), !=, 0);
      cells |= get_cells (remark);
    }
  }
  return cells;
}

static CellSet
find (const Remarks *remarks, const char *id)
{
  return find_for (remarks, id, PARLOR_NOBODY);
}

/* The reason is given exactly when there are such cells, and names one of them. */
static void
assert_names_one_of (const Remarks *remarks, const char *id, CellSet cells)
{
  g_assert_cmpint (find (remarks, id) != 0, ==, cells != 0);
  g_assert_cmphex (find (remarks, id) & ~cells, ==, 0);
}

static bool
is_in_pair (Position position, ParlorSide side, ParlorMove move)
{
  CellSet pairs[MAX_LINES + 1];
  CellSet cells = 0;

  list_pairs (position, side, pairs);
  for (const CellSet *pair = pairs; *pair != 0; pair++)
    cells |= *pair;
  return (cells >> move & 1) != 0;
}

/* A text that counts, counts right. */
static void
check_numbers (const ParlorRemark *remark, ParlorMove move)
{
  static const char *const words[] = { [3] = "three", [4] = "four", [6] = "six", [8] = "eight" };
  const char *text = remark->text.message.id;
  g_autofree char *expected = NULL;

  if (text != NULL && strstr (text, "completes") != NULL)
    expected = g_strconcat (words[game->line_length], " in a line", NULL);
  else if (text != NULL && strstr (text, "which lie") != NULL)
    expected = g_strconcat (" on ", words[count_lines_through (move)], " lines", NULL);
  if (expected != NULL)
    g_assert_nonnull (strstr (text, expected));
}

static void
check_explanation (Position position, ParlorMove move)
{
  Position next = play (position, move);
  ParlorValue value = get_value (position, move);
  ParlorSide side = game->to_move (&position);
  CellSet played = 1U << move;
  Remarks remarks;

  remarks.length = game->explain (&position, move, remarks.items, CAPACITY);
  for (size_t i = 0; i < remarks.length; i++)
    check_numbers (&remarks.items[i], move);
  g_assert_cmphex (find (&remarks, "win"), ==, get_wins (position) & played);
  if (find (&remarks, "win") != 0)
    return;

  g_assert_cmphex (find (&remarks, "block"), ==, get_blocks (position) & played);
  assert_names_one_of (&remarks, "missed-win", get_wins (position));
  assert_names_one_of (&remarks, "allows-win", get_wins (next));
  assert_names_one_of (&remarks, "allows-fork", get_wins (next) == 0 ? get_forks (next) : 0);

  if (find (&remarks, "allows-fork") != 0)
    g_assert_true (value.proof == PARLOR_PROVED_LOSS && value.plies == 4);
  if (get_wins (position) == 0 && (get_forks (position) & played) != 0)
    g_assert_cmphex (find (&remarks, "fork"), ==, get_blocks (next));
  if (find (&remarks, "fork") != 0)
    g_assert_true (value.proof == PARLOR_PROVED_WIN && value.plies == 3);
  if (find (&remarks, "threat") != 0)
    g_assert_cmphex (find (&remarks, "threat"), ==, get_blocks (next));
  if (find (&remarks, "pair") != 0)
    g_assert_true (game->columns > 3 && is_in_pair (next, side, move));
  if (find (&remarks, "spoils-pair") != 0)
    g_assert_true (game->columns > 3 &&
                   is_in_pair (position, PARLOR_FIRST + PARLOR_SECOND - side, move));
  g_assert_cmphex (find (&remarks, "centre") & ~(played & CENTRE), ==, 0);
  g_assert_cmphex (find (&remarks, "inner") & ~(played & INNER_CELLS), ==, 0);
  g_assert_cmphex (find (&remarks, "corner") & ~(played & CORNERS), ==, 0);
}

static void
check_explanations (Position position)
{
  FOR_EACH_CELL (move, get_legal (position))
    check_explanation (position, move);
}

static void
test_explain (void)
{
  for_each_undecided (check_explanations);
  check_explanations (position_after (""));
}

static void
test_stopping_a_fork (void)
{
  Position position;
  Remarks remarks;

  probe_select (3);
  position = position_after ("b1 b3 a2");
  remarks.length = game->explain (&position, 0, remarks.items, CAPACITY);
  g_assert_cmpuint (remarks.length, ==, 3);
  g_assert_cmphex (find (&remarks, "stops-fork"), ==, cells_named ("a1"));
  g_assert_cmphex (get_cells (&remarks.items[1]), ==, cells_named ("a1 b1 c1"));
  g_assert_cmphex (get_cells (&remarks.items[2]), ==, cells_named ("a1 a2 a3"));
}

static void
test_pairs (void)
{
  Position position;
  Remarks remarks;

  probe_select (4);
  position = position_after ("a1 d4 b1");
  remarks.length = game->explain (&position, 3, remarks.items, CAPACITY);
  g_assert_cmpuint (remarks.length, ==, 4);
  g_assert_cmphex (find (&remarks, "pair"), ==, cells_named ("d1"));
  g_assert_cmphex (get_cells (&remarks.items[1]), ==, cells_named ("d1 d2 d3 d4"));
  g_assert_cmphex (find (&remarks, "spoils-pair"), ==, cells_named ("d1"));
  g_assert_cmphex (get_cells (&remarks.items[3]), ==, cells_named ("a1 b1 c1 d1"));
}

static void
check_overlay (Position position)
{
  ParlorSide side = game->to_move (&position);
  ParlorSide other = PARLOR_FIRST + PARLOR_SECOND - side;
  Remarks remarks;

  remarks.length = game->overlay (&position, remarks.items, CAPACITY);
  g_assert_cmphex (find_for (&remarks, "threat", side), ==, get_wins (position));
  g_assert_cmphex (find_for (&remarks, "threat", other), ==, get_blocks (position));
  if (get_wins (position) == 0 && get_blocks (position) == 0)
    g_assert_cmphex (find_for (&remarks, "fork", side), ==, get_forks (position));
}

static void
test_overlay (void)
{
  for_each_undecided (check_overlay);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  probe_add_for_each_size ("explain", test_explain);
  g_test_add_func ("/tic-tac-toe/coach/stopping-a-fork", test_stopping_a_fork);
  g_test_add_func ("/tic-tac-toe/coach/pairs", test_pairs);
  probe_add_for_each_size ("overlay", test_overlay);
  return g_test_run ();
}
