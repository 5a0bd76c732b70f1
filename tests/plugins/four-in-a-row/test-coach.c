/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each reason is given just where its definition, written on a plain grid, holds. */

#include "grid.h"

enum {
  CAPACITY = 128
};

typedef struct {
  Grid before;
  Grid after;
  ParlorSide mover;
  ParlorSide other;
  int column;
  int row;
} Move;

/* Whether the reason is true of the move, naming the cell first. */
typedef bool (*Definition) (const Move *move, int column, int row);

static bool
is_played (const Move *move, int column, int row)
{
  return column == move->column && row == move->row;
}

static bool
wins_at (const Grid *grid, ParlorSide side, int column, int row)
{
  return row == grid_height (grid, column) && grid_is_threat (grid, side, column, row);
}

/* These two are about the side that moved last, and void if the other can simply win. */

static bool
has_double_at (const Grid *grid, int column, int row)
{
  ParlorSide side = other_side (grid->to_move);

  return grid_count_wins (grid, grid->to_move) == 0 && grid_count_wins (grid, side) >= 2 &&
         wins_at (grid, side, column, row);
}

static bool
has_stack_at (const Grid *grid, int column, int row)
{
  ParlorSide side = other_side (grid->to_move);

  return grid_count_wins (grid, grid->to_move) == 0 && grid_is_threat (grid, side, column, row) &&
         grid_is_threat (grid, side, column, row + 1) &&
         !grid_is_threat (grid, grid->to_move, column, row);
}

static bool
has_playable_stack_at (const Grid *grid, int column, int row)
{
  return row == grid_height (grid, column) && has_stack_at (grid, column, row);
}

/* Whether the side to move, with no win at hand, has a move that gives the pattern. */
static bool
can_make (const Grid *grid, bool (*pattern) (const Grid *, int, int), int column, int row)
{
  if (grid_count_wins (grid, grid->to_move) > 0)
    return false;
  for (int reply = 0; reply < COLUMNS; reply++) {
    Grid later = grid_height (grid, reply) < ROWS ? grid_after (grid, reply) : *grid;

    if (later.to_move != grid->to_move && pattern (&later, column, row))
      return true;
  }
  return false;
}

static bool
is_win (const Move *move, int column, int row)
{
  return is_played (move, column, row) && wins_at (&move->before, move->mover, column, row);
}

static bool
is_block (const Move *move, int column, int row)
{
  return is_played (move, column, row) && wins_at (&move->before, move->other, column, row);
}

static bool
is_only_safe_move (const Move *move, int column, int row)
{
  for (int rival = 0; rival < COLUMNS; rival++) {
    int height = grid_height (&move->before, rival);

    if (grid_wins_in (&move->before, move->mover, rival) ||
        grid_wins_in (&move->before, move->other, rival) ||
        (height < ROWS &&
         grid_is_threat (&move->before, move->other, rival, height + 1) != (rival != move->column)))
      return false;
  }
  return column != move->column && row == grid_height (&move->before, column);
}

static bool
is_double_threat (const Move *move, int column, int row)
{
  return has_double_at (&move->after, column, row);
}

static bool
is_stacked_threat (const Move *move, int column, int row)
{
  bool is_old = grid_is_threat (&move->before, move->mover, column, row) &&
                grid_is_threat (&move->before, move->mover, column, row + 1);

  return has_playable_stack_at (&move->after, column, row) ||
         (has_stack_at (&move->after, column, row) && !is_old);
}

static bool
is_forcing_threat (const Move *move, int column, int row)
{
  return wins_at (&move->after, move->mover, column, row) &&
         !grid_is_threat (&move->before, move->mover, column, row);
}

static bool
is_new_and_waiting (const Grid *before, const Grid *after, int column, int row)
{
  return grid_is_threat (after, before->to_move, column, row) &&
         !grid_is_threat (before, before->to_move, column, row) &&
         row > grid_height (after, column);
}

/* Rows are counted from 0 here, and from 1 by people. */
static bool
is_odd_threat (const Move *move, int column, int row)
{
  return row % 2 == 0 && is_new_and_waiting (&move->before, &move->after, column, row);
}

