/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search.h"

#include "review.h"

/* In milliseconds. A level has its budget of work instead. */
static const uint32_t default_time_limits[] = {
  [QUESTION_CHOOSE] = 0,
  [QUESTION_ANALYZE] = 2000,
  [QUESTION_REVIEW] = REVIEW_DEFAULT_TIME,
  [QUESTION_JUDGE] = 0,
  [QUESTION_HARVEST] = REVIEW_DEFAULT_TIME,
};

Question
search_make_question (QuestionKind kind, Urgency urgency)
{
  return (Question){
    .kind = kind,
    .niceness = urgency,
    .options = {
      .seed = (uint64_t) g_random_int () << 32 | g_random_int (),
      .time_limit = default_time_limits[kind],
      .threads = g_get_num_processors (),
      .use_book = true,
    },
  };
}

Question
search_make_choice (const Rules *rules, const ParlorOpponent *level, Urgency urgency)
{
  Question question = search_make_question (QUESTION_CHOOSE, urgency);

  question.level = level - rules->plugin.opponents;
  return question;
}

Question
search_make_rivals_choice (unsigned strength, Urgency urgency)
{
  Question question = search_make_question (QUESTION_CHOOSE, urgency);

  question.rating = strength;
  return question;
}

Question
search_make_judgement (const PuzzleTask *task, Urgency urgency)
{
  Question question = search_make_question (QUESTION_JUDGE, urgency);

  question.task = *task;
  return question;
}
