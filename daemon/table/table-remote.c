/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every change here is one to the friendship, from which the round is then worked out anew. */

#include "table/table-remote.h"

#include "refusal.h"
#include "table/table-private.h"

/* Nothing else limits how often a friend makes this end write to its disk. */
#define MAX_RENAMINGS 100

static Friendship *
edit (Change *change)
{
  Friendship *copy = friendship_copy (change->state.friendship);

  g_clear_pointer (&change->state.friendship, friendship_unref);
  change->state.friendship = copy;
  return copy;
}

static TableEvent
name_change (const Round *before, const Round *after)
{
  if (after->ply != before->ply)
    return after->ply > before->ply ? TABLE_MOVED : TABLE_UNDONE;
  return after->resigner != before->resigner ? TABLE_RESIGNED : TABLE_CHANGED;
}

static bool
commit_match (Table *table, Change *change, GError **error)
{
  if (!table_state_follow_match (&change->state, &change->finished, error))
    return false;
  change->event = name_change (&table->state.round, &change->state.round);
  return table_commit (table, change, error);
}

/* Rounds */

static Player
get_next_starter (const TableState *state)
{
  return state->round.ply > 0 ? player_opponent (state->round.starter) : state->round.starter;
}

static void
begin_round (Change *change, Friendship *friendship, Player starter)
{
  g_auto (Round) round = { 0 };

  friendship_begin_round (friendship, starter);
  round_begin (&round, change->state.round.rules->start, starter);
  table_state_start (&change->state, &round, 0, &change->finished);
  change->event = TABLE_STARTED;
}

static bool
begin_next_round (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_STARTED, table_state_copy (&table->state) };

  begin_round (&change, edit (&change), get_next_starter (&table->state));
  return table_commit (table, &change, error);
}

/* Until the friend has the round's end, something of the friend's may yet cross it. */
static bool
begin_next_round_if_due (Table *table, GError **error)
{
  const Friendship *friendship = table->state.friendship;

  return !friendship->wants_next || !friendship_is_delivered (friendship) ||
         begin_next_round (table, error);
}

/* What the person does */

static bool
check_remote (const Table *table, GError **error)
{
  if (!table->state.kind->has_friend)
    return refuse (error, REFUSAL_NOT_ALLOWED, "%s has no friend; use the game's remote table",
                   table->name);
  return table_check_loaded (table, error);
}

static bool
add_own_act (const TableState *state, Friendship *friendship, Act act, GError **error)
{
  act.n_seen = match_get_acts (&friendship->match, PLAYER_TWO)->length;
  if (!friendship_check_act (friendship, state->round.rules, PLAYER_ONE, &act, error))
    return false;
  match_add (&friendship->match, PLAYER_ONE, act);
  return true;
}

bool
table_remote_act (Table *table, Act act, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  return check_remote (table, error) && table_state_check_running (&table->state, error) &&
         add_own_act (&table->state, edit (&change), act, error) &&
         commit_match (table, &change, error);
}

bool
table_answer_undo (Table *table, bool consents, GError **error)
{
  return table_remote_act (table, (Act) { consents ? ACT_CONSENT : ACT_DECLINE }, error);
}

bool
table_remote_start (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };
  const TableState *state = &table->state;

  if (!check_remote (table, error) || !table_state_check_friend (state, error))
    return false;
  if (state->presence == PRESENCE_MISMATCH)
    return refuse (error, REFUSAL_NOT_ALLOWED,
                   "the link with your friend is broken; leave, and invite again");
  if (table_state_is_running (state) && state->round.ply == 0)
    return true;

  Friendship *friendship = edit (&change);
  if (table_state_is_running (state) &&
      !add_own_act (state, friendship, (Act) { ACT_RESIGN }, error))
    return false;
  friendship->wants_next = true;
  return commit_match (table, &change, error) && begin_next_round_if_due (table, error);
}

static void
end_bond (Change *change, Friendship *friendship, Bond bond)
{
  friendship->bond = bond;
  friendship->contact[0] = '\0';
  friendship->expires = 0;
  friendship->wants_next = false;
  change->state.presence = PRESENCE_AWAY;
}

