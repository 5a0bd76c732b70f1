/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-link.h"

#include "wording-friend.h"

#include <glib/gi18n-lib.h>

typedef enum {
  ERRAND_INVITE,
  ERRAND_INSPECT,
  ERRAND_JOIN,
  ERRAND_REACH,
} Errand;

struct _SessionLink {
  GObject parent_instance;

  SessionSeat *seat;
  GCancellable *call; /* while it is busy */
  Errand errand;
  ParlorTable *table;
  char *text;
  char *name;
  char *address;

  char *failure;
  ParlorInvitation *inspected;
  GHashTable *invitations; /* a table to its OwnInvitation */
};

/* The service keeps no invitation. The time tells this one from any that is made elsewhere. */
typedef struct {
  char *text;
  GDateTime *expires;
} OwnInvitation;

G_DEFINE_FINAL_TYPE (SessionLink, session_link, G_TYPE_OBJECT)

enum {
  CHANGED,
  LINKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

gboolean
session_go_to_friend (SessionSeat *seat)
{
  ParlorTable *table =
      parlor_game_get_remote_table (parlor_table_get_game (session_seat_get_table (seat)));

  if (table != NULL)
    session_seat_select (seat, table);
  else
    session_seat_refuse (seat, wording_no_remote_table ());
  return table != NULL;
}

gboolean
session_mentions_invitation (const char *text)
{
  return g_regex_match_simple ("\\bparlor:\\d+/", text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* GVfs rewrites every URI as if it had a host and a path. */
char *
session_dup_link (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  if (!g_file_has_uri_scheme (file, "parlor"))
    return g_steal_pointer (&uri);

  const char *rest = uri + strlen ("parlor:");
  g_autofree char *path = g_uri_unescape_string (rest + strspn (rest, "/"), NULL);
  g_autofree char *link = g_strconcat ("parlor:", path, NULL);

  return g_utf8_make_valid (link, -1);
}

static const char *
find_chosen_name (SessionSeat *seat, ParlorTable *first)
{
  g_autoptr (GPtrArray) tables = session_list_tables (session_seat_get_client (seat), NULL);

  g_ptr_array_insert (tables, 0, first);
  for (guint i = 0; i < tables->len; i++)
    if (parlor_table_get_friend (tables->pdata[i]) != NULL &&
        parlor_table_get_name_of (tables->pdata[i], 1) != NULL)
      return parlor_table_get_name_of (tables->pdata[i], 1);
  return NULL;
}

static gboolean
fits_as_name (const char *text)
{
  return *text != '\0' && g_utf8_validate (text, -1, NULL) &&
         g_utf8_strlen (text, -1) <= PARLOR_MAX_NAME_LENGTH;
}

/* Without a chosen name the service picks the same. It does not publish that, since looking the
 * account up can wait on a network, and would do so at its every start. */
const char *
session_suggest_name (SessionSeat *seat)
{
  const char *chosen = find_chosen_name (seat, session_seat_get_table (seat));

  if (chosen != NULL)
    return chosen;
  if (fits_as_name (g_get_real_name ()) && !g_str_equal (g_get_real_name (), "Unknown"))
    return g_get_real_name ();
  return g_str_is_ascii (g_get_user_name ()) ? g_get_user_name () : "";
}

/* The steps of an errand. After one that was called off, the link may be gone. */

static void
finish (SessionLink *self, char *failure)
{
  g_clear_object (&self->call);
  self->failure = failure;
  g_signal_emit (self, signals[CHANGED], 0, failure);
}

static gboolean
has_failed (gpointer link, GAsyncResult *result, const GError *error)
{
  if (error != NULL && !session_was_called_off (result))
    finish (link, wording_link_error (session_seat_get_client (SESSION_LINK (link)->seat), error));
  return error != NULL;
}

static void
own_invitation_free (gpointer data)
{
  OwnInvitation *own = data;

  g_free (own->text);
  g_date_time_unref (own->expires);
  g_free (own);
}

static GDateTime *
get_expiry (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  return friend != NULL ? parlor_friend_get_expires (friend) : NULL;
}

static void
on_invited (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = parlor_table_invite_finish (PARLOR_TABLE (table), result, &error);
  SessionLink *self = user_data;

  if (has_failed (self, result, error))
    return;
  if (get_expiry (self->table) == NULL) {
    has_failed (self, result, &(GError) { PARLOR_ERROR, PARLOR_ERROR_STALE, (char *) "" });
    return;
  }

  OwnInvitation own = { g_steal_pointer (&text), g_date_time_ref (get_expiry (self->table)) };

  g_hash_table_insert (self->invitations, g_object_ref (table), g_memdup2 (&own, sizeof own));
  finish (self, NULL);
}

static void
finish_linked (SessionLink *self)
{
  finish (self, NULL);
  g_signal_emit (self, signals[LINKED], 0);
}

static void
on_joined (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorTable) table =
      parlor_client_join_finish (PARLOR_CLIENT (client), result, &error);

  if (has_failed (user_data, result, error))
    return;
  session_seat_select (SESSION_LINK (user_data)->seat, table);
  finish_linked (user_data);
}

static void
on_reached (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  parlor_table_reach_finish (PARLOR_TABLE (table), result, &error);
  if (!has_failed (user_data, result, error))
    finish_linked (user_data);
}

static void
call_link (SessionLink *self)
{
  if (self->errand == ERRAND_INVITE)
    parlor_table_invite (self->table, self->address, self->call, on_invited, self);
  else
    parlor_client_join (session_seat_get_client (self->seat), self->text, self->address, self->call,
                        on_joined, self);
}

static void
on_named (GObject *table, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  parlor_table_set_names_finish (PARLOR_TABLE (table), result, &error);
  if (!has_failed (user_data, result, error))
    call_link (user_data);
}

/* The name goes first, or the friend would be told the account's. */
static void
introduce (SessionLink *self)
{
  const char *name = *self->name != '\0' ? self->name : find_chosen_name (self->seat, self->table);

  if (name == NULL || session_is_linked (self->table))
    call_link (self);
  else
    parlor_table_set_names (self->table, name, NULL, self->call, on_named, self);
}

static void
on_inspected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  ParlorInvitation *invitation =
      parlor_client_inspect_finish (PARLOR_CLIENT (client), result, &error);
  SessionLink *self = user_data;

  if (has_failed (self, result, error))
    return;

  g_clear_pointer (&self->inspected, parlor_invitation_unref);
  self->inspected = invitation;

  ParlorGame *game = session_link_get_inspected_game (self);

  if (game != NULL)
    g_set_object (&self->table, parlor_game_get_remote_table (game));
  if (self->table == NULL)
    has_failed (self, result, &(GError) { PARLOR_ERROR, PARLOR_ERROR_NO_GAME, (char *) "" });
  else if (self->errand == ERRAND_JOIN)
    introduce (self);
  else
    finish (self, NULL);
}

/* Beginning one */

static void
call_off (SessionLink *self)
{
  g_cancellable_cancel (self->call);
  g_clear_object (&self->call);
  g_clear_object (&self->table);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->address, g_free);
  g_clear_pointer (&self->failure, g_free);
}

