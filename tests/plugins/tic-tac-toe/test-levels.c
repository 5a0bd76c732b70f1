/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each level of tic-tac-toe plays as it is described, in every position of 3 by 3 and in a sample
 * of the larger sizes. */

#include "probe.h"

#define TRAP_PLIES 9

static void
check_easy (Position position)
{
  CellSet expected = get_wins (position) != 0 ? get_wins (position) : get_legal (position);

  g_assert_cmphex (get_choices (position, "easy"), ==, expected);
}

static void
check_normal (Position position)
{
  const CellSet wishes[][4] = {
    { CENTRE, CORNERS, EDGES },
    { CENTRE | CORNERS, EDGES },
    { CENTRE, INNER_CELLS, game->columns == 5 ? cells_named ("b1 d1 a2 e2 a4 e4 b5 d5") : 0,
      CORNERS | EDGES },
  };
  CellSet expected = get_wins (position) != 0 ? get_wins (position) : get_blocks (position);

  for (const CellSet *wish = wishes[game->columns - 3]; expected == 0; wish++)
    expected = get_legal (position) & *wish;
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

/* The answers to a drawing move that lose soon, where there is no block to miss. */
static unsigned
count_traps (Position position, ParlorMove move)
{
  Position next = play (position, move);
  unsigned traps = 0;

  if (is_over (next) || get_blocks (next) != 0)
    return 0;
  FOR_EACH_CELL (answer, get_moves_proved (next, PARLOR_PROVED_LOSS))
    traps += get_value (next, answer).plies <= 1 + TRAP_PLIES;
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
  if (game->columns == 3)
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
  probe_select (3);
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++) {
    unsigned rounds = walk (position_after (""), side, false);

    g_test_message ("side %d: %u rounds", side, rounds);
    g_assert_cmpuint (rounds, >, 100);
  }
}

static KitMatch
play_match (const char *level, const char *other, unsigned rounds)
{
  KitMatch match = kit_play_match (game, level, other, rounds, 0, 1);

  g_test_message ("%s against %s: +%u =%u -%u, %.1f%%", level, other != NULL ? other : "random",
                  match.wins, match.draws, match.losses, 100 * kit_match_share (match));
  return match;
}

static void
test_ladder (void)
{
  unsigned rounds = game->columns == 3 ? 10000 : 1000;
  KitMatch top;

  g_assert_cmpuint (play_match ("easy", NULL, rounds).losses, >, rounds / 20);
  g_assert_cmpfloat (kit_match_share (play_match ("normal", "easy", rounds)), >=, 0.55);
  top = play_match ("perfect", "normal", game->columns == 5 ? 100 : rounds);
  /* 4 by 4 is so easy to draw that there is little to win. */
  g_assert_cmpfloat (kit_match_share (top), >=, game->columns == 4 ? 0.51 : 0.55);
  g_assert_cmpuint (top.losses, ==, 0);
}

static bool
always_stop (const ParlorRequest *request)
{
  return true;
}

/* A search that is cut short proves nothing false, now or in the next one. */
static void
test_stopping (void)
{
  ParlorRequest stopped = kit_request (0);
  ParlorRequest whole = kit_request (0);
  ParlorValue values[MAX_CELLS];
  ParlorValue later_values[MAX_CELLS];
  Position position;
  unsigned n_unproved = 0;
  size_t n_values;
  void *engine;

  probe_select (5);
  position = position_after ("c3");
  engine = game->engine_new ();
  stopped.should_stop = always_stop;
  n_values = game->analyze (engine, &position, &stopped, values);
  game->analyze (engine, &position, &whole, later_values);
  game->engine_free (engine);

  for (size_t i = 0; i < n_values; i++) {
    ParlorValue truth = get_value (position, values[i].move);

    g_assert_cmpint (kit_compare_values (later_values[i], truth), ==, 0);
    if (values[i].proof == PARLOR_UNPROVED)
      n_unproved++;
    else
      g_assert_cmpint (kit_compare_values (values[i], truth), ==, 0);
  }
  g_assert_cmpuint (n_unproved, >, 0);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  probe_add_for_each_size ("easy", test_easy);
  probe_add_for_each_size ("normal", test_normal);
  probe_add_for_each_size ("perfect", test_perfect);
  probe_add_for_each_size ("ladder", test_ladder);
  g_test_add_func ("/tic-tac-toe/3x3/perfect-on-every-line", test_perfect_on_every_line);
  g_test_add_func ("/tic-tac-toe/5x5/stopping", test_stopping);
  return g_test_run ();
}
