/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-seat.h"

#include "wording-friend.h"

#include <glib/gi18n-lib.h>

struct _SessionSeat {
  GSimpleActionGroup parent_instance;

  ParlorClient *client;
  ParlorTable *table;
  ParlorTable *last_opponent;
  GSignalGroup *table_signals;
  GSignalGroup *game_signals;
  char *plugin_path; /* of the file that gave the game, when it was last there */

  SessionQuestion question;
  GClosure *agreed;        /* NULL while nothing is asked */
  gboolean accepts_advice; /* in this round, though the advice may not have come yet */

  guint n_calls;
  gboolean is_recalling;
  const SessionChange *awaited; /* until the table shows it */
  SessionChange *failed;
  char *failure;
};

G_DEFINE_FINAL_TYPE (SessionSeat, session_seat, G_TYPE_SIMPLE_ACTION_GROUP)

enum {
  PROP_TABLE = 1,
  PROP_FAILURE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  ASKED,
  REFUSED,
  PRACTISING,
  REVIEWING,
  RECORD_CLEARED,
  OUTDATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Questions */

static GClosure *
take_question (SessionSeat *self)
{
  g_clear_pointer (&self->question.cost, g_free);
  return g_steal_pointer (&self->agreed);
}

static void
run_closure (SessionSeat *self, GClosure *closure)
{
  g_auto (GValue) seat = G_VALUE_INIT;

  g_value_init_from_instance (&seat, self);
  g_closure_invoke (closure, NULL, 1, &seat, NULL);
}

void
session_seat_ask (SessionSeat *self, SessionQuestion question, GClosure *agreed)
{
  g_autoptr (GClosure) closure = g_closure_ref (agreed);

  g_closure_sink (closure);
  g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
  session_seat_answer (self, FALSE);
  if (question.cost == NULL || (question.is_asked_once && self->accepts_advice)) {
    g_free (question.cost);
    run_closure (self, closure);
    return;
  }

  self->question = question;
  self->agreed = g_steal_pointer (&closure);
  g_signal_emit (self, signals[ASKED], 0);
}

const SessionQuestion *
session_seat_get_question (SessionSeat *self)
{
  return self->agreed != NULL ? &self->question : NULL;
}

void
session_seat_answer (SessionSeat *self, gboolean agrees)
{
  g_autoptr (GClosure) closure = take_question (self);

  if (closure == NULL)
    return;
  self->accepts_advice |= agrees && self->question.is_asked_once;
  g_signal_emit (self, signals[ASKED], 0);
  if (agrees)
    run_closure (self, closure);
}

static void
forget_round (SessionSeat *self)
{
  self->accepts_advice = FALSE;
  session_seat_answer (self, FALSE);
}

/* A round that began while the service was away sent no signal, but it counts again. */
static void
on_standing_changed (SessionSeat *self)
{
  if (parlor_table_get_standing (self->table) == PARLOR_STANDING_COUNTED)
    self->accepts_advice = FALSE;
}

/* Refusals and failures */

void
session_seat_refuse (SessionSeat *self, const char *why)
{
  g_signal_emit (self, signals[REFUSED], 0, why);
}

static gboolean
has_gone (ParlorTable *table)
{
  return !parlor_object_is_available (PARLOR_OBJECT (table));
}

gboolean
session_seat_is_halted (SessionSeat *self)
{
  return self->table != NULL &&
         (has_gone (self->table) || parlor_table_get_fault (self->table) != NULL);
}

static void
note_plugin_path (SessionSeat *self)
{
  GPtrArray *plugins = parlor_client_get_plugins (self->client);
  const char *id = parlor_game_get_id (parlor_table_get_game (self->table));

  for (guint i = 0; i < plugins->len; i++) {
    if (g_strv_contains (parlor_plugin_file_get_ids (plugins->pdata[i]), id)) {
      g_free (self->plugin_path);
      self->plugin_path = g_strdup (parlor_plugin_file_get_path (plugins->pdata[i]));
    }
  }
}

/* A game also goes when its file is rebuilt, and then fails to load. */
static char *
word_halt (SessionSeat *self)
{
  GPtrArray *plugins = parlor_client_get_plugins (self->client);

  for (guint i = 0; has_gone (self->table) && i < plugins->len; i++)
    if (g_strcmp0 (parlor_plugin_file_get_path (plugins->pdata[i]), self->plugin_path) == 0 &&
        parlor_plugin_file_get_reason (plugins->pdata[i]) != NULL)
      return wording_failed_plugin (plugins->pdata[i]);
  return wording_halt (self->table);
}

static void
refuse_halted (SessionSeat *self)
{
  g_autofree char *text = word_halt (self);

  session_seat_refuse (self, text);
}

void
session_seat_report (SessionSeat *self, const GError *error)
{
  g_autofree char *text = has_gone (self->table)
                              ? word_halt (self)
                              : wording_table_error (self->client, self->table, error);

  session_seat_refuse (self, text);
}

static void
refuse_as (SessionSeat *self, ParlorError code)
{
  session_seat_report (self, &(GError) { PARLOR_ERROR, code, (char *) "" });
}

/* Takes the change and the text, which are both NULL where nothing has failed. */
static void
set_failure (SessionSeat *self, SessionChange *change, char *failure)
{
  if (self->failure == NULL && failure == NULL)
    return;

  g_clear_pointer (&self->failed, session_change_unref);
  g_free (self->failure);
  self->failed = change;
  self->failure = failure;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
}

static void
handle_error (SessionSeat *self, SessionChange *change, const GError *error)
{
  gboolean is_lost = g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE) ||
                     g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NO_REPLY);
  gboolean was_made = parlor_table_get_revision (change->table) != change->revision;

  /* Only the reply was lost, or the computer's answer failed, which the table shows. */
  if (was_made && (is_lost || parlor_table_get_fault (change->table) != NULL))
    return;

  if ((is_lost && !has_gone (change->table)) ||
      g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STORAGE))
    set_failure (self, session_change_ref (change), wording_error (self->client, error));
  else
    session_seat_report (self, error);
}

