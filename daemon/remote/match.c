/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "remote/match.h"

#include <string.h>

#define MOVE_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS

static const char *const act_words[] = { "", "ask", "decline", "consent", "resign", NULL };

/* Lists as text */

char *
act_list_write (const ActList *list)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < list->length; i++) {
    const Act *act = &list->acts[i];

    g_string_append_printf (text, "%s%u:%s", i > 0 ? " " : "", act->n_seen,
                            act->kind == ACT_MOVE ? act->move.text : act_words[act->kind]);
  }
  return g_string_free (text, FALSE);
}

static bool
read_act (char *word, Act *act)
{
  char *what = strchr (word, ':');
  guint64 n_seen;

  if (what == NULL)
    return false;
  *what++ = '\0';
  if (!g_ascii_string_to_unsigned (word, 10, 0, MATCH_MAX_ACTS, &n_seen, NULL) || *what == '\0')
    return false;

  *act = (Act) { MAX (words_find (act_words, what), ACT_MOVE), n_seen };
  return act->kind != ACT_MOVE ||
         (what[strspn (what, MOVE_CHARACTERS)] == '\0' &&
          g_strlcpy (act->move.text, what, sizeof act->move.text) < sizeof act->move.text);
}

bool
act_list_read (ActList *list, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MATCH_MAX_ACTS);

  for (list->length = 0; words[list->length] != NULL; list->length++) {
    Act *act = &list->acts[list->length];

    if (!read_act (words[list->length], act) || (list->length > 0 && act->n_seen < act[-1].n_seen))
      return false;
  }
  return true;
}

bool
act_list_begins_with (const ActList *list, const ActList *start)
{
  if (start->length > list->length)
    return false;

  for (size_t i = 0; i < start->length; i++) {
    const Act *one = &list->acts[i], *other = &start->acts[i];

    if (one->kind != other->kind || one->n_seen != other->n_seen ||
        !g_str_equal (one->move.text, other->move.text))
      return false;
  }
  return true;
}

/* One act */

static Player
get_mover (const MatchView *view, size_t index)
{
  return index % 2 == 0 ? view->starter : player_opponent (view->starter);
}

bool
match_view_allows (const MatchView *view, Player player, ActKind kind)
{
  if (view->resigner != PLAYER_NONE)
    return false;

  switch (kind) {
  case ACT_MOVE:
    return get_mover (view, view->n_moves) == player && view->n_moves < PARLOR_MAX_CELLS;
  case ACT_ASK:
    return view->asker == PLAYER_NONE && view->n_moves > (player == view->starter ? 0 : 1);
  case ACT_DECLINE:
    return view->asker != PLAYER_NONE;
  case ACT_CONSENT:
    return view->asker == player_opponent (player);
  default:
    return true;
  }
}

/* A request is about the board that the asker saw, and an answer about the request that was seen.
 */
static bool
is_overtaken (const MatchView *view, Player player, const Act *act)
{
  Player other = player_opponent (player);

  if (act->kind == ACT_ASK)
    return view->last_change[other - PLAYER_ONE] > act->n_seen;
  return (act->kind == ACT_DECLINE || act->kind == ACT_CONSENT) && view->asker == other &&
         view->request > act->n_seen;
}

static void
carry_out (MatchView *view, Player player, const Act *act)
{
  size_t number = ++view->n_done[player - PLAYER_ONE];

  if (!match_view_allows (view, player, act->kind) || is_overtaken (view, player, act))
    return;

  switch (act->kind) {
  case ACT_MOVE:
    view->moves[view->n_moves++] = act->move;
    view->last_change[player - PLAYER_ONE] = number;
    break;
  case ACT_ASK:
    view->request = number;
    break;
  case ACT_DECLINE:
    break;
  case ACT_CONSENT:
    view->n_moves -= get_mover (view, view->n_moves - 1) == view->asker ? 1 : 2;
    view->last_change[player - PLAYER_ONE] = number;
    break;
  case ACT_RESIGN:
    view->resigner = player;
    break;
  }
  view->asker = act->kind == ACT_ASK ? player : PLAYER_NONE;
}

/* The merge */

/* The player's next act, if all that it had seen is done. */
static const Act *
find_ready (const Match *match, const size_t *lengths, const MatchView *view, Player player)
{
  size_t next = view->n_done[player - PLAYER_ONE];
  const Act *act = &match_get_acts (match, player)->acts[next];

  if (next == lengths[player - PLAYER_ONE] ||
      act->n_seen > view->n_done[player_opponent (player) - PLAYER_ONE])
    return NULL;
  return act;
}

/* The two machines number the players the other way round, but agree on who started. */
static bool
merge (const Match *match, const size_t *lengths, MatchView *view)
{
  Player starter = match->starter, follower = player_opponent (starter);

  *view = (MatchView) { starter };
  for (;;) {
    const Act *first = find_ready (match, lengths, view, starter);
    const Act *second = find_ready (match, lengths, view, follower);

    if (first != NULL && (second == NULL || first->kind <= second->kind))
      carry_out (view, starter, first);
    else if (second != NULL)
      carry_out (view, follower, second);
    else
      return view->n_done[0] == lengths[0] && view->n_done[1] == lengths[1];
  }
}

bool
match_view (const Match *match, MatchView *view)
{
  return merge (match, (size_t[]) { match->lists[0].length, match->lists[1].length }, view);
}

void
match_view_before (const Match *match, Player player, size_t n_seen, MatchView *view)
{
  size_t lengths[] = { n_seen, n_seen };

  lengths[player - PLAYER_ONE] = match_get_acts (match, player)->length;
  merge (match, lengths, view);
}

char *
match_view_write_moves (const MatchView *view)
{
  const char *names[PARLOR_MAX_CELLS + 1] = { NULL };

  for (size_t i = 0; i < view->n_moves; i++)
    names[i] = view->moves[i].text;
  return g_strjoinv (" ", (char **) names);
}

bool
match_has_room (const Match *match, Player player, ActKind kind)
{
  const ActList *list = match_get_acts (match, player);
  size_t n_asks = 0;

  for (size_t i = 0; i < list->length; i++)
    n_asks += list->acts[i].kind == ACT_ASK;
  if (kind == ACT_ASK && n_asks >= MATCH_MAX_ASKS)
    return false;
  /* One can always resign. */
  return list->length + (kind != ACT_RESIGN) < MATCH_MAX_ACTS;
}

void
match_add (Match *match, Player player, Act act)
{
  ActList *list = &match->lists[player - PLAYER_ONE];

  g_return_if_fail (list->length < MATCH_MAX_ACTS);
  list->acts[list->length++] = act;
}
