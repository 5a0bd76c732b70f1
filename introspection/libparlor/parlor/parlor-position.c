/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A board and how it came about. */

#include "private/values.h"

/**
 * ParlorPosition:
 *
 * A board and how it came about: all that it takes to draw a round.
 *
 * A position never changes. A table gets a new one with each move, and [method@Game.describe] makes
 * one from a move list.
 */
struct _ParlorPosition {
  GVariant *variant;
  GStrv moves;
  GStrv move_cells;
  GStrv legal_moves;
  GStrv legal_cells;
  GPtrArray *forbidden;
  GStrv board;
  char *owners; /* the board's rows, joined */
  gsize n_cells;
  GStrv blocks;
  GVariant *next_blocks;
  guint starter;
  guint to_move;
  ParlorState state;
  GStrv winning_cells;
  GPtrArray *winning_lines;
};

static const char *const keys[] = {
  "Moves",      "MoveCells", "LegalMoves", "LegalCells", "Forbidden",    "Board",        "Blocks",
  "NextBlocks", "Starter",   "ToMove",     "State",      "WinningCells", "WinningLines", NULL,
};

gboolean
parlor_position_has_key (const char *key)
{
  return g_strv_contains (keys, key);
}

/* Always in the same order, so that equal positions have equal dictionaries. */
static GVariant *
pick_keys (GVariant *dictionary)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (const char *const *key = keys; *key != NULL; key++) {
    g_autoptr (GVariant) value = g_variant_lookup_value (dictionary, *key, NULL);
    if (value != NULL)
      g_variant_builder_add (&builder, "{sv}", *key, value);
  }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

gpointer
parlor_position_read (GVariant *variant, const char *domain)
{
  ParlorPosition *self = g_atomic_rc_box_new0 (ParlorPosition);

  self->variant = pick_keys (variant);
  self->moves = parlor_lookup_strv (self->variant, "Moves");
  self->move_cells = parlor_lookup_strv (self->variant, "MoveCells");
  self->legal_moves = parlor_lookup_strv (self->variant, "LegalMoves");
  self->legal_cells = parlor_lookup_strv (self->variant, "LegalCells");
  self->board = parlor_lookup_strv (self->variant, "Board");
  self->owners = g_strjoinv (NULL, self->board);
  self->n_cells = strlen (self->owners);
  self->blocks = parlor_lookup_strv (self->variant, "Blocks");
  self->next_blocks = g_variant_lookup_value (self->variant, "NextBlocks", G_VARIANT_TYPE ("aau"));
  self->starter = parlor_lookup_uint (self->variant, "Starter");
  self->to_move = parlor_lookup_uint (self->variant, "ToMove");
  self->state = parlor_lookup_word (self->variant, "State", PARLOR_TYPE_STATE);
  self->winning_cells = parlor_lookup_strv (self->variant, "WinningCells");

  g_autoptr (GVariant) lines =
      g_variant_lookup_value (self->variant, "WinningLines", G_VARIANT_TYPE ("aas"));
  self->winning_lines = parlor_read_lines (lines);

  g_autoptr (GVariant) marks =
      g_variant_lookup_value (self->variant, "Forbidden", G_VARIANT_TYPE ("aa{sv}"));
  self->forbidden = parlor_read_list (marks, parlor_mark_read, parlor_mark_unref, domain);
  return self;
}

static void
clear (gpointer data)
{
  ParlorPosition *self = data;

  g_variant_unref (self->variant);
  g_strfreev (self->moves);
  g_strfreev (self->move_cells);
  g_strfreev (self->legal_moves);
  g_strfreev (self->legal_cells);
  g_ptr_array_unref (self->forbidden);
  g_strfreev (self->board);
  g_free (self->owners);
  g_strfreev (self->blocks);
  g_clear_pointer (&self->next_blocks, g_variant_unref);
  g_strfreev (self->winning_cells);
  g_ptr_array_unref (self->winning_lines);
}

