/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fetches advice, and drops it as soon as the table changes. */

#include "config.h"

#include "app-coach.h"

#include "toolkit/app-ask.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

typedef enum {
  HINT,
  ANALYSIS,
  OVERLAY,
  N_KINDS,
} Kind;

static const char *const action_names[N_KINDS] = { "hint", "analysis", "overlay" };

struct _AppCoach {
  GSimpleActionGroup parent_instance;

  AppSeat *seat;
  GtkWidget *parent; /* which owns the coach */
  ParlorTable *table;
  GSignalGroup *table_signals;
  gint64 revision;              /* that the advice is about */
  gboolean has_consent;         /* the person has accepted the cost of help in this round */
  Kind asked;                   /* what the open question is about */
  GCancellable *calls[N_KINDS]; /* each from when it is sought until the position changes */
  char *hint;
  AppAdvice advice;
};

G_DEFINE_FINAL_TYPE (AppCoach, app_coach, G_TYPE_SIMPLE_ACTION_GROUP)

enum {
  ADVISED,
  HINTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static GSimpleAction *
get_action (AppCoach *self, Kind kind)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action_names[kind]));
}

static gboolean
is_on (AppCoach *self, Kind kind)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (get_action (self, kind)));

  return g_variant_get_boolean (state);
}

static void
set_on (AppCoach *self, Kind kind, gboolean on)
{
  g_simple_action_set_state (get_action (self, kind), g_variant_new_boolean (on));
}

static void
forget (AppCoach *self, Kind kind)
{
  g_cancellable_cancel (self->calls[kind]);
  g_clear_object (&self->calls[kind]);

  if (kind == HINT) {
    g_clear_pointer (&self->hint, g_free);
    g_clear_pointer (&self->advice.cells, g_strfreev);
    g_clear_pointer (&self->advice.reasons, g_ptr_array_unref);
  } else {
    g_clear_pointer (kind == ANALYSIS ? &self->advice.values : &self->advice.overlay,
                     g_ptr_array_unref);
  }
}

static char *
word_hint (AppCoach *self)
{
  g_autofree char *move = NULL;
  g_autofree char *reasons = NULL;
  GString *text;

  if (self->advice.cells == NULL)
    return g_strdup (_ ("Looking for a good move…"));

  move = wording_move_name (parlor_table_get_game (self->table), self->hint);
  reasons = self->advice.reasons != NULL ? wording_marks (self->advice.reasons) : NULL;
  text = g_string_new (NULL);
  /* Translators: %s is a move, such as "column 4" or "b2". */
  g_string_printf (text, _ ("Hint: %s."), move);
  app_speech_append (text, " ", reasons);
  return g_string_free (text, FALSE);
}

static char *
word_analysis (AppCoach *self)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  GPtrArray *values = self->advice.values;
  g_autofree char *move = NULL;
  g_autofree char *value = NULL;

  if (values == NULL || values->len == 0)
    return g_strdup (_ ("Analyzing…"));

  move = wording_move_name (game, parlor_evaluation_get_move (values->pdata[0]));
  value = wording_evaluation (game, values->pdata[0]);
  /* Translators: A move, such as "column 4", and its value, such as "win in 5". */
  return g_strdup_printf (_ ("Best is %1$s: %2$s."), move, value);
}

static char *
word (AppCoach *self, Kind kind)
{
  if (self->calls[kind] == NULL)
    return NULL;
  if (kind == HINT)
    return word_hint (self);
  if (kind == ANALYSIS)
    return word_analysis (self);
  if (self->advice.overlay == NULL)
    return NULL;
  return wording_overlay (self->advice.overlay, parlor_table_get_two_player (self->table));
}

static void
emit_advised (AppCoach *self, const char *spoken)
{
  g_signal_emit (self, signals[ADVISED], 0, spoken);
}

static void
tell (AppCoach *self, Kind kind)
{
  g_autofree char *text = word (self, kind);

  emit_advised (self, text);
}

