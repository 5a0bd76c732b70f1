/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Moves, cells and boards, in words that read well aloud. */

#include "wording.h"

#include "board-style.h"

#include <glib/gi18n-lib.h>

#define NAMED_BLOCKS_A_SIDE 3

guint
wording_pieces_left (ParlorGame *game, ParlorPosition *position, guint player)
{
  guint n_cells = parlor_game_get_n_cells (game);
  guint left = (n_cells + (parlor_position_get_starter (position) == player)) / 2;

  for (guint i = 0; i < n_cells; i++)
    if (parlor_position_get_owner (position, i) == player && left > 0)
      left--;
  return left;
}

const char *
wording_color (ParlorGame *game, guint starter, guint player)
{
  if (!board_style_has_stones (game))
    return NULL;
  /* Translators: A side, by the color of its stones. */
  return player == starter ? C_ ("side", "Black") : C_ ("side", "White");
}

char *
wording_move_name (ParlorGame *game, const char *move)
{
  if (!parlor_game_get_gravity (game))
    return g_strdup (move);
  /* Translators: A move, within a sentence. %s is the column's number. */
  return g_strdup_printf (C_ ("move", "column %s"), move);
}

/* An upright board shows numbers for its columns and rows, and no letters. */
static char *
name_cell (ParlorGame *game, const char *cell, gboolean begins_sentence)
{
  const char *title = parlor_game_get_cell_title (game, cell);
  guint column, row, layer;

  if (parlor_game_get_gravity (game) && parlor_game_locate_cell (game, cell, &column, &row, &layer))
    return g_strdup_printf (begins_sentence ? _ ("Column %1$u, row %2$u")
                                            /* Translators: A cell, within a sentence. */
                                            : _ ("column %1$u, row %2$u"),
                            column + 1, row + 1);
  if (title == NULL)
    return g_strdup (cell);
  /* Translators: A cell's name and its kind, such as "a1, corner". */
  return g_strdup_printf (C_ ("cell", "%1$s, %2$s"), cell, title);
}

char *
wording_move (ParlorGame *game, ParlorPosition *position, guint index, ParlorTable *table)
{
  g_autofree char *place =
      name_cell (game, parlor_position_get_move_cells (position)[index], FALSE);
  guint player = parlor_position_get_mover (position, index);

  if (wording_name (player, table) != NULL)
    /* Translators: A person's name, and a move, such as "b2" or "column 4". */
    return g_strdup_printf (_ ("%1$s played %2$s."), wording_name (player, table), place);
  if (table == NULL && board_style_has_stones (game))
    /* Translators: %s is a cell, such as "h8". */
    return g_strdup_printf (index % 2 == 0 ? _ ("Black played %s.") : _ ("White played %s."),
                            place);
  if (!wording_says_you (table))
    /* Translators: %2$s is a cell, such as "b2" or "column 4, row 1". */
    return g_strdup_printf (_ ("Player %1$u played %2$s."), player, place);
  if (player == 1)
    /* Translators: %s is a cell, such as "b2" or "column 4, row 1". */
    return g_strdup_printf (_ ("You played %s."), place);
  /* Translators: %s is a cell, such as "b2" or "column 4, row 1". */
  return g_strdup_printf (_ ("The computer played %s."), place);
}

char *
wording_last_move (ParlorGame *game, ParlorPosition *position, ParlorTable *table)
{
  guint n_moves = parlor_position_get_n_moves (position);
  g_autofree char *move = NULL;
  g_autofree char *next = NULL;

  if (n_moves == 0)
    return g_strdup (_ ("Nobody has moved yet."));

  move = wording_move (game, position, n_moves - 1, table);
  next = wording_limits (game, position);
  return g_strjoin (" ", move, next, NULL);
}

/* Cells and columns */

static guint
owner_of (ParlorGame *game, ParlorPosition *position, const char *cell)
{
  return parlor_position_get_owner (position, parlor_game_find_cell (game, cell));
}

static const char *
name_owner (guint owner, ParlorTable *table)
{
  if (owner == 0)
    return C_ ("cell", "empty");
  if (wording_name (owner, table) != NULL)
    /* Translators: Whose piece is in a cell. %s is a person's name. */
    return wording_intern (C_ ("cell", "%s’s"), wording_name (owner, table));
  if (!wording_says_you (table))
    return owner == 1 ? C_ ("cell", "player 1’s") : C_ ("cell", "player 2’s");
  return owner == 1 ? C_ ("cell", "yours") : C_ ("cell", "computer’s");
}

