/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts wins, blocks, threats and forks into words and shapes. */

#include "coach.h"

#include <glib.h>

#include "kit/remarks.h"
#include "state.h"

#define RICH_LINES 7

/* clang-format off */
static const Reason win = { "win", "target", false,
  PARLOR_MESSAGE ("It completes four in a line."),
  .clue = PARLOR_MESSAGE ("Look for a move that wins at once.") };
static const Reason missed_win = { "missed-win", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It passes up a win at {0}.") };
static const Reason allows_win = { "allows-win", "danger", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side win at {0}.") };
static const Reason allows_fork = { "allows-fork", "danger", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side make a fork at {0}.") };
static const Reason block = { "block", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It blocks the other side’s line at {0}."),
  .clue = PARLOR_MESSAGE ("The other side is about to win. Find the block.") };
static const Reason makes_fork = { "fork", "target", false,
  /* Translators: {0} and {1} are cells. A fork is two threats at once. */
  PARLOR_MESSAGE ("It makes a fork: it threatens {0} and {1}, and only one can be blocked."),
  .clue = PARLOR_MESSAGE ("Look for a move that makes two threats at once.") };
static const Reason makes_threat = { "threat", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It threatens to win at {0}, which forces the answer."),
  .clue = PARLOR_MESSAGE ("Look for a threat that must be blocked at once.") };
static const Reason stops_fork = { "stops-fork", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It prevents the other side’s fork at {0}."),
  .clue = PARLOR_MESSAGE ("The other side is about to make two threats at once.") };
static const Reason makes_pair = { "pair", "target", false,
  PARLOR_MESSAGE ("It puts a second piece on an open line, which keeps a threat in hand."),
  .clue = PARLOR_MESSAGE ("Look for an open line to build on.") };
static const Reason spoils_pair = { "spoils-pair", "target", false,
  PARLOR_MESSAGE ("It closes a line on which the other side has two pieces."),
  .clue = PARLOR_MESSAGE ("Look for a line that the other side is building on.") };
static const Reason rich_cell = { "rich-cell", "target", false,
  PARLOR_MESSAGE ("It takes a cell that lies on seven lines, where most lie on four."),
  .clue = PARLOR_MESSAGE ("Look for a cell that lies on many lines.") };
static const Reason threat_cells = { "threat", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("One cell would complete a line: {0}.",
                 "{n} cells would each complete a line, among them {0}."), "!" };
static const Reason fork_cells = { "fork", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("One cell would make a fork: {0}.",
                 "{n} cells would each make a fork, among them {0}."), "2" };
static const Reason open_pairs = { "pair", "line", false,
  PARLOR_PLURAL ("One open line holds two pieces.", "{n} open lines hold two pieces each.") };
/* clang-format on */

/* A position, and the remarks that are being made about it. */
typedef struct {
  Remarks *remarks;
  State state;
} Scene;

static void
name_cell (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%d%c%d", 1 + cell / 16, 'a' + cell % 4,
              1 + cell / 4 % 4);
}

static ParlorSide
side_of (const Scene *scene, Party party)
{
  bool is_first = cube_to_move (scene->state.cube) == PARLOR_FIRST;

  return is_first == (party == OWN) ? PARLOR_FIRST : PARLOR_SECOND;
}

/* Marks the cells, and draws those of the lines that run through them. */
static void
add_cells (const Scene *scene, const Reason *reason, Party party, Cells cells, Lines lines)
{
  remarks_add (scene->remarks, reason, side_of (scene, party), cells_to_line (cells));
  while (lines_any (lines)) {
    Cells line = lines_pop (&lines);

    if ((line & cells) != 0)
      remarks_extend (scene->remarks, "line", side_of (scene, party), cells_to_line (line));
  }
}

/* These two add nothing if there are no cells, and tell whether there were. */
static bool
add_threats (const Scene *scene, const Reason *reason, Party party, Cells cells)
{
  if (cells != 0)
    add_cells (scene, reason, party, cells, state_threats (&scene->state, party));
  return cells != 0;
}

static bool
add_pairs (const Scene *scene, const Reason *reason, Party party, Cells cells)
{
  if (cells != 0)
    add_cells (scene, reason, party, cells, state_pairs (&scene->state, party));
  return cells != 0;
}

static Cells
only_first (Cells cells)
{
  return cells & -cells;
}

/* The forks that the side to move can make without leaving the other side a win. */
static Cells
winning_forks (const State *state)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells forks = state_forking_cells (state, OWN);

  if (cells_are_several (blocks))
    return 0;
  return blocks != 0 ? forks & blocks : forks;
}

/* Returns whether anything speaks against the move. */
static bool
add_warnings (const Scene *before, const Scene *after)
{
  Cells own_wins = state_winning_cells (&before->state, OWN);
  Cells other_wins = state_winning_cells (&after->state, OWN);
  bool is_missed = add_threats (before, &missed_win, OWN, only_first (own_wins));

  return add_threats (after, &allows_win, OWN, only_first (other_wins)) ||
         add_pairs (after, &allows_fork, OWN, only_first (winning_forks (&after->state))) ||
         is_missed;
}

/* For a move that nothing speaks against. */
static void
add_merits (const Scene *before, const Scene *after, int move)
{
  Cells cell = cell_bit (move);
  Cells threats = state_winning_cells (&after->state, OTHER);

  add_threats (after, cells_are_several (threats) ? &makes_fork : &makes_threat, OTHER, threats);
  if (!add_pairs (before, &stops_fork, OTHER, cell & state_forking_cells (&before->state, OTHER)))
    add_pairs (before, &spoils_pair, OTHER, cell & state_forcing_cells (&before->state, OTHER));
  if (lines_any (state_pairs (&after->state, OTHER) & cube_lines_through[move]))
    add_pairs (after, &makes_pair, OTHER, cell);
  if (lines_count (cube_lines_through[move]) == RICH_LINES)
    remarks_add (before->remarks, &rich_cell, side_of (before, OWN), one_cell (move));
}

size_t
coach_explain (const void *position, ParlorMove move, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity, name_cell };
  Scene before = { &remarks, state_new (*(const Cube *) position) };
  Scene after = { &remarks, state_play (&before.state, move) };
  bool is_faulty;

  if (add_threats (&before, &win, OWN, cell_bit (move) & state_winning_cells (&before.state, OWN)))
    return remarks.length;

  is_faulty = add_warnings (&before, &after);
  add_threats (&before, &block, OTHER,
               cell_bit (move) & state_winning_cells (&before.state, OTHER));
  if (!is_faulty)
    add_merits (&before, &after, move);
  return remarks.length;
}

