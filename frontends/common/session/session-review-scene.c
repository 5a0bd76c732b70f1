/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a review shows and says in each of its modes. */

#include "session-review-private.h"

#include "session-commentary.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

ParlorPosition *
session_review_find_position (SessionReview *self)
{
  guint depth = session_line_get_depth (self->line);
  gboolean is_before = self->mode != SESSION_MODE_ROUND && self->mode != SESSION_MODE_STUDY;

  if (self->positions == NULL)
    return NULL;
  return depth > 0 ? session_line_get_position (self->line, depth)
                   : self->positions->pdata[self->move - is_before];
}

static void
add_text (SessionScene *scene, char *more)
{
  GString *text = g_string_new (scene->text);

  wording_append (text, " ", more);
  g_free (more);
  g_free (scene->text);
  scene->text = g_string_free (text, FALSE);
}

/* The marks of a poor move's reason are true only at the end of its proof. */
static void
add_reason (SessionReview *self, SessionScene *scene, ParlorReviewStep *step)
{
  guint depth = session_line_get_depth (self->line);

  add_text (scene, wording_reason (step));
  if (wording_had_better (step) ? depth == self->proof_length
                                : depth == (self->mode != SESSION_MODE_ROUND))
    scene->advice.reasons =
        wording_pick_reason (parlor_review_step_get_reasons (step), wording_had_better (step));
}

static void
compose_round (SessionReview *self, SessionScene *scene)
{
  ParlorReviewStep *step = session_review_get_step (self);

  scene->title = session_commentary_word_title (self->round, self->steps, self->move);
  if (self->move > 0)
    add_text (scene,
              session_commentary_word_move (self->round, self->positions->pdata[self->move]));
  if (step != NULL)
    add_reason (self, scene, step);

  if (self->move == self->steps->len && self->round->state != PARLOR_STATE_PLAYING &&
      !wording_had_better (step)) {
    g_free (scene->title);
    scene->title = session_round_word_result (self->round);
  }
}

static void
compose_best (SessionReview *self, SessionScene *scene)
{
  ParlorReviewStep *step = session_review_get_step (self);
  GPtrArray *best = parlor_review_step_get_best (step);

  scene->title = g_strdup_printf (_ ("Instead of move %u"), self->move);
  add_text (scene, wording_better (self->round->game, step));
  if (session_line_get_depth (self->line) > 0)
    return;

  scene->advice.reasons = wording_pick_reason (parlor_review_step_get_best_reasons (step), FALSE);
  scene->advice.cells = g_new0 (char *, best->len + 1);
  for (guint i = 0; i < MIN (best->len, WORDING_MAX_BEST_MOVES); i++)
    scene->advice.cells[i] = g_strdup (parlor_position_get_cell_for_move (
        scene->position, parlor_evaluation_get_move (best->pdata[i])));
}

static void
compose_quiz (SessionReview *self, SessionScene *scene)
{
  scene->title = g_strdup (_ ("Find a better move"));
  add_text (scene, session_commentary_word_move (self->round, self->positions->pdata[self->move]));
  add_text (scene, g_strdup (_ ("Play another move in its place.")));
  add_text (scene, wording_limits (self->round->game, scene->position));
}

static void
compose_attempt (SessionReview *self, SessionScene *scene)
{
  ParlorReviewStep *step = self->attempt_step;
  gboolean is_right = self->mode == SESSION_MODE_SOLVED;
  g_autofree char *name = wording_move_name (self->round->game, self->attempt);

  scene->title = g_strdup (is_right ? _ ("Well found!") : _ ("Not this one"));
  if (g_str_equal (self->attempt, self->round->moves[self->move - 1]))
    add_text (scene, g_strdup (_ ("That is the move that was played.")));
  else
    /* Translators: %s is a move, such as "column 4" or "b2". */
    add_text (scene, g_strdup_printf (
                         is_right ? _ ("Yes, %s is a better move.") : _ ("You tried %s."), name));

  /* The search of one move may see it a little otherwise than that of the round did. */
  if (is_right ? step != NULL && !wording_had_better (step) : self->proof_length > 0)
    add_reason (self, scene, step);
  else if (!is_right && self->attempt_call == NULL)
    add_text (scene, g_strdup (_ ("There is a stronger move.")));
}

static char *
word_turn (const SessionRound *round, guint player)
{
  if (player == 1 && round->names[0] == NULL && wording_says_you (round->table))
    return g_strdup (_ ("It is your turn."));
  /* Translators: %s is a name, or a player such as "Computer" or "Player 2". */
  return g_strdup_printf (_ ("%s moves next."), session_round_word_player (round, player));
}

static void
compose_study (SessionReview *self, SessionScene *scene)
{
  ParlorState state = parlor_position_get_state (scene->position);
  SessionRound outcome = *self->round;

  outcome.state = state;
  outcome.resigned = FALSE;
  scene->title = g_strdup (C_ ("page", "Study"));
  if (state != PARLOR_STATE_PLAYING) {
    g_autofree char *result = session_round_word_result (&outcome);

    add_text (scene, g_strdup_printf (C_ ("sentence", "%s."), result));
    return;
  }

  add_text (scene, word_turn (self->round, parlor_position_get_to_move (scene->position)));
  add_text (scene, wording_limits (self->round->game, scene->position));
}

static const char *
word_line_title (SessionReview *self, ParlorPosition *line)
{
  guint stem = session_line_get_stem (self->line);

  if (self->mode == SESSION_MODE_STUDY)
    return _ ("Your moves for both sides");
  if (self->mode == SESSION_MODE_BEST ||
      (self->mode == SESSION_MODE_ROUND &&
       !g_str_equal (parlor_position_get_moves (line)[stem], self->round->moves[stem])))
    return _ ("How it could have gone");
  return _ ("What can follow");
}

