/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/courier.h"

#include "bus/arguments.h"
#include "bus/link-keeper.h"
#include "bus/reply.h"
#include "describe/describe.h"
#include "refusal.h"
#include "table/table-remote.h"

/* A connection that has died unnoticed must not hold up a call for long. */
#define START_PATIENCE_MS 2000

struct Courier {
  const Object *object;
  Table *table;
  GVariant *dispatch; /* as last announced, or NULL */
  LinkKeeper *keeper; /* while there is a friend or an invitation */

  sd_bus_message *waiting_call;
  guint waiting_timer;
};

/* From the table */

static void
answer_waiting_call (Courier *self)
{
  g_autoptr (sd_bus_message) call = g_steal_pointer (&self->waiting_call);

  g_clear_handle_id (&self->waiting_timer, g_source_remove);
  if (call != NULL)
    reply_value (call, NULL);
}

static void
on_out_of_patience (gpointer user_data)
{
  ((Courier *) user_data)->waiting_timer = 0;
  answer_waiting_call (user_data);
}

static bool
is_about_to_start (const TableState *state)
{
  return state->presence == PRESENCE_CONNECTED && state->friendship != NULL &&
         state->friendship->wants_next;
}

int
courier_reply_when_started (Courier *self, sd_bus_message *call)
{
  if (!is_about_to_start (table_get_state (self->table)))
    return reply_value (call, NULL);

  answer_waiting_call (self);
  self->waiting_call = sd_bus_message_ref (call);
  self->waiting_timer = g_timeout_add_once (START_PATIENCE_MS, on_out_of_patience, self);
  return 1;
}

static void
announce (Courier *self)
{
  g_autoptr (GVariant) dispatch =
      g_variant_ref_sink (describe_dispatch (table_get_state (self->table)));
  g_autoptr (sd_bus_message) signal = NULL;

  if (self->dispatch != NULL && g_variant_equal (dispatch, self->dispatch))
    return;
  g_clear_pointer (&self->dispatch, g_variant_unref);
  self->dispatch = g_variant_ref (dispatch);

  if (sd_bus_message_new_signal (self->object->bus, &signal, self->object->path, COURIER_INTERFACE,
                                 "Changed") >= 0 &&
      sd_bus_message_set_destination (signal, LINK_NAME) >= 0 &&
      reply_append (signal, dispatch) >= 0)
    sd_bus_send (NULL, signal, NULL);
}

static void
on_link_gone (bool can_start, gpointer user_data)
{
  table_set_presence (((Courier *) user_data)->table, can_start ? PRESENCE_AWAY : PRESENCE_NO_LINK);
}

static void
keep_link (Courier *self)
{
  if (!bond_is_live (friendship_get_bond (table_get_state (self->table)->friendship)))
    g_clear_pointer (&self->keeper, link_keeper_free);
  else if (self->keeper == NULL)
    self->keeper = link_keeper_new (self->object->bus, on_link_gone, self);
}

void
courier_follow (Courier *self)
{
  const TableState *state = table_get_state (self->table);

  /* A table that its plugin holds up shows no friend, but has not lost it. */
  if (state->fault == NULL && (state->friendship != NULL || self->keeper != NULL))
    announce (self);
  keep_link (self);
  if (!is_about_to_start (state))
    answer_waiting_call (self);
}

/* From parlor-link */

static int
reply_outcome (sd_bus_message *call, const GError *error)
{
  return error != NULL ? reply_error (call, error) : reply_value (call, NULL);
}

static int
method_read (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;

  if (!table_check_loaded (self->table, &error))
    return reply_error (call, error);
  return reply_value (call, describe_dispatch (table_get_state (self->table)));
}

static int
method_invite (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *pairing, *contact;
  uint64_t expires;
  int result = sd_bus_message_read (call, "sst", &pairing, &contact, &expires);

  if (result < 0)
    return result;
  table_invite (self->table, pairing, contact, (int64_t) MIN (expires, INT64_MAX), &error);
  return reply_outcome (call, error);
}