const char *
session_seat_get_failure (SessionSeat *self)
{
  return self->failure;
}

char *
session_seat_dup_trouble (SessionSeat *self)
{
  ParlorClient *client = self->client;

  if (parlor_client_get_stalled (client))
    return g_strdup (wording_waiting ());
  if (parlor_client_get_failure (client) != NULL)
    return wording_unreachable (parlor_client_get_failure (client));
  if (parlor_client_get_current (client) == NULL)
    return g_strdup (_ ("No games are installed."));
  if (parlor_client_get_saves (client) != PARLOR_SAVES_OPEN)
    return g_strdup (wording_saves (parlor_client_get_saves (client)));
  if (session_seat_is_halted (self))
    return word_halt (self);
  return g_strdup (self->failure);
}

/* Changes */

static void
on_sent (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SessionChange) change = user_data;
  g_autoptr (SessionSeat) self = g_steal_pointer (&change->sender);
  g_autoptr (GError) error = NULL;

  self->n_calls--;
  if (self->awaited == change)
    self->awaited = NULL;

  if (!session_change_send_finish (change, result, &error))
    handle_error (self, change, error);
  else if (change->kind == SESSION_CHANGE_CLEAR_RECORD)
    g_signal_emit (self, signals[RECORD_CLEARED], 0);
}

static void
send_change (SessionSeat *self, SessionChange *change)
{
  session_change_ref (change);
  set_failure (self, NULL, NULL);
  if ((change->kind == SESSION_CHANGE_SET_UP && change->moves != NULL) ||
      change->kind == SESSION_CHANGE_SET_PUZZLE) {
    session_seat_select (self, change->table);
    g_signal_emit (self, signals[PRACTISING], 0);
  }

  self->n_calls++;
  self->awaited = change;
  change->sender = g_object_ref (self);
  session_change_send (change, on_sent, change);
}

void
session_seat_retry (SessionSeat *self)
{
  if (self->failed != NULL)
    send_change (self, self->failed);
  else if (session_seat_is_halted (self))
    parlor_client_reload_plugins (self->client, NULL, NULL, NULL);
}

static void
on_agreed (SessionSeat *self, SessionChange *change)
{
  session_change_allow_for_answer (change);
  /* The service checks the revision of every other change that is asked about. */
  if ((change->kind == SESSION_CHANGE_CLEAR_RECORD || change->kind == SESSION_CHANGE_LEAVE) &&
      change->revision != parlor_table_get_revision (change->table))
    refuse_as (self, PARLOR_ERROR_STALE);
  else
    send_change (self, change);
}

