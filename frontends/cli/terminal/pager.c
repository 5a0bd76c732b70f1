/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "pager.h"

#include "draw/sheets.h"
#include "frame.h"
#include "wording.h"

#include <glib/gi18n.h>

typedef struct {
  char *text;         /* NULL for the help */
  Diagrams *diagrams; /* of the help */
  guint n_pending;    /* of those, when the page was laid out */
  Canvas *page;       /* at the width that was last drawn */
  int top;
  int height;
} Pager;

static void
free_pager (gpointer data)
{
  Pager *pager = data;

  g_free (pager->text);
  g_clear_pointer (&pager->diagrams, diagrams_free);
  g_clear_pointer (&pager->page, canvas_free);
  g_free (pager);
}

static void
add_key (GPtrArray *rows, const char *keys, const char *meaning)
{
  g_ptr_array_add (rows, g_strjoin ("\t", keys, meaning, NULL));
}

static void
add_playing_keys (GPtrArray *rows, ParlorGame *game)
{
  g_autofree char *columns = g_strdup_printf ("1-%u", parlor_game_get_columns (game));

  if (parlor_game_get_gravity (game)) {
    add_key (rows, "← → A D", _ ("Choose a column"));
    add_key (rows, _ ("Enter Space ↓"), _ ("Drop there; a click does too"));
    add_key (rows, columns, _ ("Drop in that column"));
    return;
  }

  add_key (rows, "← → ↑ ↓", _ ("Choose a cell"));
  add_key (rows, _ ("Enter Space"), _ ("Play there; a click does too"));
  if (session_entry_applies (game)) {
    g_autofree char *letters = g_strdup_printf ("A-%c", 'A' + parlor_game_get_columns (game) - 1);

    add_key (rows, _ ("H8 Enter"), _ ("Type a cell, and play it"));
    add_key (rows, letters,
             _ ("These letters name columns; to use one as a key below, press Enter after it"));
    add_key (rows, "#", _ ("Show or hide move numbers"));
  } else if (parlor_game_get_layers (game) > 1)
    add_key (rows, _ ("PgUp PgDn, digits"), _ ("Change the layer"));
  else if (keypad_applies (game) && parlor_game_get_block_columns (game) > 0)
    add_key (rows, "1-9",
             _ ("Play as on a keypad; if several small boards are open, first pick one"));
  else if (keypad_applies (game))
    add_key (rows, "1-9", _ ("Play the cell that lies there on a keypad"));
}

static void
add_keys (Canvas *page, ParlorGame *game)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  add_playing_keys (rows, game);
  add_key (rows, "N, C",
           _ ("New round; new round that the other side starts. In a game with a score, a round "
              "that the computer starts is practice"));
  add_key (rows, "U, R, X", _ ("Undo, redo, resign"));
  add_key (rows, "H, E, T", _ ("Hint, step by step; how good each move is; threats"));
  add_key (rows, "M", _ ("Show the hint’s move at once"));
  add_key (rows, ", .", _ ("Look back at earlier moves; a click on one does too"));
  add_key (rows, "Y", _ ("Study on an empty board"));
  add_key (rows, "V, S", _ ("Review the last round; statistics and history"));
  add_key (rows, "Z, P", _ ("Go to the puzzles, and back; show your progress"));
  add_key (rows, "F", _ ("Play a friend on another computer; press again for the connection"));
  add_key (rows, "Y, N", _ ("Allow or decline when your friend asks to take a move back"));
  add_key (rows, "O", _ ("Choose the rival’s strength, the puzzles, or who starts"));
  add_key (rows, "[ ], G", _ ("Change the level; pick a game"));
  add_key (rows, "{ }", _ ("Change the size or rules"));
  add_key (rows, _ ("Shift+arrows"), _ ("Walk the cells, and read each"));
  add_key (rows, "B, L", _ ("Read the board; read the last move"));
  add_key (rows, "Q", _ ("Leave; the round is saved"));

  canvas_add_paragraph (page, 0, STYLE_BOLD, _ ("Keys"));
  canvas_add_columns (page, 0, rows, INK_PLAIN);
  canvas_add_gap (page);
}

static Canvas *
lay_out (Ui *ui, const Pager *pager, int width)
{
  Canvas *page = canvas_new (width);

  if (pager->text != NULL) {
    canvas_add_paragraph (page, 0, INK_PLAIN, pager->text);
  } else {
    add_keys (page, parlor_table_get_game (ui->table));
    sheets_add_help (page, parlor_table_get_game (ui->table), pager->diagrams, FALSE);
  }
  return page;
}

static void
draw_scrollbar (Canvas *canvas, Rect column, const Pager *pager)
{
  int length = MAX (column.height * column.height / pager->page->height, 1);
  int start = pager->top * (column.height - length) / (pager->page->height - column.height);

  canvas_fill (canvas, (Rect) { canvas->width - 1, column.y, 1, column.height }, STYLE_DIM, "│");
  canvas_fill (canvas, (Rect) { canvas->width - 1, column.y + start, 1, length }, INK_ACCENT, "┃");
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  Pager *pager = ui->view_state;
  Rect column = frame_center_column (area);
  guint n_pending = pager->diagrams != NULL ? diagrams_count_pending (pager->diagrams) : 0;

  if (pager->page == NULL || pager->page->width != column.width ||
      (n_pending == 0 && pager->n_pending > 0)) {
    pager->n_pending = n_pending;
    g_clear_pointer (&pager->page, canvas_free);
    pager->page = lay_out (ui, pager, column.width);
  }

  pager->height = column.height;
  pager->top = CLAMP (pager->top, 0, MAX (pager->page->height - column.height, 0));
  canvas_copy (canvas, column, pager->page, 0, pager->top);
  if (pager->page->height > column.height)
    draw_scrollbar (canvas, column, pager);
}

static gboolean
press (Ui *ui, Press press)
{
  Pager *pager = ui->view_state;
  int distance =
      keys_scroll_distance (press.key == ' ' ? PRESS_PAGE_DOWN : press.key, pager->height - 1);

  if (press.key == PRESS_ENTER || press.key == (pager->text != NULL ? 'b' : '?')) {
    ui_go_home (ui);
    return TRUE;
  }

  pager->top = CLAMP (pager->top + distance, 0, G_MAXINT16);
  return distance != 0;
}

static gboolean
is_loading (const Ui *ui)
{
  const Pager *pager = ui->view_state;

  return pager->page == NULL || pager->n_pending > 0;
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Scroll"), PRESS_DOWN },
  { "PgUp PgDn", NC_ ("key", "Page"), PRESS_PAGE_DOWN },
  { NULL },
};

void
pager_open_text (Ui *ui, const char *text)
{
  static const View view = { draw, press, shortcuts, free_pager, is_loading };
  Pager *pager = g_new0 (Pager, 1);

  pager->text = g_strdup (text);
  if (text == NULL)
    pager->diagrams = diagrams_new (parlor_table_get_game (ui->table));
  ui_open_view (ui, &view, pager);
}

void
pager_open_help (Ui *ui)
{
  pager_open_text (ui, NULL);
}
