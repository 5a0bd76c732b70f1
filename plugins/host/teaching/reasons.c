/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "reasons.h"

#include "board.h"
#include "kit/lesson.h"
#include "notation.h"
#include "tactics.h"

/* clang-format off */
/* Each of these has the words for a loss that was walked into, and for a win that was missed. */
static const Reason win_at_once[] = {
  { "allows-win", "target", true,
    /* Translators: {0} is a cell, such as b2. */
    PARLOR_MESSAGE ("This move lets the other side win at {0}.") },
  { "missed-win", "target", true,
    /* Translators: {0} is a cell, such as b2. */
    PARLOR_MESSAGE ("This move misses a win at {0}.") },
};
static const Reason fork_at_once[] = {
  { "allows-fork", "target", true,
    /* Translators: {0} to {2} are cells, such as b2. A fork is two threats at once. */
    PARLOR_MESSAGE ("This move allows a fork: {0} threatens both {1} and {2}.") },
  { "missed-fork", "target", true,
    /* Translators: {0} to {2} are cells, such as b2. A fork is two threats at once. */
    PARLOR_MESSAGE ("This move misses a fork: {0} would threaten both {1} and {2}.") },
};
static const Reason chain[] = {
  { "allows-chain", "target", true,
    /* Translators: {0} and {3} are cells, such as b2. */
    PARLOR_PLURAL ("This move allows a chain of {n} threat, from {3} to a fork at {0}.",
                   "This move allows a chain of {n} threats, from {3} to a fork at {0}.") },
  { "missed-chain", "target", true,
    /* Translators: {0} and {3} are cells, such as b2. */
    PARLOR_PLURAL ("This move misses a chain of {n} threat, from {3} to a fork at {0}.",
                   "This move misses a chain of {n} threats, from {3} to a fork at {0}.") },
};
static const Reason later_fork[] = {
  { "allows-later-fork", "target", true,
    /* Translators: {0} and {3} are cells, such as b2. */
    PARLOR_MESSAGE ("This move lets the other side play {3} and build up to a fork at {0}.") },
  { "missed-later-fork", "target", true,
    /* Translators: {0} and {3} are cells, such as b2. */
    PARLOR_MESSAGE ("This move misses a win: {3} would build up to a fork at {0}.") },
};
static const Reason forced_win[] = {
  { "allows-forced-win", "target", true,
    PARLOR_PLURAL ("This move lets the other side win in {n} move.",
                   "This move lets the other side force a win in {n} moves.") },
  { "missed-forced-win", "target", true,
    PARLOR_PLURAL ("This move misses a win in {n} move.",
                   "This move misses a sure win in {n} moves.") },
};

static const Reason deep_win = { "deep-win", "target", true,
  PARLOR_PLURAL ("Another move would have won, but showing why takes too many moves.",
                 "Other moves would have won, but showing why takes too many moves.") };
static const Reason deep_draw = { "deep-draw", "target", true,
  PARLOR_PLURAL ("Another move would have held the draw, but showing why takes too many moves.",
                 "Other moves would have held the draw, but showing why takes too many moves.") };
static const Reason deep_loss = { "deep-loss", "target", true,
  PARLOR_PLURAL ("Another move was safer: this one loses, but showing why takes too many moves.",
                 "Other moves were safer: this one loses, but showing why takes too many moves.") };
static const Reason deep_defence = { "deep-defence", "target", true,
  PARLOR_PLURAL ("Another move would have held out longer, but showing why takes too many moves.",
                 "Other moves would have held out longer, but showing why takes too many moves.") };
static const Reason estimate = { "estimate", "target", true,
  PARLOR_PLURAL ("Another move looks stronger, though that is not certain.",
                 "Other moves look stronger, though that is not certain.") };
/* clang-format on */

/* A decisive variation, and what is being said of it. */
typedef struct {
  const Rules *rules;
  const Position *start;
  ParlorVariation line;
  bool is_missed;
  size_t proved_plies; /* within which it was proved to end */
  ParlorSide winner;
  Remarks *remarks;
} Telling;

static Position
get_position_after (const Telling *telling, size_t n_moves)
{
  Position position = *telling->start;

  for (size_t i = 0; i < n_moves; i++)
    telling->rules->plugin.play (&position, telling->line.moves[i]);
  return position;
}

static void
name_move (const Telling *telling, ParlorRemark *remark, size_t index, ParlorMove move)
{
  g_strlcpy (remark->text.arguments[index], notation_name_move (telling->rules, move).text,
             PARLOR_MAX_ARGUMENT_SIZE);
}

static ParlorRemark *
tell (const Telling *telling, const Reason *reasons, ParlorLine cells, const GArray *lines)
{
  ParlorRemark *remark =
      remarks_add (telling->remarks, &reasons[telling->is_missed], telling->winner, cells);

  for (unsigned i = 0; i < lines->len; i++)
    remarks_extend (telling->remarks, "line", telling->winner,
                    g_array_index (lines, ParlorLine, i));
  return remark;
}

