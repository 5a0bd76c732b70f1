/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "remote/friendship.h"

#include "fault.h"
#include "refusal.h"

#define SAVED_TYPE "(sssxuussub)"

Friendship *
friendship_copy (const Friendship *friendship)
{
  Friendship *copy;

  if (friendship != NULL)
    return g_rc_box_dup (sizeof *friendship, (Friendship *) friendship);
  copy = g_rc_box_new0 (Friendship);
  copy->match.starter = PLAYER_ONE;
  return copy;
}

const Friendship *
friendship_ref (const Friendship *friendship)
{
  return g_rc_box_acquire ((Friendship *) friendship);
}

void
friendship_unref (const Friendship *friendship)
{
  g_rc_box_release ((Friendship *) friendship);
}

/* Saving */

char *
friendship_write (const Friendship *friendship)
{
  const Match *match = &friendship->match;
  g_autofree char *own = act_list_write (match_get_acts (match, PLAYER_ONE));
  g_autofree char *friends = act_list_write (match_get_acts (match, PLAYER_TWO));
  g_autoptr (GVariant) saved =
      g_variant_new (SAVED_TYPE, bond_words[friendship->bond], friendship->pairing,
                     friendship->contact, friendship->expires, friendship->round, match->starter,
                     own, friends, (guint32) friendship->n_delivered, friendship->wants_next);

  return g_variant_print (saved, FALSE);
}

Friendship *
friendship_read (const char *text)
{
  g_autoptr (GVariant) saved =
      g_variant_parse (G_VARIANT_TYPE (SAVED_TYPE), text, NULL, NULL, NULL);
  g_autoptr (Friendship) friendship = friendship_copy (NULL);
  Match *match = &friendship->match;
  const char *bond, *pairing, *contact, *own, *friends;
  guint32 starter, n_delivered;
  gboolean wants_next;
  MatchView view;

  if (saved == NULL)
    return NULL;
  g_variant_get (saved, "(&s&s&sxuu&s&sub)", &bond, &pairing, &contact, &friendship->expires,
                 &friendship->round, &starter, &own, &friends, &n_delivered, &wants_next);
  if (words_find (bond_words, bond) < 0 || !player_is_valid (starter) ||
      !act_list_read (&match->lists[0], own) || !act_list_read (&match->lists[1], friends) ||
      n_delivered > match->lists[0].length)
    return NULL;

  friendship->bond = words_find (bond_words, bond);
  g_strlcpy (friendship->pairing, pairing, sizeof friendship->pairing);
  g_strlcpy (friendship->contact, contact, sizeof friendship->contact);
  match->starter = starter;
  friendship->n_delivered = n_delivered;
  friendship->wants_next = wants_next;
  return match_view (match, &view) ? g_steal_pointer (&friendship) : NULL;
}

/* How things stand */

Bond
friendship_get_bond (const Friendship *friendship)
{
  return friendship != NULL ? friendship->bond : BOND_NONE;
}

Player
friendship_get_asker (const Friendship *friendship)
{
  MatchView view;

  if (friendship_get_bond (friendship) != BOND_JOINED)
    return PLAYER_NONE;
  match_view (&friendship->match, &view);
  return view.asker;
}

bool
friendship_is_delivered (const Friendship *friendship)
{
  return friendship->n_delivered == match_get_acts (&friendship->match, PLAYER_ONE)->length;
}

void
friendship_begin_round (Friendship *friendship, Player starter)
{
  friendship->round++;
  friendship->match.starter = starter;
  friendship->match.lists[0].length = friendship->match.lists[1].length = 0;
  friendship->n_delivered = 0;
  friendship->wants_next = false;
}

/* Checks */

static bool
check_turns (const MatchView *view, Player player, ActKind kind, GError **error)
{
  if (match_view_allows (view, player, kind))
    return true;
  if (kind == ACT_MOVE)
    return refuse (error, REFUSAL_NOT_YOUR_TURN, "it is the other player's turn");
  if (kind == ACT_ASK)
    return refuse (error, REFUSAL_NOTHING_TO_UNDO, "there is nothing to ask for");
  return refuse (error, REFUSAL_NOTHING_TO_UNDO,
                 "the other player has not asked to take a move back, or the request has lapsed");
}

bool
friendship_check_act (
    const Friendship *friendship, const Rules *rules, Player player, const Act *act, GError **error)
{
  MatchView view;
  ParlorMove move;

  match_view_before (&friendship->match, player, act->n_seen, &view);

  g_autofree char *moves = match_view_write_moves (&view);
  g_autoptr (Snapshot) snapshot = notation_read_moves (rules, moves, error);
  if (snapshot == NULL)
    return false;
  if (snapshot->result != PARLOR_UNDECIDED || view.resigner != PLAYER_NONE)
    return refuse (error, REFUSAL_GAME_OVER, "the round is over; start a new round");
  if (!check_turns (&view, player, act->kind, error))
    return false;
  if (!match_has_room (&friendship->match, player, act->kind))
    return refuse (error, REFUSAL_LIMITS_EXCEEDED, "the round has no room for more of that");
  return act->kind != ACT_MOVE || notation_read_move (snapshot, act->move.text, &move, error);
}

bool
friendship_check_statement (const Friendship *friendship,
                            const Rules *rules,
                            const Statement *statement,
                            ActList *acts,
                            GError **error)
{
  const ActList *known = match_get_acts (&friendship->match, PLAYER_TWO);
  g_autoptr (Friendship) trial = friendship_copy (friendship);

  if (!act_list_read (acts, statement->acts))
    return refuse (error, REFUSAL_MISMATCH, "the friend's acts can't be read");
  if (!act_list_begins_with (acts, known) || statement->n_seen < friendship->n_delivered)
    return refuse (error, REFUSAL_MISMATCH, "the friend has changed what it said before");
  if (statement->n_seen > match_get_acts (&friendship->match, PLAYER_ONE)->length)
    return refuse (error, REFUSAL_MISMATCH, "the friend has seen acts that were not made here");

  for (size_t i = known->length; i < acts->length; i++) {
    const Act *act = &acts->acts[i];
    g_autoptr (GError) failure = NULL;

    if (act->n_seen < friendship->n_delivered || act->n_seen > statement->n_seen)
      return refuse (error, REFUSAL_MISMATCH, "the friend's act %zu is dated wrongly", i + 1);
    if (friendship_check_act (trial, rules, PLAYER_TWO, act, &failure)) {
      match_add (&trial->match, PLAYER_TWO, *act);
    } else if (failure->domain == FAULT) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return false;
    } else {
      return refuse (error, REFUSAL_MISMATCH, "the friend's act %zu is refused: %s", i + 1,
                     failure->message);
    }
  }
  return true;
}