/* Deals with the error of a call. After a cancelled one the coach may be gone. */
static gboolean
has_failed (gpointer coach, Kind kind, const GError *error)
{
  if (error == NULL)
    return FALSE;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return TRUE;

  forget (coach, kind);
  if (!g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STALE)) {
    if (kind != HINT)
      set_on (coach, kind, FALSE);
    app_seat_report (APP_COACH (coach)->seat, error);
  }
  emit_advised (coach, NULL);
  return TRUE;
}

static char *
join_moves (AppCoach *self)
{
  return g_strjoinv (" ", (char **) parlor_table_get_moves (self->table));
}

static void
on_explained (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *reasons = parlor_game_explain_finish (PARLOR_GAME (game), result, &error);
  AppCoach *self = user_data;

  if (has_failed (self, HINT, error))
    return;

  self->advice.reasons = reasons;
  self->advice.cells = g_new0 (char *, 2);
  self->advice.cells[0] = g_strdup (
      parlor_position_get_cell_for_move (parlor_table_get_position (self->table), self->hint));
  g_signal_emit (self, signals[HINTED], 0, self->advice.cells[0]);
  tell (self, HINT);
}

static void
on_hint (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  char *move = parlor_table_hint_finish (PARLOR_TABLE (table), result, &error);
  g_autofree char *moves = NULL;
  AppCoach *self = user_data;

  if (has_failed (self, HINT, error))
    return;

  self->hint = move;
  moves = join_moves (self);
  parlor_game_explain (parlor_table_get_game (self->table), parlor_table_get_starter (self->table),
                       moves, move, self->calls[HINT], on_explained, self);
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *values = PARLOR_IS_TABLE (source)
                          ? parlor_table_analyze_finish (PARLOR_TABLE (source), result, &error)
                          : parlor_game_analyze_finish (PARLOR_GAME (source), result, &error);

  if (has_failed (user_data, ANALYSIS, error))
    return;
  APP_COACH (user_data)->advice.values = values;
  tell (user_data, ANALYSIS);
}

static void
on_overlay (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *marks = PARLOR_IS_TABLE (source)
                         ? parlor_table_overlay_finish (PARLOR_TABLE (source), result, &error)
                         : parlor_game_overlay_finish (PARLOR_GAME (source), result, &error);

  if (has_failed (user_data, OVERLAY, error))
    return;
  APP_COACH (user_data)->advice.overlay = marks;
  tell (user_data, OVERLAY);
}

/* Once help costs nothing more, the game is asked and not the table: a call that crossed a new
 * round on its way would count against that round. */
static void
seek (AppCoach *self, Kind kind)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  gboolean counts = wording_help_cost (self->table) != NULL;
  g_autofree char *moves = join_moves (self);
  GCancellable *call;

  if (self->calls[kind] != NULL || !app_seat_can_play (self->seat))
    return;

  call = self->calls[kind] = g_cancellable_new ();
  if (kind == HINT)
    parlor_table_hint (self->table, call, on_hint, self);
  else if (kind == ANALYSIS && counts)
    parlor_table_analyze (self->table, NULL, call, on_analyzed, self);
  else if (kind == ANALYSIS)
    parlor_game_analyze (game, moves, NULL, call, on_analyzed, self);
  else if (counts)
    parlor_table_overlay (self->table, call, on_overlay, self);
  else
    parlor_game_overlay (game, parlor_table_get_starter (self->table), moves, call, on_overlay,
                         self);
  emit_advised (self, NULL);
}

static void
on_agreed (AppCoach *self)
{
  self->has_consent = TRUE;
  if (self->asked != HINT)
    set_on (self, self->asked, TRUE);

  if (self->calls[self->asked] != NULL)
    tell (self, self->asked);
  else
    seek (self, self->asked);
}

static void
activate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppCoach *self = user_data;
  AppQuestion question = { _ ("Use Help?"), wording_help_cost (self->table), _ ("_Use Help") };
  Kind kind = HINT;

  while (kind < OVERLAY && get_action (self, kind) != action)
    kind++;

  if (kind != HINT && is_on (self, kind)) {
    set_on (self, kind, FALSE);
    forget (self, kind);
    emit_advised (self, NULL);
    return;
  }

  self->asked = kind;
  if (question.cost == NULL || self->has_consent)
    on_agreed (self);
  else
    app_ask (self->parent, &question,
             g_cclosure_new_object_swap (G_CALLBACK (on_agreed), G_OBJECT (self)));
}