/* Whether each of the winner's moves before that many leaves a threat. */
static bool
is_all_threats (const Telling *telling, size_t n_moves)
{
  for (size_t n_played = telling->is_missed ? 1 : 2; n_played < n_moves; n_played += 2) {
    Position position = get_position_after (telling, n_played);
    MoveList threats;

    tactics_list_threats (telling->rules, &position, &threats, NULL);
    if (threats.length == 0)
      return false;
  }
  return true;
}

/* These two return the length of the proof, or 0 if they have nothing to say. */

static size_t
tell_of_fork (const Telling *telling)
{
  const ParlorMove *moves = telling->line.moves;
  size_t length = telling->line.length - 2;
  size_t n_moves = (length + 1) / 2;
  Position forked = get_position_after (telling, length);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (ParlorLine));
  bool is_chain = is_all_threats (telling, length);
  const Reason *reasons = is_chain ? chain : later_fork;
  MoveList threats;

  tactics_list_threats (telling->rules, &forked, &threats, lines);
  if (threats.length < 2 || (!is_chain && telling->line.length > TEACHABLE_PLIES))
    return 0;

  ParlorRemark *remark = tell (telling, n_moves == 1 ? fork_at_once : reasons,
                               (ParlorLine) { 2, { threats.moves[0], threats.moves[1] } }, lines);
  remark->text.count = n_moves;
  name_move (telling, remark, 0, moves[length - 1]);
  name_move (telling, remark, 1, threats.moves[0]);
  name_move (telling, remark, 2, threats.moves[1]);
  name_move (telling, remark, 3, moves[telling->is_missed ? 0 : 1]);
  return length;
}

static size_t
tell_of_win (const Telling *telling, bool is_by_winners_move)
{
  const Rules *rules = telling->rules;
  size_t length = telling->line.length;
  ParlorMove last = telling->line.moves[length - 1];
  Position before = get_position_after (telling, length - 1);
  Position end = get_position_after (telling, length);
  bool names_cell = length <= 2 && is_by_winners_move && !rules->plugin.has_gravity;

  /* A line that is shorter than its proof may rest on a weak defence. */
  if (length > TEACHABLE_PLIES || (length > 2 && length != telling->proved_plies))
    return 0;

  g_autoptr (GArray) lines = board_list_winning_lines (rules, &end);
  ParlorRemark *remark = tell (telling, names_cell ? win_at_once : forced_win,
                               one_cell (board_landing_cell (rules, &before, last)), lines);
  remark->text.count = (length + 1) / 2;
  name_move (telling, remark, 0, last);
  return length;
}

void
reasons_tell_of_proof (const Rules *rules,
                       const Position *position,
                       const ReviewStep *step,
                       ParlorLesson *lesson,
                       Remarks *remarks)
{
  bool is_missed = lesson_is_missed_win (lesson);
  Telling telling = { rules,
                      position,
                      lesson->decisive,
                      is_missed,
                      is_missed ? step->best[0].plies : step->played.plies,
                      .remarks = remarks };
  size_t length = lesson->decisive.length;
  /* In some games a side can lose by its own move. */
  bool is_by_winners_move = length % 2 == is_missed;
  /* Elsewhere an empty cell need not be one that can be played. */
  bool has_forks = !rules->plugin.has_gravity && rules->n_blocks == 0;
  size_t n_shown = 0;

  if (length == 0)
    return;

  Position end = get_position_after (&telling, length);
  telling.winner = (ParlorSide) rules->plugin.result (&end);
  if (has_forks && is_by_winners_move && length > 2)
    n_shown = tell_of_fork (&telling);
  if (n_shown == 0)
    n_shown = tell_of_win (&telling, is_by_winners_move);
  lesson->proof = variation_cut (lesson->decisive, n_shown);
}

static const Reason *
find_deep_reason (const ParlorValue *best, const ParlorValue *played)
{
  if (best->proof == PARLOR_PROVED_WIN)
    return &deep_win;
  if (best->proof == PARLOR_PROVED_LOSS)
    return &deep_defence;
  if (played->proof == PARLOR_PROVED_LOSS)
    return best->proof == PARLOR_PROVED_DRAW ? &deep_draw : &deep_loss;
  return &estimate;
}

void
reasons_tell_of_values (const Rules *rules,
                        const Position *position,
                        const ReviewStep *step,
                        Remarks *remarks)
{
  const Reason *reason = find_deep_reason (&step->best[0], &step->played);
  ParlorLine cells = { MIN (step->n_best, PARLOR_MAX_SIDE_LENGTH) };

  for (size_t i = 0; i < cells.length; i++)
    cells.cells[i] = board_landing_cell (rules, position, step->best[i].move);
  remarks_add (remarks, reason, rules->plugin.to_move (position), cells)->text.count = cells.length;
}
