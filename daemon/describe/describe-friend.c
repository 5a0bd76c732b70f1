/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

static const char *
name_link (const TableState *state)
{
  Bond bond = friendship_get_bond (state->friendship);

  if (bond != BOND_JOINED)
    return bond_words[bond];
  return presence_words[state->presence == PRESENCE_CONNECTED ? PRESENCE_CONNECTED : PRESENCE_AWAY];
}

GVariant *
describe_friend (const TableState *state)
{
  const Friendship *friendship = state->friendship;
  Bond bond = friendship_get_bond (friendship);
  bool is_troubled = state->presence > PRESENCE_CONNECTED;

  if (!state->kind->has_friend)
    return describe_nothing ();

  Fields *fields = fields_new ();
  fields_add (fields, "Link", describe_word (name_link (state)));
  fields_add (fields, "Trouble",
              describe_word (is_troubled ? presence_words[state->presence] : ""));
  fields_add (fields, "Expires", g_variant_new_uint64 (friendship ? friendship->expires : 0));
  fields_add (fields, "Asker", g_variant_new_uint32 (friendship_get_asker (friendship)));
  fields_add (fields, "Delivered",
              g_variant_new_boolean (bond != BOND_JOINED || friendship_is_delivered (friendship)));
  fields_add (fields, "NextRound", g_variant_new_boolean (friendship && friendship->wants_next));
  return fields_end (fields);
}

GVariant *
describe_dispatch (const TableState *state)
{
  g_autoptr (Friendship) friendship = friendship_copy (state->friendship);
  g_autofree char *acts = act_list_write (match_get_acts (&friendship->match, PLAYER_ONE));

  return g_variant_new (DISPATCH_TYPE, state->round.rules->plugin.id, bond_words[friendship->bond],
                        friendship->pairing, friendship->contact, friendship->expires,
                        friendship->round, state->names.texts[0], acts,
                        (guint32) match_get_acts (&friendship->match, PLAYER_TWO)->length,
                        friendship->bond == BOND_NONE);
}
