/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-coach.h"

#include "session-hint.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

static void activate (GSimpleAction *action, GVariant *parameter, gpointer user_data);

static const GActionEntry actions[SESSION_N_ADVICE_KINDS] = {
  [SESSION_ADVICE_HINT] = { "hint", activate },
  [SESSION_ADVICE_ANALYSIS] = { "analysis", activate, NULL, "false" },
  [SESSION_ADVICE_OVERLAY] = { "overlay", activate, NULL, "false" },
};

struct _SessionCoach {
  GSimpleActionGroup parent_instance;

  SessionSeat *seat;
  ParlorTable *table;
  GSignalGroup *table_signals;
  gint64 revision;         /* that the advice is about */
  SessionAdviceKind asked; /* what the open question is about */
  GCancellable
      *calls[SESSION_N_ADVICE_KINDS]; /* each from when it is sought until the position changes */
  SessionHint hint;
  gboolean skips_steps; /* of the hint that is asked for */
  gboolean
      wants[SESSION_N_ADVICE_KINDS]; /* a switch, which is off at a table where it would cost */
  SessionAdvice advice;
};

G_DEFINE_FINAL_TYPE (SessionCoach, session_coach, G_TYPE_SIMPLE_ACTION_GROUP)

enum {
  ADVISED,
  HINTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static GSimpleAction *
get_action (SessionCoach *self, SessionAdviceKind kind)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[kind].name));
}

gboolean
session_coach_is_on (SessionCoach *self, SessionAdviceKind kind)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (get_action (self, kind)));

  return state != NULL && g_variant_get_boolean (state);
}

static void
set_on (SessionCoach *self, SessionAdviceKind kind, gboolean on)
{
  self->wants[kind] = on;
  g_simple_action_set_state (get_action (self, kind), g_variant_new_boolean (on));
}

static void
forget (SessionCoach *self, SessionAdviceKind kind)
{
  g_cancellable_cancel (self->calls[kind]);
  g_clear_object (&self->calls[kind]);

  if (kind == SESSION_ADVICE_HINT) {
    session_hint_clear (&self->hint);
    session_hint_advise (&self->hint, &self->advice);
  } else {
    g_clear_pointer (kind == SESSION_ADVICE_ANALYSIS ? &self->advice.values : &self->advice.overlay,
                     g_ptr_array_unref);
  }
}

char *
session_coach_word (SessionCoach *self, SessionAdviceKind kind)
{
  if (self->calls[kind] == NULL)
    return NULL;
  if (kind == SESSION_ADVICE_HINT)
    return session_hint_word (&self->hint, parlor_table_get_game (self->table));
  if (kind == SESSION_ADVICE_ANALYSIS)
    return wording_analysis (parlor_table_get_game (self->table), self->advice.values);
  if (self->advice.overlay == NULL)
    return NULL;
  return wording_overlay (self->advice.overlay, self->table);
}

static void
emit_advised (SessionCoach *self, const char *spoken)
{
  g_signal_emit (self, signals[ADVISED], 0, spoken);
}

static void
tell (SessionCoach *self, SessionAdviceKind kind)
{
  g_autofree char *text = session_coach_word (self, kind);

  if (kind == SESSION_ADVICE_HINT) {
    session_hint_advise (&self->hint, &self->advice);
    if (self->advice.reasons != NULL)
      g_signal_emit (self, signals[HINTED], 0, self->advice.cells[0]);
  }
  emit_advised (self, text);
}

/* Deals with the error of a call. After one that was called off the coach may be gone. */
static gboolean
has_failed (gpointer coach, SessionAdviceKind kind, GAsyncResult *result, const GError *error)
{
  if (error == NULL || session_was_called_off (result))
    return error != NULL;

  forget (coach, kind);
  if (!g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STALE)) {
    if (kind != SESSION_ADVICE_HINT)
      set_on (coach, kind, FALSE);
    session_seat_report (SESSION_COACH (coach)->seat, error);
  }
  emit_advised (coach, NULL);
  return TRUE;
}

static void
on_explained (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *reasons = parlor_game_explain_finish (PARLOR_GAME (game), result, &error);
  SessionCoach *self = user_data;

  if (has_failed (self, SESSION_ADVICE_HINT, result, error))
    return;

  self->hint.reasons = reasons;
  tell (self, SESSION_ADVICE_HINT);
}

