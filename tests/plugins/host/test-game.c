/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each way in which a plugin can lie ends in an error that names the law. */

#include "direct.h"
#include "fault.h"

#include <string.h>

#define N_CELLS 4

static const char *lie = "";

static bool
tells (const char *name)
{
  return g_str_equal (lie, name);
}

/* A position is the number of moves. The cells fill in order, and the last move wins. */

static ParlorSide
to_move (const void *position)
{
  return *(const uint8_t *) position % 2 == 0 || tells ("moves twice") ? PARLOR_FIRST
                                                                       : PARLOR_SECOND;
}

static ParlorResult
result (const void *position)
{
  if (*(const uint8_t *) position < N_CELLS || tells ("never ends"))
    return PARLOR_UNDECIDED;
  return tells ("odd result") ? 9 : PARLOR_SECOND_WON;
}

static ParlorSide
owner (const void *position, ParlorCell cell)
{
  if (cell >= *(const uint8_t *) position)
    return PARLOR_NOBODY;
  return tells ("odd owner") ? 3 : PARLOR_FIRST + cell % 2;
}

static size_t
legal_moves (const void *position, ParlorMove *moves)
{
  moves[0] = tells ("move off the board") ? 999 : *(const uint8_t *) position;
  if (tells ("no moves"))
    return 0;
  return tells ("too many moves") ? 9999 : 1;
}

static void
play (void *position, ParlorMove move)
{
  ++*(uint8_t *) position;
}

static size_t
winning_lines (const void *position, ParlorLine *lines, size_t capacity)
{
  lines[0] =
      (ParlorLine) { tells ("long line") ? 500 : 2, { 1, tells ("line off the board") ? 4 : 3 } };
  return 1;
}

static ParlorResult
block_result (const void *position, uint16_t block)
{
  return tells ("odd block") ? 4 : PARLOR_UNDECIDED;
}

static size_t
score (const void *position, ParlorSide side, ParlorPoints *parts, size_t capacity)
{
  return tells ("too many parts") ? capacity + 1 : 1;
}

static size_t
analyze (void *engine, const void *position, const ParlorRequest *request, ParlorValue *values)
{
  values[0] = (ParlorValue) { tells ("value of an illegal move") ? 999 : 0, PARLOR_PROVED_LOSS,
                              tells ("negative plies") ? -3 : N_CELLS };
  if (tells ("no values"))
    return 0;
  return tells ("too many values") ? 9999 : 1;
}

static size_t
overlay (const void *position, ParlorRemark *remarks, size_t capacity)
{
  remarks[0] = (ParlorRemark) { .side = tells ("remark of no side") ? 7 : PARLOR_FIRST,
                                .cells = { 1, { tells ("remark off the board") ? N_CELLS : 0 } } };
  return tells ("too many remarks") ? capacity + 1 : 1;
}

static size_t
explain (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity)
{
  return tells ("too many reasons") ? capacity + 1 : 0;
}

static const ParlorPlugin plugin = {
  .size = sizeof (ParlorPlugin),
  .abi = PARLOR_PLUGIN_ABI,
  .id = "liar",
  .name = PARLOR_MESSAGE ("Liar"),
  .columns = N_CELLS,
  .rows = 1,
  .block_columns = 2,
  .block_rows = 1,
  .position_size = 1,
  .to_move = to_move,
  .result = result,
  .owner = owner,
  .legal_moves = legal_moves,
  .play = play,
  .winning_lines = winning_lines,
  .block_result = block_result,
  .score = score,
  .analyze = analyze,
  .explain = explain,
  .overlay = overlay,
};

static bool
ask_everything (GError **error)
{
  static const ParlorMove moves[N_CELLS] = { 0, 1, 2, 3 };
  g_autoptr (Rules) rules = rules_new (&plugin, NULL);
  g_autoptr (Engine) engine = engine_new (rules);
  g_autoptr (Snapshot) end = direct_describe (rules, moves, N_CELLS, error);
  g_autoptr (Snapshot) start = end != NULL ? direct_describe (rules, NULL, 0, error) : NULL;
  g_autoptr (GArray) marks = start != NULL ? direct_overlay (start, error) : NULL;
  g_autoptr (GArray) reasons = marks != NULL ? direct_explain (start, 0, error) : NULL;
  Request request;
  ValueList values;

  request_init (&request, 0);
  return reasons != NULL && direct_analyze (engine, start, &request, &values, error);
}

static void
test_lies (void)
{
  static const char *const cases[][2] = {
    { "moves twice", "in turn" },          { "never ends", "no more moves than cells" },
    { "odd result", "result()" },          { "odd owner", "owner()" },
    { "odd block", "block_result()" },     { "move off the board", "legal moves" },
    { "no moves", "legal moves" },         { "too many moves", "legal moves" },
    { "long line", "winning lines" },      { "line off the board", "winning lines" },
    { "too many parts", "score()" },       { "no values", "analyze()" },
    { "too many values", "analyze()" },    { "value of an illegal move", "analyze()" },
    { "negative plies", "analyze()" },     { "remark of no side", "remarks" },
    { "remark off the board", "remarks" }, { "too many remarks", "remarks" },
    { "too many reasons", "remarks" },
  };

  lie = "";
  g_assert_true (ask_everything (NULL));
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    lie = cases[i][0];
    g_test_message ("%s", lie);
    g_assert_false (ask_everything (&error));
    g_assert_error (error, FAULT, FAULT_LAW);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/lies", test_lies);
  return g_test_run ();
}
