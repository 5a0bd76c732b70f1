/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One round between two machines, as a list for each player of what that player did.
 *
 * Neither machine waits for the other before it acts, so acts can cross. Each act therefore says
 * how many of the other's it had seen, and the round is whatever the two lists give when they are
 * merged in one fixed order. Machines that hold the same lists hold the same round, in whichever
 * order the acts arrived. This file knows turns, and nothing of any game's rules. */

#pragma once

#include "notation.h"
#include "words.h"

/* For each player and round. The first leaves room for the largest board and all take-backs. */
#define MATCH_MAX_ACTS 512
#define MATCH_MAX_ASKS 50

/* Of two acts that crossed, the earlier kind goes first. So a move that was made always stays. */
typedef enum {
  ACT_MOVE,
  ACT_ASK,     /* to take one's last move back */
  ACT_DECLINE, /* the other's request, or one's own */
  ACT_CONSENT,
  ACT_RESIGN,
} ActKind;

typedef struct {
  ActKind kind;
  unsigned n_seen;
  Name move;
} Act;

typedef struct {
  size_t length;
  Act acts[MATCH_MAX_ACTS];
} ActList;

typedef struct {
  Player starter;
  ActList lists[2];
} Match;

/* What some of the acts add up to. */
typedef struct {
  Player starter;
  size_t n_moves;
  Name moves[PARLOR_MAX_CELLS];
  Player asker;
  Player resigner;

  size_t n_done[2];      /* of each player's acts */
  size_t last_change[2]; /* the number, from 1, of each one's last act that changed the board */
  size_t request;        /* the number of the asker's act */
} MatchView;

/* Such as "0:d4 1:ask 2:resign". Reading fails on anything that writing would not give. */
char *act_list_write (const ActList *list);
bool act_list_read (ActList *list, const char *text);
bool act_list_begins_with (const ActList *list, const ActList *start);

static inline const ActList *
match_get_acts (const Match *match, Player player)
{
  return &match->lists[player - PLAYER_ONE];
}

/* The view after all acts. False if some wait for each other, which only damage can cause. */
bool match_view (const Match *match, MatchView *view);
/* What the player knew when making an act that had seen so many of the other's. */
void match_view_before (const Match *match, Player player, size_t n_seen, MatchView *view);
/* Whether the turns allow the player that act, in that view. */
bool match_view_allows (const MatchView *view, Player player, ActKind kind);
char *match_view_write_moves (const MatchView *view);

/* False if the player has used up the round's acts of that kind. */
bool match_has_room (const Match *match, Player player, ActKind kind);
void match_add (Match *match, Player player, Act act);