static bool
is_even_threat (const Move *move, int column, int row)
{
  return row % 2 == 1 && is_new_and_waiting (&move->before, &move->after, column, row);
}

static bool
allows_double_threat (const Move *move, int column, int row)
{
  return can_make (&move->after, has_double_at, column, row);
}

static bool
allows_stacked_threat (const Move *move, int column, int row)
{
  return can_make (&move->after, has_playable_stack_at, column, row);
}

static bool
stops_double_threat (const Move *move, int column, int row)
{
  Grid passed = move->before;

  passed.to_move = move->other;
  if (!can_make (&passed, has_double_at, column, row))
    return false;
  for (int cell = 0; cell < N_CELLS; cell++) {
    if (allows_double_threat (move, cell % COLUMNS, cell / COLUMNS))
      return false;
  }
  return grid_count_wins (&move->after, move->mover) == 0;
}

static bool
is_missed_win (const Move *move, int column, int row)
{
  return column != move->column && wins_at (&move->before, move->mover, column, row);
}

static bool
is_missed_block (const Move *move, int column, int row)
{
  return column != move->column && wins_at (&move->after, move->other, column, row);
}

static bool
is_poisoned (const Move *move, int column, int row)
{
  return column == move->column && wins_at (&move->after, move->other, column, row);
}

static bool
can_answer_on_top (const Move *move, Grid *later)
{
  if (move->row + 1 == ROWS)
    return false;
  *later = grid_after (&move->after, move->column);
  return grid_count_wins (later, move->mover) == 0;
}

static bool
spoils_threat (const Move *move, int column, int row)
{
  Grid later;

  return is_played (move, column, row - 1) &&
         grid_is_threat (&move->before, move->mover, column, row) &&
         can_answer_on_top (move, &later);
}

/* Whether the side would get the row if its column were the last to fill. */
static bool
suits (ParlorSide side, int row)
{
  return ((N_CELLS - ROWS + row) % 2 == 0) == (side == PARLOR_FIRST);
}

static bool
allows_odd_threat (const Move *move, int column, int row)
{
  Grid later;

  return suits (move->other, row) && row % 2 == 0 && can_answer_on_top (move, &later) &&
         is_new_and_waiting (&move->after, &later, column, row);
}

static bool
allows_even_threat (const Move *move, int column, int row)
{
  Grid later;

  return suits (move->other, row) && row % 2 == 1 && can_answer_on_top (move, &later) &&
         is_new_and_waiting (&move->after, &later, column, row);
}

/* A true reason may go unsaid only beside one that decides the round sooner, which has a lower
 * urgency. Those without an urgency decide nothing. */
static const struct {
  const char *id;
  Definition holds;
  bool is_warning;
  bool is_others; /* it marks the other side's cells */
  int urgency;
} definitions[] = {
  { "win", is_win, false, false, 1 },
  { "missed-win", is_missed_win, true, false, 2 },
  { "missed-block", is_missed_block, true, true, 2 },
  { "poisoned-column", is_poisoned, true, true, 2 },
  { "block", is_block, false, true, 2 },
  { "only-safe-move", is_only_safe_move, false, true, 2 },
  { "double-threat", is_double_threat, false, false, 3 },
  { "allows-double-threat", allows_double_threat, true, true, 3 },
  { "allows-stacked-threat", allows_stacked_threat, true, true, 4 },
  { "stacked-threat", is_stacked_threat, false, false, 5 },
  { "threat", is_forcing_threat, false, false, 6 },
  { "odd-threat", is_odd_threat, false, false, 6 },
  { "even-threat", is_even_threat, false, false, 6 },
  { "stops-double-threat", stops_double_threat, false, true, 6 },
  { "spoils-threat", spoils_threat, true, false, 6 },
  { "allows-odd-threat", allows_odd_threat, true, true, 6 },
  { "allows-even-threat", allows_even_threat, true, true, 6 },
};

static size_t
find_definition (const char *id)
{
  for (size_t i = 0; i < G_N_ELEMENTS (definitions); i++) {
    if (g_str_equal (definitions[i].id, id))
      return i;
  }
  g_error ("The reason %s has no definition", id);
}

