/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "teacher.h"

#include "chain.h"
#include "kit/lesson.h"
#include "marks.h"

/* An open three leaves a choice of answers, so a longer chain with threes can't be followed. */
#define MOST_PLIES_WITH_THREES 20

/* clang-format off */
static const Reason unblocked_four = { "allows-win", "target", true,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("This move leaves a four unblocked, and the other side makes five at {0}.") };

/* Each of these has the words for a loss that was walked into, and for a win that was missed. */
static const Reason open_four[] = {
  { "allows-open-four", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move leaves an open three, which the other side turns into an open four at {0}.") },
  { "missed-open-four", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move misses a win: {0} would turn an open three into an open four.") },
};
static const Reason double_four[] = {
  { "allows-double-four", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move lets the other side make two fours at once, at {0}.") },
  { "missed-double-four", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move misses a win: {0} would make two fours at once.") },
};
static const Reason four_three[] = {
  { "allows-four-three", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move lets the other side make a four and an open three at once, at {0}.") },
  { "missed-four-three", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move misses a win: {0} would make a four and an open three at once.") },
};
static const Reason double_three[] = {
  { "allows-double-three", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move lets the other side make two open threes at once, at {0}.") },
  { "missed-double-three", "target", true,
    /* Translators: {0} is a cell, such as h8. */
    PARLOR_MESSAGE ("This move misses a win: {0} would make two open threes at once.") },
};
static const Reason forbidden_block[] = {
  { "allows-forbidden-block", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move lets the other side win by starting at {0}: the block at {1} is forbidden.") },
  { "missed-forbidden-block", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move misses a win that starts at {0}: the block at {1} would be forbidden.") },
};
static const Reason fours[] = {
  { "allows-fours", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_PLURAL ("This move allows a winning chain of {n} four, from {0} to {1}.",
                   "This move allows a winning chain of {n} fours, from {0} to {1}.") },
  { "missed-fours", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_PLURAL ("This move misses a winning chain of {n} four, from {0} to {1}.",
                   "This move misses a winning chain of {n} fours, from {0} to {1}.") },
};
static const Reason threes[] = {
  { "allows-threes", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move allows a winning chain of open threes and fours, from {0} to {1}.") },
  { "missed-threes", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move misses a winning chain of open threes and fours, from {0} to {1}.") },
};
static const Reason build_up[] = {
  { "allows-build-up", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move lets the other side play {0} and build up to a four at {1} that cannot be blocked.") },
  { "missed-build-up", "target", true,
    /* Translators: {0} and {1} are cells, such as h8. */
    PARLOR_MESSAGE ("This move misses a win: {0} would build up to a four at {1} that cannot be blocked.") },
};
/* clang-format on */

/* One of the winner's moves. */
typedef struct {
  size_t n_plies; /* of the variation, up to and with this move */
  Stone stone;
  Lines before;
  PointList fives; /* that it threatens */
  int n_threes;
} Blow;

/* The winner's moves before the five, without the blocks that threaten nothing. */
typedef struct {
  Blow first;
  Blow last;
  int n_blows;
  int n_fours;
  int n_quiet; /* that make neither a four nor an open three */
} Attack;

static Attack
follow_attack (Board board, ParlorVariation line, Colour winner)
{
  Attack attack = { 0 };

  for (size_t ply = 0; ply + 1 < line.length; ply++) {
    Stone stone = board_stone (&board, board_mover (&board), point_from_cell (line.moves[ply]));
    Blow blow = { ply + 1, stone, board.lines, chain_list_fives_after (stone, &board.lines),
                  stone_count_threes (stone, &board.lines) };
    bool is_quiet = blow.fives.length == 0 && blow.n_threes == 0;

    board_play (&board, stone.point);
    if (stone.colour != winner ||
        (is_quiet && stone_makes_five (stone_opposing (stone, stone.point), &blow.before)))
      continue;

    if (attack.n_blows++ == 0)
      attack.first = blow;
    attack.last = blow;
    attack.n_fours += blow.fives.length > 0;
    attack.n_quiet += is_quiet;
  }
  return attack;
}

static Lines
get_lines_after (const Blow *blow)
{
  Lines lines = blow->before;

  lines_toggle (&lines, blow->stone.colour, blow->stone.point);
  return lines;
}

static bool
has_forbidden_block (const Blow *blow)
{
  Lines after = get_lines_after (blow);

  return blow->fives.length == 1 &&
         stone_find_foul (stone_opposing (blow->stone, blow->fives.points[0]), &after) != FOUL_NONE;
}

/* The reason for a win that the first blow shows by itself, or NULL. */
static const Reason *
name_double_threat (const Attack *attack)
{
  const Blow *blow = &attack->first;
  int n_fours = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    n_fours += stone_count_fours (blow->stone, &blow->before, direction);

  if (blow->fives.length > 1)
    return n_fours > 1 ? double_four : open_four;
  if (n_fours > 0)
    return blow->n_threes > 0 && attack->n_blows == 2 ? four_three : NULL;
  return blow->n_threes > 1 && attack->n_blows == 2 ? double_three : NULL;
}

/* The reason for a win that shows only at the last blow, or NULL if that is too far off. */
static const Reason *
name_chain (const Attack *attack)
{
  bool is_all_fours = attack->n_fours == attack->n_blows;
  size_t most_plies = attack->n_quiet == 0 ? MOST_PLIES_WITH_THREES : TEACHABLE_PLIES;

  if (!is_all_fours && attack->last.n_plies > most_plies)
    return NULL;
  if (has_forbidden_block (&attack->last))
    return forbidden_block;
  if (attack->last.fives.length < 2)
    return NULL;
  if (is_all_fours)
    return fours;
  return attack->n_quiet == 0 ? threes : build_up;
}

static void
draw_fours (Remarks *remarks, const Blow *blow)
{
  Lines after = get_lines_after (blow);

  for (int i = 0; i < blow->fives.length; i++)
    marks_draw_fives (remarks, stone_at (blow->stone, blow->fives.points[i]), &after);
}

/* Returns how many plies it takes to see the reason, or 0 if there is none. */
static size_t
tell_of_attack (Remarks *remarks, const Attack *attack, bool is_missed)
{
  const Blow *first = &attack->first, *last = &attack->last;
  const Reason *reasons = name_double_threat (attack);
  ParlorRemark *remark;
  Point end;

  if (reasons != NULL) {
    marks_add_point (remarks, &reasons[is_missed], first->stone);
    draw_fours (remarks, first);
    if (first->fives.length < 2)
      marks_draw_threes (remarks, first->stone, &first->before);
    return first->n_plies;
  }

  reasons = name_chain (attack);
  if (reasons == NULL)
    return 0;

  end = reasons == forbidden_block ? last->fives.points[0] : last->stone.point;
  remark =
      remarks_add (remarks, &reasons[is_missed], colour_to_side (first->stone.colour),
                   (ParlorLine) { 2, { point_to_cell (first->stone.point), point_to_cell (end) } });
  if (remark != NULL)
    remark->text.count = attack->n_fours;
  draw_fours (remarks, last);
  return last->n_plies;
}

size_t
teacher_teach (const void *position, ParlorLesson *lesson, ParlorRemark *items, size_t capacity)
{
  const Board *board = position;
  ParlorVariation line = lesson->decisive;
  bool is_missed = lesson_is_missed_win (lesson);
  Colour winner = board_mover (board) ^ !is_missed;
  Attack attack = follow_attack (*board, line, winner);
  Remarks remarks = marks_begin (items, capacity);
  size_t n_shown = line.length;

  if (attack.n_blows > 0)
    n_shown = tell_of_attack (&remarks, &attack, is_missed);
  else if (line.length == 2)
    marks_add_five (&remarks, &unblocked_four,
                    board_stone (board, winner, point_from_cell (line.moves[1])), &board->lines);
  lesson->proof = variation_cut (line, n_shown);
  return remarks.length;
}