/* The pairing and the acts stay, for parlor-link to say the last of them. */
bool
table_leave (Table *table, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };
  const TableState *state = &table->state;

  if (!check_remote (table, error))
    return false;
  if (friendship_get_bond (state->friendship) == BOND_NONE)
    return refuse (error, REFUSAL_NOT_ALLOWED, "%s has no friend and no invitation", table->name);

  Friendship *friendship = edit (&change);
  if (table_state_is_at_stake (state) &&
      !add_own_act (state, friendship, (Act) { ACT_RESIGN }, error))
    return false;
  end_bond (&change, friendship, BOND_NONE);
  return commit_match (table, &change, error);
}

/* Making a link */

static bool
check_free (const Table *table, GError **error)
{
  return check_remote (table, error) &&
         (friendship_get_bond (table->state.friendship) != BOND_JOINED ||
          refuse (error, REFUSAL_NOT_ALLOWED, "you already play %s with a friend; leave first",
                  table_get_rules (table)->plugin.id));
}

bool
table_check_pairing (const Table *table, const char *pairing, GError **error)
{
  const Friendship *friendship = table->state.friendship;

  return check_remote (table, error) && ((bond_is_live (friendship_get_bond (friendship)) &&
                                          g_str_equal (friendship->pairing, pairing)) ||
                                         refuse (error, REFUSAL_STALE, "that link has ended"));
}

static bool
copy_text (char *place, size_t size, const char *text, GError **error)
{
  return g_strlcpy (place, text, size) < size ||
         refuse (error, REFUSAL_LIMITS_EXCEEDED, "this text may have at most %zu bytes", size - 1);
}

static void
name_after_account (Names *names)
{
  const char *real = g_get_real_name ();

  if (names->texts[0][0] == '\0' && !g_str_equal (real, "Unknown") &&
      g_utf8_validate (real, -1, NULL))
    names_set (names, PLAYER_ONE, real, NULL);
  if (names->texts[0][0] == '\0' && g_str_is_ascii (g_get_user_name ()))
    names_set (names, PLAYER_ONE, g_get_user_name (), NULL);
}

static Friendship *
open_bond (Change *change, const char *pairing, const char *contact, GError **error)
{
  Friendship *friendship = edit (change);

  name_after_account (&change->state.names);
  change->state.presence = PRESENCE_AWAY;
  if (!copy_text (friendship->pairing, sizeof friendship->pairing, pairing, error) ||
      !copy_text (friendship->contact, sizeof friendship->contact, contact, error))
    return NULL;
  return friendship;
}

bool
table_invite (
    Table *table, const char *pairing, const char *contact, int64_t expires, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };
  Friendship *friendship;

  if (!check_free (table, error) || !(friendship = open_bond (&change, pairing, contact, error)))
    return false;
  friendship->bond = BOND_INVITED;
  friendship->expires = expires;
  return table_commit (table, &change, error);
}

bool
table_join (Table *table, const char *pairing, const char *contact, bool is_inviter, GError **error)
{
  g_auto (Change) change = { TABLE_STARTED, table_state_copy (&table->state) };
  Friendship *friendship;

  if (!check_free (table, error) || (is_inviter && !table_check_pairing (table, pairing, error)) ||
      !(friendship = open_bond (&change, pairing, contact, error)))
    return false;

  friendship->round = 0;
  friendship->expires = 0;
  begin_round (&change, friendship, is_inviter ? PLAYER_ONE : PLAYER_TWO);
  friendship->bond = BOND_JOINED;
  table_state_clear_record (&change.state);
  names_set (&change.state.names, PLAYER_TWO, "", NULL);
  table->n_renamings = 0;
  return table_commit (table, &change, error);
}

bool
table_withdraw_invitation (Table *table, const char *pairing, GError **error)
{
  return check_free (table, error) && table_check_pairing (table, pairing, error) &&
         table_leave (table, error);
}

bool
table_set_contact (Table *table, const char *pairing, const char *contact, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  return table_check_pairing (table, pairing, error) &&
         copy_text (edit (&change)->contact, CONTACT_MAX_LENGTH + 1, contact, error) &&
         table_commit (table, &change, error);
}

void
table_set_presence (Table *table, Presence presence)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  change.state.presence = presence;
  if (presence != table->state.presence)
    table_announce (table, &change);
}

/* What the friend does */

/* The friend's machine has resigned for them, and could not say so. */
bool
table_note_desertion (Table *table, const char *pairing, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };

  if (!table_check_pairing (table, pairing, error))
    return false;

  Friendship *friendship = edit (&change);
  Match *match = &friendship->match;
  if (table_state_is_at_stake (&table->state))
    match_add (match, PLAYER_TWO, (Act) { ACT_RESIGN, match_get_acts (match, PLAYER_ONE)->length });
  end_bond (&change, friendship, BOND_LEFT);
  return commit_match (table, &change, error);
}

