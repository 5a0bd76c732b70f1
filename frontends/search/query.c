/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads what was typed into the desktop's search. It needs names only, and no service. */

#include "query.h"

#include "notation.h"

#include <string.h>

/* A shorter start of a name would turn up under every other search. */
#define SHORTEST_PREFIX 3

typedef struct {
  char *const *at;
  guint length;
} Words;

static Words
first (Words words, guint length)
{
  return (Words) { words.at, length };
}

static Words
after (Words words, guint length)
{
  return (Words) { words.at + length, words.length - length };
}

static FoldMatch
match_name (const Names *names, Words words)
{
  FoldMatch match = words.length > 0 ? names_compare (names, words.at, words.length) : FOLD_DIFFERS;

  if (match == FOLD_BEGINS && fold_weigh (words.at, words.length) < SHORTEST_PREFIX)
    return FOLD_DIFFERS;
  return match;
}

/* Adds the levels of a game that words name at least this well; with no words, the whole game. */
static void
add_levels (GArray *hits, QueryHit hit, Words words, FoldMatch least)
{
  if (words.length == 0) {
    g_array_append_val (hits, hit);
    return;
  }
  for (guint i = 0; i < hit.game->parts->len; i++) {
    hit.level = g_ptr_array_index (hit.game->parts, i);

    FoldMatch match = hit.level->is_reticent ? match_name (hit.level, words)
                                             : names_compare (hit.level, words.at, words.length);

    if (match >= least)
      g_array_append_val (hits, hit);
  }
}

/* What is typed toward a family's name is about the family, so "four in a row 5" is a move and not
 * the start of "Four in a Row 5×4". */
static FoldMatch
match_member (const Names *game, const Names *head, Words words)
{
  FoldMatch match = match_name (game, words);

  if (game == head || match == FOLD_DIFFERS)
    return match;
  if (match_name (head, match == FOLD_EQUALS ? words : first (words, 1)) != FOLD_DIFFERS)
    return FOLD_DIFFERS;
  return match;
}

/* Tries "GAME", "GAME LEVEL" and "LEVEL GAME". The more words the game's name takes, the better. */
static void
add_named (GArray *hits, QueryHit hit, const Names *name, const Names *head, Words words)
{
  guint before = hits->len;

  for (guint length = words.length; length > 0 && hits->len == before; length--) {
    FoldMatch leading = match_member (name, head, first (words, length));
    FoldMatch trailing = match_member (name, head, after (words, words.length - length));

    hit.is_exact = leading == FOLD_EQUALS;
    if (leading != FOLD_DIFFERS)
      add_levels (hits, hit, after (words, length), FOLD_BEGINS);
    hit.is_exact = trailing == FOLD_EQUALS;
    if (trailing != FOLD_DIFFERS && hits->len == before)
      add_levels (hits, hit, first (words, words.length - length), FOLD_EQUALS);
  }
}

/* Tries the family's name with the game's size or rule set anywhere after its first word. */
static void
add_variant (GArray *hits, const Names *game, const Names *head, Words words)
{
  guint before = hits->len;

  for (guint start = 1; start < words.length; start++) {
    for (guint end = start + 1; end <= words.length && hits->len == before; end++) {
      char *rest[QUERY_MAX_WORDS];

      if (fold_compare (words.at + start, end - start, game->variant) != FOLD_EQUALS)
        continue;
      memcpy (rest, words.at, start * sizeof *rest);
      memcpy (rest + start, words.at + end, (words.length - end) * sizeof *rest);
      add_named (hits, (QueryHit) { game }, head, head,
                 (Words) { rest, words.length - (end - start) });
    }
  }
}

static void
add_game (GArray *hits, const Names *game, const Names *head, Words words)
{
  guint before = hits->len;

  add_named (hits, (QueryHit) { game, .is_family = game == head }, game, head, words);
  if (hits->len == before)
    add_variant (hits, game, head, words);
}

/* Tries "GAME…" and "parlor GAME…". */
static void
add_games (GArray *hits, const Names *parlor, Words words)
{
  gboolean skips_parlor = match_name (parlor, first (words, 1)) == FOLD_EQUALS;

  for (guint i = 0; i < parlor->parts->len; i++) {
    const Names *game = g_ptr_array_index (parlor->parts, i);
    const Names *head = names_get_head (parlor, game);

    add_game (hits, game, head, words);
    if (skips_parlor)
      add_game (hits, game, head, after (words, 1));
  }
}

/* Tries "parlor", "parlor LEVEL", and "parlor" before a prefix too short to stand alone. */
static void
add_everything (GArray *hits, const Names *parlor, Words words)
{
  FoldMatch match = match_name (parlor, first (words, 1));
  Words rest = after (words, 1);

  if (match == FOLD_DIFFERS || (match == FOLD_BEGINS && rest.length > 0))
    return;
  for (guint i = 0; i < parlor->parts->len; i++) {
    const Names *game = g_ptr_array_index (parlor->parts, i);
    gboolean is_named =
        rest.length > 0 && names_compare (game, rest.at, rest.length) != FOLD_DIFFERS;

    if (game == names_get_head (parlor, game))
      add_levels (hits, (QueryHit) { game, .is_family = TRUE }, is_named ? first (rest, 0) : rest,
                  FOLD_BEGINS);
  }
}

/* Where one game's name is the start of another's, a move goes to the one named in full. */
static void
prefer_exact (GArray *hits)
{
  gboolean has_exact = FALSE;

  for (guint i = 0; i < hits->len; i++)
    has_exact |= g_array_index (hits, QueryHit, i).is_exact;
  for (guint i = hits->len; has_exact && i > 0; i--) {
    if (!g_array_index (hits, QueryHit, i - 1).is_exact)
      g_array_remove_index (hits, i - 1);
  }
}

gboolean
query_is_possible (const char *text)
{
  size_t length = strnlen (text, QUERY_MAX_BYTES + 1);

  return length > 1 && length <= QUERY_MAX_BYTES;
}

static void
parse_words (Query *self, const Names *parlor, Words words, const char *as_moves)
{
  const char *last = words.at[words.length - 1];

  add_games (self->hits, parlor, words);
  if (self->hits->len == 0)
    add_everything (self->hits, parlor, words);

  /* Only what can't be read as names is read as a move: "connect 4" and "four e" are none. */
  if (self->hits->len > 0 || words.length == 1 || !notation_has_move_shape (last))
    return;
  /* Names are folded further than moves, in which "²" is no 2. */
  if (strstr (as_moves, last) == NULL)
    return;
  add_games (self->hits, parlor, first (words, words.length - 1));
  prefer_exact (self->hits);
  if (self->hits->len > 0)
    self->move = g_strdup (last);
}

Query *
query_parse (const Names *parlor, const char *text)
{
  Query *self = g_new0 (Query, 1);

  self->hits = g_array_new (FALSE, FALSE, sizeof (QueryHit));
  if (!query_is_possible (text))
    return self;

  g_autofree char *as_moves = notation_fold (text);
  g_autofree char *folded = fold_text (as_moves);
  g_auto (GStrv) split = g_strsplit (folded, " ", QUERY_MAX_WORDS + 1);
  Words words = { split, g_strv_length (split) };
  if (words.length > 0 && words.length <= QUERY_MAX_WORDS)
    parse_words (self, parlor, words, as_moves);
  return self;
}

void
query_free (Query *self)
{
  g_array_unref (self->hits);
  g_free (self->move);
  g_free (self);
}
