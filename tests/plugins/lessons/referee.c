/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "referee.h"

#include "grid.h"

#include <string.h>

/* So deep, the grid's own search is still quick. */
#define SEARCHED_PLIES 4

/* What a reason says, and of which position. */
typedef struct {
  const ReviewStep *step;
  const ParlorRemark *reason;
  Grid before;
  Grid shown;      /* after the proof */
  Grid end;        /* after the whole line that the proof starts */
  bool is_missed;  /* that is the best line */
  ParlorSide side; /* whom it favours */
  int cell;        /* the first that is marked */
  const Rules *rules;
  Position position; /* after the proof */
} Claim;

static Grid
get_grid_after (const Claim *claim, size_t n_moves)
{
  return grid_after (claim->before, claim->step->proof.moves, n_moves);
}

/* Of the side that the proof favours. */
static size_t
count_moves (const Claim *claim)
{
  return (claim->step->proof.length + 1) / 2;
}

/* The cell that the sentence names from that argument on: "1a2", "a2", or "1" and "2". */
static int
read_cell (const Claim *claim, int index)
{
  const ParlorPlugin *shape = claim->before.shape;
  const char *name = claim->reason->text.arguments[index];
  int layer = shape->layers > 1 ? *name++ - '1' : 0;

  if (shape->has_gravity)
    return (claim->reason->text.arguments[index + 1][0] - '1') * shape->columns + name[0] - '1';
  return (layer * shape->rows + (int) g_ascii_strtoll (name + 1, NULL, 10) - 1) * shape->columns +
         name[0] - 'a';
}

static bool
is_threat (const Claim *claim, int cell)
{
  return claim->shown.owners[cell] == PARLOR_NOBODY &&
         grid_completes_line (&claim->shown, claim->side, cell);
}

static bool
names_last_move (const Claim *claim)
{
  return claim->cell == claim->shown.last && read_cell (claim, 0) == claim->cell;
}

static bool
wins_at_once (const Claim *claim)
{
  return count_moves (claim) == 1 && claim->shown.winner == claim->side && names_last_move (claim);
}

static bool
is_unblocked (const Claim *claim)
{
  return wins_at_once (claim) && grid_can_fill (&claim->before, claim->cell);
}

static bool
lands_on_top (const Claim *claim)
{
  return claim->cell == get_grid_after (claim, 1).last + claim->before.shape->columns;
}

static bool
is_poisoned (const Claim *claim)
{
  return wins_at_once (claim) && lands_on_top (claim);
}

static bool
is_spoiled (const Claim *claim)
{
  return names_last_move (claim) && lands_on_top (claim) &&
         grid_completes_line (&claim->before, claim->before.mover, claim->cell);
}

static bool
is_lost_at_once (const Claim *claim)
{
  return claim->shown.mover != claim->side && grid_wins_within (&claim->shown, claim->side, 2);
}

static bool
has_two_threats (const Claim *claim)
{
  bool has_gravity = claim->before.shape->has_gravity;
  int first = read_cell (claim, has_gravity ? 0 : 1), second = read_cell (claim, 2);

  return first == claim->cell && second == claim->reason->cells.cells[1] && first != second &&
         is_threat (claim, first) && grid_can_fill (&claim->shown, first) &&
         is_threat (claim, second) && grid_can_fill (&claim->shown, second) &&
         is_lost_at_once (claim) && (has_gravity || read_cell (claim, 0) == claim->shown.last);
}

static bool
is_double (const Claim *claim)
{
  return has_two_threats (claim) && count_moves (claim) == 1;
}

static bool
is_later_double (const Claim *claim)
{
  return has_two_threats (claim) && count_moves (claim) > 1 &&
         (claim->before.shape->has_gravity ||
          read_cell (claim, 3) == claim->step->proof.moves[!claim->is_missed]);
}

static bool
is_all_threats (const Claim *claim)
{
  for (size_t n = claim->is_missed ? 1 : 2; n <= claim->step->proof.length; n += 2) {
    Grid grid = get_grid_after (claim, n);

    if (grid_count_threats (&grid, claim->side) == 0)
      return false;
  }
  return count_moves (claim) > 1 && claim->reason->text.count == count_moves (claim);
}

static bool
is_chain_to_double (const Claim *claim)
{
  return is_later_double (claim) && is_all_threats (claim);
}

