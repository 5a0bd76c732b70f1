/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a remote table saves of its friend, and the checks on what either of them does. Player 1 is
 * the person at this machine. */

#pragma once

#include "remote/match.h"

#define PAIRING_MAX_LENGTH 64
#define CONTACT_MAX_LENGTH 2047

/* It is shared between states, and so only ever changed as a fresh copy. */
typedef struct {
  Bond bond;
  char pairing[PAIRING_MAX_LENGTH + 1]; /* tells this link from every other */
  char contact[CONTACT_MAX_LENGTH + 1]; /* how to find and know the friend; for parlor-link */
  int64_t expires;                      /* of an invitation */

  uint32_t round; /* counted from 1 */
  Match match;
  size_t n_delivered; /* of the person's acts, those that the friend's machine has saved */
  bool wants_next;
} Friendship;

/* All that one machine has to tell the other. Each takes the place of those before it. */
typedef struct {
  uint32_t round;
  const char *name;
  const char *acts;
  uint32_t n_seen;
  bool has_left;
} Statement;

/* Of NULL, one without a bond. */
Friendship *friendship_copy (const Friendship *friendship);
const Friendship *friendship_ref (const Friendship *friendship);
void friendship_unref (const Friendship *friendship);

char *friendship_write (const Friendship *friendship);
/* NULL if the text is damaged. */
Friendship *friendship_read (const char *text);

/* These two take NULL too. */
Bond friendship_get_bond (const Friendship *friendship);
Player friendship_get_asker (const Friendship *friendship);
/* Nothing of the person's is on its way, so nothing of the friend's can cross it. */
bool friendship_is_delivered (const Friendship *friendship);

void friendship_begin_round (Friendship *friendship, Player starter);

/* Whether the player may add the act, by the turns and the game's rules, as things stood for that
 * player. */
bool friendship_check_act (const Friendship *friendship,
                           const Rules *rules,
                           Player player,
                           const Act *act,
                           GError **error);

/* Checks a statement about the present round, and reads its acts. */
bool friendship_check_statement (const Friendship *friendship,
                                 const Rules *rules,
                                 const Statement *statement,
                                 ActList *acts,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Friendship, friendship_unref)