char *
wording_cell (ParlorGame *game, ParlorPosition *position, const char *cell, ParlorTable *table)
{
  guint n_moves = parlor_position_get_n_moves (position);
  guint owner = owner_of (game, position, cell);
  const char *why = parlor_position_get_why_forbidden (position, cell);
  const char *states[5] = { name_owner (owner, table) };
  guint n_states = 1;
  g_autofree char *name = name_cell (game, cell, TRUE);
  g_autofree char *list = NULL;

  if (why != NULL)
    return g_strdup (why);

  /* Without a table the players have no names that say more than their colors. */
  if (owner != 0 && board_style_has_stones (game)) {
    n_states = table != NULL;
    states[n_states++] = owner == parlor_position_get_starter (position) ? C_ ("cell", "black")
                                                                         : C_ ("cell", "white");
  }
  if (n_moves > 0 && g_str_equal (cell, parlor_position_get_move_cells (position)[n_moves - 1]))
    states[n_states++] = C_ ("cell", "last move");
  if (g_strv_contains (parlor_position_get_winning_cells (position), cell))
    states[n_states++] = C_ ("cell", "in the winning line");
  else if (owner == 0 && !parlor_game_get_gravity (game) &&
           parlor_position_get_state (position) == PARLOR_STATE_PLAYING &&
           !g_strv_contains (parlor_position_get_legal_cells (position), cell))
    states[n_states++] = C_ ("cell", "not playable now");

  list = wording_list (states);
  /* Translators: A cell and what it holds, such as "b2: yours, last move". */
  return g_strdup_printf (C_ ("cell", "%1$s: %2$s"), name, list);
}

char *
wording_column (ParlorGame *game, ParlorPosition *position, guint column, ParlorTable *table)
{
  guint rows = parlor_game_get_rows (game);
  g_autofree const char **owners = g_new0 (const char *, rows + 1);
  g_autofree char *list = NULL;
  guint height = 0;

  for (; height < rows; height++) {
    guint owner = owner_of (game, position, parlor_game_get_cell_at (game, column, height, 0));

    if (owner == 0)
      break;
    owners[height] = name_owner (owner, table);
  }

  list = wording_list (owners);
  if (height == 0)
    return g_strdup_printf (_ ("Column %u: empty"), column + 1);
  if (height == rows)
    /* Translators: %2$s lists whose discs these are, such as "yours, computer’s". */
    return g_strdup_printf (_ ("Column %1$u, full, from the bottom: %2$s"), column + 1, list);
  /* Translators: %2$s lists whose discs these are, such as "yours, computer’s". */
  return g_strdup_printf (_ ("Column %1$u, from the bottom: %2$s"), column + 1, list);
}

/* Blocks */

char *
wording_block (ParlorGame *game, guint block)
{
  static const char *const places[] = {
    NC_ ("small board", "top left"),     NC_ ("small board", "top"),
    NC_ ("small board", "top right"),    NC_ ("small board", "left"),
    NC_ ("small board", "middle"),       NC_ ("small board", "right"),
    NC_ ("small board", "bottom left"),  NC_ ("small board", "bottom"),
    NC_ ("small board", "bottom right"),
  };

  if (parlor_game_get_columns (game) ==
          NAMED_BLOCKS_A_SIDE * parlor_game_get_block_columns (game) &&
      parlor_game_get_rows (game) == NAMED_BLOCKS_A_SIDE * parlor_game_get_block_rows (game) &&
      block < G_N_ELEMENTS (places))
    return g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "small board", places[block]));
  return g_strdup_printf (C_ ("small board", "number %u"), block + 1);
}

static char *
word_next_block (ParlorGame *game, ParlorPosition *position)
{
  int block = keypad_forced_block (game, position);
  g_autofree char *name = NULL;

  if (parlor_position_get_n_blocks (position) == 0 ||
      parlor_position_get_legal_moves (position)[0] == NULL)
    return NULL;
  if (block == KEYPAD_NO_BLOCK)
    return g_strdup (_ ("Next board: any that is open."));

  name = wording_block (game, block);
  /* Translators: The small board in which the next move must be, such as "top left". */
  return g_strdup_printf (_ ("Next board: %s."), name);
}

char *
wording_limits (ParlorGame *game, ParlorPosition *position)
{
  GPtrArray *marks = parlor_position_get_forbidden (position);
  g_autofree const char **cells = g_new0 (const char *, marks->len + 1);
  g_autofree char *next = word_next_block (game, position);
  g_autofree char *list = NULL;
  g_autofree char *forbidden = NULL;

  if (marks->len == 0)
    return g_steal_pointer (&next);

  for (guint i = 0; i < marks->len; i++)
    cells[i] = parlor_mark_get_cells (marks->pdata[i])[0];
  list = wording_list (cells);
  /* Translators: %s lists the cells that the rules forbid to the side to move, such as "h8, e11".
   */
  forbidden = g_strdup_printf (_ ("Forbidden: %s."), list);
  return g_strjoin (" ", forbidden, next, NULL);
}

char *
wording_destination (ParlorGame *game, ParlorPosition *position, const char *move)
{
  gsize n_blocks = 0;
  const guint *blocks = parlor_position_get_next_blocks (position, move, &n_blocks);
  g_autofree char *name = NULL;

  if (n_blocks == 0)
    return NULL;
  if (n_blocks > 1)
    return g_strdup (_ ("Lets the opponent choose a board."));

  name = wording_block (game, blocks[0]);
  /* Translators: %s is a small board, such as "top left". */
  return g_strdup_printf (_ ("Sends the opponent to: %s."), name);
}