static void
sum_up_cells (const Scene *scene, const Reason *reason, Party party, Cells cells)
{
  ParlorCell list[N_CELLS];
  size_t count = 0;

  for (; cells != 0; cells &= cells - 1)
    list[count++] = cells_first (cells);
  remarks_sum_up (scene->remarks, reason, side_of (scene, party), list, count);
}

static void
sum_up_lines (const Scene *scene, const Reason *reason, Party party, Lines lines)
{
  ParlorSide side = side_of (scene, party);
  int count = lines_count (lines);
  ParlorRemark *remark;

  if (count == 0)
    return;
  remark = remarks_add (scene->remarks, reason, side, cells_to_line (lines_pop (&lines)));
  if (remark != NULL)
    remark->text.count = count;
  while (lines_any (lines))
    remarks_extend (scene->remarks, "line", side, cells_to_line (lines_pop (&lines)));
}

size_t
coach_overlay (const void *position, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = { items, capacity, name_cell };
  Scene scene = { &remarks, state_new (*(const Cube *) position) };

  if (cube_result (scene.state.cube) != PARLOR_UNDECIDED)
    return 0;

  for (Party party = OWN; party <= OTHER; party++)
    sum_up_cells (&scene, &threat_cells, party, state_winning_cells (&scene.state, party));
  for (Party party = OWN; party <= OTHER; party++)
    sum_up_cells (&scene, &fork_cells, party, state_forking_cells (&scene.state, party));
  for (Party party = OWN; party <= OTHER; party++)
    sum_up_lines (&scene, &open_pairs, party, state_pairs (&scene.state, party));
  return remarks.length;
}
