/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A round apart from any table's state: one to review, to study, or to write down. */

#pragma once

#include "session-table.h"

typedef struct {
  ParlorGame *game;
  ParlorTable *table; /* at which it was played; NULL for one from elsewhere */
  guint64 id;         /* in the table's history; or 0 */
  guint starter;
  GStrv moves;
  guint n_given;     /* the first moves, which were set up and are nobody's to answer for */
  char *names[2];    /* of players 1 and 2, as they were then; or NULL */
  GDateTime *date;   /* or NULL */
  ParlorState state; /* after the moves, or the resignation */
  gboolean resigned;
  GStrv remarks; /* sentences on how its record was taken; NULL unless it was read */
} SessionRound;

/* Unfinished, at no table. The moves may be NULL. */
SessionRound *session_round_new (ParlorGame *game, guint starter, const char *const *moves);
/* The one that is on a table now, and one from its history. */
SessionRound *session_round_new_for_table (ParlorTable *table);
SessionRound *session_round_new_from_history (ParlorTable *table, ParlorRound *past);

SessionRound *session_round_ref (SessionRound *self);
void session_round_unref (SessionRound *self);

gboolean session_round_is_puzzle (const SessionRound *self);
/* The first moves, which a review leaves out. */
guint session_round_count_unjudged (const SessionRound *self);

/* Why the round may not be judged or studied now; or NULL. That would give advice on a running
 * round against a friend: it is that round, or any unfinished one while the person sits at that
 * table, which may be NULL. */
const char *session_round_find_objection (const SessionRound *self, ParlorTable *seated);

/* What a player is called: by the record's name, or else as at the table. */
const char *session_round_word_player (const SessionRound *self, guint player);
/* The table to word its moves by: its own, unless other people sit there now. */
ParlorTable *session_round_get_cast (const SessionRound *self);
/* "You won", "NAME resigned" */
char *session_round_word_result (const SessionRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SessionRound, session_round_unref)
