/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the person can do in a review. */

#include "session-review-private.h"

#include "session-commentary.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

/* Of the best line, so many moves are listed. */
#define BEST_LINE_MOVES 5

#define ATTEMPT_TIME_MS 1000

/* Going about */

void
session_review_forget_attempt (SessionReview *self)
{
  g_cancellable_cancel (self->attempt_call);
  g_clear_object (&self->attempt_call);
  g_clear_pointer (&self->attempt, g_free);
  g_clear_pointer (&self->attempt_step, parlor_review_step_unref);
}

static void
enter (SessionReview *self, SessionMode mode, guint stem)
{
  session_review_forget_attempt (self);
  self->mode = mode;
  self->proof_length = 0;
  session_line_set (self->line, stem, NULL, NULL);
}

/* The line is the one that the step's proof begins. */
static void
lay_out_proof (SessionReview *self, ParlorReviewStep *step)
{
  const char *const *proof = parlor_review_step_get_proof (step);
  const char *played = parlor_evaluation_get_move (parlor_review_step_get_played (step));

  if (!g_str_equal (*proof, played))
    session_line_set (self->line, self->move - 1, NULL, parlor_review_step_get_best_line (step));
  else
    session_line_set (self->line, self->move - 1, played, parlor_review_step_get_line (step));
  /* The move alone is nothing to play out. */
  if (proof[1] != NULL || !g_str_equal (*proof, played))
    self->proof_length = MIN (g_strv_length ((GStrv) proof), session_line_get_length (self->line));
}

void
session_review_look_at (SessionReview *self, guint move)
{
  self->move = move;
  enter (self, SESSION_MODE_ROUND, move);
  if (wording_had_better (session_review_get_step (self)))
    lay_out_proof (self, session_review_get_step (self));
}

static void
step_to (SessionReview *self, int move)
{
  if (self->mode == SESSION_MODE_STUDY)
    self->shows_values = FALSE;
  self->is_untouched = FALSE;
  g_queue_clear_full (&self->typed, g_free);
  session_review_look_at (self, CLAMP (move, 0, (int) self->steps->len));
}

void
session_review_go_to (SessionReview *self, int move)
{
  if (self->positions == NULL || self->steps->len == 0)
    return;
  step_to (self, move);
  if (session_commentary_is_lesson (self->round, self->steps, self->move))
    session_line_play_to (self->line, self->proof_length);
  session_review_refresh (self, SESSION_SAY_SCENE);
}

void
session_review_go_along (SessionReview *self, int depth)
{
  self->is_untouched = FALSE;
  session_line_show (self->line, depth);
  session_review_refresh (self,
                          self->mode == SESSION_MODE_STUDY ? SESSION_SAY_SCENE : SESSION_SAY_STEP);
}

/* Finding a better move */

static void
on_attempt_judged (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) steps = parlor_game_review_finish (PARLOR_GAME (game), result, &error);
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->attempt_call);
  if (steps == NULL)
    session_seat_report (self->seat, error);
  else if (steps->len > 0)
    self->attempt_step = parlor_review_step_ref (steps->pdata[0]);

  /* A proof that begins with the best move would give the answer away. */
  if (self->mode == SESSION_MODE_MISSED && wording_had_better (self->attempt_step) &&
      g_str_equal (*parlor_review_step_get_proof (self->attempt_step), self->attempt)) {
    lay_out_proof (self, self->attempt_step);
    session_line_show (self->line, 1);
    session_line_play_to (self->line, self->proof_length);
  }
  session_review_refresh (self, SESSION_SAY_SCENE);
}

/* Right or wrong is known at once. Why takes a search. */
static void
attempt (SessionReview *self, const char *move)
{
  gboolean is_right =
      g_strv_contains (parlor_review_step_get_accepted (session_review_get_step (self)), move);
  g_autoptr (ParlorSearch) search =
      g_object_new (PARLOR_TYPE_SEARCH, "time-limit", ATTEMPT_TIME_MS, NULL);
  g_autofree char *before =
      notation_join ((const char *const *) self->round->moves, self->move - 1);
  g_autofree char *moves = g_strjoin (" ", before, move, NULL);

  enter (self, is_right ? SESSION_MODE_SOLVED : SESSION_MODE_MISSED, self->move - 1);
  session_line_extend (self->line, move);
  self->attempt = g_strdup (move);
  self->attempt_call = g_cancellable_new ();
  parlor_search_set_first (search, self->move - 1);
  parlor_game_review (self->round->game, self->round->starter, moves, search, self->attempt_call,
                      on_attempt_judged, self);
}

/* Moves */

