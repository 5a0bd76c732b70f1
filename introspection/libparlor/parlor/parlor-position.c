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
  "Moves",   "MoveCells", "LegalMoves", "LegalCells",   "Board",        "Blocks", "NextBlocks",
  "Starter", "ToMove",    "State",      "WinningCells", "WinningLines", NULL,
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

G_DEFINE_BOXED_TYPE (ParlorPosition, parlor_position, parlor_position_ref, parlor_position_unref)

/**
 * parlor_position_ref:
 * @self: a position
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorPosition *
parlor_position_ref (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * parlor_position_unref:
 * @self: (transfer full): a position
 *
 * Drops a reference.
 */
void
parlor_position_unref (ParlorPosition *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

/**
 * parlor_position_get_moves:
 * @self: a position
 *
 * Returns: (transfer none): the moves that led here
 */
const char *const *
parlor_position_get_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->moves;
}

/**
 * parlor_position_get_move_cells:
 * @self: a position
 *
 * Returns: (transfer none): the cell that each of the moves filled
 */
const char *const *
parlor_position_get_move_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->move_cells;
}

/**
 * parlor_position_get_n_moves:
 * @self: a position
 *
 * Returns: how many moves led here
 */
guint
parlor_position_get_n_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return g_strv_length (self->moves);
}

/**
 * parlor_position_get_legal_moves:
 * @self: a position
 *
 * Returns: (transfer none): the moves that can be played; none once the round is over
 */
const char *const *
parlor_position_get_legal_moves (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->legal_moves;
}

/**
 * parlor_position_get_legal_cells:
 * @self: a position
 *
 * Returns: (transfer none): the cell that each of the legal moves would fill
 */
const char *const *
parlor_position_get_legal_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->legal_cells;
}

/**
 * parlor_position_get_board:
 * @self: a position
 *
 * A row has one character a cell: ".", "1" or "2". The first layer's rows come first.
 *
 * Returns: (transfer none): the rows, from the top
 */
const char *const *
parlor_position_get_board (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->board;
}

/**
 * parlor_position_get_owner:
 * @self: a position
 * @index: a cell's place in [method@Game.get_cells]
 *
 * Returns: whose piece is in the cell: 1 or 2, or 0 if it is empty or not on the board
 */
guint
parlor_position_get_owner (ParlorPosition *self, guint index)
{
  g_return_val_if_fail (self != NULL, 0);

  if (index >= self->n_cells || self->owners[index] == '.')
    return 0;
  return self->owners[index] == '1' ? 1 : 2;
}

/**
 * parlor_position_get_starter:
 * @self: a position
 *
 * Returns: who moved, or moves, first: 1 or 2
 */
guint
parlor_position_get_starter (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->starter;
}

/**
 * parlor_position_get_to_move:
 * @self: a position
 *
 * Returns: whose turn it is: 1 or 2, or 0 once the round is over
 */
guint
parlor_position_get_to_move (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->to_move;
}

/**
 * parlor_position_get_state:
 * @self: a position
 *
 * Returns: where the round stands
 */
ParlorState
parlor_position_get_state (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->state;
}

/**
 * parlor_position_get_winning_cells:
 * @self: a position
 *
 * Returns: (transfer none): every cell of every line that the winning move completed
 */
const char *const *
parlor_position_get_winning_cells (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->winning_cells;
}

/**
 * parlor_position_get_n_winning_lines:
 * @self: a position
 *
 * Returns: how many lines the winning move completed
 */
guint
parlor_position_get_n_winning_lines (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->winning_lines->len;
}

/**
 * parlor_position_get_winning_line:
 * @self: a position
 * @line: the number of a line, from 0
 *
 * Returns: (transfer none): the cells of a winning line, from end to end
 */
const char *const *
parlor_position_get_winning_line (ParlorPosition *self, guint line)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (line < self->winning_lines->len, NULL);

  return g_ptr_array_index (self->winning_lines, line);
}

/**
 * parlor_position_get_n_blocks:
 * @self: a position
 *
 * Returns: how many small boards there are; 0 if the board is not divided
 */
guint
parlor_position_get_n_blocks (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return g_strv_length (self->blocks);
}

/**
 * parlor_position_get_block_state:
 * @self: a position
 * @block: the number of a small board, from 0
 *
 * Returns: where that small board stands
 */
ParlorState
parlor_position_get_block_state (ParlorPosition *self, guint block)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (block < g_strv_length (self->blocks), 0);

  return parlor_read_word (PARLOR_TYPE_STATE, self->blocks[block]);
}

/**
 * parlor_position_get_next_blocks:
 * @self: a position
 * @move: a move
 * @n_blocks: (out): return location for the length
 *
 * Tells where a move would send the opponent.
 *
 * Returns: (transfer none) (array length=n_blocks): the small boards in which the opponent could
 *   then play; none if the move is not legal or the board is not divided
 */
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

/**
 * parlor_position_get_cell_for_move:
 * @self: a position
 * @move: a move, as the service spells it
 *
 * Returns: (nullable): the cell that the move would fill; `NULL` if it is not legal
 */
const char *
parlor_position_get_cell_for_move (ParlorPosition *self, const char *move)
{
  g_return_val_if_fail (self != NULL, NULL);

  return counterpart (self->legal_moves, move, self->legal_cells);
}

/**
 * parlor_position_get_move_for_cell:
 * @self: a position
 * @cell: a cell's name
 *
 * Returns: (nullable): the legal move that fills the cell, if there is one
 */
const char *
parlor_position_get_move_for_cell (ParlorPosition *self, const char *cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  return counterpart (self->legal_cells, cell, self->legal_moves);
}

/**
 * parlor_position_equal:
 * @self: a position
 * @other: another position
 *
 * Returns: whether both have the same moves, starter and state
 */
gboolean
parlor_position_equal (ParlorPosition *self, ParlorPosition *other)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (other != NULL, FALSE);

  return self == other || g_variant_equal (self->variant, other->variant);
}

/**
 * parlor_position_get_variant:
 * @self: a position
 *
 * Returns: (transfer none): the position under the names of a table's D-Bus properties, of type
 *   `a{sv}`
 */
GVariant *
parlor_position_get_variant (ParlorPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