/* The whole board */

/* Adds "Title: a, b, c.", unless there is no item. */
static void
add_listing (GStrvBuilder *lines, const char *title, const char *const *items)
{
  g_autofree char *list = wording_list (items);
  /* Translators: A title and a list, such as "Your cells: a1, b2." */
  g_autofree char *line = g_strdup_printf (C_ ("listing", "%1$s: %2$s."), title, list);

  if (*items != NULL)
    g_strv_builder_add (lines, line);
}

static void
add_columns (GStrvBuilder *lines, ParlorGame *game, ParlorPosition *position, ParlorTable *table)
{
  for (guint column = 0; column < parlor_game_get_columns (game); column++) {
    g_autofree char *text = wording_column (game, position, column, table);
    g_autofree char *line = g_strdup_printf (C_ ("sentence", "%s."), text);

    g_strv_builder_add (lines, line);
  }
}

static void
add_cells (GStrvBuilder *lines,
           ParlorGame *game,
           ParlorPosition *position,
           guint player,
           const char *title)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) cells = NULL;

  for (guint i = 0; i < parlor_game_get_n_cells (game); i++)
    if (parlor_position_get_owner (position, i) == player)
      g_strv_builder_add (builder, parlor_game_get_cells (game)[i]);
  cells = g_strv_builder_end (builder);
  add_listing (lines, title, (const char *const *) cells);
}

static void
add_blocks (GStrvBuilder *lines,
            ParlorGame *game,
            ParlorPosition *position,
            ParlorState state,
            const char *title)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  for (guint block = 0; block < parlor_position_get_n_blocks (position); block++) {
    g_autofree char *name = wording_block (game, block);

    if (parlor_position_get_block_state (position, block) == state)
      g_strv_builder_add (builder, name);
  }
  names = g_strv_builder_end (builder);
  add_listing (lines, title, (const char *const *) names);
}

static const char *
title_cells (guint player, ParlorTable *table)
{
  if (wording_name (player, table) != NULL)
    /* Translators: %s is a person's name. */
    return wording_intern (_ ("%s’s cells"), wording_name (player, table));
  if (!wording_says_you (table))
    return player == 1 ? _ ("Player 1’s cells") : _ ("Player 2’s cells");
  return player == 1 ? _ ("Your cells") : _ ("The computer’s cells");
}

static const char *
title_stones (gboolean is_black, guint player, ParlorTable *table)
{
  if (table == NULL)
    return is_black ? _ ("Black stones") : _ ("White stones");
  /* Translators: %s is a player, such as "You", "Computer" or a name. */
  return wording_intern (is_black ? _ ("Black stones (%s)") : _ ("White stones (%s)"),
                         wording_player (player, table));
}

static const char *
title_blocks (guint player, ParlorTable *table)
{
  if (wording_name (player, table) != NULL)
    /* Translators: %s is a person's name. */
    return wording_intern (_ ("Boards won by %s"), wording_name (player, table));
  if (!wording_says_you (table))
    return player == 1 ? _ ("Boards won by player 1") : _ ("Boards won by player 2");
  return player == 1 ? _ ("Boards won by you") : _ ("Boards won by the computer");
}

char *
wording_board (ParlorGame *game, ParlorPosition *position, ParlorTable *table)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *next = wording_limits (game, position);
  guint starter = parlor_position_get_starter (position);
  g_auto (GStrv) lines = NULL;

  if (parlor_position_get_n_moves (position) == 0 && table != NULL && board_style_has_stones (game))
    /* Translators: Each %s is a player, such as "You", "Computer" or a name. */
    return g_strdup_printf (_ ("The board is empty. Black: %1$s. White: %2$s."),
                            wording_player (starter, table), wording_player (3 - starter, table));
  if (parlor_position_get_n_moves (position) == 0)
    return g_strdup (_ ("The board is empty."));

  if (parlor_game_get_gravity (game)) {
    add_columns (builder, game, position, table);
  } else if (board_style_has_stones (game)) {
    add_cells (builder, game, position, starter, title_stones (TRUE, starter, table));
    add_cells (builder, game, position, 3 - starter, title_stones (FALSE, 3 - starter, table));
  } else {
    add_cells (builder, game, position, 1, title_cells (1, table));
    add_cells (builder, game, position, 2, title_cells (2, table));
  }

  add_blocks (builder, game, position, PARLOR_STATE_PLAYER1_WON, title_blocks (1, table));
  add_blocks (builder, game, position, PARLOR_STATE_PLAYER2_WON, title_blocks (2, table));
  add_blocks (builder, game, position, PARLOR_STATE_DRAWN, _ ("Drawn boards"));
  add_listing (builder, _ ("Winning cells"), parlor_position_get_winning_cells (position));
  if (next != NULL)
    g_strv_builder_add (builder, next);

  lines = g_strv_builder_end (builder);
  return g_strjoinv ("\n", lines);
}
