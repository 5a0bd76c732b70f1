/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Carries the person's changes to the service: asks what must be asked, and keeps what failed. */

#include "config.h"

#include "app-seat.h"

#include "app-change.h"
#include "toolkit/app-ask.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppSeat {
  GSimpleActionGroup parent_instance;

  GtkWidget *window; /* weak */
  ParlorClient *client;
  ParlorTable *table;
  GSignalGroup *table_signals;
  gint64 played_revision; /* at which a move is on its way, or -1 */
  AppChange *failed;
  char *failure;
};

G_DEFINE_FINAL_TYPE (AppSeat, app_seat, G_TYPE_SIMPLE_ACTION_GROUP)

enum {
  PROP_TABLE = 1,
  PROP_FAILURE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  RECORD_CLEARED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* A change that waits for the person's word or the service's. */
typedef struct {
  AppSeat *seat;
  AppChange *change;
} Pending;

static Pending *
pending_new (AppSeat *seat, AppChange *change)
{
  Pending *pending = g_new (Pending, 1);

  *pending = (Pending){ g_object_ref (seat), change };
  return pending;
}

static void
pending_free (gpointer data, GClosure *unused)
{
  Pending *pending = data;

  g_clear_pointer (&pending->change, app_change_free);
  g_object_unref (pending->seat);
  g_free (pending);
}

/* Takes the change and the text, which are both NULL where nothing has failed. */
static void
set_failure (AppSeat *self, AppChange *change, char *failure)
{
  if (self->failure == NULL && failure == NULL)
    return;

  g_clear_pointer (&self->failed, app_change_free);
  g_free (self->failure);
  self->failed = change;
  self->failure = failure;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
}

static void
handle_error (AppSeat *self, Pending *pending, const GError *error)
{
  gboolean is_lost = g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE) ||
                     g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_NO_REPLY);

  /* The table has moved on, so only the reply was lost. */
  if (is_lost && parlor_table_get_revision (pending->change->table) != pending->change->revision)
    return;

  if (is_lost || g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STORAGE))
    set_failure (self, g_steal_pointer (&pending->change), wording_error (self->client, error));
  else
    app_seat_report (self, error);
}

static void
on_sent (GObject *table, GAsyncResult *result, gpointer user_data)
{
  Pending *pending = user_data;
  AppSeat *self = pending->seat;
  g_autoptr (GError) error = NULL;

  if (pending->change->revision == self->played_revision)
    self->played_revision = -1;

  if (!app_change_send_finish (pending->change, result, &error))
    handle_error (self, pending, error);
  else if (pending->change->kind == APP_CHANGE_CLEAR_RECORD)
    g_signal_emit (self, signals[RECORD_CLEARED], 0);
  pending_free (pending, NULL);
}

static void
send_change (AppSeat *self, AppChange *change)
{
  set_failure (self, NULL, NULL);
  if (change->kind == APP_CHANGE_SET_UP && change->moves != NULL) {
    app_seat_select (self, change->table);
    gtk_widget_activate_action (self->window, "win.show-table", NULL);
  }
  app_change_send (change, on_sent, pending_new (self, change));
}

static void
on_agreed (Pending *pending)
{
  if (pending->change != NULL)
    send_change (pending->seat, g_steal_pointer (&pending->change));
}

static void
ask_and_send (AppSeat *self, AppChange *change, AppQuestion question)
{
  if (question.cost == NULL)
    send_change (self, change);
  else
    app_ask (
        self->window, &question,
        g_cclosure_new_swap (G_CALLBACK (on_agreed), pending_new (self, change), pending_free));
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppSeat *self = user_data;

  ask_and_send (
      self, app_change_new (APP_CHANGE_UNDO, self->table, 0, NULL),
      (AppQuestion){ _ ("Take Back the Move?"), wording_undo_cost (self->table), _ ("_Undo") });
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppSeat *self = user_data;

  send_change (self, app_change_new (APP_CHANGE_REDO, self->table, 0, NULL));
}

static void
activate_resign (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppSeat *self = user_data;

  ask_and_send (self, app_change_new (APP_CHANGE_RESIGN, self->table, 0, NULL),
                (AppQuestion){ _ ("Resign This Round?"), wording_resign_cost (self->table),
                               _ ("_Resign"), TRUE });
}

/* Every change that clears a board asks this, so that no running round goes without a word. */
static AppQuestion
question_set_up (ParlorTable *table, const char *heading)
{
  AppQuestion question = { heading, wording_new_round_cost (table), wording_new_round_verb (table),
                           TRUE };

  if (question.cost == NULL && parlor_table_get_running (table)) {
    question.cost = _ ("This replaces the round that is running at this table.");
    question.verb = _ ("_Replace");
  }
  return question;
}

static void
activate_new_round (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppSeat *self = user_data;

  ask_and_send (self, app_change_new (APP_CHANGE_SET_UP, self->table, 0, NULL),
                question_set_up (self->table, _ ("Start a New Round?")));
}