static News
find_news (const TableState *before, const TableState *after)
{
  Player asked = friendship_get_asker (before->friendship);
  Player asks = friendship_get_asker (after->friendship);

  if (after->friendship->bond == BOND_LEFT)
    return NEWS_LEFT;
  if (!table_state_is_running (after))
    return table_state_is_running (before) ? NEWS_ENDED : NEWS_NONE;
  if (asks == PLAYER_TWO && asked != PLAYER_TWO)
    return NEWS_ASKED;
  if (after->round.ply > before->round.ply)
    return NEWS_MOVED;
  return asked == PLAYER_ONE && asks != PLAYER_ONE ? NEWS_ANSWERED : NEWS_NONE;
}

/* Saves one of the friend's acts, or NULL. The rest of the statement goes with the last. */
static bool
take (Table *table, const Act *act, const Statement *rest, News *news, GError **error)
{
  g_auto (Change) change = { TABLE_CHANGED, table_state_copy (&table->state) };
  g_auto (TableState) before = table_state_copy (&table->state);
  Friendship *friendship = edit (&change);

  if (act != NULL)
    match_add (&friendship->match, PLAYER_TWO, *act);
  if (rest != NULL) {
    if (rest->round == friendship->round)
      friendship->n_delivered = rest->n_seen;
    if (table->n_renamings < MAX_RENAMINGS)
      names_set (&change.state.names, PLAYER_TWO, rest->name, NULL);
    if (rest->has_left)
      end_bond (&change, friendship, BOND_LEFT);
  }

  bool is_renamed = !g_str_equal (change.state.names.texts[1], before.names.texts[1]);
  if (act == NULL && !is_renamed && friendship->bond == BOND_JOINED &&
      friendship->n_delivered == before.friendship->n_delivered)
    return true;
  if (!commit_match (table, &change, error))
    return false;
  table->n_renamings += is_renamed;
  *news = MAX (*news, find_news (&before, &table->state));
  return true;
}

/* Each act is a change of its own, so that those who follow the table's signals miss no step. */
static bool
take_all (Table *table, const ActList *acts, const Statement *statement, News *news, GError **error)
{
  size_t next = match_get_acts (&table->state.friendship->match, PLAYER_TWO)->length;

  for (; next + 1 < acts->length; next++)
    if (!take (table, &acts->acts[next], NULL, news, error))
      return false;
  return take (table, next < acts->length ? &acts->acts[next] : NULL, statement, news, error);
}

/* The friend goes on only once it has all of the last round. */
static bool
follow_into_next_round (Table *table, const Statement *statement, News *news, GError **error)
{
  const Friendship *friendship = table->state.friendship;
  Statement last = { friendship->round, statement->name,
                     .n_seen = match_get_acts (&friendship->match, PLAYER_ONE)->length };
  g_autoptr (Friendship) next = friendship_copy (friendship);
  ActList acts;

  if (table_state_is_running (&table->state))
    return refuse (error, REFUSAL_MISMATCH, "the friend has left a round that is not over");

  friendship_begin_round (next, get_next_starter (&table->state));
  if (!friendship_check_statement (next, table_get_rules (table), statement, &acts, error))
    return false;
  *news = NEWS_STARTED;
  return take (table, NULL, &last, news, error) && begin_next_round (table, error) &&
         take_all (table, &acts, statement, news, error);
}

bool
table_deliver (
    Table *table, const char *pairing, const Statement *statement, News *news, GError **error)
{
  ActList acts;

  *news = NEWS_NONE;
  if (!table_check_pairing (table, pairing, error) ||
      !table_state_check_friend (&table->state, error))
    return false;

  const Friendship *friendship = table->state.friendship;
  switch ((int64_t) statement->round - friendship->round) {
  case -1:
    return take (table, NULL, statement, news, error);
  case 0:
    return friendship_check_statement (friendship, table_get_rules (table), statement, &acts,
                                       error) &&
           take_all (table, &acts, statement, news, error) &&
           begin_next_round_if_due (table, error);
  case 1:
    return follow_into_next_round (table, statement, news, error);
  default:
    return refuse (error, REFUSAL_MISMATCH, "the friend is in round %u, and this end in round %u",
                   statement->round, friendship->round);
  }
}
