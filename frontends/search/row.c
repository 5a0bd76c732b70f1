/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One result of a search. */

#include "row.h"

#include "wording-friend.h"

#include <glib/gi18n.h>

#define LONGEST_ID 256

/* The fields of an id, such as "move:GAME/LEVEL:12:1700000000000000:b2". */
enum {
  ID_KIND,
  ID_TABLE,
  ID_REVISION,
  ID_UPDATED,
  ID_MOVE,
  N_ID_FIELDS
};

static const char *const kind_words[] = {
  [ROW_TABLE] = "table",
  [ROW_MOVE] = "move",
  [ROW_REFUSAL] = "refusal",
};

Row *
row_new (RowKind kind, ParlorTable *table, const char *move)
{
  Row *self = g_new0 (Row, 1);

  self->kind = kind;
  self->table = g_object_ref (table);
  self->move = g_strdup (move);
  self->revision = parlor_table_get_revision (table);
  self->updated = parlor_table_get_updated (table);
  return self;
}

void
row_free (Row *self)
{
  g_object_unref (self->table);
  g_free (self->move);
  g_free (self);
}

char *
row_get_id (const Row *self)
{
  return g_strdup_printf ("%s:%s:%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ":%s",
                          kind_words[self->kind], parlor_table_get_id (self->table), self->revision,
                          self->updated, self->move);
}

char *
row_id_for_table (const char *table)
{
  return g_strdup_printf ("%s:%s:0:0:", kind_words[ROW_TABLE], table);
}

static gboolean
parse_kind (const char *word, RowKind *kind)
{
  for (*kind = 0; *kind < G_N_ELEMENTS (kind_words); (*kind)++) {
    if (g_str_equal (word, kind_words[*kind]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
parse_number (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, number, NULL);
}

/* Returns the fields, and fills in the kind and the numbers; or returns NULL. */
static GStrv
parse_id (const char *id, Row *row)
{
  if (strnlen (id, LONGEST_ID + 1) > LONGEST_ID)
    return NULL;

  g_auto (GStrv) fields = g_strsplit (id, ":", -1);
  if (g_strv_length (fields) != N_ID_FIELDS || !parse_kind (fields[ID_KIND], &row->kind) ||
      !parse_number (fields[ID_REVISION], &row->revision) ||
      !parse_number (fields[ID_UPDATED], &row->updated))
    return NULL;
  if (row->kind != ROW_TABLE && !notation_has_move_shape (fields[ID_MOVE]))
    return NULL;
  return g_steal_pointer (&fields);
}

gboolean
row_id_is_valid (const char *id)
{
  Row parsed;
  g_auto (GStrv) fields = parse_id (id, &parsed);

  return fields != NULL;
}

char *
row_id_get_table (const char *id, RowKind *kind)
{
  Row parsed;
  g_auto (GStrv) fields = parse_id (id, &parsed);

  if (fields == NULL)
    return NULL;
  *kind = parsed.kind;
  return g_strdup (fields[ID_TABLE]);
}

Row *
row_from_id (ParlorClient *client, const char *id)
{
  Row parsed;
  g_auto (GStrv) fields = parse_id (id, &parsed);
  ParlorTable *table = fields != NULL ? parlor_client_get_table (client, fields[ID_TABLE]) : NULL;

  if (table == NULL)
    return NULL;

  Row *self = row_new (parsed.kind, table, fields[ID_MOVE]);
  self->revision = parsed.revision;
  self->updated = parsed.updated;
  return self;
}

gboolean
row_is_current (const Row *self)
{
  return self->revision == parlor_table_get_revision (self->table) &&
         self->updated == parlor_table_get_updated (self->table);
}

char *
row_get_title (const Row *self)
{
  ParlorGame *game = parlor_table_get_game (self->table);

  if (self->kind == ROW_TABLE)
    return g_strdup (parlor_game_get_name (game));
  if (self->kind == ROW_REFUSAL)
    return wording_table (self->table);

  g_autofree char *move = wording_move_name (game, self->move);
  /* Translators: A search result that plays a move, such as "Four in a Row: play column 4". */
  return g_strdup_printf (_ ("%1$s: play %2$s"), parlor_game_get_name (game), move);
}

static const char *
word_turn (ParlorTable *table)
{
  gboolean is_first = parlor_table_get_to_move (table) == 1;

  if (parlor_table_get_fault (table) != NULL)
    return C_ ("search result", "faulty plugin");
  if (!wording_says_you (table))
    return is_first ? C_ ("search result", "player 1’s move")
                    : C_ ("search result", "player 2’s move");
  return is_first ? C_ ("search result", "your move")
                  : C_ ("search result", "the computer is thinking");
}

static const char *
word_state (ParlorTable *table)
{
  gboolean has_numbers = !wording_says_you (table);

  /* These begin with a capital anyway. */
  if (parlor_table_get_puzzle (table) != NULL || wording_name (1, table) != NULL ||
      wording_name (2, table) != NULL)
    return wording_table_state (table);

  switch (parlor_table_get_state (table)) {
  case PARLOR_STATE_PLAYER1_WON:
    return has_numbers ? C_ ("search result", "player 1 won") : C_ ("search result", "you won");
  case PARLOR_STATE_PLAYER2_WON:
    if (has_numbers)
      return C_ ("search result", "player 2 won");
    return parlor_table_get_resigned (table) ? C_ ("search result", "you resigned")
                                             : C_ ("search result", "the computer won");
  case PARLOR_STATE_DRAWN:
    return C_ ("search result", "a draw");
  default:
    return word_turn (table);
  }
}

static char *
word_progress (ParlorTable *table)
{
  guint n_moves = parlor_position_get_n_moves (parlor_table_get_position (table));

  if (n_moves == 0)
    return g_strdup (C_ ("search result", "empty board"));
  if (parlor_game_get_piece_style (parlor_table_get_game (table)) == PARLOR_PIECE_STYLE_DISCS)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u disc played", "%u discs played", n_moves), n_moves);
  if (parlor_game_get_piece_style (parlor_table_get_game (table)) == PARLOR_PIECE_STYLE_STONES)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u stone played", "%u stones played", n_moves), n_moves);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u move played", "%u moves played", n_moves), n_moves);
}

char *
row_get_description (const Row *self)
{
  ParlorTable *table = self->table;

  if (self->kind != ROW_TABLE && !row_is_current (self))
    return g_strdup (_ ("The table has changed since this search."));
  if (self->kind == ROW_REFUSAL && parlor_table_get_fault (table) != NULL)
    return wording_halt (table);
  if (self->kind == ROW_REFUSAL && parlor_table_get_thinking (table))
    return g_strdup (_ ("The computer is still thinking."));
  if (self->kind == ROW_REFUSAL && parlor_table_get_to_move (table) == 0)
    return g_strdup (wording_no_more_moves (table));
  if (self->kind == ROW_REFUSAL &&
      !parlor_table_is_person (table, parlor_table_get_to_move (table)))
    return g_strdup (wording_friends_turn (table));
  if (self->kind == ROW_REFUSAL)
    return wording_refusal (parlor_table_get_game (table), parlor_table_get_position (table),
                            self->move);

  g_autofree char *progress = word_progress (table);
  /* Translators: Where a round stands, such as "Normal · your move · 12 discs played". */
  return g_strdup_printf (C_ ("search result", "%1$s · %2$s · %3$s"),
                          wording_level (parlor_table_get_level (table)), word_state (table),
                          progress);
}