static void
activate_computer_starts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppSeat *self = user_data;
  AppQuestion question = question_set_up (self->table, _ ("Let the Computer Start?"));
  g_autoptr (GString) cost = g_string_new (question.cost);

  if (question.cost == NULL) {
    question.verb = _ ("_Start");
    question.is_destructive = FALSE;
  }
  app_speech_append (cost, " ", wording_computer_start_cost (self->table));
  question.cost = cost->len > 0 ? cost->str : NULL;
  ask_and_send (self, app_change_new (APP_CHANGE_SET_UP, self->table, 2, NULL), question);
}

static void
enable (AppSeat *self, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), is_enabled);
}

static void
update_actions (AppSeat *self)
{
  ParlorTable *table = self->table;

  enable (self, "undo", table != NULL && parlor_table_get_can_undo (table));
  enable (self, "redo", table != NULL && parlor_table_get_can_redo (table));
  enable (self, "resign",
          table != NULL && (parlor_table_get_running (table) || parlor_table_get_at_stake (table)));
  enable (self, "new-round", table != NULL);
  enable (self, "computer-starts", table != NULL && !parlor_table_get_two_player (table));
}

static void
forget_failure (AppSeat *self)
{
  set_failure (self, NULL, NULL);
}

static void
app_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AppSeat *self = APP_SEAT (object);

  if (id == PROP_TABLE)
    g_value_set_object (value, self->table);
  else if (id == PROP_FAILURE)
    g_value_set_string (value, self->failure);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
app_seat_finalize (GObject *object)
{
  AppSeat *self = APP_SEAT (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->table_signals);
  g_clear_pointer (&self->failed, app_change_free);
  g_clear_object (&self->table);
  g_clear_object (&self->client);
  g_free (self->failure);
  G_OBJECT_CLASS (app_seat_parent_class)->finalize (object);
}

static void
app_seat_class_init (AppSeatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = app_seat_get_property;
  object_class->finalize = app_seat_finalize;

  properties[PROP_TABLE] = g_param_spec_object ("table", NULL, NULL, PARLOR_TYPE_TABLE,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FAILURE] =
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[RECORD_CLEARED] = g_signal_new ("record-cleared", APP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
app_seat_init (AppSeat *self)
{
  static const GActionEntry actions[] = {
    { "undo", activate_undo },
    { "redo", activate_redo },
    { "resign", activate_resign },
    { "new-round", activate_new_round },
    { "computer-starts", activate_computer_starts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  update_actions (self);

  self->played_revision = -1;
  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify", G_CALLBACK (update_actions), self);
  g_signal_group_connect_swapped (self->table_signals, "notify::revision",
                                  G_CALLBACK (forget_failure), self);
}

AppSeat *
app_seat_new (GtkWidget *window)
{
  AppSeat *self = g_object_new (APP_TYPE_SEAT, NULL);

  g_set_weak_pointer (&self->window, window);
  return self;
}

ParlorClient *
app_seat_get_client (AppSeat *self)
{
  return self->client;
}

void
app_seat_set_client (AppSeat *self, ParlorClient *client)
{
  g_set_object (&self->client, client);
}

ParlorTable *
app_seat_get_table (AppSeat *self)
{
  return self->table;
}

void
app_seat_set_table (AppSeat *self, ParlorTable *table)
{
  if (!g_set_object (&self->table, table))
    return;

  self->played_revision = -1;
  g_signal_group_set_target (self->table_signals, table);
  forget_failure (self);
  update_actions (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TABLE]);
}

void
app_seat_select (AppSeat *self, ParlorTable *table)
{
  app_seat_set_table (self, table);

  /* If this is not saved, the next launch opens on another table, which is no loss. */
  parlor_client_select (self->client, table, NULL, NULL, NULL);
}

gboolean
app_seat_can_play (AppSeat *self)
{
  return self->table != NULL && parlor_table_get_state (self->table) == PARLOR_STATE_PLAYING &&
         !parlor_table_get_thinking (self->table) &&
         parlor_table_get_revision (self->table) != self->played_revision;
}

void
app_seat_play (AppSeat *self, const char *move)
{
  self->played_revision = parlor_table_get_revision (self->table);
  send_change (self, app_change_new (APP_CHANGE_PLAY, self->table, 0, move));
}

void
app_seat_practise (AppSeat *self, ParlorTable *table, guint starter, const char *moves)
{
  ask_and_send (self, app_change_new (APP_CHANGE_SET_UP, table, starter, moves),
                question_set_up (table, _ ("Start a Practice Round?")));
}

void
app_seat_clear_record (AppSeat *self, ParlorTable *table)
{
  g_autofree char *cost = wording_clear_cost (table);

  ask_and_send (self, app_change_new (APP_CHANGE_CLEAR_RECORD, table, 0, NULL),
                (AppQuestion){ _ ("Clear This Record?"), cost, _ ("C_lear"), TRUE });
}

const char *
app_seat_get_failure (AppSeat *self)
{
  return self->failure;
}

void
app_seat_retry (AppSeat *self)
{
  if (self->failed != NULL)
    send_change (self, g_steal_pointer (&self->failed));
}

void
app_seat_report (AppSeat *self, const GError *error)
{
  g_autofree char *text = wording_error (self->client, error);

  if (self->window != NULL)
    gtk_widget_activate_action (self->window, "win.toast", "s", text);
}