static void
on_hint (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  char *move = parlor_table_hint_finish (PARLOR_TABLE (table), result, &error);
  g_autofree char *moves = NULL;
  SessionCoach *self = user_data;

  if (has_failed (self, SESSION_ADVICE_HINT, result, error))
    return;

  self->hint.move = move;
  moves = notation_join (parlor_table_get_moves (self->table), G_MAXUINT);
  parlor_game_explain (parlor_table_get_game (self->table), parlor_table_get_starter (self->table),
                       moves, move, self->calls[SESSION_ADVICE_HINT], on_explained, self);
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *values = PARLOR_IS_TABLE (source)
                          ? parlor_table_analyze_finish (PARLOR_TABLE (source), result, &error)
                          : parlor_game_analyze_finish (PARLOR_GAME (source), result, &error);

  if (has_failed (user_data, SESSION_ADVICE_ANALYSIS, result, error))
    return;
  SESSION_COACH (user_data)->advice.values = values;
  tell (user_data, SESSION_ADVICE_ANALYSIS);
}

/* The board marks those anyway, and their texts would push the threats out of sight. */
static void
drop_forbidden_cells (GPtrArray *marks, ParlorPosition *position)
{
  for (guint i = marks->len; i > 0; i--) {
    ParlorMark *mark = marks->pdata[i - 1];
    const char *cell = parlor_mark_get_cells (mark)[0];

    if (cell != NULL && parlor_mark_get_shape (mark) == PARLOR_SHAPE_DANGER &&
        parlor_position_get_why_forbidden (position, cell) != NULL)
      g_ptr_array_remove_index (marks, i - 1);
  }
}

static void
on_overlay (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *marks = PARLOR_IS_TABLE (source)
                         ? parlor_table_overlay_finish (PARLOR_TABLE (source), result, &error)
                         : parlor_game_overlay_finish (PARLOR_GAME (source), result, &error);

  if (has_failed (user_data, SESSION_ADVICE_OVERLAY, result, error))
    return;
  drop_forbidden_cells (marks, parlor_table_get_position (SESSION_COACH (user_data)->table));
  SESSION_COACH (user_data)->advice.overlay = marks;
  tell (user_data, SESSION_ADVICE_OVERLAY);
}

static gboolean
has_cost (SessionCoach *self)
{
  return parlor_table_get_cost (self->table, PARLOR_ACTION_ADVICE) != PARLOR_COST_NONE;
}

/* Once advice costs nothing more, the game is asked and not the table: a call that crossed a new
 * round on its way would count against that round. */
static void
seek (SessionCoach *self, SessionAdviceKind kind)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  gboolean counts = has_cost (self);
  g_autofree char *moves = notation_join (parlor_table_get_moves (self->table), G_MAXUINT);
  GCancellable *call;

  if (self->calls[kind] != NULL || !session_seat_can_play (self->seat))
    return;

  call = self->calls[kind] = g_cancellable_new ();
  if (kind == SESSION_ADVICE_HINT)
    parlor_table_hint (self->table, call, on_hint, self);
  else if (kind == SESSION_ADVICE_ANALYSIS && counts)
    parlor_table_analyze (self->table, NULL, call, on_analyzed, self);
  else if (kind == SESSION_ADVICE_ANALYSIS)
    parlor_game_analyze (game, moves, NULL, call, on_analyzed, self);
  else if (counts)
    parlor_table_overlay (self->table, call, on_overlay, self);
  else
    parlor_game_overlay (game, parlor_table_get_starter (self->table), moves, call, on_overlay,
                         self);
  emit_advised (self, NULL);
}

static void
on_agreed (SessionCoach *self)
{
  if (self->asked != SESSION_ADVICE_HINT)
    set_on (self, self->asked, TRUE);
  else
    session_hint_go_further (&self->hint, parlor_table_get_position (self->table),
                             self->skips_steps);

  if (self->calls[self->asked] != NULL)
    tell (self, self->asked);
  else
    seek (self, self->asked);
}

static gboolean
check_possible (SessionCoach *self, SessionAdviceKind kind)
{
  if (g_action_get_enabled (G_ACTION (get_action (self, kind))))
    return TRUE;
  if (session_is_forbidden (self->table, PARLOR_ACTION_ADVICE))
    session_seat_refuse (self->seat, wording_cost (self->table, PARLOR_ACTION_ADVICE));
  else if (session_seat_check_turn (self->seat))
    session_seat_refuse (self->seat, _ ("This game can’t show threats."));
  return FALSE;
}

static void
request (SessionCoach *self, SessionAdviceKind kind, gboolean skips_steps)
{
  if (session_coach_is_on (self, kind)) {
    set_on (self, kind, FALSE);
    forget (self, kind);
    emit_advised (self, NULL);
  } else if (check_possible (self, kind)) {
    const char *cost = wording_cost (self->table, PARLOR_ACTION_ADVICE);

    self->asked = kind;
    self->skips_steps = skips_steps;
    session_seat_ask (self->seat,
                      (SessionQuestion) { _ ("Ask the Coach?"), g_strdup (cost),
                                          _ ("_Ask the Coach"), .is_asked_once = TRUE },
                      g_cclosure_new_object_swap (G_CALLBACK (on_agreed), G_OBJECT (self)));
  }
}