/* Three discs and a marked cell in a straight run; one disc may be a move that is yet to come. */
static void
check_line (const Move *move, const ParlorRemark *line, const ParlorRemark *reason)
{
  const ParlorCell *cells = line->cells.cells;
  int right = cells[1] % COLUMNS - cells[0] % COLUMNS, up = cells[1] / COLUMNS - cells[0] / COLUMNS;
  bool is_foreseen = g_str_has_prefix (line->id, "allows") || g_str_has_prefix (line->id, "stops");
  const Grid *grid = g_str_has_suffix (line->id, "win") ? &move->before : &move->after;
  int n_owned = 0, n_marked = 0;

  g_assert_cmpstr (line->shape, ==, "line");
  g_assert_cmpstr (line->id, ==, reason->id);
  g_assert_cmpuint (line->cells.length, ==, LINE_LENGTH);
  g_assert_cmpint (MAX (ABS (right), ABS (up)), ==, 1);
  for (int i = 0; i < LINE_LENGTH; i++) {
    g_assert_cmpint (cells[i] % COLUMNS, ==, cells[0] % COLUMNS + i * right);
    g_assert_cmpint (cells[i] / COLUMNS, ==, cells[0] / COLUMNS + i * up);
    n_owned += grid->cells[cells[i] % COLUMNS][cells[i] / COLUMNS] == reason->side;
    for (int j = 0; j < reason->cells.length; j++)
      n_marked += cells[i] == reason->cells.cells[j];
  }
  g_assert_cmpint (n_marked, ==, 1);
  g_assert_cmpint (n_owned, >=, is_foreseen ? 2 : 3);
}

/* A text that gives a row to a side gives it to the right one. */
static void
check_words_on_row (const ParlorRemark *remark)
{
  const char *text = remark->text.message.id;
  int row = remark->cells.cells[0] / COLUMNS;

  g_assert_nonnull (strstr (text, row % 2 == 0 ? "an odd row" : "an even row"));
  if (suits (remark->side, row))
    g_assert_nonnull (strstr (text, remark->side == PARLOR_FIRST ? "went first" : "went second"));
  else
    g_assert_nonnull (strstr (text, "the other side tends to get"));
}

static void
check_reason (const Move *move, const ParlorRemark *remark, size_t index)
{
  bool is_stack = g_str_has_suffix (remark->id, "stacked-threat");
  const ParlorCell *cells = remark->cells.cells;

  g_assert_cmpint (remark->is_warning, ==, definitions[index].is_warning);
  g_assert_cmpint (remark->side, ==, definitions[index].is_others ? move->other : move->mover);
  g_assert_cmpuint (remark->cells.length, >=, 1);
  if (is_stack)
    g_assert_cmpint (cells[1], ==, cells[0] + COLUMNS);
  if (g_str_has_suffix (remark->id, "odd-threat") || g_str_has_suffix (remark->id, "even-threat"))
    check_words_on_row (remark);
  g_assert_cmpint (remark->clue.id == NULL, ==, remark->is_warning);

  for (size_t i = 0; i < (is_stack ? 1U : remark->cells.length); i++) {
    int column = cells[i] % COLUMNS, row = cells[i] / COLUMNS;

    if (!definitions[index].holds (move, column, row))
      g_error ("%s is not true in column %d, row %d", remark->id, column + 1, row + 1);
    if (i < PARLOR_MAX_ARGUMENTS / 2) {
      g_assert_cmpint (g_ascii_digit_value (remark->text.arguments[2 * i][0]), ==, column + 1);
      g_assert_cmpint (g_ascii_digit_value (remark->text.arguments[2 * i + 1][0]), ==, row + 1);
    }
  }
}

static void
check_nothing_is_missing (const Move *move, const bool *is_given)
{
  int urgency = G_MAXINT;

  for (size_t i = 0; i < G_N_ELEMENTS (definitions); i++) {
    bool decides = definitions[i].urgency <= 5 && !g_str_has_suffix (definitions[i].id, "-win") &&
                   !g_str_equal (definitions[i].id, "block") &&
                   !g_str_equal (definitions[i].id, "only-safe-move");

    if (is_given[i])
      urgency = MIN (urgency, decides ? definitions[i].urgency : 6);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (definitions); i++) {
    for (int cell = 0; cell < N_CELLS && !is_given[i] && definitions[i].urgency <= urgency;
         cell++) {
      if (definitions[i].holds (move, cell % COLUMNS, cell / COLUMNS))
        g_error ("%s is true but not given", definitions[i].id);
    }
  }
}

