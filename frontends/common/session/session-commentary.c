/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-commentary.h"

#include "wording.h"

#include <glib/gi18n-lib.h>

/* A person made it, and it has been judged. */
static gboolean
is_own_move (const SessionRound *round, GPtrArray *steps, guint move)
{
  ParlorReviewStep *step = move > 0 ? steps->pdata[move - 1] : NULL;

  return step != NULL &&
         (round->table == NULL ||
          parlor_table_is_person (round->table, parlor_review_step_get_player (step)));
}

gboolean
session_commentary_is_lesson (const SessionRound *round, GPtrArray *steps, guint move)
{
  return is_own_move (round, steps, move) && parlor_review_step_is_lesson (steps->pdata[move - 1]);
}

static guint
get_player (GPtrArray *steps, guint move)
{
  return parlor_review_step_get_player (steps->pdata[move - 1]);
}

SessionLessons
session_commentary_list_lessons (const SessionRound *round, GPtrArray *steps)
{
  guint first = round->state == PARLOR_STATE_PLAYER1_WON ? 2 : 1;
  guint players[] = { first, 3 - first }, count = 0;
  SessionLessons lessons = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    for (guint move = 1; move <= steps->len && count < SESSION_MAX_LESSONS; move++)
      if (session_commentary_is_lesson (round, steps, move) &&
          get_player (steps, move) == players[i])
        lessons.moves[count++] = move;
  return lessons;
}

guint
session_commentary_find_lesson (const SessionRound *round, GPtrArray *steps, guint move)
{
  SessionLessons lessons = session_commentary_list_lessons (round, steps);
  guint later = 0;

  for (const guint *each = lessons.moves; *each != 0; each++) {
    if (*each == move)
      return each[1] != 0 ? each[1] : lessons.moves[0];
    if (*each > move && later == 0)
      later = *each;
  }
  return later != 0 ? later : lessons.moves[0];
}

char *
session_commentary_word_accuracy (GPtrArray *steps, guint player)
{
  guint sum = 0, count = 0;

  for (guint i = 0; i < steps->len; i++) {
    if (steps->pdata[i] != NULL && parlor_review_step_get_player (steps->pdata[i]) == player) {
      sum += parlor_review_step_get_accuracy (steps->pdata[i]);
      count++;
    }
  }
  /* Translators: How well a side played in a round. */
  return count > 0 ? g_strdup_printf (_ ("%u%% accuracy"), (sum + count / 2) / count) : NULL;
}

static gboolean
has_mistake (const SessionRound *round, GPtrArray *steps)
{
  for (guint move = 1; move <= steps->len; move++)
    if (is_own_move (round, steps, move) &&
        parlor_review_step_get_verdict (steps->pdata[move - 1]) == PARLOR_VERDICT_MISTAKE)
      return TRUE;
  return FALSE;
}

char *
session_commentary_word_lessons (const SessionRound *round, GPtrArray *steps)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (guint move = 1; move <= steps->len; move++) {
    g_autofree char *number = g_strdup_printf ("%u", move);

    if (session_commentary_is_lesson (round, steps, move)) {
      wording_append (list, C_ ("list separator", ", "), number);
      count++;
    }
  }
  if (count == 0 && has_mistake (round, steps))
    return g_strdup (_ ("The mistakes in this round run too deep for a short lesson."));
  if (count == 0)
    return g_strdup (_ ("No lesson was found in this round."));
  /* Translators: %s lists the numbers of moves, such as "9, 15". */
  return g_strdup_printf (ngettext ("A lesson at move %s.", "Lessons at moves %s.", count),
                          list->str);
}

char *
session_commentary_word_summary (const SessionRound *round, GPtrArray *steps)
{
  g_autofree char *lessons = session_commentary_word_lessons (round, steps);
  GString *text = g_string_new (NULL);

  for (guint player = 1; player <= 2; player++) {
    g_autofree char *accuracy = session_commentary_word_accuracy (steps, player);
    g_autofree char *sentence = NULL;

    if (accuracy != NULL)
      sentence = g_strdup_printf (C_ ("listing", "%1$s: %2$s."),
                                  session_round_word_player (round, player), accuracy);
    wording_append (text, " ", sentence);
  }
  wording_append (text, " ", lessons);
  return g_string_free (text, FALSE);
}

char *
session_commentary_word_title (const SessionRound *round, GPtrArray *steps, guint move)
{
  guint number = 0, n_lessons = 0;

  if (move == 0)
    return g_strdup (_ ("Start of the round"));
  if (steps->pdata[move - 1] == NULL)
    return g_strdup_printf (_ ("Move %u"), move);
  if (!session_commentary_is_lesson (round, steps, move))
    /* Translators: The number of a move, and a verdict such as "Mistake". */
    return g_strdup_printf (C_ ("verdict", "Move %1$u: %2$s"), move,
                            wording_verdict (steps->pdata[move - 1]));

  for (guint other = 1; other <= steps->len; other++) {
    n_lessons += session_commentary_is_lesson (round, steps, other) &&
                 get_player (steps, other) == get_player (steps, move);
    if (other == move)
      number = n_lessons;
  }
  return g_strdup_printf (_ ("Lesson %1$u of %2$u: move %3$u"), number, n_lessons, move);
}

char *
session_commentary_word_move (const SessionRound *round, ParlorPosition *position)
{
  if (parlor_position_get_n_moves (position) == 0)
    return wording_last_move (round->game, position, session_round_get_cast (round));

  guint index = parlor_position_get_n_moves (position) - 1;
  const char *name = round->names[parlor_position_get_mover (position, index) - 1];
  g_autofree char *move =
      wording_move_name (round->game, parlor_position_get_moves (position)[index]);

  if (name == NULL)
    return wording_move (round->game, position, index, session_round_get_cast (round));
  /* Translators: A person's name, and a move, such as "b2" or "column 4". */
  return g_strdup_printf (_ ("%1$s played %2$s."), name, move);
}

char *
session_commentary_word_line (const SessionRound *round,
                              const char *title,
                              guint player,
                              const char *const *moves,
                              guint n_moves)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++, player = 3 - player) {
    g_autofree char *move = wording_move_name (round->game, moves[i]);
    g_autofree char *item = g_strdup_printf (C_ ("status", "%1$s: %2$s"),
                                             session_round_word_player (round, player), move);

    wording_append (text, C_ ("list separator", ", "), item);
  }
  /* Translators: A title, such as "What can follow", and moves, such as "You: a1, Computer: b2". */
  return g_strdup_printf (C_ ("line of moves", "%1$s. %2$s."), title, text->str);
}

char *
session_commentary_word_proof (const SessionRound *round, ParlorReviewStep *step)
{
  const char *const *proof = parlor_review_step_get_proof (step);
  const char *played = parlor_evaluation_get_move (parlor_review_step_get_played (step));

  if (*proof == NULL || (proof[1] == NULL && g_str_equal (*proof, played)))
    return NULL;
  return session_commentary_word_line (
      round, g_str_equal (*proof, played) ? _ ("What can follow") : _ ("How it could have gone"),
      parlor_review_step_get_player (step), proof, g_strv_length ((GStrv) proof));
}