static void
drop_change (gpointer change, GClosure *unused)
{
  session_change_unref (change);
}

void
session_seat_request (SessionSeat *self, SessionChange *change)
{
  if (change->table == self->table && has_gone (self->table)) {
    session_change_unref (change);
    refuse_halted (self);
    return;
  }

  session_seat_ask (self, session_change_make_question (change),
                    g_cclosure_new (G_CALLBACK (on_agreed), change, drop_change));
}

static void
request (
    SessionSeat *self, SessionChangeKind kind, ParlorTable *table, guint starter, const char *moves)
{
  session_seat_request (self, session_change_new (kind, table, starter, moves));
}

gboolean
session_seat_is_changing (SessionSeat *self)
{
  return self->awaited != NULL && self->awaited->table == self->table &&
         self->awaited->revision == parlor_table_get_revision (self->table);
}

gboolean
session_seat_is_busy (SessionSeat *self)
{
  return self->n_calls > 0 || self->is_recalling;
}

gboolean
session_seat_is_recalling (SessionSeat *self)
{
  return self->is_recalling;
}

gboolean
session_seat_can_play (SessionSeat *self)
{
  return self->table != NULL && !session_seat_is_halted (self) &&
         parlor_table_is_person (self->table, parlor_table_get_to_move (self->table)) &&
         !session_seat_is_changing (self);
}

gboolean
session_seat_check_turn (SessionSeat *self)
{
  if (session_seat_can_play (self))
    return TRUE;

  if (session_seat_is_halted (self))
    refuse_halted (self);
  else if (session_seat_is_changing (self))
    session_seat_refuse (self, wording_waiting ());
  else if (parlor_table_get_to_move (self->table) != 0)
    refuse_as (self, PARLOR_ERROR_NOT_YOUR_TURN);
  else
    session_seat_refuse (self, wording_no_more_moves (self->table));
  return FALSE;
}

gboolean
session_seat_play (SessionSeat *self, const char *typed)
{
  ParlorGame *game = parlor_table_get_game (self->table);
  ParlorPosition *position = parlor_table_get_position (self->table);
  g_autofree char *move = typed_move_spell (game, position, typed);

  if (!session_seat_check_turn (self))
    return FALSE;

  if (!g_strv_contains (parlor_position_get_legal_moves (position), move)) {
    g_autofree char *why = wording_refusal (game, position, typed);

    session_seat_refuse (self, why);
    return FALSE;
  }
  request (self, SESSION_CHANGE_PLAY, self->table, 0, move);
  return TRUE;
}

void
session_seat_start (SessionSeat *self, guint starter)
{
  if (starter != 0 && session_is_forbidden (self->table, PARLOR_ACTION_SECOND_STARTS))
    session_seat_refuse (self, wording_cost (self->table, PARLOR_ACTION_SECOND_STARTS));
  else
    request (self, SESSION_CHANGE_SET_UP, self->table, starter, NULL);
}

void
session_seat_go_on (SessionSeat *self)
{
  request (self, session_has_gone_wrong (self->table) ? SESSION_CHANGE_UNDO : SESSION_CHANGE_SET_UP,
           self->table, 0, NULL);
}

void
session_seat_practise (SessionSeat *self, ParlorTable *table, guint starter, const char *moves)
{
  if (table != NULL)
    request (self, SESSION_CHANGE_SET_UP, table, starter, moves);
  else
    session_seat_refuse (self, wording_game_gone ());
}

void
session_seat_review (SessionSeat *self, SessionRound *round)
{
  const char *objection = session_round_find_objection (round, self->table);

  if (objection != NULL)
    session_seat_refuse (self, objection);
  else
    g_signal_emit (self, signals[REVIEWING], 0, round);
}

static void
on_recalled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SessionSeat) self = user_data;
  ParlorTable *table = PARLOR_TABLE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = parlor_table_history_finish (table, result, &error);

  self->is_recalling = FALSE;
  if (table != self->table)
    return;

  if (rounds == NULL) {
    session_seat_report (self, error);
  } else if (rounds->len == 0) {
    session_seat_refuse (self, wording_no_history ());
  } else {
    g_autoptr (SessionRound) round = session_round_new_from_history (table, rounds->pdata[0]);

    session_seat_review (self, round);
  }
}