/* What is on the board stays, as the study's first moves. */
static void
begin_study (SessionReview *self)
{
  guint depth = session_line_get_depth (self->line);
  guint n_moves = parlor_position_get_n_moves (self->scene.position);
  g_auto (GStrv) shown =
      g_strdupv ((GStrv) parlor_position_get_moves (self->scene.position) + n_moves - depth);

  self->move = n_moves - depth;
  enter (self, SESSION_MODE_STUDY, self->move);
  session_line_set (self->line, self->move, NULL, (const char *const *) shown);
  session_line_show (self->line, (int) depth);
  self->shows_values = TRUE;
}

static gboolean
is_asking (SessionReview *self)
{
  return self->mode == SESSION_MODE_QUIZ || self->mode == SESSION_MODE_MISSED;
}

gboolean
session_review_play (SessionReview *self, const char *typed)
{
  if (session_review_is_loading (self) && !is_asking (self)) {
    g_queue_push_tail (&self->typed, g_strdup (typed));
    return TRUE;
  }
  if (self->positions == NULL)
    return FALSE;

  ParlorPosition *position =
      is_asking (self) ? self->positions->pdata[self->move - 1] : self->scene.position;
  g_autofree char *move = typed_move_spell (self->round->game, position, typed);

  if (!g_strv_contains (parlor_position_get_legal_moves (position), move)) {
    g_autofree char *why = wording_refusal (self->round->game, position, typed);

    session_seat_refuse (self->seat, why);
    return FALSE;
  }

  self->is_untouched = FALSE;
  if (is_asking (self)) {
    attempt (self, move);
  } else {
    if (self->mode != SESSION_MODE_STUDY)
      begin_study (self);
    session_line_extend (self->line, move);
  }
  session_review_refresh (self, SESSION_SAY_SCENE);
  return TRUE;
}

void
session_review_play_typed (SessionReview *self)
{
  while (self->typed.length > 0 && !session_review_is_loading (self)) {
    g_autofree char *typed = g_queue_pop_head (&self->typed);

    session_review_play (self, typed);
  }
}

/* Actions */

/* Before its first move, a study goes back into the round, and keeps its moves to play again. */
static void
step_in_study (SessionReview *self, int distance)
{
  int depth = (int) session_line_get_depth (self->line) + distance;
  gboolean is_empty = session_line_get_length (self->line) == 0;

  if (depth == -1 && self->move > 0 && !is_empty) {
    self->move--;
    session_line_branch_sooner (self->line);
  } else if (ABS (depth) == 1 && is_empty) {
    self->move = CLAMP ((int) self->move + depth, 0, (int) self->steps->len);
    enter (self, SESSION_MODE_STUDY, self->move);
  } else {
    session_line_show (self->line, depth);
  }
}

static void
step (SessionReview *self, int distance)
{
  if (self->mode == SESSION_MODE_STUDY)
    step_in_study (self, distance);
  else
    step_to (self, (int) self->move + distance);
  session_review_refresh (self, SESSION_SAY_SCENE);
}

static void
step_along (SessionReview *self, int distance)
{
  session_review_go_along (self, (int) session_line_get_depth (self->line) + distance);
}

static void
go_to_lesson (SessionReview *self, int unused)
{
  session_review_go_to (
      self, (int) session_commentary_find_lesson (self->round, self->steps, self->move));
}

static void
leave (SessionReview *self, int unused)
{
  step_to (self, (int) self->move);
  session_review_refresh (self, SESSION_SAY_SCENE);
}

static void
change_mode (SessionReview *self, int mode)
{
  if (mode == SESSION_MODE_BEST && self->mode == SESSION_MODE_BEST) {
    leave (self, 0);
    return;
  }

  if (mode == SESSION_MODE_STUDY)
    begin_study (self);
  else
    enter (self, mode, self->move - 1);
  if (mode == SESSION_MODE_BEST) {
    session_line_set (self->line, self->move - 1, NULL,
                      parlor_review_step_get_best_line (session_review_get_step (self)));
    self->proof_length = MIN (BEST_LINE_MOVES, session_line_get_length (self->line));
  }
  session_review_refresh (self, SESSION_SAY_SCENE);
}

static void
toggle_values (SessionReview *self, int unused)
{
  self->shows_values = !self->shows_values;
  session_review_refresh (self, SESSION_SAY_NOTHING);
}

static gboolean
is_persons_move (SessionReview *self, guint move)
{
  return self->round->table == NULL ||
         parlor_table_is_person (self->round->table,
                                 parlor_position_get_mover (self->positions->pdata[0], move - 1));
}