static void
compose_line (SessionReview *self, SessionScene *scene)
{
  guint depth = session_line_get_depth (self->line);
  guint length = self->mode == SESSION_MODE_STUDY ? session_line_get_length (self->line)
                                                  : MAX (self->proof_length, depth);
  ParlorPosition *line = session_line_get_position (self->line, length);

  scene->advice.n_numbered = depth;
  scene->stem = session_line_get_stem (self->line);
  if (line != NULL && (self->proof_length > 0 || (depth > 0 && self->mode == SESSION_MODE_ROUND) ||
                       self->mode == SESSION_MODE_STUDY)) {
    scene->line = parlor_position_ref (line);
    scene->line_title = word_line_title (self, line);
  }
}

static void
compose_offers (SessionReview *self, SessionScene *scene)
{
  /* For each mode, the first that can be done. */
  static const SessionOffer find = { "find", N_ ("Find a Better Move") },
                            again = { "find", N_ ("Try Another Move") },
                            best = { "best", N_ ("Show the Best Move") },
                            lesson = { "lesson", N_ ("Next Lesson") },
                            study = { "study", N_ ("Study From Here") },
                            leave = { "leave", N_ ("Back to the Round") },
                            practise = { "try-again", N_ ("Try Again From Here") },
                            play_on = { "try-again", N_ ("Play On From Here") };
  const SessionOffer *const offers[][6] = {
    [SESSION_MODE_ROUND] = { &find, &best, &lesson, &study, &practise },
    [SESSION_MODE_BEST] = { &lesson, &leave, &practise },
    [SESSION_MODE_QUIZ] = { &best, &leave },
    [SESSION_MODE_MISSED] = { &again, &best, &leave },
    [SESSION_MODE_SOLVED] = { &lesson, &play_on, &leave },
    [SESSION_MODE_STUDY] = { &leave, &play_on },
  };
  guint n_offers = 0;

  for (const SessionOffer *const *offer = offers[self->mode];
       *offer != NULL && n_offers < SESSION_MAX_OFFERS; offer++) {
    gboolean is_same_lesson =
        *offer == &lesson &&
        session_commentary_find_lesson (self->round, self->steps, self->move) == self->move;

    if (!is_same_lesson &&
        g_action_group_get_action_enabled (G_ACTION_GROUP (self), (*offer)->action))
      scene->offers[n_offers++] = (SessionOffer) { (*offer)->action, _ ((*offer)->title) };
  }
}

void
session_review_compose (SessionReview *self, SessionScene *scene)
{
  static void (*const composers[]) (SessionReview *, SessionScene *) = {
    [SESSION_MODE_ROUND] = compose_round,    [SESSION_MODE_BEST] = compose_best,
    [SESSION_MODE_QUIZ] = compose_quiz,      [SESSION_MODE_MISSED] = compose_attempt,
    [SESSION_MODE_SOLVED] = compose_attempt, [SESSION_MODE_STUDY] = compose_study,
  };

  *scene = (SessionScene) { self->mode, self->move,
                            parlor_position_ref (session_review_find_position (self)),
                            .text = g_strdup ("") };
  composers[self->mode](self, scene);
  compose_line (self, scene);
  compose_offers (self, scene);
  if (self->values != NULL)
    scene->advice.values = g_ptr_array_ref (self->values);
  if (self->mode == SESSION_MODE_STUDY && self->valued != NULL)
    add_text (scene, wording_analysis (self->round->game, self->values));
}

void
session_scene_clear (SessionScene *scene)
{
  g_clear_pointer (&scene->position, parlor_position_unref);
  g_clear_pointer (&scene->line, parlor_position_unref);
  g_clear_pointer (&scene->title, g_free);
  g_clear_pointer (&scene->text, g_free);
  session_advice_set (&scene->advice, NULL);
}

/* Speech */

/* It is told whole and at once, since speech for each piece would cut the lesson short. */
static char *
word_proof (SessionReview *self)
{
  ParlorReviewStep *step =
      self->mode == SESSION_MODE_MISSED ? self->attempt_step : session_review_get_step (self);

  if (self->proof_length == 0)
    return NULL;
  if (self->mode != SESSION_MODE_BEST)
    return session_commentary_word_proof (self->round, step);
  return session_commentary_word_line (self->round, _ ("How it could have gone"),
                                       parlor_review_step_get_player (step),
                                       parlor_review_step_get_best_line (step), self->proof_length);
}

char *
session_review_word_aloud (SessionReview *self, SessionSay say)
{
  const SessionScene *scene = &self->scene;
  gboolean has_own_move = scene->advice.n_numbered > 0;
  g_autofree char *move =
      has_own_move ? session_commentary_word_move (self->round, scene->position) : NULL;
  g_autofree char *summary = say == SESSION_SAY_SUMMARY
                                 ? session_commentary_word_summary (self->round, self->steps)
                                 : NULL;
  g_autofree char *proof = word_proof (self);
  GString *text;

  if (say == SESSION_SAY_NOTHING)
    return NULL;
  if (say == SESSION_SAY_STEP && has_own_move)
    return g_strdup_printf (C_ ("numbered move", "%1$u: %2$s"), scene->advice.n_numbered, move);

  text = g_string_new (summary);
  wording_append (text, "\n",
                  scene->mode == SESSION_MODE_STUDY && has_own_move ? move : scene->title);
  wording_append (text, "\n", scene->text);
  wording_append (text, "\n", proof);
  return g_string_free (text, FALSE);
}