static char *
trim (const char *text)
{
  return g_strstrip (g_strdup (text != NULL ? text : ""));
}

static void
begin (SessionLink *self, Errand errand, const char *text, const char *name, const char *address)
{
  call_off (self);
  self->call = g_cancellable_new ();
  self->errand = errand;
  if (errand == ERRAND_INVITE || errand == ERRAND_REACH)
    self->table = g_object_ref (session_seat_get_table (self->seat));
  self->text = trim (text);
  self->name = trim (name);
  self->address = trim (address);

  if (errand == ERRAND_INVITE)
    introduce (self);
  else if (errand == ERRAND_REACH)
    parlor_table_reach (self->table, self->address, self->call, on_reached, self);
  else
    parlor_client_inspect (session_seat_get_client (self->seat), self->text, self->call,
                           on_inspected, self);
  g_signal_emit (self, signals[CHANGED], 0, session_link_word_wait (self));
}

void
session_link_invite (SessionLink *self, const char *name, const char *address)
{
  begin (self, ERRAND_INVITE, NULL, name, address);
}

void
session_link_reach (SessionLink *self, const char *address)
{
  if (session_is_linked (session_seat_get_table (self->seat))) {
    begin (self, ERRAND_REACH, NULL, NULL, address);
  } else {
    call_off (self);
    finish (self, g_strdup (wording_no_friend ()));
  }
}

