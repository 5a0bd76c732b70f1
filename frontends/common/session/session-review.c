/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-review.h"

#include "wording.h"

struct _SessionReview {
  GObject parent_instance;

  SessionSeat *seat;
  ParlorTable *table;
  guint starter;
  GStrv moves;
  GPtrArray *positions;
  GPtrArray *steps;
  double progress;
  GCancellable *cancellable;

  guint move;
  gboolean shows_better;
  SessionAdvice advice;
};

G_DEFINE_FINAL_TYPE (SessionReview, session_review, G_TYPE_OBJECT)

enum {
  LOADED,
  PROGRESS,
  MOVED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* What is shown */

static ParlorReviewStep *
get_step (SessionReview *self, guint move)
{
  if (self->steps == NULL || move == 0 || move > self->steps->len)
    return NULL;
  return self->steps->pdata[move - 1];
}

static void
advise_better_moves (SessionReview *self, ParlorReviewStep *step)
{
  GPtrArray *best = parlor_review_step_get_best (step);
  g_autofree const char **cells = g_new0 (const char *, best->len + 1);

  for (guint i = 0; i < best->len; i++)
    cells[i] = parlor_position_get_cell_for_move (session_review_get_shown (self),
                                                  parlor_evaluation_get_move (best->pdata[i]));
  session_advice_set (&self->advice,
                      &(SessionAdvice){ .cells = (GStrv) cells,
                                        .reasons = parlor_review_step_get_best_reasons (step) });
}

static void
show (SessionReview *self, guint move, gboolean shows_better)
{
  ParlorReviewStep *step = get_step (self, move);
  g_autoptr (GPtrArray) reasons = step != NULL ? wording_pick_reasons (step) : NULL;

  self->move = move;
  self->shows_better = shows_better;
  if (shows_better)
    advise_better_moves (self, step);
  else
    session_advice_set (&self->advice, &(SessionAdvice){ .reasons = reasons });
  g_signal_emit (self, signals[MOVED], 0);
}

void
session_review_go_to (SessionReview *self, int move)
{
  guint target = CLAMP (move, 0, (int) session_review_get_n_moves (self));

  if (self->positions != NULL && target != self->move)
    show (self, target, FALSE);
}

void
session_review_show_better (SessionReview *self, gboolean shows_better)
{
  if (shows_better != self->shows_better && wording_had_better (get_step (self, self->move)))
    show (self, self->move, shows_better);
}

guint
session_review_find_mistake (SessionReview *self)
{
  guint n_moves = session_review_get_n_moves (self);

  for (guint i = 0; i < n_moves; i++) {
    guint move = (self->move + i) % n_moves + 1;
    ParlorReviewStep *step = get_step (self, move);

    if (wording_had_better (step) && parlor_review_step_get_verdict (step) != PARLOR_VERDICT_SLOWER)
      return move;
  }
  return 0;
}

static gboolean
was_persons_move (SessionReview *self, guint move)
{
  return parlor_table_is_person (self->table,
                                 parlor_position_get_mover (self->positions->pdata[0], move - 1));
}

/* A person's poor move is what they want to try again, and a finished board can't be played on. */
guint
session_review_count_moves_to_keep (SessionReview *self)
{
  gboolean is_own_slip =
      wording_had_better (get_step (self, self->move)) && was_persons_move (self, self->move);
  guint kept = self->move - (is_own_slip || self->shows_better);

  if (parlor_position_get_state (self->positions->pdata[kept]) == PARLOR_STATE_PLAYING)
    return kept;
  /* Not the computer's winning move either, which it would only play again. */
  return kept - (kept > 1 && !was_persons_move (self, kept) ? 2 : 1);
}

void
session_review_try_again (SessionReview *self)
{
  if (self->positions == NULL)
    return;

  g_autofree char *moves =
      notation_join ((const char *const *) self->moves, session_review_count_moves_to_keep (self));
  session_seat_practise (self->seat, self->table, self->starter, moves);
}

/* Loading */

static void
end_loading (SessionReview *self, const GError *error)
{
  self->progress = -1;
  g_signal_emit (self, signals[LOADED], 0);
  if (error != NULL)
    session_seat_report (self->seat, error);
  else
    show (self, self->move, FALSE);
}

static void
on_reviewed (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  self->steps = parlor_game_review_finish (PARLOR_GAME (game), result, &error);
  end_loading (self, error);
}

static void
on_progress (SessionReview *self, double fraction)
{
  self->progress = CLAMP (fraction, 0, 1);
  g_signal_emit (self, signals[PROGRESS], 0);
}

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SessionReview *self = user_data;

  if (session_was_called_off (result))
    return;
  self->positions = parlor_game_describe_line_finish (PARLOR_GAME (game), result, &error);
  if (self->positions == NULL) {
    end_loading (self, error);
    return;
  }

  g_autoptr (ParlorSearch) search = parlor_search_new ();
  g_autofree char *moves = g_strjoinv (" ", self->moves);

  g_signal_connect_object (search, "progress", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  parlor_game_review (PARLOR_GAME (game), self->starter, moves, search, self->cancellable,
                      on_reviewed, self);
  self->move = session_review_get_n_moves (self);
  g_signal_emit (self, signals[LOADED], 0);
  show (self, self->move, FALSE);
}

static void
session_review_finalize (GObject *object)
{
  SessionReview *self = SESSION_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  session_advice_set (&self->advice, NULL);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->positions, g_ptr_array_unref);
  g_strfreev (self->moves);
  g_object_unref (self->table);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_review_parent_class)->finalize (object);
}

static void
session_review_class_init (SessionReviewClass *klass)
{
  static const char *const names[N_SIGNALS] = { "loaded", "progress", "moved" };

  G_OBJECT_CLASS (klass)->finalize = session_review_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], SESSION_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
session_review_init (SessionReview *self)
{
  self->cancellable = g_cancellable_new ();
}

SessionReview *
session_review_new (SessionSeat *seat, ParlorTable *table, guint starter, const char *const *moves)
{
  SessionReview *self = g_object_new (SESSION_TYPE_REVIEW, NULL);
  g_autofree char *list = g_strjoinv (" ", (char **) moves);

  self->seat = g_object_ref (seat);
  self->table = g_object_ref (table);
  self->starter = starter;
  self->moves = g_strdupv ((char **) moves);
  parlor_game_describe_line (parlor_table_get_game (table), starter, list, self->cancellable,
                             on_described, self);
  return self;
}

ParlorTable *
session_review_get_table (SessionReview *self)
{
  return self->table;
}

guint
session_review_get_n_moves (SessionReview *self)
{
  return self->positions != NULL ? self->positions->len - 1 : 0;
}

ParlorPosition *
session_review_get_position (SessionReview *self, guint n_moves)
{
  return self->positions != NULL ? self->positions->pdata[n_moves] : NULL;
}

GPtrArray *
session_review_get_steps (SessionReview *self)
{
  return self->steps;
}

double
session_review_get_progress (SessionReview *self)
{
  return self->progress;
}

guint
session_review_get_move (SessionReview *self)
{
  return self->move;
}

ParlorReviewStep *
session_review_get_step (SessionReview *self)
{
  return get_step (self, self->move);
}

ParlorPosition *
session_review_get_shown (SessionReview *self)
{
  return session_review_get_position (self, self->move - self->shows_better);
}

const SessionAdvice *
session_review_get_advice (SessionReview *self)
{
  return &self->advice;
}

gboolean
session_review_is_showing_better (SessionReview *self)
{
  return self->shows_better;
}
