/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a position that is given as a board, the way match runners keep their openings.
 *
 * The service knows a position only by its moves, so this looks for an order in which the pieces
 * could have been played. */

#include "fen.h"

#include "output.h"
#include "positions.h"
#include "wording.h"

#define DIGITS "0123456789"

/* Each try is a call to the service, and a board may have more orders than anyone would wait for.
 */
#define MAX_TRIES 1000

typedef struct {
  ParlorGame *game;
  guint *owners; /* of each cell */
  guint n_pieces;
  const char *last_cell; /* NULL where it was not given */
} Goal;

/* Reading */

static guint
read_side (char letter)
{
  letter = g_ascii_tolower (letter);
  return letter == 'x' ? 1 : letter == 'o' ? 2 : 0;
}

static gboolean
read_row (const char *row, guint *owners, guint columns)
{
  guint64 column = 0;

  while (*row != '\0' && column < columns) {
    char *end;

    if (g_ascii_isdigit (*row)) {
      guint64 n_empty = g_ascii_strtoull (row, &end, 10);

      column += MIN (n_empty, columns + 1);
      row = end;
    } else if (read_side (*row) != 0) {
      owners[column++] = read_side (*row++);
    } else {
      return FALSE;
    }
  }
  return *row == '\0' && column == columns;
}

static gboolean
read_board (Goal *goal, const char *text, GError **error)
{
  guint columns = parlor_game_get_columns (goal->game);
  guint n_cells = parlor_game_get_n_cells (goal->game);
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  guint counts[3] = { 0 };

  if (g_strv_length (rows) != n_cells / columns)
    return output_fail (error, "the board needs %u rows", n_cells / columns);
  for (gsize i = 0; rows[i] != NULL; i++)
    if (!read_row (rows[i], goal->owners + i * columns, columns))
      return output_fail (error, "each row needs %u cells: x, o, or a number of empty ones",
                          columns);

  for (guint i = 0; i < n_cells; i++)
    counts[goal->owners[i]]++;
  goal->n_pieces = counts[1] + counts[2];
  return counts[2] == goal->n_pieces / 2 ||
         output_fail (error, "x moves first, so it has as many pieces as o or one more");
}

static gboolean
read_field (Goal *goal, const char *field, GError **error)
{
  g_autofree char *name = g_ascii_strdown (field, -1);
  g_autofree char *echo = echo_shorten (field);
  int cell = parlor_game_find_cell (goal->game, name);
  guint to_move = goal->n_pieces % 2 + 1;

  if (cell >= 0) {
    goal->last_cell = parlor_game_get_cells (goal->game)[cell];
    return goal->owners[cell] == 3 - to_move ||
           output_fail (error, "the side that moved last has no piece on '%s'", echo);
  }
  if (strlen (name) == 1 && read_side (*name) != 0)
    return read_side (*name) == to_move ||
           output_fail (error, "by the number of pieces, '%s' is not to move", echo);
  return name[strspn (name, DIGITS "-")] == '\0' ||
         output_fail (error, "'%s' is neither a side, a cell nor a counter", echo);
}

/* Finding the moves */

static gboolean
leads_to_goal (const Goal *goal, ParlorPosition *position, const char *cell)
{
  gboolean is_last = parlor_position_get_n_moves (position) + 1 == goal->n_pieces;

  return goal->owners[parlor_game_find_cell (goal->game, cell)] ==
             parlor_position_get_to_move (position) &&
         (goal->last_cell == NULL || is_last == g_str_equal (cell, goal->last_cell));
}

/* The last move may decide where the next one goes. A board that names none leaves that free. */
static gboolean
is_goal (const Goal *goal, ParlorPosition *position)
{
  for (guint i = 0; i < parlor_game_get_n_cells (goal->game); i++)
    if (parlor_position_get_owner (position, i) != goal->owners[i])
      return FALSE;
  return goal->last_cell != NULL || keypad_forced_block (goal->game, position) == KEYPAD_NO_BLOCK;
}

/* Orders that give the same board and the same choices are alike from there on. */
static char *
identify (ParlorPosition *position)
{
  g_autofree char *board = g_strjoinv ("", (GStrv) parlor_position_get_board (position));
  g_autofree char *choices = g_strjoinv (" ", (GStrv) parlor_position_get_legal_cells (position));

  return g_strconcat (board, choices, NULL);
}

static void
add_continuations (const Goal *goal, ParlorPosition *position, GPtrArray *lists)
{
  g_autofree char *moves = positions_to_list (position);

  for (const char *const *move = parlor_position_get_legal_moves (position); *move != NULL; move++)
    if (leads_to_goal (goal, position, parlor_position_get_cell_for_move (position, *move)))
      g_ptr_array_add (lists, g_strjoin (" ", moves, *move, NULL));
}

static ParlorPosition *
find_position (const Goal *goal, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (lists, g_strdup (""));
  for (guint tries = 0; lists->len > 0 && tries < MAX_TRIES; tries++) {
    g_autofree char *moves = g_ptr_array_steal_index (lists, lists->len - 1);
    g_autoptr (ParlorPosition) position =
        parlor_game_describe_sync (goal->game, 1, moves, NULL, error);

    if (position == NULL || is_goal (goal, position))
      return g_steal_pointer (&position);
    if (g_hash_table_add (seen, identify (position)))
      add_continuations (goal, position, lists);
  }

  if (lists->len > 0)
    output_fail (error, "no order of moves was found in %d tries; give the moves", MAX_TRIES);
  else if (goal->last_cell == NULL && parlor_game_get_block_columns (goal->game) > 0)
    output_fail (error, "no round leads to this board with a free choice; name the last move");
  else
    output_fail (error, "no round leads to this board");
  return NULL;
}

ParlorPosition *
fen_read (ParlorGame *game, const char *const *fields, GError **error)
{
  g_autofree guint *owners = g_new0 (guint, parlor_game_get_n_cells (game));
  Goal goal = { game, owners };

  if (!read_board (&goal, *fields, error))
    return NULL;
  while (*++fields != NULL)
    if (!read_field (&goal, *fields, error))
      return NULL;
  return find_position (&goal, error);
}