/* A person's poor move is what they want to try again, and a finished board can't be played on. */
static guint
count_moves_to_keep (SessionReview *self)
{
  ParlorPosition *shown = self->scene.position;
  guint n_moves = parlor_position_get_n_moves (shown);

  if (self->mode != SESSION_MODE_STUDY && self->mode != SESSION_MODE_SOLVED) {
    if (self->mode != SESSION_MODE_ROUND ||
        (wording_had_better (session_review_get_step (self)) && is_persons_move (self, self->move)))
      return self->move - 1;
    n_moves = self->move;
    shown = self->positions->pdata[n_moves];
  }
  if (parlor_position_get_state (shown) == PARLOR_STATE_PLAYING)
    return n_moves;
  /* Not the computer's winning move either, which it would only play again. */
  return n_moves - (n_moves > 1 && !is_persons_move (self, n_moves) ? 2 : 1);
}

/* In a round from elsewhere, the person takes the side that is to move. */
static void
try_again (SessionReview *self, int unused)
{
  const SessionRound *round = self->round;
  gboolean has_own_moves = self->mode == SESSION_MODE_STUDY || self->mode == SESSION_MODE_SOLVED;
  guint n_moves = count_moves_to_keep (self);
  g_autofree char *moves =
      notation_join (has_own_moves ? parlor_position_get_moves (self->scene.position)
                                   : (const char *const *) round->moves,
                     n_moves);
  ParlorTable *table = round->table != NULL ? round->table : session_seat_get_table (self->seat);

  if (parlor_table_get_game (table) != round->game || !session_takes_practice (table))
    table = parlor_game_get_recent_table (round->game);
  session_seat_practise (self->seat, table,
                         round->table != NULL
                             ? round->starter
                             : 1 + (n_moves - (self->mode == SESSION_MODE_SOLVED)) % 2,
                         moves);
}

static gboolean
has_line (SessionReview *self)
{
  return session_line_get_length (self->line) > 0;
}

static gboolean
has_lesson (SessionReview *self)
{
  return session_commentary_find_lesson (self->round, self->steps, 0) != 0;
}

static gboolean
has_better (SessionReview *self)
{
  return self->mode != SESSION_MODE_STUDY && wording_had_better (session_review_get_step (self));
}

static gboolean
can_study (SessionReview *self)
{
  return self->mode != SESSION_MODE_STUDY;
}

static gboolean
can_show_values (SessionReview *self)
{
  return self->mode == SESSION_MODE_ROUND || self->mode == SESSION_MODE_STUDY;
}

static gboolean
can_leave (SessionReview *self)
{
  return self->mode != SESSION_MODE_ROUND && self->steps->len > 0;
}

static const struct {
  const char *name;
  void (*run) (SessionReview *self, int argument);
  int argument;
  gboolean (*is_possible) (SessionReview *self); /* NULL for always */
  const char *refusal;                           /* NULL where none is needed */
} actions[] = {
  { "first", step, -G_MAXINT16 },
  { "previous", step, -1 },
  { "next", step, 1 },
  { "last", step, G_MAXINT16 },
  { "line-previous", step_along, -1, has_line },
  { "line-next", step_along, 1, has_line },
  { "lesson", go_to_lesson, 0, has_lesson, N_ ("No lesson was found in this round.") },
  { "find", change_mode, SESSION_MODE_QUIZ, has_better, N_ ("No better move is known here.") },
  { "best", change_mode, SESSION_MODE_BEST, has_better, N_ ("No better move is known here.") },
  { "study", change_mode, SESSION_MODE_STUDY, can_study },
  { "values", toggle_values, 0, can_show_values },
  { "leave", leave, 0, can_leave },
  { "try-again", try_again },
};

static gboolean
is_possible (SessionReview *self, gsize action)
{
  return self->positions != NULL &&
         (actions[action].is_possible == NULL || actions[action].is_possible (self));
}

void
session_review_act (SessionReview *self, const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    /* An action starts from what is on the screen. */
    if (!g_str_equal (actions[i].name, action) || session_review_find_position (self) == NULL)
      continue;
    if (is_possible (self, i)) {
      self->is_untouched = FALSE;
      actions[i].run (self, actions[i].argument);
    } else if (actions[i].refusal != NULL) {
      session_seat_refuse (self->seat, self->progress >= 0 ? _ ("The moves are still being judged.")
                                                           : _ (actions[i].refusal));
    }
  }
}

static void
on_activated (GAction *action, GVariant *parameter, SessionReview *self)
{
  session_review_act (self, g_action_get_name (action));
}

void
session_review_add_actions (SessionReview *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
        actions[i].name, NULL,
        actions[i].run == toggle_values ? g_variant_new_boolean (FALSE) : NULL);

    g_signal_connect (action, "activate", G_CALLBACK (on_activated), self);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

void
session_review_update_actions (SessionReview *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    GSimpleAction *action =
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name));

    g_simple_action_set_enabled (action, is_possible (self, i));
    if (actions[i].run == toggle_values)
      g_simple_action_set_state (action, g_variant_new_boolean (self->shows_values));
  }
}