static int
end_link (Courier *self, sd_bus_message *call, bool (*end) (Table *, const char *, GError **))
{
  g_autoptr (GError) error = NULL;
  const char *pairing;

  if (arguments_read_text (call, &pairing, &error))
    end (self->table, pairing, &error);
  return reply_outcome (call, error);
}

static int
method_withdraw (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return end_link (userdata, call, table_withdraw_invitation);
}

static int
method_note_desertion (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return end_link (userdata, call, table_note_desertion);
}

static int
method_join (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *pairing, *contact;
  int is_inviter;
  int result = sd_bus_message_read (call, "ssb", &pairing, &contact, &is_inviter);

  if (result < 0)
    return result;
  table_join (self->table, pairing, contact, is_inviter != 0, &error);
  return reply_outcome (call, error);
}

static int
method_set_contact (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *pairing, *contact;

  if (arguments_read_text (call, &pairing, &error) && arguments_read_text (call, &contact, &error))
    table_set_contact (self->table, pairing, contact, &error);
  return reply_outcome (call, error);
}

static int
method_deliver (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  static const char *const news_words[] = {
    [NEWS_NONE] = "",       [NEWS_ANSWERED] = "answered", [NEWS_STARTED] = "started",
    [NEWS_MOVED] = "moved", [NEWS_ASKED] = "asked",       [NEWS_ENDED] = "ended",
    [NEWS_LEFT] = "left",
  };
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *pairing;
  Statement statement;
  int has_left;
  News news;

  if (sd_bus_message_read (call, "s" STATEMENT_TYPE, &pairing, &statement.round, &statement.name,
                           &statement.acts, &statement.n_seen, &has_left) < 0) {
    refuse (&error, REFUSAL_MISMATCH, "the friend's statement holds a Unicode noncharacter");
    return reply_error (call, error);
  }

  statement.has_left = has_left != 0;
  if (!table_deliver (self->table, pairing, &statement, &news, &error))
    return reply_error (call, error);
  return reply_value (call, g_variant_new_string (news_words[news]));
}

static int
method_report (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  Courier *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *pairing, *presence;

  if (arguments_read_text (call, &pairing, &error) &&
      arguments_read_text (call, &presence, &error) &&
      table_check_pairing (self->table, pairing, &error))
    table_set_presence (self->table, MAX (words_find (presence_words, presence), PRESENCE_AWAY));
  return reply_outcome (call, error);
}

/* clang-format off */
const sd_bus_vtable courier_vtable[] = {
  SD_BUS_VTABLE_START (SD_BUS_VTABLE_HIDDEN),
  SD_BUS_METHOD ("Read", "", DISPATCH_TYPE, method_read, 0),
  SD_BUS_METHOD ("Invite", "sst", "", method_invite, 0),
  SD_BUS_METHOD ("Withdraw", "s", "", method_withdraw, 0),
  SD_BUS_METHOD ("Join", "ssb", "", method_join, 0),
  SD_BUS_METHOD ("SetContact", "ss", "", method_set_contact, 0),
  SD_BUS_METHOD ("Deliver", "s" STATEMENT_TYPE, "s", method_deliver, 0),
  SD_BUS_METHOD ("NoteDesertion", "s", "", method_note_desertion, 0),
  SD_BUS_METHOD ("Report", "ss", "", method_report, 0),
  SD_BUS_SIGNAL ("Changed", DISPATCH_TYPE, 0),
  SD_BUS_VTABLE_END,
};
/* clang-format on */

Courier *
courier_new (const Object *object, Table *table)
{
  Courier *self = g_new (Courier, 1);

  *self = (Courier) { object, table };
  keep_link (self);
  return self;
}

void
courier_free (Courier *self)
{
  answer_waiting_call (self);
  g_clear_pointer (&self->keeper, link_keeper_free);
  g_clear_pointer (&self->dispatch, g_variant_unref);
  g_free (self);
}
