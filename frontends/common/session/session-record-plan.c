/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Takes pieces off the board at random, last move first, and starts again at a dead end. It goes by
 * what the game says of itself: gravity, lines, blocks, and where each cell sends the opponent. */

#include "session-record-plan.h"

#include "typed-move.h"

/* Looks at a cell. This keeps a board that has no order from holding up the main loop. */
#define MAX_WORK 5000000
#define NONE (-1)

typedef struct {
  guint owner; /* 0 once the piece is off */
  int above;
  int block; /* 0 on a board that is not divided */
  int sends;
  guint n_lines; /* the complete lines that it lies in */
} Cell;

typedef struct {
  guint n_lines;
  guint n_free;
  /* For each side: its pieces here, less the opponent's that send it here. While the block is open
   * that can't be negative, since each of those had an answer here. */
  int spare[3];
} Block;

typedef struct {
  const Fen *fen;
  Cell *cells;
  guint n_cells;
  Block *blocks;
  guint n_blocks;
  gboolean is_divided;
} Board;

static void
count_line (Board *board, ParlorGame *game, const char *const *line)
{
  const Cell *first = &board->cells[parlor_game_find_cell (game, *line)];

  for (const char *const *name = line; *name != NULL; name++) {
    const Cell *cell = &board->cells[parlor_game_find_cell (game, *name)];

    if (cell->owner == 0 || cell->owner != first->owner || cell->block != first->block)
      return;
  }
  board->blocks[first->block].n_lines++;
  for (; *line != NULL; line++)
    board->cells[parlor_game_find_cell (game, *line)].n_lines++;
}

static void
fill (Board *board, ParlorGame *game, ParlorPosition *start)
{
  int columns = (int) parlor_game_get_columns (game);

  for (guint i = 0; i < board->n_cells; i++) {
    const char *name = parlor_game_get_cells (game)[i];
    gsize n_next;
    const guint *next = parlor_position_get_next_blocks (start, name, &n_next);
    Cell *cell = &board->cells[i];

    cell->owner = board->fen->owners[i];
    cell->above = parlor_game_get_gravity (game) ? MAX ((int) i - columns, NONE) : NONE;
    cell->block = MAX (parlor_game_get_cell_block (game, name), 0);
    cell->sends = n_next == 1 && *next < board->n_blocks ? (int) *next : 0;
    board->blocks[cell->block].n_free += cell->owner == 0;
    if (cell->owner != 0) {
      board->blocks[cell->block].spare[cell->owner]++;
      board->blocks[cell->sends].spare[3 - cell->owner]--;
    }
  }
  for (guint i = 0; i < parlor_game_get_n_lines (game); i++)
    count_line (board, game, parlor_game_get_line (game, i));
}

static gboolean
is_closed (const Block *block)
{
  return block->n_lines > 0 || block->n_free == 0;
}

/* Accounts for a move that the opponent answered in a block, or with -1 undoes that. */
static void
pair_up (Board *board, const Cell *cell, int answer, int sign)
{
  board->blocks[cell->sends].spare[3 - cell->owner] += sign;
  if (answer != NONE)
    board->blocks[answer].spare[3 - cell->owner] -= sign;
}

static gboolean
keeps_balance (Board *board, const Cell *cell, int answer)
{
  gboolean is_balanced = TRUE;

  pair_up (board, cell, answer, 1);
  for (guint i = 0; i < board->n_blocks; i++)
    if ((int) i == cell->block || !is_closed (&board->blocks[i]))
      is_balanced &= board->blocks[i].spare[1] >= 0 && board->blocks[i].spare[2] >= 0;
  pair_up (board, cell, answer, -1);
  return is_balanced;
}

/* Whether a board that names a block to play in rules out another that is open. */
static gboolean
is_forced (const Board *board, int next)
{
  for (int i = 0; next != NONE && i < (int) board->n_blocks; i++)
    if (i != next && !is_closed (&board->blocks[i]))
      return !is_closed (&board->blocks[next]);
  return FALSE;
}

/* Whether a piece could be the newest. The answer is the block of the move after it, if any. */
static gboolean
could_be_last (Board *board, int index, int answer)
{
  const Cell *cell = &board->cells[index];
  const Block *block = &board->blocks[cell->block];
  int last = answer == NONE ? board->fen->last_cell : NONE;
  int next = answer == NONE ? board->fen->next_block : answer;

  if ((last != NONE && index != last) ||
      (cell->above != NONE && board->cells[cell->above].owner != 0) ||
      (block->n_lines > 0 && cell->n_lines != block->n_lines))
    return FALSE;
  if (!board->is_divided)
    return TRUE;
  if (last == NONE && cell->sends != next &&
      (!is_closed (&board->blocks[cell->sends]) || (answer == NONE && is_forced (board, next))))
    return FALSE;
  return keeps_balance (board, cell, answer);
}

/* Fills the order from its end, and returns how many pieces are left. */
static guint
take_apart (Board *board, GRand *random, int *order)
{
  int answer = NONE;

  for (guint n_left = board->fen->n_pieces; n_left > 0; n_left--) {
    gint32 n_choices = 0;
    Cell *cell;

    for (int i = 0; i < (int) board->n_cells; i++)
      if (board->cells[i].owner == 2 - n_left % 2 && could_be_last (board, i, answer) &&
          g_rand_int_range (random, 0, ++n_choices) == 0)
        order[n_left - 1] = i;
    if (n_choices == 0)
      return n_left;

    cell = &board->cells[order[n_left - 1]];
    pair_up (board, cell, answer, 1);
    answer = cell->block;
    cell->owner = 0;
    board->blocks[answer].n_lines = 0;
    board->blocks[answer].n_free++;
  }
  return 0;
}

static char *
spell (ParlorGame *game, const int *order, guint n_moves)
{
  GString *moves = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++) {
    g_autofree char *move = typed_move_for_cell (game, parlor_game_get_cells (game)[order[i]]);

    g_string_append_printf (moves, "%s%s", i > 0 ? " " : "", move);
  }
  return g_string_free (moves, FALSE);
}

char *
session_record_plan (ParlorGame *game, ParlorPosition *start, const Fen *fen)
{
  guint n_cells = parlor_game_get_n_cells (game);
  guint n_blocks = MAX (parlor_position_get_n_blocks (start), 1);
  g_autofree Cell *cells = g_new0 (Cell, n_cells);
  g_autofree Block *blocks = g_new0 (Block, n_blocks);
  g_autofree int *order = g_new0 (int, n_cells);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  Board whole = { fen, cells, n_cells, blocks, n_blocks, n_blocks > 1 };

  fill (&whole, game, start);
  for (guint work = 0; work < MAX_WORK;) {
    g_autofree Cell *own_cells = g_memdup2 (cells, n_cells * sizeof *cells);
    g_autofree Block *own_blocks = g_memdup2 (blocks, n_blocks * sizeof *blocks);
    Board board = { fen, own_cells, n_cells, own_blocks, n_blocks, whole.is_divided };
    guint n_left = take_apart (&board, random, order);

    if (n_left == 0)
      return spell (game, order, fen->n_pieces);
    work += (fen->n_pieces - n_left + 1) * n_cells;
  }
  return NULL;
}
