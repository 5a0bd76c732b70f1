/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "words.h"

#include <glib.h>

const char *const occupant_words[] = { "person", "computer", "friend", NULL };
const char *const action_words[] = {
  "advice", "undo", "resign", "new-round", "second-starts", NULL
};
const char *const cost_words[] = {
  "none", "assisted", "practice", "loss", "discard", "failed", "consent", "forbidden", NULL,
};
const char *const state_words[] = { "playing", "player1-won", "player2-won", "drawn", NULL };
const char *const standing_words[] = { "counted", "assisted", "practice", NULL };
const char *const rank_words[] = { "", "expert", "pro", NULL };
const char *const statistic_words[] = {
  "played", "wins",        "losses",     "draws",       "assisted",
  "streak", "best-streak", "best-score", "total-score", NULL,
};
const char *const achievement_words[] = { "best-score", "best-streak", "rank", NULL };
const char *const source_words[] = { "collection", "daily", "mistake", NULL };
const char *const attempt_result_words[] = { "open", "solved", "failed", NULL };
const char *const course_words[] = { "on-track", "wrong", "reached", NULL };
const char *const bond_words[] = { "none", "invited", "joined", "left", NULL };
const char *const presence_words[] = {
  "away", "connected", "release", "no-game", "no-link", "mismatch", NULL,
};

int
words_find (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_strcmp0 (words[i], word) == 0)
      return i;
  return -1;
}
