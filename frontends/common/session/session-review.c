/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fetches what a review shows: the round's positions, its verdicts, and the values of a position.
 */

#include "session-review-private.h"

#include "notation.h"
#include "session-commentary.h"
#include "session-verdicts.h"

/* Whoever studies makes one move after another. */
#define VALUES_TIME_MS 1000

G_DEFINE_FINAL_TYPE (SessionReview, session_review, G_TYPE_SIMPLE_ACTION_GROUP)

enum {
  CHANGED,
  JUDGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Values */

static void
forget_values (SessionReview *self)
{
  g_cancellable_cancel (self->values_call);
  g_clear_object (&self->values_call);
  g_clear_pointer (&self->values, g_ptr_array_unref);
  g_clear_pointer (&self->valued, parlor_position_unref);
}

static void
on_analyzed (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->values_call);
  self->values = parlor_game_analyze_finish (PARLOR_GAME (game), result, &error);
  if (self->values == NULL) {
    self->shows_values = FALSE;
    session_seat_report (self->seat, error);
  }
  session_review_refresh (self, self->mode == SESSION_MODE_STUDY ? SESSION_SAY_SCENE
                                                                 : SESSION_SAY_NOTHING);
}

static void
seek_values (SessionReview *self, ParlorPosition *position)
{
  gboolean is_wanted = self->shows_values &&
                       (self->mode == SESSION_MODE_ROUND || self->mode == SESSION_MODE_STUDY) &&
                       parlor_position_get_state (position) == PARLOR_STATE_PLAYING;

  if (is_wanted && self->valued != NULL && parlor_position_equal (position, self->valued))
    return;
  forget_values (self);
  if (!is_wanted)
    return;

  g_autoptr (ParlorSearch) search =
      g_object_new (PARLOR_TYPE_SEARCH, "time-limit", VALUES_TIME_MS, NULL);
  g_autofree char *moves = notation_join (parlor_position_get_moves (position), G_MAXUINT);

  self->valued = parlor_position_ref (position);
  self->values_call = g_cancellable_new ();
  parlor_game_analyze (self->round->game, moves, search, self->values_call, on_analyzed, self);
}

void
session_review_refresh (SessionReview *self, SessionSay say)
{
  ParlorPosition *position = session_review_find_position (self);

  if (say != SESSION_SAY_NOTHING)
    self->unsaid = say;
  /* The line calls again when it has the position. */
  if (position == NULL)
    return;

  seek_values (self, position);
  session_review_update_actions (self);
  session_scene_clear (&self->scene);
  session_review_compose (self, &self->scene);

  g_autofree char *spoken = session_review_word_aloud (self, self->unsaid);

  self->unsaid = SESSION_SAY_NOTHING;
  g_signal_emit (self, signals[CHANGED], 0, spoken);
}

static void
on_line_changed (gpointer user_data)
{
  SessionReview *self = user_data;

  session_review_refresh (self, SESSION_SAY_NOTHING);
  session_review_play_typed (self);
}

/* Verdicts */

static void
free_step_if_any (gpointer step)
{
  if (step != NULL)
    parlor_review_step_unref (step);
}

static void
set_step (SessionReview *self, guint index, ParlorReviewStep *step)
{
  free_step_if_any (self->steps->pdata[index]);
  self->steps->pdata[index] = parlor_review_step_ref (step);
}

/* The verdict on the move that is looked at may have come, or changed. */
static void
catch_up (SessionReview *self)
{
  if (self->mode == SESSION_MODE_ROUND && session_line_get_depth (self->line) == 0)
    session_review_look_at (self, self->move);
  session_review_refresh (self, SESSION_SAY_NOTHING);
}

static void
on_judged (SessionReview *self, guint index, ParlorReviewStep *step)
{
  if (index >= self->steps->len)
    return;
  set_step (self, index, step);
  g_signal_emit (self, signals[JUDGED], 0);
  if (index + 1 == self->move)
    catch_up (self);
}

static void
on_progress (SessionReview *self, double fraction)
{
  self->progress = CLAMP (fraction, 0, 1);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
open_first_lesson (SessionReview *self)
{
  guint lesson = session_commentary_list_lessons (self->round, self->steps).moves[0];

  session_review_look_at (self, lesson != 0 ? lesson : self->move);
  if (lesson != 0)
    session_line_play_to (self->line, self->proof_length);
  session_review_refresh (self, SESSION_SAY_SUMMARY);
}

static gboolean
has_moves_to_judge (SessionReview *self)
{
  return self->steps->len > session_round_count_unjudged (self->round);
}

static void
take_verdicts (SessionReview *self, const GPtrArray *steps)
{
  for (guint i = 0; steps != NULL && i < MIN (steps->len, self->steps->len); i++)
    set_step (self, self->steps->len - 1 - i, steps->pdata[steps->len - 1 - i]);
  self->progress = -1;
  g_signal_emit (self, signals[JUDGED], 0);

  if (steps != NULL && self->is_untouched)
    open_first_lesson (self);
  else
    catch_up (self);
}

static void
on_reviewed (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) steps = parlor_game_review_finish (PARLOR_GAME (game), result, &error);
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  take_verdicts (self, steps);
  if (steps != NULL)
    session_verdicts_keep (self->round, steps);
  else
    session_seat_report (self->seat, error);
}