static bool
is_stack (const Claim *claim)
{
  int upper = claim->cell + claim->before.shape->columns;

  return read_cell (claim, 0) == claim->cell && is_threat (claim, claim->cell) &&
         is_threat (claim, upper) && claim->end.winner == claim->side && claim->end.last == upper;
}

static bool
is_chain_to_stack (const Claim *claim)
{
  return is_stack (claim) && is_all_threats (claim) && is_lost_at_once (claim);
}

/* Two plies before the end nothing is threatened, and yet every move loses. */
static bool
is_waiting_win (const Claim *claim)
{
  const MoveList *line = claim->is_missed ? &claim->step->best_line : &claim->step->line;
  Grid last = grid_after (get_grid_after (claim, !claim->is_missed), line->moves, line->length - 2);

  return read_cell (claim, 0) == claim->cell && claim->end.last == claim->cell &&
         grid_completes_line (&claim->shown, claim->side, claim->cell) &&
         grid_count_threats (&last, claim->side) == 0 && grid_wins_within (&last, claim->side, 2);
}

static bool
ends_by_force (const Claim *claim)
{
  size_t length = claim->step->proof.length;
  Grid near = get_grid_after (claim, length - MIN (length - 1, SEARCHED_PLIES));

  return claim->shown.winner == claim->side &&
         grid_wins_within (&near, claim->side, SEARCHED_PLIES);
}

static bool
is_forced_win (const Claim *claim)
{
  return ends_by_force (claim) && claim->reason->text.count == count_moves (claim);
}

static bool
gives_free_move (const Claim *claim)
{
  Grid after = get_grid_after (claim, 1);

  return grid_is_free (&after);
}

static bool
frees_to_win (const Claim *claim)
{
  return wins_at_once (claim) && gives_free_move (claim);
}

static bool
sends_to_win (const Claim *claim)
{
  return wins_at_once (claim) && !gives_free_move (claim);
}

static bool
is_trap (const Claim *claim)
{
  return count_moves (claim) == 1 && names_last_move (claim) && is_lost_at_once (claim);
}

static bool
wins_small_board (const Claim *claim)
{
  return names_last_move (claim) && claim->shown.owners[claim->cell] == claim->side &&
         grid_completes_line (&claim->shown, claim->side, claim->cell) &&
         (count_moves (claim) > 1) == (strstr (claim->reason->id, "later") != NULL);
}

static bool
sends_to_board (const Claim *claim)
{
  return wins_small_board (claim) && !gives_free_move (claim);
}

static bool
frees_to_board (const Claim *claim)
{
  return wins_small_board (claim) && gives_free_move (claim);
}

static bool
is_finish (const Claim *claim)
{
  unsigned n_boards = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (claim->shown.small_winners); i++)
    n_boards += claim->shown.small_winners[i] == claim->side &&
                claim->before.small_winners[i] != claim->side;
  return ends_by_force (claim) && names_last_move (claim) && claim->reason->text.count == n_boards;
}

static bool
marks_best_moves (const Claim *claim)
{
  const ParlorLine *cells = &claim->reason->cells;

  for (size_t i = 0; i < cells->length; i++)
    if (grid_after (claim->before, &claim->step->best[i].move, 1).last != cells->cells[i])
      return false;
  return cells->length > 0 && claim->reason->text.count == cells->length;
}

static bool
is_deep_win (const Claim *claim)
{
  return marks_best_moves (claim) && claim->step->best[0].proof == PARLOR_PROVED_WIN;
}

static bool
is_deep_loss (const Claim *claim)
{
  return marks_best_moves (claim) && claim->step->played.proof == PARLOR_PROVED_LOSS;
}

static bool
is_deep_draw (const Claim *claim)
{
  return is_deep_loss (claim) && claim->step->best[0].proof == PARLOR_PROVED_DRAW;
}

static bool
is_deep_defence (const Claim *claim)
{
  return is_deep_loss (claim) && claim->step->best[0].plies > claim->step->played.plies;
}

static int
count_fours (const Claim *claim)
{
  return grid_count_threats (&claim->shown, claim->side);
}

static bool
is_open_four (const Claim *claim)
{
  return names_last_move (claim) && grid_has_straight_four (&claim->shown) &&
         is_lost_at_once (claim);
}