static void
check_move (Board board, int column, unsigned *counts)
{
  static ParlorRemark remarks[CAPACITY];
  size_t n_remarks = four_in_a_row.explain (&board, column, remarks, CAPACITY);
  Move move = { .before = grid_from_board (board), .column = column };
  bool is_given[G_N_ELEMENTS (definitions)] = { 0 };
  const ParlorRemark *reason = remarks;

  move.after = grid_after (&move.before, column);
  move.mover = move.before.to_move;
  move.other = move.after.to_move;
  move.row = grid_height (&move.before, column);

  for (const ParlorRemark *remark = remarks; remark < remarks + n_remarks; remark++) {
    size_t index = find_definition (remark->id);

    if (remark->text.message.id == NULL) {
      check_line (&move, remark, reason);
      continue;
    }
    reason = remark;
    check_reason (&move, reason, index);
    is_given[index] = true;
    counts[index]++;
  }
  check_nothing_is_missing (&move, is_given);
}

static Board
some_board (unsigned index, Random *random)
{
  return index % 4 == 0 ? random_board ((int) index % (N_CELLS - 11), random)
                        : quiet_board ((int) index % (N_CELLS - 1), random);
}

static void
test_reasons (void)
{
  unsigned counts[G_N_ELEMENTS (definitions)] = { 0 };
  Random random = { 1 };

  for (unsigned i = 0; i < rounds (400, 30000); i++) {
    Board board = some_board (i, &random);

    for (Cells rest = board_playable (board); rest != 0; rest ^= cells_first (rest))
      check_move (board, cell_column (rest), counts);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (definitions); i++) {
    g_test_message ("%s: %u times", definitions[i].id, counts[i]);
    g_assert_cmpuint (counts[i], >, 0);
  }
}

/* What the overlay should say of a cell for one side, or NULL. */
static const char *
expected_threat (const Grid *grid, ParlorSide side, int column, int row)
{
  if (!grid_is_threat (grid, side, column, row))
    return NULL;
  if (row == grid_height (grid, column))
    return "threat";
  return row % 2 == 0 ? "odd-threat" : "even-threat";
}

static bool
expects_poison (const Grid *grid, int column, int row)
{
  return row == grid_height (grid, column) && !grid_wins_in (grid, grid->to_move, column) &&
         grid_is_threat (grid, other_side (grid->to_move), column, row + 1);
}

static void
check_overlay (Board board)
{
  static ParlorRemark remarks[CAPACITY];
  size_t n_remarks = four_in_a_row.overlay (&board, remarks, CAPACITY);
  Grid grid = grid_from_board (board);
  size_t n_expected = 0;

  for (const ParlorRemark *remark = remarks; remark < remarks + n_remarks; remark++) {
    int column = remark->cells.cells[0] % COLUMNS, row = remark->cells.cells[0] / COLUMNS;

    if (g_str_equal (remark->id, "poisoned-column")) {
      g_assert_true (expects_poison (&grid, column, row));
    } else {
      g_assert_cmpstr (remark->id, ==, expected_threat (&grid, remark->side, column, row));
      g_assert_cmpint (g_ascii_digit_value (remark->label[0]), ==, 1 + row);
    }
  }
  for (int cell = 0; cell < N_CELLS; cell++) {
    n_expected += grid_is_threat (&grid, PARLOR_FIRST, cell % COLUMNS, cell / COLUMNS) +
                  grid_is_threat (&grid, PARLOR_SECOND, cell % COLUMNS, cell / COLUMNS) +
                  expects_poison (&grid, cell % COLUMNS, cell / COLUMNS);
  }
  g_assert_cmpuint (n_remarks, ==, n_expected);
}

static void
test_overlay (void)
{
  Random random = { 2 };

  for (unsigned i = 0; i < rounds (1000, 30000); i++)
    check_overlay (some_board (i, &random));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/reasons", test_reasons);
  g_test_add_func ("/coach/overlay", test_overlay);
  return g_test_run ();
}