static void
judge (SessionReview *self)
{
  const GPtrArray *kept = session_verdicts_find (self->round);

  if (kept != NULL) {
    take_verdicts (self, kept);
    return;
  }

  g_autoptr (ParlorSearch) search = parlor_search_new ();
  g_autofree char *moves = g_strjoinv (" ", self->round->moves);

  parlor_search_set_first (search, session_round_count_unjudged (self->round));
  g_signal_connect_object (search, "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (search, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  parlor_game_review (self->round->game, self->round->starter, moves, search, self->judging,
                      on_reviewed, self);
}

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  self->positions = parlor_game_describe_line_finish (PARLOR_GAME (game), result, &error);
  if (self->positions == NULL || !has_moves_to_judge (self))
    self->progress = -1;

  if (self->positions == NULL) {
    session_seat_report (self->seat, error);
    return;
  }
  session_review_refresh (self, SESSION_SAY_SCENE);
  g_signal_emit (self, signals[JUDGED], 0);
  session_review_play_typed (self);
  if (has_moves_to_judge (self))
    judge (self);
}

/* The object */

static void
session_review_finalize (GObject *object)
{
  SessionReview *self = SESSION_REVIEW (object);

  g_cancellable_cancel (self->judging);
  g_object_unref (self->judging);
  forget_values (self);
  session_review_forget_attempt (self);
  session_scene_clear (&self->scene);
  session_line_free (self->line);
  g_queue_clear_full (&self->typed, g_free);
  g_ptr_array_unref (self->steps);
  g_clear_pointer (&self->positions, g_ptr_array_unref);
  session_round_unref (self->round);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_review_parent_class)->finalize (object);
}

static void
session_review_class_init (SessionReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_review_finalize;
  signals[CHANGED] = g_signal_new ("changed", SESSION_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[JUDGED] = g_signal_new ("judged", SESSION_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
session_review_init (SessionReview *self)
{
  self->judging = g_cancellable_new ();
  self->steps = g_ptr_array_new_with_free_func (free_step_if_any);
  self->is_untouched = TRUE;
  session_review_add_actions (self);
}

SessionReview *
session_review_new (SessionSeat *seat, SessionRound *round)
{
  SessionReview *self = g_object_new (SESSION_TYPE_REVIEW, NULL);
  g_autofree char *moves = g_strjoinv (" ", round->moves);

  self->seat = g_object_ref (seat);
  self->round = session_round_ref (round);
  self->line = session_line_new (seat, round, on_line_changed, self);
  self->move = g_strv_length (round->moves);
  g_ptr_array_set_size (self->steps, (int) self->move);
  self->shows_values = !has_moves_to_judge (self);
  self->mode = self->shows_values ? SESSION_MODE_STUDY : SESSION_MODE_ROUND;
  session_line_set (self->line, self->move, NULL, NULL);
  session_review_update_actions (self);
  parlor_game_describe_line (round->game, round->starter, moves, self->judging, on_described, self);
  return self;
}

SessionRound *
session_review_get_round (SessionReview *self)
{
  return self->round;
}

const SessionScene *
session_review_get_scene (SessionReview *self)
{
  return self->scene.position != NULL ? &self->scene : NULL;
}

ParlorPosition *
session_review_get_end (SessionReview *self)
{
  return self->positions != NULL ? self->positions->pdata[self->steps->len] : NULL;
}

GPtrArray *
session_review_get_steps (SessionReview *self)
{
  return self->steps;
}

ParlorReviewStep *
session_review_get_step (SessionReview *self)
{
  return self->move > 0 ? self->steps->pdata[self->move - 1] : NULL;
}

double
session_review_get_progress (SessionReview *self)
{
  return self->progress;
}

gboolean
session_review_is_loading (SessionReview *self)
{
  return (self->positions == NULL && self->progress >= 0) || session_line_is_loading (self->line);
}

gboolean
session_review_is_busy (SessionReview *self)
{
  return session_review_is_loading (self) || self->progress >= 0 || self->attempt_call != NULL ||
         self->values_call != NULL;
}

SessionRound *
session_review_dup_shown_round (SessionReview *self)
{
  if (self->scene.mode != SESSION_MODE_STUDY)
    return session_round_ref (self->round);

  SessionRound *round = session_round_new (self->round->game, self->round->starter,
                                           parlor_position_get_moves (self->scene.position));

  round->state = parlor_position_get_state (self->scene.position);
  return round;
}