static bool
is_double_four (const Claim *claim)
{
  return names_last_move (claim) &&
         count_fours (claim) >= 2 + grid_has_straight_four (&claim->shown) &&
         is_lost_at_once (claim);
}

static bool
is_four_and_three (const Claim *claim)
{
  return names_last_move (claim) && count_fours (claim) == 1 &&
         grid_count_open_threes (&claim->shown) > 0 && claim->end.winner == claim->side;
}

static bool
is_double_three (const Claim *claim)
{
  return names_last_move (claim) && grid_count_open_threes (&claim->shown) > 1 &&
         claim->end.winner == claim->side;
}

/* The side's moves from the marked one on, by what they do. Forced blocks are left out. */
typedef struct {
  unsigned n_fours;
  unsigned n_threes;
  unsigned n_quiet;
} Blows;

static Blows
count_blows (const Claim *claim)
{
  Blows blows = { 0 };

  for (size_t n = claim->is_missed ? 1 : 2; n <= claim->step->proof.length; n += 2) {
    Grid grid = get_grid_after (claim, n);

    if (grid.owners[claim->cell] != claim->side)
      continue;
    if (grid_count_threats (&grid, claim->side) > 0)
      blows.n_fours++;
    else if (grid_count_open_threes (&grid) > 0)
      blows.n_threes++;
    else
      blows.n_quiet += !grid_completes_line (&grid, other_side (claim->side), grid.last);
  }
  return blows;
}

static bool
names_both_ends (const Claim *claim)
{
  return read_cell (claim, 0) == claim->cell && claim->shown.owners[claim->cell] == claim->side &&
         read_cell (claim, 1) == claim->reason->cells.cells[1];
}

static bool
builds_up (const Claim *claim)
{
  return names_both_ends (claim) && read_cell (claim, 1) == claim->shown.last &&
         is_lost_at_once (claim);
}

static bool
is_chain_of_fours (const Claim *claim)
{
  Blows blows = count_blows (claim);

  return builds_up (claim) && blows.n_threes + blows.n_quiet == 0 &&
         blows.n_fours == claim->reason->text.count;
}

static bool
is_chain_with_threes (const Claim *claim)
{
  Blows blows = count_blows (claim);

  return builds_up (claim) && blows.n_threes > 0 && blows.n_quiet == 0;
}

/* The grid knows no forbidden points, so for that this takes the game's word. */
static bool
has_forbidden_block (const Claim *claim)
{
  int block = read_cell (claim, 1);

  return names_both_ends (claim) && is_threat (claim, block) &&
         !rules_is_legal (claim->rules, &claim->position, block);
}

/* The id of a reason that is shown on the played line, and of one on the best line. */
static const struct {
  const char *ids[2];
  bool (*holds) (const Claim *claim);
} definitions[] = {
  { { "allows-win", "missed-win" }, wins_at_once },
  { { "missed-block" }, is_unblocked },
  { { "poisoned-column" }, is_poisoned },
  { { "spoils-threat" }, is_spoiled },
  { { "allows-fork", "missed-fork" }, is_double },
  { { "allows-double-threat", "missed-double-threat" }, is_double },
  { { "allows-later-fork", "missed-later-fork" }, is_later_double },
  { { "allows-later-double-threat", "missed-later-double-threat" }, is_later_double },
  { { "allows-chain", "missed-chain" }, is_chain_to_double },
  { { "allows-chain-to-double-threat", "missed-chain-to-double-threat" }, is_chain_to_double },
  { { "allows-stacked-threat", "missed-stacked-threat" }, is_stack },
  { { "allows-chain-to-stacked-threat", "missed-chain-to-stacked-threat" }, is_chain_to_stack },
  { { "allows-waiting-win", "missed-waiting-win" }, is_waiting_win },
  { { "allows-forced-win", "missed-forced-win" }, is_forced_win },
  { { "sends-to-win" }, sends_to_win },
  { { "frees-to-win" }, frees_to_win },
  { { "free-move" }, gives_free_move },
  { { "allows-trap", "missed-trap" }, is_trap },
  { { "allows-finish", "missed-finish" }, is_finish },
  { { "gives-board" }, sends_to_board },
  { { "frees-to-board" }, frees_to_board },
  { { NULL, "missed-board" }, wins_small_board },
  { { "gives-later-board", "missed-later-board" }, wins_small_board },
  { { "allows-open-four", "missed-open-four" }, is_open_four },
  { { "allows-double-four", "missed-double-four" }, is_double_four },
  { { "allows-four-three", "missed-four-three" }, is_four_and_three },
  { { "allows-double-three", "missed-double-three" }, is_double_three },
  { { "allows-fours", "missed-fours" }, is_chain_of_fours },
  { { "allows-threes", "missed-threes" }, is_chain_with_threes },
  { { "allows-build-up", "missed-build-up" }, builds_up },
  { { "allows-forbidden-block", "missed-forbidden-block" }, has_forbidden_block },
  { { "deep-win" }, is_deep_win },
  { { "deep-draw" }, is_deep_draw },
  { { "deep-loss" }, is_deep_loss },
  { { "deep-defence" }, is_deep_defence },
  { { "estimate" }, marks_best_moves },
};