/* Returns the item of one list that stands where a string does in another. */
static const char *
counterpart (GStrv from, const char *string, GStrv to)
{
  int index = parlor_strv_index (from, string);

  return index >= 0 && (guint) index < g_strv_length (to) ? to[index] : NULL;
}

PARLOR_DEFINE_VALUE_TYPE (ParlorPosition, parlor_position, clear)

const char *const *
parlor_position_get_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->moves;
}

const char *const *
parlor_position_get_move_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->move_cells;
}

guint
parlor_position_get_n_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return g_strv_length (self->moves);
}

const char *const *
parlor_position_get_legal_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->legal_moves;
}

const char *const *
parlor_position_get_legal_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->legal_cells;
}

GPtrArray *
parlor_position_get_forbidden (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->forbidden;
}

const char *
parlor_position_get_why_forbidden (ParlorPosition *self, const char *cell)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (cell != NULL, NULL);

  for (guint i = 0; i < self->forbidden->len; i++) {
    ParlorMark *mark = g_ptr_array_index (self->forbidden, i);

    if (g_strv_contains (parlor_mark_get_cells (mark), cell))
      return parlor_mark_get_text (mark);
  }
  return NULL;
}

const char *const *
parlor_position_get_board (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->board;
}

guint
parlor_position_get_owner (ParlorPosition *self, guint index)
{
  g_return_val_if_fail (self != NULL, 0);

  if (index >= self->n_cells || self->owners[index] == '.')
    return 0;
  return self->owners[index] == '1' ? 1 : 2;
}

guint
parlor_position_get_starter (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->starter;
}

guint
parlor_position_get_mover (ParlorPosition *self, guint index)
{
  g_return_val_if_fail (self != NULL, 0);

  return index % 2 == 0 ? self->starter : 3 - self->starter;
}

guint
parlor_position_get_to_move (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->to_move;
}

ParlorState
parlor_position_get_state (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->state;
}

const char *const *
parlor_position_get_winning_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->winning_cells;
}

guint
parlor_position_get_n_winning_lines (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->winning_lines->len;
}

const char *const *
parlor_position_get_winning_line (ParlorPosition *self, guint line)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (line < self->winning_lines->len, NULL);

  return g_ptr_array_index (self->winning_lines, line);
}

guint
parlor_position_get_n_blocks (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return g_strv_length (self->blocks);
}

ParlorState
parlor_position_get_block_state (ParlorPosition *self, guint block)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (block < g_strv_length (self->blocks), 0);

  return parlor_read_word (PARLOR_TYPE_STATE, self->blocks[block]);
}

const guint *
parlor_position_get_next_blocks (ParlorPosition *self, const char *move, gsize *n_blocks)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (n_blocks != NULL, NULL);

  static const guint none[1];
  int index = parlor_strv_index (self->legal_moves, move);

  *n_blocks = 0;
  if (index < 0 || self->next_blocks == NULL ||
      (gsize) index >= g_variant_n_children (self->next_blocks))
    return none;

  /* Once serialised, the list holds the memory of its items for good. */
  g_variant_get_data (self->next_blocks);
  g_autoptr (GVariant) list = g_variant_get_child_value (self->next_blocks, index);
  const guint *blocks = g_variant_get_fixed_array (list, n_blocks, sizeof (guint));
  return *n_blocks > 0 ? blocks : none;
}

const char *
parlor_position_get_cell_for_move (ParlorPosition *self, const char *move)
{
  g_return_val_if_fail (self != NULL, NULL);

  return counterpart (self->legal_moves, move, self->legal_cells);
}

const char *
parlor_position_get_move_for_cell (ParlorPosition *self, const char *cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  return counterpart (self->legal_cells, cell, self->legal_moves);
}

gboolean
parlor_position_equal (ParlorPosition *self, ParlorPosition *other)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (other != NULL, FALSE);

  return self == other || g_variant_equal (self->variant, other->variant);
}

GVariant *
parlor_position_get_variant (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
