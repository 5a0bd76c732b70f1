/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-news.h"

#include "wording-friend.h"

static guint
count_moves (ParlorTable *table)
{
  return parlor_position_get_n_moves (parlor_table_get_position (table));
}

SessionNews
session_news_begin (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL)
    return (SessionNews) { 0 };
  return (SessionNews) { parlor_friend_get_link (friend), parlor_friend_get_trouble (friend),
                         parlor_friend_get_asker (friend), count_moves (table) };
}

char *
session_news_take_link (SessionNews *self, ParlorTable *table)
{
  SessionNews now = session_news_begin (table);
  gboolean is_same = now.link == self->link && now.trouble == self->trouble;

  self->link = now.link;
  self->trouble = now.trouble;
  return is_same ? NULL : wording_link (table);
}

const char *
session_news_take_request (SessionNews *self, ParlorTable *table)
{
  SessionNews before = *self, now = session_news_begin (table);

  self->asker = now.asker;
  self->n_moves = now.n_moves;
  if (now.asker == before.asker || parlor_table_get_to_move (table) == 0)
    return NULL;
  if (now.asker != 0)
    return wording_request (table);

  /* What the person does is not yet delivered when it first shows, and needs no telling. */
  if (!parlor_friend_is_delivered (parlor_table_get_friend (table)))
    return NULL;
  if (before.asker == 2)
    return now.n_moves == before.n_moves ? wording_answer (table, WORDING_WITHDRAWN) : NULL;
  if (now.n_moves == before.n_moves)
    return wording_answer (table, WORDING_DECLINED);
  return wording_answer (table, now.n_moves < before.n_moves ? WORDING_ALLOWED : WORDING_LAPSED);
}

gboolean
session_news_recalls_round (ParlorTable *table)
{
  return parlor_table_get_friend (table) != NULL && parlor_table_get_to_move (table) != 0 &&
         count_moves (table) < parlor_table_get_starter (table) &&
         parlor_statistics_get_played (parlor_table_get_statistics (table)) > 0;
}