void
session_seat_review_last (SessionSeat *self)
{
  if (session_is_over (self->table)) {
    g_autoptr (SessionRound) round = session_round_new_for_table (self->table);

    session_seat_review (self, round);
  } else if (!self->is_recalling) {
    self->is_recalling = TRUE;
    parlor_table_history (self->table, 0, 1, NULL, on_recalled, g_object_ref (self));
  }
}

void
session_seat_study (SessionSeat *self)
{
  g_autoptr (SessionRound) round = session_round_new (parlor_table_get_game (self->table), 1, NULL);

  session_seat_review (self, round);
}

void
session_seat_clear_record (SessionSeat *self, ParlorTable *table)
{
  request (self, SESSION_CHANGE_CLEAR_RECORD, table, 0, NULL);
}

/* Actions */

static gboolean
can_resign (ParlorTable *table)
{
  if (parlor_table_get_puzzle (table) != NULL)
    return parlor_table_get_to_move (table) != 0;
  if (parlor_table_get_to_move (table) == 0)
    return FALSE;
  return parlor_table_get_running (table) || parlor_table_get_at_stake (table);
}

static gboolean
can_computer_start (ParlorTable *table)
{
  return parlor_table_get_kind (table) == PARLOR_TABLE_KIND_COMPUTER;
}

static gboolean
can_decline (ParlorTable *table)
{
  return parlor_table_get_friend (table) != NULL &&
         parlor_friend_get_asker (parlor_table_get_friend (table)) != 0;
}

static gboolean
can_allow (ParlorTable *table)
{
  return can_decline (table) && parlor_friend_get_asker (parlor_table_get_friend (table)) == 2;
}

static gboolean
can_leave (ParlorTable *table)
{
  return parlor_table_get_friend (table) != NULL &&
         parlor_friend_get_link (parlor_table_get_friend (table)) != PARLOR_FRIEND_LINK_NONE;
}

static const struct {
  const char *name;
  SessionChangeKind kind;
  guint starter;
  gboolean (*is_possible) (ParlorTable *table); /* NULL for always */
  const char *refusal;
} actions[] = {
  { "undo", SESSION_CHANGE_UNDO, 0, parlor_table_get_can_undo, N_ ("There is nothing to undo.") },
  { "redo", SESSION_CHANGE_REDO, 0, parlor_table_get_can_redo, N_ ("There is nothing to redo.") },
  { "resign", SESSION_CHANGE_RESIGN, 0, can_resign, N_ ("No round is running.") },
  { "new-round", SESSION_CHANGE_SET_UP },
  { "computer-starts", SESSION_CHANGE_SET_UP, 2, can_computer_start,
    N_ ("The computer does not play at this table.") },
  { "allow", SESSION_CHANGE_ALLOW_UNDO, 0, can_allow,
    N_ ("No friend has asked to take a move back.") },
  { "decline", SESSION_CHANGE_DECLINE_UNDO, 0, can_decline,
    N_ ("No friend has asked to take a move back.") },
  { "leave", SESSION_CHANGE_LEAVE, 0, can_leave,
    N_ ("This table has no friend and no invitation.") },
};

static gboolean
is_possible (ParlorTable *table, gsize action)
{
  return table != NULL &&
         (actions[action].is_possible == NULL || actions[action].is_possible (table));
}

static const char *
word_objection (ParlorTable *table, gsize action)
{
  const char *request = table != NULL ? wording_request (table) : NULL;

  return actions[action].kind == SESSION_CHANGE_UNDO && request != NULL
             ? request
             : _ (actions[action].refusal);
}

const char *
session_find_objection (ParlorTable *table, const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, action) && !is_possible (table, i))
      return word_objection (table, i);
  return NULL;
}

void
session_seat_act (SessionSeat *self, const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (!g_str_equal (actions[i].name, action))
      continue;
    if (is_possible (self->table, i))
      request (self, actions[i].kind, self->table, actions[i].starter, NULL);
    else
      session_seat_refuse (self, word_objection (self->table, i));
  }
}

static void
on_activated (GAction *action, GVariant *parameter, SessionSeat *self)
{
  session_seat_act (self, g_action_get_name (action));
}

static void
update_actions (SessionSeat *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name)),
        is_possible (self->table, i));
}

/* The table */

static void
forget_failure (SessionSeat *self)
{
  set_failure (self, NULL, NULL);
}

ParlorClient *
session_seat_get_client (SessionSeat *self)
{
  return self->client;
}

