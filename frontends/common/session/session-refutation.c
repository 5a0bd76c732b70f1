/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-refutation.h"

#include "session-commentary.h"
#include "session-line.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

#define SEARCH_TIME_MS 1000

struct _SessionRefutation {
  GObject parent_instance;

  SessionSeat *seat;
  GSignalGroup *table_signals;

  /* While a move is wrong. */
  SessionRound *round;
  gint64 revision;
  guint stem; /* the moves before it */
  GCancellable *call;

  /* Once there is more to it than the computer's answer. */
  ParlorReviewStep *step;
  SessionLine *line;
  SessionAdvice advice;
};

G_DEFINE_FINAL_TYPE (SessionRefutation, session_refutation, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget (SessionRefutation *self)
{
  g_cancellable_cancel (self->call);
  g_clear_object (&self->call);
  g_clear_pointer (&self->line, session_line_free);
  g_clear_pointer (&self->step, parlor_review_step_unref);
  g_clear_pointer (&self->round, session_round_unref);
  session_advice_set (&self->advice, NULL);
}

static guint
count_played (SessionRefutation *self)
{
  return g_strv_length (self->round->moves) - self->stem;
}

static guint
count_proof (SessionRefutation *self)
{
  return MAX (g_strv_length ((GStrv) parlor_review_step_get_proof (self->step)),
              count_played (self));
}

ParlorPosition *
session_refutation_get_position (SessionRefutation *self)
{
  /* Others may hear first that the seat has moved. */
  if (self->round == NULL || self->round->table != session_seat_get_table (self->seat))
    return NULL;
  if (self->advice.n_numbered > count_played (self))
    return session_line_get_position (self->line, self->advice.n_numbered);
  return parlor_table_get_position (self->round->table);
}

char *
session_refutation_word (SessionRefutation *self)
{
  if (self->round == NULL)
    return NULL;
  if (self->step != NULL)
    return wording_reason (self->step);

  ParlorPuzzle *puzzle = parlor_table_get_puzzle (self->round->table);
  gboolean was_to_hold = parlor_puzzle_get_goal (puzzle) == PARLOR_PUZZLE_GOAL_HOLD;

  if (self->round->state == PARLOR_STATE_PLAYER2_WON)
    return g_strdup (_ ("This move lets the other side win at once."));
  if (count_played (self) == 1)
    return g_strdup (was_to_hold ? _ ("This move loses.") : _ ("This move does not win."));

  g_autofree char *answer =
      wording_move_name (self->round->game, self->round->moves[self->stem + 1]);
  /* Translators: %s is a move, such as "column 4" or "b2". */
  return g_strdup_printf (was_to_hold
                              ? _ ("The other side answers with %s, and can then force a win.")
                              : _ ("The other side answers with %s, and you can’t win in time."),
                          answer);
}

char *
session_refutation_word_aloud (SessionRefutation *self)
{
  g_autofree char *reason = session_refutation_word (self);
  g_autofree char *proof =
      self->step != NULL ? session_commentary_word_proof (self->round, self->step) : NULL;

  return reason != NULL ? g_strjoin (" ", reason, proof, NULL) : NULL;
}

static void
on_line_changed (gpointer user_data)
{
  SessionRefutation *self = user_data;

  self->advice.n_numbered = MAX (session_line_get_depth (self->line), count_played (self));
  /* The marks of a reason are true only at the end of its proof. */
  if (self->advice.n_numbered == count_proof (self) && self->advice.reasons == NULL)
    self->advice.reasons = wording_pick_reason (parlor_review_step_get_reasons (self->step), TRUE);
  g_signal_emit (self, changed_signal, 0, NULL);
}

/* Any other proof begins with the right move, marks it, or has another answer than the board. */
static gboolean
refutes (SessionRefutation *self, ParlorReviewStep *step)
{
  return notation_continues ((const char *const *) self->round->moves + self->stem,
                             parlor_review_step_get_proof (step)) &&
         count_played (self) > 1;
}

/* Without a reason, the answer on the board must do. */
static void
on_reviewed (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) steps = parlor_game_review_finish (PARLOR_GAME (game), result, NULL);
  SessionRefutation *self = user_data;

  if (session_was_called_off (result))
    return;
  g_clear_object (&self->call);
  if (steps != NULL && steps->len > 0 && refutes (self, steps->pdata[0])) {
    self->step = parlor_review_step_ref (steps->pdata[0]);
    self->line = session_line_new (self->seat, self->round, on_line_changed, self);
    session_line_set (self->line, self->stem, NULL, parlor_review_step_get_proof (self->step));
    session_line_show (self->line, (int) count_played (self));
    session_line_play_to (self->line, count_proof (self));
  }

  g_autofree char *spoken = session_refutation_word_aloud (self);
  g_signal_emit (self, changed_signal, 0, spoken);
}

static void
begin (SessionRefutation *self, ParlorTable *table)
{
  ParlorPosition *position = parlor_table_get_position (table);
  guint last = parlor_position_get_n_moves (position) - 1;
  g_autoptr (ParlorSearch) search =
      g_object_new (PARLOR_TYPE_SEARCH, "time-limit", SEARCH_TIME_MS, NULL);

  self->round = session_round_new_for_table (table);
  self->revision = parlor_table_get_revision (table);
  self->stem = last - (parlor_position_get_mover (position, last) != 1);
  self->advice.n_numbered = count_played (self);
  self->call = g_cancellable_new ();

  g_autofree char *moves = notation_join (parlor_table_get_moves (table), self->stem + 1);

  parlor_search_set_first (search, self->stem);
  parlor_game_review (self->round->game, self->round->starter, moves, search, self->call,
                      on_reviewed, self);
}

static void
follow (SessionRefutation *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  gboolean is_wrong = session_has_gone_wrong (table);

  if (self->round == NULL ? !is_wrong
                          : is_wrong && self->round->table == table &&
                                self->revision == parlor_table_get_revision (table))
    return;
  forget (self);
  if (is_wrong)
    begin (self, table);
  g_signal_emit (self, changed_signal, 0, NULL);
}

static void
on_table_changed (SessionRefutation *self)
{
  g_signal_group_set_target (self->table_signals, session_seat_get_table (self->seat));
  follow (self);
}

const SessionAdvice *
session_refutation_get_advice (SessionRefutation *self)
{
  return &self->advice;
}

gboolean
session_refutation_is_busy (SessionRefutation *self)
{
  return self->call != NULL;
}

static void
session_refutation_finalize (GObject *object)
{
  SessionRefutation *self = SESSION_REFUTATION (object);

  forget (self);
  g_object_unref (self->table_signals);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_refutation_parent_class)->finalize (object);
}

static void
session_refutation_class_init (SessionRefutationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_refutation_finalize;
  changed_signal = g_signal_new ("changed", SESSION_TYPE_REFUTATION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
session_refutation_init (SessionRefutation *self)
{
  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify", G_CALLBACK (follow), self);
}

SessionRefutation *
session_refutation_new (SessionSeat *seat)
{
  SessionRefutation *self = g_object_new (SESSION_TYPE_REFUTATION, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  on_table_changed (self);
  return self;
}
