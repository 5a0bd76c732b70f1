/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "teaching.h"

#include "kit/lesson.h"
#include "reasons.h"
#include "verify.h"

#include <string.h>

static MoveList
copy_moves (const ParlorMove *moves, size_t length)
{
  MoveList list = { length };

  memcpy (list.moves, moves, length * sizeof *moves);
  return list;
}

static bool
has_reason (const GArray *remarks, const char *id)
{
  for (unsigned i = 0; i < remarks->len; i++)
    if (g_strcmp0 (g_array_index (remarks, ParlorRemark, i).id, id) == 0)
      return true;
  return false;
}

/* Keeps the shapes of the weightiest thing that the best move does and the played one does not. */
static void
keep_one_merit (GArray *best_reasons, const GArray *played_reasons)
{
  const ParlorRemark *remarks = (const ParlorRemark *) best_reasons->data;
  unsigned start = 0;

  while (start < best_reasons->len &&
         (remarks[start].is_warning || has_reason (played_reasons, remarks[start].id)))
    start++;

  unsigned end = MIN (start + 1, best_reasons->len);
  while (end < best_reasons->len && remarks[end].text.message.id == NULL)
    end++;
  g_array_set_size (best_reasons, end);
  g_array_remove_range (best_reasons, 0, start);
}

ParlorLesson
teaching_make_lesson (ParlorSide mover,
                      const MoveList *played,
                      ParlorResult played_result,
                      const MoveList *better,
                      ParlorResult better_result)
{
  bool is_lost = played_result == (mover == PARLOR_FIRST ? PARLOR_SECOND_WON : PARLOR_FIRST_WON);
  ParlorLesson lesson = { sizeof lesson, .played = { played->moves, played->length },
                          .better = { better->moves, better->length } };

  if (better_result == (ParlorResult) mover && (!is_lost || better->length < played->length))
    lesson.decisive = lesson.better;
  else if (is_lost)
    lesson.decisive = lesson.played;
  return lesson;
}

/* The played line gets half the time, and the best line the rest. */
static ParlorLesson
play_lesson (ReviewStep *step, const Players *players, const Position *position, MoveList *played)
{
  Players hurried = *players;

  if (players->deadline != 0)
    hurried.deadline = (g_get_monotonic_time () + players->deadline) / 2;

  ParlorResult result = variation_play (&hurried, position, &step->played, played);
  ParlorResult best_result = variation_play (players, position, &step->best[0], &step->best_line);
  return teaching_make_lesson (players->rules->plugin.to_move (position), played, result,
                               &step->best_line, best_result);
}

bool
teaching_fill_in (ReviewStep *step,
                  const Players *players,
                  const Position *position,
                  GError **error)
{
  const Rules *rules = players->rules;
  g_autofree ParlorRemark *items = g_new0 (ParlorRemark, MAX_REMARKS);
  Remarks remarks = { items, MAX_REMARKS };
  MoveList played;
  const ParlorLesson asked = play_lesson (step, players, position, &played);
  ParlorLesson lesson = asked;

  if (rules->plugin.teach != NULL)
    remarks.length = rules->plugin.teach (position, &lesson, items, MAX_REMARKS);
  if (remarks.length > 0 && (!verify_remarks (rules, items, remarks.length, error) ||
                             !verify_proof (&asked, lesson.proof, error)))
    return false;

  step->has_host_reasons = remarks.length == 0;
  if (remarks.length == 0) {
    lesson = asked;
    reasons_tell_of_proof (rules, position, step, &lesson, &remarks);
  }
  step->has_something_to_see = remarks.length > 0;
  if (remarks.length == 0) {
    reasons_tell_of_values (rules, position, step, &remarks);
    lesson.proof = variation_cut (asked.played, 1);
  }

  step->line = copy_moves (played.moves + 1, played.length - 1);
  step->proof = copy_moves (lesson.proof.moves, lesson.proof.length);
  keep_one_merit (step->best_reasons, step->reasons);
  g_array_set_size (step->reasons, 0);
  g_array_append_vals (step->reasons, items, remarks.length);
  return true;
}