void
session_seat_set_client (SessionSeat *self, ParlorClient *client)
{
  g_set_object (&self->client, client);
}

ParlorTable *
session_seat_get_table (SessionSeat *self)
{
  return self->table;
}

static void
sit_down (SessionSeat *self, ParlorTable *table)
{
  g_set_object (&self->table, table);
  if (session_takes_practice (table))
    g_set_object (&self->last_opponent, table);
  g_signal_group_set_target (self->table_signals, table);
  g_signal_group_set_target (self->game_signals, parlor_table_get_game (table));
  note_plugin_path (self);
  forget_round (self);
  forget_failure (self);
  update_actions (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TABLE]);
}

ParlorTable *
session_seat_get_last_opponent (SessionSeat *self)
{
  return self->last_opponent;
}

void
session_seat_set_table (SessionSeat *self, ParlorTable *table)
{
  if (table != self->table)
    sit_down (self, table);
}

/* The new version may lack the table's level. */
static void
on_game_rebuilt (SessionSeat *self)
{
  ParlorTable *recent = parlor_game_get_recent_table (parlor_table_get_game (self->table));

  g_signal_emit (self, signals[OUTDATED], 0);
  sit_down (self, has_gone (self->table) && recent != NULL ? recent : self->table);
}

/* If it was not saved, the next launch opens on another table, which is no loss. */
static void
on_selected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SessionSeat) self = user_data;

  self->n_calls--;
}

void
session_seat_select (SessionSeat *self, ParlorTable *table)
{
  session_seat_set_table (self, table);
  self->n_calls++;
  parlor_client_select (self->client, table, NULL, on_selected, g_object_ref (self));
}

static void
session_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SessionSeat *self = SESSION_SEAT (object);

  if (id == PROP_TABLE)
    g_value_set_object (value, self->table);
  else if (id == PROP_FAILURE)
    g_value_set_string (value, self->failure);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
session_seat_finalize (GObject *object)
{
  SessionSeat *self = SESSION_SEAT (object);

  g_clear_pointer (&self->agreed, g_closure_unref);
  g_free (self->question.cost);
  g_clear_object (&self->table_signals);
  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->plugin_path, g_free);
  g_clear_pointer (&self->failed, session_change_unref);
  g_clear_object (&self->last_opponent);
  g_clear_object (&self->table);
  g_clear_object (&self->client);
  g_free (self->failure);
  G_OBJECT_CLASS (session_seat_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, SESSION_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
session_seat_class_init (SessionSeatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = session_seat_get_property;
  object_class->finalize = session_seat_finalize;

  properties[PROP_TABLE] = g_param_spec_object ("table", NULL, NULL, PARLOR_TYPE_TABLE,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FAILURE] =
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ASKED] = add_signal ("asked");
  signals[PRACTISING] = add_signal ("practising");
  signals[RECORD_CLEARED] = add_signal ("record-cleared");
  signals[OUTDATED] = add_signal ("outdated");
  signals[REVIEWING] = g_signal_new ("reviewing", SESSION_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REFUSED] = g_signal_new ("refused", SESSION_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
session_seat_init (SessionSeat *self)
{
  GSignalGroup *group = self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

    g_signal_connect (action, "activate", G_CALLBACK (on_activated), self);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
  update_actions (self);

  g_signal_group_connect_swapped (group, "notify", G_CALLBACK (update_actions), self);
  g_signal_group_connect_swapped (group, "notify::revision", G_CALLBACK (forget_failure), self);
  g_signal_group_connect_swapped (group, "notify::standing", G_CALLBACK (on_standing_changed),
                                  self);
  g_signal_group_connect_swapped (group, "started", G_CALLBACK (forget_round), self);
  g_signal_group_connect_swapped (group, "ended", G_CALLBACK (forget_round), self);
  g_signal_group_connect_swapped (group, "notify::available", G_CALLBACK (forget_round), self);

  /* Every property of a game notifies when any has changed. Widgets get to hear of it first. */
  self->game_signals = g_signal_group_new (PARLOR_TYPE_GAME);
  g_signal_group_connect_data (self->game_signals, "notify::name", G_CALLBACK (on_game_rebuilt),
                               self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

SessionSeat *
session_seat_new (void)
{
  return g_object_new (SESSION_TYPE_SEAT, NULL);
}