void
session_link_inspect (SessionLink *self, const char *text)
{
  g_clear_pointer (&self->inspected, parlor_invitation_unref);
  begin (self, ERRAND_INSPECT, text, NULL, NULL);
}

void
session_link_join (SessionLink *self, const char *text, const char *name, const char *address)
{
  begin (self, ERRAND_JOIN, text, name, address);
}

gboolean
session_link_can_rejoin (SessionLink *self)
{
  return self->errand == ERRAND_JOIN && self->failure != NULL && self->table != NULL;
}

void
session_link_rejoin (SessionLink *self, const char *address)
{
  g_autofree char *text = g_steal_pointer (&self->text);
  g_autofree char *name = g_steal_pointer (&self->name);

  begin (self, ERRAND_JOIN, text, name, address);
}

void
session_link_reset (SessionLink *self)
{
  call_off (self);
  g_clear_pointer (&self->inspected, parlor_invitation_unref);
  g_signal_emit (self, signals[CHANGED], 0, NULL);
}

/* How it stands */

gboolean
session_link_is_busy (SessionLink *self)
{
  return self->call != NULL;
}

const char *
session_link_word_wait (SessionLink *self)
{
  return self->call != NULL && (self->errand == ERRAND_JOIN || self->errand == ERRAND_REACH)
             ? _ ("Connecting to your friend…")
             : NULL;
}

const char *
session_link_get_failure (SessionLink *self)
{
  return self->failure;
}

const char *
session_link_get_invitation (SessionLink *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  const OwnInvitation *own = g_hash_table_lookup (self->invitations, table);

  return own != NULL && get_expiry (table) != NULL &&
                 g_date_time_equal (own->expires, get_expiry (table))
             ? own->text
             : NULL;
}

ParlorInvitation *
session_link_get_inspected (SessionLink *self)
{
  return self->inspected;
}

ParlorGame *
session_link_get_inspected_game (SessionLink *self)
{
  if (self->inspected == NULL)
    return NULL;
  return parlor_client_get_game (session_seat_get_client (self->seat),
                                 parlor_invitation_get_game_id (self->inspected));
}

static void
session_link_finalize (GObject *object)
{
  SessionLink *self = SESSION_LINK (object);

  call_off (self);
  g_clear_pointer (&self->inspected, parlor_invitation_unref);
  g_hash_table_unref (self->invitations);
  g_object_unref (self->seat);
  G_OBJECT_CLASS (session_link_parent_class)->finalize (object);
}

static void
session_link_class_init (SessionLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = session_link_finalize;
  signals[CHANGED] = g_signal_new ("changed", SESSION_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[LINKED] = g_signal_new ("linked", SESSION_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
session_link_init (SessionLink *self)
{
  self->invitations = g_hash_table_new_full (NULL, NULL, g_object_unref, own_invitation_free);
}

SessionLink *
session_link_new (SessionSeat *seat)
{
  SessionLink *self = g_object_new (SESSION_TYPE_LINK, NULL);

  self->seat = g_object_ref (seat);
  return self;
}