static bool
holds (const Claim *claim)
{
  for (size_t i = 0; i < G_N_ELEMENTS (definitions); i++)
    if (g_strcmp0 (definitions[i].ids[claim->is_missed], claim->reason->id) == 0)
      return definitions[i].holds (claim);
  return false;
}

/* A further shape is a line of the reason's side that lacks at most one piece, or an open three. */
static void
check_shape (const Claim *claim, const ParlorRemark *remark)
{
  const Grid *grid = is_spoiled (claim) ? &claim->before : &claim->shown;
  int n_owned = 0;

  g_assert_null (remark->text.message.id);
  for (size_t i = 0; i < remark->cells.length; i++)
    n_owned += grid->owners[remark->cells.cells[i]] == remark->side;

  if (g_str_has_suffix (remark->id, "-three") && remark->cells.length == 3) {
    g_assert_cmpint (n_owned, ==, 3);
  } else {
    g_assert_cmpuint (remark->cells.length, >=, grid->shape->line_length);
    g_assert_cmpint (n_owned, >=, remark->cells.length - 1);
  }
}

/* A line ends only as its first move was proved to. */
static Grid
check_line (const Grid *before, const ParlorValue *value, const ParlorMove *rest, size_t n_rest)
{
  const ParlorSide winners[] = {
    [PARLOR_PROVED_WIN] = before->mover,
    [PARLOR_PROVED_LOSS] = other_side (before->mover),
    [PARLOR_PROVED_DRAW] = PARLOR_NOBODY,
  };
  Grid end = grid_after (grid_after (*before, &value->move, 1), rest, n_rest);

  if (grid_is_over (&end)) {
    g_assert_cmpint (value->proof, !=, PARLOR_UNPROVED);
    g_assert_cmpint (end.winner, ==, winners[value->proof]);
  }
  return end;
}

bool
referee_accepts (const Rules *rules, const ParlorMove *moves, size_t index, const ReviewStep *step)
{
  const ParlorRemark *remarks = (const ParlorRemark *) step->reasons->data;
  const MoveList *best_line = &step->best_line;
  Claim claim = { step, remarks, grid_after (grid_new (&rules->plugin), moves, index) };
  Grid played = check_line (&claim.before, &step->played, step->line.moves, step->line.length);
  Grid best = check_line (&claim.before, step->best, best_line->moves + 1, best_line->length - 1);

  g_assert_cmpuint (step->played.move, ==, moves[index]);
  g_assert_cmpuint (best_line->moves[0], ==, step->best[0].move);
  g_assert_true (remarks[0].is_warning);

  claim.is_missed = step->proof.moves[0] != step->played.move;
  claim.side = claim.is_missed ? claim.before.mover : other_side (claim.before.mover);
  claim.shown = get_grid_after (&claim, step->proof.length);
  claim.end = claim.is_missed ? best : played;
  claim.cell = remarks[0].cells.cells[0];
  claim.rules = rules;
  rules_replay (rules, moves, index, &claim.position);
  for (size_t i = 0; i < step->proof.length; i++)
    rules->plugin.play (&claim.position, step->proof.moves[i]);
  g_assert_cmpmem (step->proof.moves + 1, (step->proof.length - 1) * sizeof (ParlorMove),
                   claim.is_missed ? best_line->moves + 1 : step->line.moves,
                   (step->proof.length - 1) * sizeof (ParlorMove));

  for (unsigned i = 1; i < step->reasons->len; i++)
    check_shape (&claim, &remarks[i]);
  return holds (&claim);
}
