/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach of tic-tac-toe gives a reason only when it is true, in every position. */

#include "probe.h"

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

static void
check_explanation (Position position, ParlorMove move)
{
  Position next = play (position, move);
  ParlorValue value = get_value (position, move);
  CellSet played = 1U << move;
  Remarks remarks;

  remarks.length = game->explain (&position, move, remarks.items, CAPACITY);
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
  g_assert_cmphex (find (&remarks, "centre") & ~(played & CENTRE), ==, 0);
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
}

static void
test_stopping_a_fork (void)
{
  Position position = position_after ("b1 b3 a2");
  Remarks remarks;

  remarks.length = game->explain (&position, 0, remarks.items, CAPACITY);
  g_assert_cmpuint (remarks.length, ==, 3);
  g_assert_cmphex (find (&remarks, "stops-fork"), ==, cells_named ("a1"));
  g_assert_cmphex (get_cells (&remarks.items[1]), ==, cells_named ("a1 b1 c1"));
  g_assert_cmphex (get_cells (&remarks.items[2]), ==, cells_named ("a1 a2 a3"));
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
  g_test_add_func ("/tic-tac-toe/coach/explain", test_explain);
  g_test_add_func ("/tic-tac-toe/coach/stopping-a-fork", test_stopping_a_fork);
  g_test_add_func ("/tic-tac-toe/coach/overlay", test_overlay);
  return g_test_run ();
}