void
session_coach_toggle (SessionCoach *self, SessionAdviceKind kind)
{
  request (self, kind, FALSE);
}

void
session_coach_tell_move (SessionCoach *self)
{
  request (self, SESSION_ADVICE_HINT, TRUE);
}

static void
activate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  for (SessionAdviceKind kind = 0; kind < SESSION_N_ADVICE_KINDS; kind++)
    if (get_action (user_data, kind) == action)
      session_coach_toggle (user_data, kind);
}

static gboolean
is_free (SessionCoach *self)
{
  return parlor_table_get_to_move (self->table) != 0 && !has_cost (self);
}

static void
start_afresh (SessionCoach *self)
{
  ParlorTable *table = self->table;
  gboolean may_ask = !session_seat_is_halted (self->seat) &&
                     !session_is_forbidden (table, PARLOR_ACTION_ADVICE) &&
                     parlor_table_is_person (table, parlor_table_get_to_move (table));

  self->revision = parlor_table_get_revision (table);
  for (SessionAdviceKind kind = 0; kind < SESSION_N_ADVICE_KINDS; kind++)
    forget (self, kind);

  /* A switch stays on only while that costs nothing, so it never spoils the next round. */
  for (SessionAdviceKind kind = SESSION_ADVICE_ANALYSIS; kind <= SESSION_ADVICE_OVERLAY; kind++)
    if (!is_free (self) && session_coach_is_on (self, kind))
      set_on (self, kind, FALSE);

  g_simple_action_set_enabled (get_action (self, SESSION_ADVICE_HINT), may_ask);
  g_simple_action_set_enabled (get_action (self, SESSION_ADVICE_ANALYSIS),
                               may_ask || is_free (self));
  g_simple_action_set_enabled (get_action (self, SESSION_ADVICE_OVERLAY),
                               (may_ask || is_free (self)) &&
                                   parlor_game_get_has_overlay (parlor_table_get_game (table)));
  emit_advised (self, NULL);
}

static void
catch_up (SessionCoach *self)
{
  if (self->revision != parlor_table_get_revision (self->table))
    start_afresh (self);
}

static void
on_table_changed (SessionCoach *self)
{
  g_set_object (&self->table, session_seat_get_table (self->seat));
  g_signal_group_set_target (self->table_signals, self->table);
  for (SessionAdviceKind kind = SESSION_ADVICE_ANALYSIS; kind <= SESSION_ADVICE_OVERLAY; kind++) {
    gboolean is_possible = kind != SESSION_ADVICE_OVERLAY ||
                           parlor_game_get_has_overlay (parlor_table_get_game (self->table));

    g_simple_action_set_state (
        get_action (self, kind),
        g_variant_new_boolean (self->wants[kind] && is_possible && is_free (self)));
  }
  start_afresh (self);
}

static void
session_coach_finalize (GObject *object)
{
  SessionCoach *self = SESSION_COACH (object);

  for (SessionAdviceKind kind = 0; kind < SESSION_N_ADVICE_KINDS; kind++)
    forget (self, kind);
  g_clear_object (&self->table_signals);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (session_coach_parent_class)->finalize (object);
}

static void
session_coach_class_init (SessionCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_coach_finalize;

  signals[ADVISED] = g_signal_new ("advised", SESSION_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[HINTED] = g_signal_new ("hinted", SESSION_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
session_coach_init (SessionCoach *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify::revision", G_CALLBACK (catch_up),
                                  self);
  g_signal_group_connect_swapped (self->table_signals, "notify::fault", G_CALLBACK (start_afresh),
                                  self);
  g_signal_group_connect_swapped (self->table_signals, "notify::available",
                                  G_CALLBACK (start_afresh), self);
}

SessionCoach *
session_coach_new (SessionSeat *seat)
{
  SessionCoach *self = g_object_new (SESSION_TYPE_COACH, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  on_table_changed (self);
  return self;
}

void
session_coach_look (SessionCoach *self)
{
  /* The board may hear of a change before the coach does. */
  catch_up (self);

  for (SessionAdviceKind kind = SESSION_ADVICE_ANALYSIS; kind <= SESSION_ADVICE_OVERLAY; kind++)
    if (session_coach_is_on (self, kind))
      seek (self, kind);
}

const SessionAdvice *
session_coach_get_advice (SessionCoach *self)
{
  return &self->advice;
}

gboolean
session_coach_is_busy (SessionCoach *self)
{
  const SessionAdvice *advice = &self->advice;

  return (self->calls[SESSION_ADVICE_HINT] != NULL && self->hint.reasons == NULL) ||
         (self->calls[SESSION_ADVICE_ANALYSIS] != NULL && advice->values == NULL) ||
         (self->calls[SESSION_ADVICE_OVERLAY] != NULL && advice->overlay == NULL);
}
