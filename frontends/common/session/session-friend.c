/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-friend.h"

#include "session-history.h"
#include "session-news.h"
#include "wording-friend.h"

/* Every move is undelivered for a moment, and a lost network is not noticed at once. */
#define OVERDUE_MS 1500

struct _SessionFriend {
  GObject parent_instance;

  SessionSeat *seat;
  ParlorTable *table;
  GSignalGroup *table_signals;
  SessionNews news;

  const char *outcome; /* of the last request */
  gint64 outcome_revision;
  guint delivery_timer;
  gboolean is_overdue;
  SessionHistory *history; /* while the last round is recalled */
};

G_DEFINE_FINAL_TYPE (SessionFriend, session_friend, G_TYPE_OBJECT)

static guint changed_signal;

/* Delivery */

const char *
session_friend_word_delivery (SessionFriend *self)
{
  return wording_delivery (self->table, self->is_overdue);
}

static void
on_overdue (gpointer user_data)
{
  SessionFriend *self = user_data;

  self->delivery_timer = 0;
  self->is_overdue = TRUE;
  g_signal_emit (self, changed_signal, 0, session_friend_word_delivery (self));
}

static void
stop_timing (SessionFriend *self)
{
  g_clear_handle_id (&self->delivery_timer, g_source_remove);
  self->is_overdue = FALSE;
}

static void
time_delivery (SessionFriend *self)
{
  if (!session_is_linked (self->table) ||
      parlor_friend_is_delivered (parlor_table_get_friend (self->table)))
    stop_timing (self);
  else if (self->delivery_timer == 0 && !self->is_overdue)
    self->delivery_timer = g_timeout_add_once (OVERDUE_MS, on_overdue, self);
}

/* The last round */

static ParlorRound *
get_last_round (SessionFriend *self)
{
  GPtrArray *rounds = self->history != NULL ? session_history_get_rounds (self->history) : NULL;

  return rounds != NULL && rounds->len > 0 ? rounds->pdata[0] : NULL;
}

char *
session_friend_word_last_round (SessionFriend *self)
{
  ParlorRound *round = get_last_round (self);

  return round != NULL ? wording_last_round (round, self->table) : NULL;
}

void
session_friend_review_last_round (SessionFriend *self)
{
  if (get_last_round (self) == NULL)
    return;

  g_autoptr (SessionRound) round =
      session_round_new_from_history (self->table, get_last_round (self));

  session_seat_review (self->seat, round);
}

gboolean
session_friend_is_busy (SessionFriend *self)
{
  return self->history != NULL && session_history_is_reading (self->history);
}

static void
on_history_read (SessionFriend *self)
{
  g_autofree char *text = session_friend_word_last_round (self);

  g_signal_emit (self, changed_signal, 0, text);
}

static void
recall_round (SessionFriend *self)
{
  if (!session_news_recalls_round (self->table)) {
    g_clear_object (&self->history);
  } else if (self->history == NULL) {
    self->history = session_history_new (self->seat, self->table);
    g_signal_connect_object (self->history, "grown", G_CALLBACK (on_history_read), self,
                             G_CONNECT_SWAPPED);
  }
}

/* Following the table */

const char *
session_friend_word_request (SessionFriend *self)
{
  if (wording_request (self->table) != NULL)
    return wording_request (self->table);
  return self->outcome_revision == parlor_table_get_revision (self->table) ? self->outcome : NULL;
}

static void
on_table_changed (SessionFriend *self)
{
  g_autofree char *link = session_news_take_link (&self->news, self->table);
  const char *request = session_news_take_request (&self->news, self->table);
  g_autoptr (GString) spoken = g_string_new (link);

  if (request != NULL) {
    self->outcome = self->news.asker == 0 ? request : NULL;
    self->outcome_revision = parlor_table_get_revision (self->table);
  }
  time_delivery (self);
  recall_round (self);
  wording_append (spoken, " ", request);
  g_signal_emit (self, changed_signal, 0, spoken->len > 0 ? spoken->str : NULL);
}

static void
on_seat_moved (SessionFriend *self)
{
  g_set_object (&self->table, session_seat_get_table (self->seat));
  g_signal_group_set_target (self->table_signals,
                             parlor_table_get_friend (self->table) != NULL ? self->table : NULL);
  self->news = session_news_begin (self->table);
  self->outcome = NULL;
  g_clear_object (&self->history);
  stop_timing (self);
  on_table_changed (self);
}

static void
session_friend_finalize (GObject *object)
{
  SessionFriend *self = SESSION_FRIEND (object);

  stop_timing (self);
  g_clear_object (&self->history);
  g_object_unref (self->table_signals);
  g_object_unref (self->table);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_friend_parent_class)->finalize (object);
}

static void
session_friend_class_init (SessionFriendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_friend_finalize;
  changed_signal = g_signal_new ("changed", SESSION_TYPE_FRIEND, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

/* It hears of a change after the board does, so that its news follows that of a move. */
static void
session_friend_init (SessionFriend *self)
{
  static const char *const signals[] = { "notify::friend", "notify::revision", "notify::names",
                                         "notify::statistics" };

  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_group_connect_data (self->table_signals, signals[i], G_CALLBACK (on_table_changed),
                                 self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

SessionFriend *
session_friend_new (SessionSeat *seat)
{
  SessionFriend *self = g_object_new (SESSION_TYPE_FRIEND, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  on_seat_moved (self);
  return self;
}
