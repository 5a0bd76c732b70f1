/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each level of tic-tac-toe plays as it is described, in every position. */

#include "probe.h"

#define LADDER_ROUNDS 10000

static void
check_easy (Position position)
{
  CellSet expected = get_wins (position) != 0 ? get_wins (position) : get_legal (position);

  g_assert_cmphex (get_choices (position, "easy"), ==, expected);
}

static void
check_normal (Position position)
{
  CellSet expected = get_wins (position);

  if (expected == 0)
    expected = get_blocks (position);
  if (expected == 0)
    expected = get_legal (position) & CENTRE;
  if (expected == 0)
    expected = get_legal (position) & CORNERS;
  if (expected == 0)
    expected = get_legal (position) & EDGES;
  g_assert_cmphex (get_choices (position, "normal"), ==, expected);
}

static CellSet
get_best_moves (Position position)
{
  ParlorValue best = { .proof = PARLOR_PROVED_LOSS };
  CellSet moves = 0;

  FOR_EACH_CELL (move, get_legal (position)) {
    ParlorValue value = get_value (position, move);

    if (kit_compare_values (value, best) > 0) {
      best = value;
      moves = 0;
    }
    if (kit_compare_values (value, best) == 0)
      moves |= 1U << move;
  }
  return moves;
}

/* The answers to a drawing move that lose, other than by missing a block. */
static unsigned
count_traps (Position position, ParlorMove move)
{
  Position next = play (position, move);
  unsigned traps = 0;

  FOR_EACH_CELL (answer, get_legal (next))
    traps +=
        get_value (next, answer).proof == PARLOR_PROVED_LOSS && get_value (next, answer).plies > 2;
  return traps;
}

static void
check_perfect (Position position)
{
  CellSet best = get_best_moves (position);
  CellSet choices = get_choices (position, "perfect");
  CellSet trickiest = 0;
  unsigned most = 0;

  g_assert_cmphex (choices & ~best, ==, 0);
  if (get_wins (position) == 0 && get_blocks (position) != 0)
    g_assert_cmphex (choices & ~get_blocks (position), ==, 0);

  if ((best & get_moves_proved (position, PARLOR_PROVED_DRAW)) == 0)
    return;
  FOR_EACH_CELL (move, best)
    most = MAX (most, count_traps (position, move));
  FOR_EACH_CELL (move, best)
    trickiest |= (CellSet) (count_traps (position, move) == most) << move;
  g_assert_cmphex (choices, ==, trickiest);
}

static void
test_easy (void)
{
  for_each_undecided (check_easy);
}

static void
test_normal (void)
{
  for_each_undecided (check_normal);
}

static void
test_perfect (void)
{
  for_each_undecided (check_perfect);
  g_assert_cmphex (get_choices (position_after (""), "perfect"), ==, CORNERS);
}

/* Follows every choice of the level against every move of its opponent. Returns the rounds. */
static unsigned
walk (Position position, ParlorSide side, bool must_win)
{
  ParlorResult result = game->result (&position);
  CellSet moves = get_legal (position);
  unsigned rounds = 0;

  if (result != PARLOR_UNDECIDED) {
    g_assert_true (result == (ParlorResult) side || (result == PARLOR_DRAWN && !must_win));
    return 1;
  }

  if (game->to_move (&position) == side) {
    moves = get_choices (position, "perfect");
    FOR_EACH_CELL (move, get_legal (position))
      must_win |= kit_minimax (game, &position, move, 9).proof == PARLOR_PROVED_WIN;
  }
  FOR_EACH_CELL (move, moves)
    rounds += walk (play (position, move), side, must_win);
  return rounds;
}

static void
test_perfect_on_every_line (void)
{
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++) {
    unsigned rounds = walk (position_after (""), side, false);

    g_test_message ("side %d: %u rounds", side, rounds);
    g_assert_cmpuint (rounds, >, 100);
  }
}

static KitMatch
play_match (const char *level, const char *other)
{
  KitMatch match = kit_play_match (game, level, other, LADDER_ROUNDS, 0, 1);

  g_test_message ("%s against %s: +%u =%u -%u, %.1f%%", level, other != NULL ? other : "random",
                  match.wins, match.draws, match.losses, 100 * kit_match_share (match));
  return match;
}

static void
test_ladder (void)
{
  g_assert_cmpuint (play_match ("easy", NULL).losses, >, LADDER_ROUNDS / 10);
  g_assert_cmpfloat (kit_match_share (play_match ("normal", "easy")), >=, 0.55);
  g_assert_cmpfloat (kit_match_share (play_match ("perfect", "normal")), >=, 0.55);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/tic-tac-toe/levels/easy", test_easy);
  g_test_add_func ("/tic-tac-toe/levels/normal", test_normal);
  g_test_add_func ("/tic-tac-toe/levels/perfect", test_perfect);
  g_test_add_func ("/tic-tac-toe/levels/perfect-on-every-line", test_perfect_on_every_line);
  g_test_add_func ("/tic-tac-toe/levels/ladder", test_ladder);
  return g_test_run ();
}
