/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells what a poor move costs: the round, or where that is far off, a small board or a free move
 * that the better move would not have cost. */

#include "teacher.h"

#include "kit/lesson.h"
#include "marks.h"

/* clang-format off */
static const Reason sends_to_win = { "sends-to-win", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move sends the other side to the small board that wins the round, at {0}.") };
static const Reason frees_to_win = { "frees-to-win", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move lets the other side play anywhere, and win the round at {0}.") };
static const Reason allows_trap = { "allows-trap", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move lets the other side play {0}, after which every answer loses.") };
static const Reason missed_trap = { "missed-trap", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move misses a win: after {0}, every answer would lose.") };
static const Reason allows_finish = { "allows-finish", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("This move lets the other side force a win, which ends at {0}.",
                 "This move lets the other side take {n} more small boards by force, and win the "
                 "round at {0}.") };
static const Reason missed_finish = { "missed-finish", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_PLURAL ("This move misses a forced win, which would end at {0}.",
                 "This move misses a way to take {n} more small boards by force, and win the "
                 "round at {0}.") };
static const Reason gives_board = { "gives-board", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move sends the other side to a small board that they can win at {0}.") };
static const Reason frees_to_board = { "frees-to-board", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move lets the other side play anywhere, and win a small board at {0}.") };
static const Reason missed_board = { "missed-board", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move misses the chance to win a small board at {0}.") };
static const Reason gives_later_board = { "gives-later-board", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move lets the other side win a small board a few moves later, at {0}.") };
static const Reason missed_later_board = { "missed-later-board", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("This move misses a way to win a small board a few moves later, at {0}.") };
static const Reason free_move = { "free-move", "target", true,
  PARLOR_MESSAGE ("This move points to a finished small board, so the other side may play "
                  "anywhere.") };
/* clang-format on */

/* Three moves of each side: a small board that falls later has too many causes. */
#define BOARD_PLIES 6

typedef struct {
  const Board *board;
  ParlorLesson *lesson;
  Remarks *remarks;
} Teacher;

static Board
play_out (const Teacher *teacher, ParlorVariation line, size_t n_moves)
{
  Board board = *teacher->board;

  for (size_t i = 0; i < n_moves && i < line.length; i++)
    board_play (&board, move_from_cell (line.moves[i]));
  return board;
}

/* Marks the last of so many moves, with the small board's line if it completes one. */
static void
tell (const Teacher *teacher, const Reason *reason, ParlorVariation line, size_t n_shown)
{
  Board before = play_out (teacher, line, n_shown - 1);

  marks_add_threat (teacher->remarks, reason, &before, before.side,
                    move_from_cell (line.moves[n_shown - 1]));
  teacher->lesson->proof = variation_cut (line, n_shown);
}

static bool
gives_free_move (const Teacher *teacher, ParlorVariation line)
{
  return line.length > 1 && play_out (teacher, line, 1).next == ANY_BLOCK;
}

static int
count_boards (const Teacher *teacher, ParlorVariation line, size_t n_moves, int side)
{
  return __builtin_popcount (play_out (teacher, line, n_moves).won[side]);
}

static void
tell_of_finish (const Teacher *teacher, ParlorVariation line)
{
  bool is_missed = lesson_is_missed_win (teacher->lesson);
  int side = teacher->board->side ^ !is_missed;

  tell (teacher, is_missed ? &missed_finish : &allows_finish, line, line.length);
  if (teacher->remarks->length > 0)
    teacher->remarks->items[0].text.count =
        count_boards (teacher, line, line.length, side) - count_boards (teacher, line, 0, side);
}

/* A win that is missed at once needs no words of this game's. */
static void
tell_of_round (const Teacher *teacher, ParlorVariation line)
{
  if (line.length == 2)
    tell (teacher, gives_free_move (teacher, line) ? &frees_to_win : &sends_to_win, line, 2);
  else if (line.length == 3)
    tell (teacher, &missed_trap, line, 1);
  else if (line.length == 4)
    tell (teacher, &allows_trap, line, 2);
  else if (line.length > 4)
    tell_of_finish (teacher, line);
}

/* Tells of the last of so many moves if it wins a small board, and the other variation has not made
 * up for that by the end of its first few moves. */
static bool
tell_of_board (const Teacher *teacher, size_t n_moves)
{
  const ParlorLesson *lesson = teacher->lesson;
  bool is_missed = n_moves % 2 == 1;
  int side = teacher->board->side ^ !is_missed;
  ParlorVariation line = is_missed ? lesson->better : lesson->played;
  ParlorVariation other = is_missed ? lesson->played : lesson->better;
  int n_boards = count_boards (teacher, line, n_moves, side);

  if (n_boards == count_boards (teacher, line, n_moves - 1, side) ||
      n_boards <= count_boards (teacher, other, n_moves > 2 ? BOARD_PLIES : n_moves, side))
    return false;

  if (n_moves == 1)
    tell (teacher, &missed_board, line, n_moves);
  else if (n_moves == 2)
    tell (teacher, gives_free_move (teacher, line) ? &frees_to_board : &gives_board, line, n_moves);
  else
    tell (teacher, is_missed ? &missed_later_board : &gives_later_board, line, n_moves);
  return true;
}

static void
tell_of_boards (const Teacher *teacher)
{
  const ParlorLesson *lesson = teacher->lesson;

  if (tell_of_board (teacher, 2) || tell_of_board (teacher, 1))
    return;
  if (gives_free_move (teacher, lesson->played) && !gives_free_move (teacher, lesson->better)) {
    tell (teacher, &free_move, lesson->played, 2);
    return;
  }
  for (size_t n_moves = 3; n_moves <= BOARD_PLIES; n_moves++)
    if (tell_of_board (teacher, n_moves))
      return;
}

size_t
teacher_teach (const void *position, ParlorLesson *lesson, ParlorRemark *items, size_t capacity)
{
  Remarks remarks = marks_begin (items, capacity);
  Teacher teacher = { position, lesson, &remarks };

  if (lesson->decisive.length > 0 && lesson->decisive.length <= TEACHABLE_PLIES)
    tell_of_round (&teacher, lesson->decisive);
  else
    tell_of_boards (&teacher);
  return remarks.length;
}