static void
start_afresh (AppCoach *self)
{
  ParlorTable *table = self->table;
  gboolean is_playing = parlor_table_get_state (table) == PARLOR_STATE_PLAYING;
  gboolean is_persons_turn = is_playing && !parlor_table_get_thinking (table);
  gboolean is_free = is_playing && wording_help_cost (table) == NULL;

  self->revision = parlor_table_get_revision (table);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    forget (self, kind);

  /* A switch stays on only while that costs nothing, so it never spoils the next round. */
  if (!is_free) {
    set_on (self, ANALYSIS, FALSE);
    set_on (self, OVERLAY, FALSE);
  }

  g_simple_action_set_enabled (get_action (self, HINT), is_persons_turn);
  g_simple_action_set_enabled (get_action (self, ANALYSIS), is_persons_turn || is_free);
  g_simple_action_set_enabled (get_action (self, OVERLAY),
                               (is_persons_turn || is_free) &&
                                   parlor_game_get_has_overlay (parlor_table_get_game (table)));
  emit_advised (self, NULL);
}

static void
catch_up (AppCoach *self)
{
  if (self->revision != parlor_table_get_revision (self->table))
    start_afresh (self);
}

static void
withdraw_consent (AppCoach *self)
{
  self->has_consent = FALSE;
}

/* A round that began while the service was away sent no signal, but it counts again. */
static void
on_standing_changed (AppCoach *self)
{
  if (parlor_table_get_standing (self->table) == PARLOR_STANDING_COUNTED)
    withdraw_consent (self);
}

static void
on_table_changed (AppCoach *self)
{
  g_set_object (&self->table, app_seat_get_table (self->seat));
  g_signal_group_set_target (self->table_signals, self->table);
  withdraw_consent (self);
  set_on (self, ANALYSIS, FALSE);
  set_on (self, OVERLAY, FALSE);
  start_afresh (self);
}

static void
app_coach_finalize (GObject *object)
{
  AppCoach *self = APP_COACH (object);

  for (Kind kind = 0; kind < N_KINDS; kind++)
    forget (self, kind);
  g_clear_object (&self->table_signals);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_coach_parent_class)->finalize (object);
}

static void
app_coach_class_init (AppCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_coach_finalize;

  signals[ADVISED] = g_signal_new ("advised", APP_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[HINTED] = g_signal_new ("hinted", APP_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
app_coach_init (AppCoach *self)
{
  static const GActionEntry actions[] = {
    { "hint", activate },
    { "analysis", activate, NULL, "false" },
    { "overlay", activate, NULL, "false" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify::revision", G_CALLBACK (catch_up),
                                  self);
  g_signal_group_connect_swapped (self->table_signals, "notify::standing",
                                  G_CALLBACK (on_standing_changed), self);
  g_signal_group_connect_swapped (self->table_signals, "started", G_CALLBACK (withdraw_consent),
                                  self);
}

AppCoach *
app_coach_new (AppSeat *seat, GtkWidget *parent)
{
  AppCoach *self = g_object_new (APP_TYPE_COACH, NULL);

  self->seat = g_object_ref (seat);
  self->parent = parent;
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  on_table_changed (self);
  return self;
}

void
app_coach_look (AppCoach *self)
{
  /* The board may hear of a change before the coach does. */
  catch_up (self);

  for (Kind kind = ANALYSIS; kind <= OVERLAY; kind++)
    if (is_on (self, kind))
      seek (self, kind);
}

const AppAdvice *
app_coach_get_advice (AppCoach *self)
{
  return &self->advice;
}

char *
app_coach_dup_text (AppCoach *self)
{
  GString *text = g_string_new (NULL);

  for (Kind kind = 0; kind < N_KINDS; kind++) {
    g_autofree char *line = word (self, kind);

    app_speech_append (text, "\n", line);
  }
  return g_string_free (text, FALSE);
}
